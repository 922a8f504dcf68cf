"""A tap sends a free tile to the tray. A full set of one kind leaves it, and a full tray ends the game.

A position need not hold the tray: of each kind, the tiles that have left the table and make no whole set are in it.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Self

from game.common.phrases import quoted
from game.puzzles.stacks import StackedBoard
from game.rules.puzzle import Move, Position, Reason, Refusal
from game.rules.tiles import FACES, kind_of

_MOST_ROOM = 12


@dataclass(frozen=True)
class Tray(StackedBoard):
    """
    >>> deal = Position.dealt(Tray.on([(0, 0, 0), (2, 0, 0), (4, 0, 0), (6, 0, 0)]), ["1m", "2m", "1m", "2m"])
    >>> waiting(deal.after((0,)).after((1,))), waiting(deal.after((0,)).after((1,)).after((2,)))
    ({'1m': 1, '2m': 1}, {'2m': 1})
    """

    game = "tray"
    tiles_per_move = 1
    set_size: int = 2
    room: int = 4
    held: tuple[str, ...] = ()  # the faces that were in the tray before any tile on the table was taken

    def terms(self) -> dict[str, object]:
        return {"game": Tray.game, "set": self.set_size, "room": self.room}

    def on_terms(self, terms: Mapping[str, Any]) -> Self:
        held = tuple(terms.get("waiting", ()))
        return replace(self, set_size=terms.get("set", self.set_size), room=terms.get("room", self.room), held=held)

    def check(self) -> None:
        super().check()
        if not 2 <= self.set_size <= self.room <= _MOST_ROOM:
            raise ValueError(f"a set is at least 2 tiles, and the tray's room is from a set to {_MOST_ROOM}")
        if unknown := [face for face in self.held if face not in FACES]:
            raise ValueError(f"unknown face {quoted(unknown[0])}")
        if len(self.held) > self.room:
            raise ValueError("more tiles are waiting than the tray has room for")
        if any(count >= self.set_size for count in Counter(map(kind_of, self.held)).values()):
            raise ValueError("a whole set is waiting, which would have left the tray")

    def spare_room(self, position: Position) -> int:
        return self.room - sum(waiting(position).values())

    def moves(self, position: Position) -> Iterator[Move]:
        return ((tile,) for tile in (position.free_tiles if self.spare_room(position) else ()))

    def is_legal(self, position: Position, move: Move) -> bool:
        is_free = len(move) == 1 and position.has(move[0]) and self.is_free(position.left, move[0])
        return is_free and self.spare_room(position) > 0

    def interpret_tap(self, position: Position, tile: int, selected: int | None, is_double: bool) -> Move | Refusal:
        if not self.spare_room(position):
            return Refusal(Reason.TRAY_FULL, ())
        return self.obstacle(position.left, tile) or (tile,)

    def completes_a_set(self, position: Position, move: Move) -> bool:
        return waiting(position).get(kind_of(position.faces[move[0]])) == self.set_size - 1

    def warning(self, position: Position, move: Move) -> Refusal | None:
        return None if self.spare_room(position.after(move)) else Refusal(Reason.FILLS_TRAY, move)

    def is_plainly_lost(self, position: Position) -> bool:
        counts = Counter(map(kind_of, (*self.held, *position.faces)))
        return any(count % self.set_size for count in counts.values())


@dataclass(frozen=True)
class TrayOfTriples(Tray):
    game = "triples"
    set_size: int = 3
    room: int = 7


def tray_board(position: Position) -> Tray:
    """Returns the board of a position that is known to be the tray's."""
    assert isinstance(position.board, Tray)
    return position.board


def waiting(position: Position) -> dict[str, int]:
    """Returns how many tiles of each kind are in the tray."""
    board = tray_board(position)
    gone = ~position.left
    counts = (
        (kind, ((tiles & gone).bit_count() + held) % board.set_size)
        for kind, (tiles, held) in kinds_in(position.faces, board.held).items()
    )
    return {kind: count for kind, count in counts if count}


@lru_cache(maxsize=8)
def kinds_in(faces: tuple[str, ...], held: tuple[str, ...]) -> dict[str, tuple[int, int]]:
    """Returns, for each kind, the set of its tiles and how many more of it were in the tray at the start."""
    tiles = dict.fromkeys(map(kind_of, (*faces, *held)), 0)
    for tile, face in enumerate(faces):
        tiles[kind_of(face)] |= 1 << tile
    at_the_start = Counter(map(kind_of, held))
    return {kind: (mask, at_the_start[kind]) for kind, mask in tiles.items()}
