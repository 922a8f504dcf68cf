"""How a match's rounds, seats and scores are written."""

from game.play.games.matches import round_words
from game.rules.world.match import Match
from game.scenes.parts.sparrows import OPPONENTS
from game.storage.world_save import WorldGame
from game.ui.language import _, number_text, say


def seat_names(game: WorldGame) -> tuple[str, str]:
    return _("You"), _(OPPONENTS[game.level].name)


def round_name(match: Match) -> str:
    name = say(round_words(match))
    return f"{name} · {_('Renchan {count}').format(count=match.renchan)}" if match.renchan else name


def scores_text(game: WorldGame, scores: tuple[int, int] | None = None) -> str:
    pairs = zip(seat_names(game), scores or game.match.scores, strict=True)
    return "  ·  ".join(f"{name} {number_text(score)}" for name, score in pairs)
