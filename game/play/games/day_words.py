"""How a day's result is written. It is apart from the rows, so that Home need not load any game's rules to say it."""

from game.phrases import Amount, Duration, Phrase, Words
from game.storage.slot import WORLD_GAME

_MARGIN = "+{count}"  # the same in every language


def day_words(game: str, measure: float) -> tuple[Words, Phrase]:
    """By itself, and in a sentence."""
    if game == WORLD_GAME:
        return Phrase(_MARGIN, count=Amount(measure)), Phrase("Won by {count}", count=Amount(measure))
    return Duration(measure), Phrase("Cleared in {time}", time=Duration(measure))
