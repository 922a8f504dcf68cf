"""What the two puzzles share: a board that knows its rules, and a position on it.

A tile is an index into the board's places and keeps that index all game. A set of tiles is a bit mask.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from hashlib import sha256
from itertools import combinations
from typing import ClassVar, Literal

from game.rules.bits import members
from game.rules.tiles import kind_of

Game = Literal["solitaire", "shisen"]
Place = tuple[int, int, int]
Move = tuple[int, int]
Cell = tuple[int, int]


class Reason(Enum):
    COVERED = auto()
    BOTH_SIDES = auto()
    TOO_MANY_TURNS = auto()
    BLOCKED = auto()
    DIFFERENT_LEVELS = auto()


@dataclass(frozen=True)
class Refusal:
    reason: Reason
    culprits: tuple[int, ...]
    line: tuple[Cell, ...] = ()  # the ends and corners of a line that turns too often


@dataclass(frozen=True)
class Board(ABC):
    game: ClassVar[Game]
    span: ClassVar[int]  # how many grid steps a tile is wide

    places: tuple[Place, ...]
    gravity: bool = False

    @property
    def full(self) -> int:
        return (1 << len(self.places)) - 1

    @cached_property
    def key(self) -> str:
        """Names the shape and variant in records. Frozen: best times are stored under it."""
        shape = ";".join(f"{x},{y},{z}" for x, y, z in sorted(self.places))
        return f"{self.game}-{sha256(shape.encode()).hexdigest()[:16]}" + "-gravity" * self.gravity

    def places_of(self, left: int) -> dict[int, Place]:
        """Where each remaining tile lies now."""
        return {tile: self.places[tile] for tile in members(left)}

    @abstractmethod
    def covers(self, left: int, tile: int) -> int:
        """The remaining tiles that lie above this one."""

    @abstractmethod
    def obstacle(self, left: int, tile: int) -> Refusal | None:
        """Why a tile cannot be picked up, if it cannot."""

    @abstractmethod
    def joiner(self, left: int) -> Callable[[int, int], bool]:
        """A test of whether two remaining tiles could leave together, were their faces to match."""

    def rivals(self, kinds: list[list[int]]) -> list[list[int]]:
        """The kinds, split into the groups within which tiles could ever be paired."""
        return kinds

    def parting(self, left: int, a: int, b: int) -> Refusal | None:
        """Why two matching tiles cannot leave together, if they cannot."""
        return self.obstacle(left, b) or self.obstacle(left, a)


@dataclass(frozen=True)
class Position:
    board: Board
    faces: tuple[str, ...]
    left: int

    @classmethod
    def dealt(cls, board: Board, faces: Iterable[str]) -> "Position":
        return cls(board, tuple(faces), board.full)

    @property
    def count(self) -> int:
        return self.left.bit_count()

    @property
    def is_won(self) -> bool:
        return not self.left

    @property
    def is_stuck(self) -> bool:
        return not self.is_won and not self.legal_moves

    @cached_property
    def legal_moves(self) -> tuple[Move, ...]:
        return tuple(self.open_pairs())

    def open_pairs(self) -> Iterator[Move]:
        joins = self.board.joiner(self.left)
        return (pair for tiles in self.kinds() for pair in combinations(tiles, 2) if joins(*pair))

    def kinds(self) -> list[list[int]]:
        """The remaining tiles, grouped by what they match."""
        groups: dict[str, list[int]] = {}
        for tile in members(self.left):
            groups.setdefault(kind_of(self.faces[tile]), []).append(tile)
        return list(groups.values())

    def free_tiles(self) -> list[int]:
        return [tile for tile in members(self.left) if not self.board.obstacle(self.left, tile)]

    def has(self, tile: int) -> bool:
        return tile >= 0 and bool(self.left >> tile & 1)

    def matches(self, a: int, b: int) -> bool:
        return a != b and kind_of(self.faces[a]) == kind_of(self.faces[b])

    def is_legal(self, move: Move) -> bool:
        a, b = move
        return self.has(a) and self.has(b) and self.matches(a, b) and self.board.joiner(self.left)(a, b)

    def partners(self, tile: int) -> list[int]:
        return [a + b - tile for a, b in self.legal_moves if tile in (a, b)]

    def without(self, tiles: Iterable[int]) -> "Position":
        """The position after a move. It is not checked: `Session.play` does that."""
        left = self.left
        for tile in tiles:
            left &= ~(1 << tile)
        return Position(self.board, self.faces, left)
