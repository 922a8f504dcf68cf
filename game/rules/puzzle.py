"""What all puzzles share: a board that knows its rules, and a position on it.

A tile is an index into the board's places, and keeps that index all game. A set of tiles is a bit mask. A move is a
tuple of tiles, of any length.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from hashlib import sha256
from typing import Any, ClassVar, Self

from game.rules.bits import mask_of, members
from game.rules.board_key import BoardKey
from game.rules.falls import Fall
from game.rules.tiles import kind_of

MOST_TILES = 1000
MOST_LEVELS = 20
MOST_HALF_TILES = 200

Game = str  # a puzzle's id, such as "solitaire"
Place = tuple[int, int, int]
Move = tuple[int, ...]
Cell = tuple[int, int]
PositionKey = tuple[tuple[str, ...], int]


def ordered(move: Move) -> Move:
    """Returns the move with its tiles in rising order, which is how `Position.legal_moves` writes it."""
    return tuple(sorted(move))


class Reason(Enum):
    COVERED = auto()
    BOTH_SIDES = auto()
    TOO_MANY_TURNS = auto()
    BLOCKED = auto()
    DIFFERENT_LEVELS = auto()
    TRAY_FULL = auto()
    FILLS_TRAY = auto()


@dataclass(frozen=True)
class Refusal:
    """Says why a tap is not allowed, and which tiles are to blame."""

    reason: Reason
    culprits: tuple[int, ...]
    line: tuple[Cell, ...] = ()  # the ends and corners of a line that turns too often


@dataclass(frozen=True)
class Board(ABC):
    """A board is a shape with a puzzle's rules. Each puzzle has a subclass, which alone decides what a move is."""

    game: ClassVar[Game]
    span: ClassVar[int]  # how many grid steps a tile is wide
    tiles_per_move: ClassVar[int]

    places: tuple[Place, ...]
    fall: Fall | None = None  # the direction of gravity, if there is any

    def __init_subclass__(cls) -> None:
        """Resets `moves_can_block`, since a subclass may move tiles that its parent left in place."""
        if "moves_can_block" not in vars(cls):
            cls.moves_can_block = vars(Board)["moves_can_block"]  # type: ignore[method-assign]

    @classmethod
    def on(cls, places: Sequence[Place], fall: Fall | None = None, grid: tuple[int, int] | None = None) -> Self:
        """Returns a board on places that start at 0. `grid` is rows and columns, for rules that use empty cells."""
        return cls(tuple(places), fall)

    @property
    def grid(self) -> tuple[int, int] | None:
        return None

    @property
    def moves_can_block(self) -> bool:
        """Returns whether one move can make another illegal. If none can, hints and reviews take short cuts."""
        return True

    def check(self) -> None:
        """Raises ValueError, naming the cause, if these rules cannot be played on these places."""
        if self.fall:
            raise ValueError("gravity needs a Shisen-Sho board")

    @property
    def full(self) -> int:
        """Returns the set of all the tiles."""
        return (1 << len(self.places)) - 1

    @cached_property
    def key(self) -> str:
        """Returns the name of the shape and variant in the records. It is frozen: best times are stored under it."""
        shape = ";".join(f"{x},{y},{z}" for x, y, z in sorted(self.places))
        return str(BoardKey(self.game, sha256(shape.encode()).hexdigest()[:16], self.fall))

    def places_of(self, left: int) -> dict[int, Place]:
        """Returns where each remaining tile lies now."""
        return {tile: self.places[tile] for tile in members(left)}

    @abstractmethod
    def covers(self, left: int, tile: int) -> int:
        """Returns the set of remaining tiles that lie above this one."""

    @abstractmethod
    def obstacle(self, left: int, tile: int) -> Refusal | None:
        """Returns why a tile cannot be picked up, or None if it is free."""

    @abstractmethod
    def moves(self, position: "Position") -> Iterator[Move]:
        """Yields each legal move once, with its tiles in rising order."""

    @abstractmethod
    def interpret_tap(
        self, position: "Position", tile: int, selected: int | None, is_double: bool
    ) -> Move | Refusal | None:
        """Returns the move that a tap on a tile makes, or why it is refused, or None if it only selects the tile."""

    def is_legal(self, position: "Position", move: Move) -> bool:
        return ordered(move) in position.legal_moves

    def after(self, position: "Position", move: Move) -> "Position":
        """Returns the position that a legal move leads to."""
        return position.without(move)

    def is_plainly_lost(self, position: "Position") -> bool:
        """Returns True if counting the tiles is enough to show that they can never be cleared."""
        return False

    def completes_a_set(self, position: "Position", move: Move) -> bool:
        """Returns whether a legal move puts tiles out of the game for good."""
        return True

    def warning(self, position: "Position", move: Move) -> Refusal | None:
        """Returns why the safety net should refuse a legal move once: it plainly loses the game on the spot."""
        return None

    def terms(self) -> dict[str, object]:
        """Returns what a written position needs besides its tiles."""
        return {"game": self.game}

    def on_terms(self, terms: Mapping[str, Any]) -> Self:
        """Returns this board with the terms that a written position gives. It ignores those of other puzzles."""
        return self

    def line(self, left: int, move: Move) -> list[Cell]:
        """Returns the ends and corners of the line that joins a legal move's tiles, if the rules have such a line."""
        return []


@dataclass(frozen=True)
class Position:
    board: Board
    faces: tuple[str, ...]  # of every tile, including those that have left
    left: int  # the set of tiles that remain

    @classmethod
    def dealt(cls, board: Board, faces: Iterable[str]) -> "Position":
        return cls(board, tuple(faces), board.full)

    @property
    def key(self) -> PositionKey:
        """Returns a value that tells this position from every other on the same board."""
        return self.faces, self.left

    @property
    def count(self) -> int:
        return self.left.bit_count()

    @property
    def moves_made(self) -> int:
        return (len(self.faces) - self.count) // self.board.tiles_per_move

    @property
    def is_won(self) -> bool:
        return not self.left

    @property
    def is_stuck(self) -> bool:
        return not self.is_won and not self.legal_moves

    @cached_property
    def legal_moves(self) -> tuple[Move, ...]:
        return tuple(self.board.moves(self))

    def kinds(self) -> list[list[int]]:
        """Returns the remaining tiles in groups that match. Deals depend on the groups' order, by lowest tile."""
        return [list(tiles) for tiles in self._by_kind.values()]

    @cached_property
    def _by_kind(self) -> dict[str, list[int]]:
        groups: dict[str, list[int]] = {}
        for tile in members(self.left):
            groups.setdefault(kind_of(self.faces[tile]), []).append(tile)
        return groups

    def copies_of(self, tile: int) -> list[int]:
        """Returns the remaining tiles of this tile's kind, itself included."""
        return list(self._by_kind.get(kind_of(self.faces[tile]), ()))

    @cached_property
    def free_tiles(self) -> tuple[int, ...]:
        return tuple(tile for tile in members(self.left) if not self.board.obstacle(self.left, tile))

    @cached_property
    def covered(self) -> int:
        """Returns the set of tiles on which something lies, whose faces are therefore out of sight."""
        return mask_of(tile for tile in members(self.left) if self.board.covers(self.left, tile))

    def has(self, tile: int) -> bool:
        return tile >= 0 and bool(self.left >> tile & 1)

    def matches(self, a: int, b: int) -> bool:
        return a != b and kind_of(self.faces[a]) == kind_of(self.faces[b])

    def is_legal(self, move: Move) -> bool:
        return self.board.is_legal(self, move)

    def partners(self, tile: int) -> list[int]:
        """Returns the tiles that can leave in one move with this one."""
        return [other for move in self.legal_moves if tile in move for other in move if other != tile]

    def after(self, move: Move) -> "Position":
        """Returns the position after a move. It does not check the move: `Session.play` does that."""
        return self.board.after(self, move)

    def cleared_by(self, move: Move) -> list[int]:
        return members(self.left ^ self.after(move).left)

    def without(self, tiles: Iterable[int]) -> "Position":
        """Returns the position with these tiles taken off, whatever the rules say."""
        left = self.left
        for tile in tiles:
            left &= ~(1 << tile)
        return Position(self.board, self.faces, left)
