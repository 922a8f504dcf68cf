"""How a day's result is written. It is apart from the rows, so that Home need not load any game's rules to say it."""

from datetime import date

from game.common.phrases import Amount, Duration, Phrase, Words
from game.storage.slot import SPECIAL, WORLD_GAME

_WEDNESDAY = 2
_MARGIN = "+{count}"  # the same in every language


def day_words(game: str, measure: float, day: date | None = None) -> tuple[Words, Phrase]:
    """Returns a day's result in words, first by itself and then in a sentence."""
    if game == WORLD_GAME:
        return Phrase(_MARGIN, count=Amount(measure)), Phrase("Won by {count}", count=Amount(measure))
    if game == SPECIAL and day and day.weekday() == _WEDNESDAY:  # whose goal is Combo
        return Amount(measure), Phrase("Score: {count}", count=Amount(measure))
    return Duration(measure), Phrase("Cleared in {time}", time=Duration(measure))
