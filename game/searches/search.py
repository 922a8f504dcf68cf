"""What every search offers."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass, field

from game.rules.puzzle import Move, Position
from game.system.jobs import Checkpoint


class Stepper(ABC):
    """A search that can be put down, and taken up again."""

    effort = 0  # so far, in a whole sweep's positions
    share: int  # of the effort, where several take turns
    line: list[Move] | None = None

    @abstractmethod
    def step(self, checkpoint: Checkpoint) -> bool:
        """Whether `line` is now the verdict. A step that the checkpoint stops is taken afresh."""


Unfinished = dict[tuple[tuple[str, ...], int], list[Stepper]]  # by a position's faces and tiles


@dataclass
class Lessons:
    """What a search may start from, and adds to."""

    ruled_out: set[Move] = field(default_factory=set)  # holds only for positions played on from this one
    lost_pictures: set[int] = field(default_factory=set)  # holds for the whole game
    unfinished: Unfinished = field(default_factory=dict)  # as does this


class Search(ABC):
    @abstractmethod
    def solve(
        self, position: Position, checkpoint: Checkpoint, lessons: Lessons, liked: Collection[Move]
    ) -> list[Move] | None:
        """Moves that clear the position, or None where none do. `liked` pairs come from an earlier win."""

    @abstractmethod
    def clearing_share(self, position: Position, checkpoint: Checkpoint) -> float:
        """How often a fixed, seeded player clears it, who takes a pair that it notices and never looks ahead."""
