"""How a match's rounds, seats and scores are written."""

from game.phrases import N_
from game.rules.world.match import EXTRA_ROUND, Match
from game.scenes.parts.sparrows import OPPONENTS
from game.storage.world_save import WorldGame
from game.ui.language import _, number_text

_ROUNDS = (N_("East 1"), N_("East 2"), N_("South 1"), N_("South 2"))


def seat_names(game: WorldGame) -> tuple[str, str]:
    return _("You"), _(OPPONENTS[game.level].name)


def round_name(match: Match) -> str:
    name = _("Extra hand") if match.round == EXTRA_ROUND else _(_ROUNDS[match.round - match.first_round])
    return f"{name} · {_('Renchan {count}').format(count=match.renchan)}" if match.renchan else name


def scores_text(game: WorldGame, scores: tuple[int, int] | None = None) -> str:
    pairs = zip(seat_names(game), scores or game.match.scores, strict=True)
    return "  ·  ".join(f"{name} {number_text(score)}" for name, score in pairs)
