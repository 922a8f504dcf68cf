"""Numbered deals, daily deals and shuffles, each with a line of moves that clears it."""

from dataclasses import dataclass
from datetime import date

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


def deal(board: Board, number: int) -> Deal:
    """The board's places must be sorted by level, row and column, as a layout's are."""
    chance = Chance("deal", board.game, int(board.gravity), number)
    dealt = _arrange(Position.dealt(board, _draw_faces(board, chance)), chance)
    if dealt is None:
        raise ValueError("no deal can clear this shape")
    return dealt


def shuffle(position: Position, seed: int) -> Deal | None:
    """The remaining tiles dealt again onto their places, or None where no order can be cleared."""
    return _arrange(position, Chance("shuffle", seed, *position.faces, position.left))


def _draw_faces(board: Board, chance: Chance) -> list[str]:
    """Four of a kind after four of a kind, so that a Shisen-Sho level gets an even number of each."""
    sets: list[tuple[str, ...]] = [(face,) * 4 for face in chance.shuffled(REGULAR)]
    if isinstance(board, Solitaire):
        sets += chance.shuffled([FLOWERS, SEASONS])
    while 4 * len(sets) < len(board.places):
        sets += [(face,) * 4 for face in chance.shuffled(REGULAR)]
    return [face for four in sets for face in four][: len(board.places)]


def _arrange(position: Position, chance: Chance) -> Deal | None:
    board, faces = position.board, list(position.faces)
    if isinstance(board, Solitaire):
        # A game in reverse: settle the order in which the places empty, then lay a matching pair on each step.
        line = clearing_order(board, position.left, chance)
        if line is None:
            return None
        kinds = [chance.shuffled(position.faces[tile] for tile in tiles) for tiles in position.kinds()]
        pairs = chance.shuffled(pair for kind in kinds for pair in zip(kind[::2], kind[1::2], strict=True))
        for (a, b), pair in zip(line, pairs, strict=True):
            faces[a], faces[b] = pair
    else:
        for level in sorted({z for _, _, z in board.places}):
            tiles = [tile for tile in members(position.left) if board.places[tile][2] == level]
            for tile, face in zip(tiles, chance.shuffled(faces[tile] for tile in tiles), strict=True):
                faces[tile] = face
        line = play_and_mend(board, faces, position.left, chance)
    return Deal(Position(board, tuple(faces), position.left), tuple(line))
