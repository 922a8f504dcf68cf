"""What every search offers."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass, field

from game.rules.puzzle import Move, Position, PositionKey
from game.system.jobs import Checkpoint


class Resumable(ABC):
    """This search can be stopped, and taken up again later."""

    @property
    @abstractmethod
    def held(self) -> int:
        """Returns how many positions it keeps in memory."""

    @abstractmethod
    def finish(self, checkpoint: Checkpoint) -> list[Move] | None:
        """Goes on from where a checkpoint last stopped it."""


Unfinished = dict[PositionKey, Resumable]


@dataclass
class Lessons:
    """Holds what earlier searches have found out. A search starts from it, and adds to it."""

    ruled_out: set[Move] = field(default_factory=set)  # holds only for positions played on from this one
    lost_pictures: set[int] = field(default_factory=set)  # holds for the whole game
    dead_ends: dict[tuple[str, ...], set[int]] = field(default_factory=dict)  # by the faces; as does this
    unfinished: Unfinished = field(default_factory=dict)  # and this


class Search(ABC):
    @abstractmethod
    def solve(
        self, position: Position, checkpoint: Checkpoint, lessons: Lessons, liked: Collection[Move]
    ) -> list[Move] | None:
        """Returns moves that clear the position, or None if none do. `liked` moves come from an earlier win."""

    @abstractmethod
    def clearing_share(self, position: Position, checkpoint: Checkpoint) -> float:
        """Returns the share of seeded games cleared by a player who takes what it notices and never looks ahead."""
