"""Checks that the rules can be played on a set of places."""

from collections.abc import Sequence

from game.common.phrases import quoted
from game.rules.puzzle import MOST_LEVELS, MOST_TILES, Place, Position
from game.rules.tiles import FACES


def first_overlap(places: Sequence[Place], span: int) -> tuple[Place, Place] | None:
    owners: dict[Place, Place] = {}
    for place in places:
        x, y, z = place
        for cell in [(x + dx, y + dy, z) for dx in range(span) for dy in range(span)]:
            if cell in owners:
                return owners[cell], place
            owners[cell] = place
    return None


def check_position(position: Position) -> None:
    """Raises ValueError, naming the cause, unless a position that came from outside can be played."""
    board = position.board
    if len(board.places) > MOST_TILES:
        raise ValueError(f"more than {MOST_TILES:,} tiles")
    if len(position.faces) != len(board.places):
        raise ValueError("the faces do not fit the places")
    if unknown := [face for face in position.faces if face not in FACES]:
        raise ValueError(f"unknown face {quoted(unknown[0])}")
    if overlap := first_overlap(board.places, board.span):
        raise ValueError(f"the tiles at {list(overlap[0])} and {list(overlap[1])} overlap")
    if len({z for _, _, z in board.places}) > MOST_LEVELS:
        raise ValueError(f"more than {MOST_LEVELS} levels")
    board.check()
