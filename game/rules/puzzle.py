"""What all puzzles share: a board that knows its rules, and a position on it.

A tile is an index into the board's places and keeps that index all game. A set of tiles is a bit mask.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from hashlib import sha256
from itertools import combinations
from typing import ClassVar, Self

from game.rules.bits import members
from game.rules.board_key import BoardKey
from game.rules.falls import Fall
from game.rules.tiles import kind_of

MOST_TILES = 1000
MOST_LEVELS = 20
MOST_HALF_TILES = 200

Game = str  # a puzzle's id: "solitaire" or "shisen"
Place = tuple[int, int, int]
Move = tuple[int, int]
Cell = tuple[int, int]


def ordered(move: Move) -> Move:
    """The one way to write a pair, as `Position.legal_moves` has it."""
    return min(move), max(move)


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
    fall: Fall = field(default="down", kw_only=True)  # counts only with gravity

    def __init_subclass__(cls) -> None:
        """A declaration is never inherited, since a subclass may move tiles that its parent left in place."""
        if "moves_can_block" not in vars(cls):
            cls.moves_can_block = vars(Board)["moves_can_block"]  # type: ignore[method-assign]

    @classmethod
    def on(cls, places: Sequence[Place], fall: Fall | None = None, grid: tuple[int, int] | None = None) -> Self:
        """The board for places that start at 0. `grid` is rows and columns, for rules that reach beyond the tiles."""
        return cls(tuple(places), fall is not None, fall=fall or "down")

    @property
    def grid(self) -> tuple[int, int] | None:
        return None

    @property
    def variant(self) -> Fall | None:
        return self.fall if self.gravity else None

    @property
    def moves_can_block(self) -> bool:
        """Whether taking a pair may spoil another. Where none can, hints and reviews take short cuts."""
        return True

    def check(self) -> None:
        """Raises ValueError, naming the cause, where these rules cannot be played on these places."""
        if self.gravity:
            raise ValueError("gravity needs a Shisen-Sho board")

    @property
    def full(self) -> int:
        return (1 << len(self.places)) - 1

    @cached_property
    def key(self) -> str:
        """Names the shape and variant in records. Frozen: best times are stored under it."""
        shape = ";".join(f"{x},{y},{z}" for x, y, z in sorted(self.places))
        return str(BoardKey(self.game, sha256(shape.encode()).hexdigest()[:16], self.variant))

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
        """The kinds, split into the groups within which tiles could ever be paired.

        On a stacked Shisen-Sho board, four copies on two levels are two groups of rivals:

        >>> from game.rules.shisen import Shisen
        >>> Shisen.on([(0, 0, 0), (1, 0, 0), (0, 0, 1), (1, 0, 1)]).rivals([[0, 1, 2, 3]])
        [[0, 1], [2, 3]]
        """
        return kinds

    def parting(self, left: int, a: int, b: int) -> Refusal | None:
        """What keeps two matching tiles apart, if anything does.

        >>> from game.rules.solitaire import Solitaire
        >>> row = Solitaire.on([(0, 0, 0), (2, 0, 0), (4, 0, 0)])
        >>> row.parting(row.full, 0, 1).reason.name, row.parting(row.full, 0, 2)
        ('BOTH_SIDES', None)
        """
        if obstacle := self.obstacle(left, b) or self.obstacle(left, a):
            return obstacle
        return None if self.joiner(left)(a, b) else Refusal(Reason.BLOCKED, (a, b))

    def line(self, left: int, a: int, b: int) -> list[Cell]:
        """The ends and corners of what joins a legal pair, where the rules have such a line."""
        return []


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
        """The remaining tiles, grouped by what they match. Frozen: deals depend on the order, by lowest tile."""
        groups: dict[str, list[int]] = {}
        for tile in members(self.left):
            groups.setdefault(kind_of(self.faces[tile]), []).append(tile)
        return list(groups.values())

    def free_tiles(self) -> list[int]:
        return list(self._free_tiles)

    @cached_property
    def _free_tiles(self) -> tuple[int, ...]:
        return tuple(tile for tile in members(self.left) if not self.board.obstacle(self.left, tile))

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
