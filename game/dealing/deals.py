"""Numbered deals, daily deals and shuffles, each with a line of moves that clears it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from game.dealing import LAST_NUMBER
from game.dealing.clearing import clearing_order
from game.dealing.mending import play_and_mend
from game.rules.bits import members
from game.rules.chance import Chance
from game.rules.puzzle import Board, Move, Position
from game.rules.solitaire import Solitaire
from game.rules.tiles import FLOWERS, REGULAR, SEASONS

DAILY_BOARDS = {"solitaire": "shell", "shisen": "medium"}


@dataclass(frozen=True)
class Deal:
    position: Position
    line: tuple[Move, ...]


def daily_number(day: date) -> int:
    return Chance("daily", day.isoformat()).below(LAST_NUMBER) + 1


class Dealer(NamedTuple):
    bonus_sets: tuple[tuple[str, ...], ...]  # dealt once the 34 regular kinds are used up
    # Rearranges the faces of the remaining tiles in place, and returns moves that clear them; None where none can.
    arrange: Callable[[Position, list[str], Chance], list[Move] | None]

    def deal(self, board: Board, number: int) -> Deal:
        """The board's places must be sorted by level, row and column, as a layout's are."""
        way = () if board.variant in (None, "down") else (board.fall,)
        chance = Chance("deal", board.game, int(board.gravity), *way, number)
        dealt = self._arranged(Position.dealt(board, self._draw_faces(len(board.places), chance)), chance)
        if dealt is None:
            raise ValueError("no deal can clear this shape")
        return dealt

    def shuffle(self, position: Position, seed: int) -> Deal | None:
        """The remaining tiles dealt again onto their places, or None where no order can be cleared."""
        return self._arranged(position, Chance("shuffle", seed, *position.faces, position.left))

    def _draw_faces(self, count: int, chance: Chance) -> list[str]:
        """Four of a kind after four of a kind, so that a Shisen-Sho level gets an even number of each."""
        sets: list[tuple[str, ...]] = [(face,) * 4 for face in chance.shuffled(REGULAR)]
        sets += chance.shuffled(self.bonus_sets)
        while 4 * len(sets) < count:
            sets += [(face,) * 4 for face in chance.shuffled(REGULAR)]
        return [face for four in sets for face in four][:count]

    def _arranged(self, position: Position, chance: Chance) -> Deal | None:
        faces = list(position.faces)
        line = self.arrange(position, faces, chance)
        return None if line is None else Deal(Position(position.board, tuple(faces), position.left), tuple(line))


def _in_reverse(position: Position, faces: list[str], chance: Chance) -> list[Move] | None:
    """Settles the order in which the places empty, then lays a matching pair on each step."""
    assert isinstance(position.board, Solitaire)
    line = clearing_order(position.board, position.left, chance)
    if line is not None:
        kinds = [chance.shuffled(position.faces[tile] for tile in tiles) for tiles in position.kinds()]
        pairs = chance.shuffled(pair for kind in kinds for pair in zip(kind[::2], kind[1::2], strict=True))
        for (a, b), pair in zip(line, pairs, strict=True):
            faces[a], faces[b] = pair
    return line


def _by_mending(position: Position, faces: list[str], chance: Chance) -> list[Move]:
    places = position.board.places
    for level in sorted({z for _, _, z in places}):
        tiles = [tile for tile in members(position.left) if places[tile][2] == level]
        for tile, face in zip(tiles, chance.shuffled(faces[tile] for tile in tiles), strict=True):
            faces[tile] = face
    return play_and_mend(position.board, faces, position.left, chance)


IN_REVERSE = Dealer((FLOWERS, SEASONS), _in_reverse)
BY_MENDING = Dealer((), _by_mending)


def deal(board: Board, number: int) -> Deal:
    """A deal of one of the two classic puzzles. The game itself asks the table in `game.puzzles` for the dealer."""
    return _classic_dealer(board).deal(board, number)


def shuffle(position: Position, seed: int) -> Deal | None:
    return _classic_dealer(position.board).shuffle(position, seed)


def _classic_dealer(board: Board) -> Dealer:
    return IN_REVERSE if isinstance(board, Solitaire) else BY_MENDING
