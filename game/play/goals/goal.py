"""What a goal is. As it stands here, it is the plain game."""

from enum import Enum, auto
from typing import ClassVar

from game.phrases import N_, Phrase
from game.play import events
from game.play.hints import Hints
from game.rules.puzzle import Game, Position
from game.storage.puzzle_save import Ledger


class Verdict(Enum):
    GO_ON = auto()
    WON = auto()
    LOST = auto()  # for good. With no moves left a game is only stuck, since Undo or Shuffle may save it


class Goal:
    """All that it must remember goes in its ledger, which is saved with the game."""

    id: ClassVar = "clear"
    name: ClassVar = N_("Clear")
    about: ClassVar = N_("Take every tile off the board.")
    icon: ClassVar = "tiles"
    is_timed: ClassVar = False  # so the tiles are never in sight while the clock stands
    is_scored: ClassVar = False  # its records hold scores, not times
    allows_undo: ClassVar = True
    allows_shuffle: ClassVar = True
    clears_the_board: ClassVar = True

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger

    @classmethod
    def is_offered(cls, game: Game) -> bool:
        """Whether New game offers it for any board of this puzzle."""
        return True

    def hear(self, event: events.Event, position: Position, seconds: float) -> None:
        """Each change of position, and each call for a hint, before any listener does."""

    def verdict(self, position: Position, seconds: float) -> Verdict:
        return Verdict.WON if position.is_won else Verdict.GO_ON

    def result(self, position: Position, seconds: float) -> float:
        """What the records keep."""
        return seconds

    def status(self, position: Position, seconds: float) -> Phrase | None:
        return None

    def gauge(self, position: Position, seconds: float) -> float | None:
        """A share of something that runs out."""
        return None

    def face_down(self, position: Position) -> int:
        return 0

    @property
    def golden_tile(self) -> int | None:
        return None

    def guide(self, hints: Hints) -> None:
        """A goal that does not clear the board points the hints at its own end."""


def pairs_taken(position: Position) -> int:
    return (len(position.faces) - position.count) // 2
