"""Every reason to play."""

from collections.abc import Mapping

from game.common.phrases import Words
from game.play.purpose import Lesson, Purpose
from game.play.purposes.daily import Daily, Special
from game.play.purposes.problem import AtProblem
from game.play.purposes.race import Racing, RacingAPosition, RacingASpecial
from game.play.purposes.stop import AtStop, Relaxed
from game.play.purposes.trial import Trial
from game.play.purposes.turns import InTurns
from game.play.result import GameResult
from game.storage.history import AnyGame
from game.storage.slot import Slot

PURPOSES: list[type[Purpose]] = [
    Purpose,
    Daily,
    Special,
    AtProblem,
    Relaxed,
    AtStop,
    Lesson,
    Racing,
    RacingASpecial,
    RacingAPosition,
    InTurns,
    Trial,
]


def purpose_in(slot: Slot, terms: Mapping[str, int | str] | None = None) -> Purpose:
    """Returns a saved game's purpose. An unknown one is treated as free play, in the slot that it has."""
    return next(filter(None, (kind.read(slot, terms or {}) for kind in PURPOSES)), Purpose())


def records_title(key: str) -> tuple[Words, Words] | None:
    """Returns the heading and the title in Records of a standing that is no board's own."""
    return next(filter(None, (kind.records_title(key) for kind in PURPOSES)), None)


def purpose_of(game: AnyGame | GameResult) -> Purpose:
    """Returns why a game is played. Only a game that has just come from a file needs its purpose read."""
    purpose = game.purpose
    return purpose if isinstance(purpose, Purpose) else purpose_in(purpose.slot(game.name), purpose.terms())
