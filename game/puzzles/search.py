"""What every search offers."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass, field

from game.rules.puzzle import Move, Position, PositionKey
from game.system.jobs import Checkpoint


class Resumable(ABC):
    """A search that can be put down, and taken up again."""

    @property
    @abstractmethod
    def held(self) -> int:
        """How many positions it keeps in memory."""

    @abstractmethod
    def finish(self, checkpoint: Checkpoint) -> list[Move] | None:
        """Goes on from where a checkpoint last stopped it."""


Unfinished = dict[PositionKey, Resumable]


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
