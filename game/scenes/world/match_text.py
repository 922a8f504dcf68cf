"""How a match's rounds, seats and scores are written."""

from game.phrases import N_
from game.rules.world.match import Match
from game.ui.language import _, number_text

SEAT_NAMES = (N_("You"), N_("CPU"))
_ROUNDS = (N_("East 1"), N_("East 2"), N_("South 1"), N_("South 2"), N_("Extra hand"))


def round_name(match: Match) -> str:
    return _(_ROUNDS[match.round])


def scores_text(scores: tuple[int, int]) -> str:
    return "  ·  ".join(f"{_(name)} {number_text(score)}" for name, score in zip(SEAT_NAMES, scores, strict=True))
