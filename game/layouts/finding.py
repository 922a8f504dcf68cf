"""Finds the layout that a BOARD names, as the command line and links give it."""

import os
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from game.common.phrases import shortened
from game.layouts.catalogue import catalogue
from game.layouts.codes import Code, read_code
from game.layouts.envelope import CodeError, CorruptCodeError, NewerCodeError, seems_to_hold_a_code
from game.layouts.layout import Draft, Layout, LayoutError, validate
from game.layouts.library import files_in
from game.layouts.patterns import SIZES, Pattern, pattern_layout
from game.layouts.reading import read_file
from game.layouts.shipped import shipped, shipped_names
from game.puzzles.table import PUZZLES
from game.rules.board_key import BoardKey
from game.rules.falls import Fall
from game.rules.puzzle import Game


def built_in(board_id: str) -> Layout | None:
    """Returns a shipped board or a pattern."""
    if pattern := Pattern.named(board_id):
        return pattern_layout(pattern)
    return shipped(board_id) if board_id in shipped_names() else None


def find(board: str, fall: Fall | None, own_folder: Path, game: Game | None = None) -> Layout:
    """Finds a layout by id, path, code, or file name in the player's folder. Raises ValueError, naming the cause.

    With a `game`, it is borrowed for that puzzle.
    """
    layout = (
        layout_in(read_code(board)) if is_a_code(board) else built_in(board.lower()) or _from_file(board, own_folder)
    )
    if game and not layout.can_be_played_as(game):
        puzzle = PUZZLES[game]
        needs = f"a {puzzle.layout_game} board whose count of tiles is a multiple of {puzzle.tile_multiple}"
        raise ValueError(f"{shortened(board, 200)}: this mode needs {needs}")
    layout = layout.played_as(game or layout.game)
    try:
        layout.variant(fall).check()
    except ValueError as error:
        raise ValueError(f"{shortened(board, 200)}: {error}") from None
    return layout


def is_a_code(board: str) -> bool:
    return seems_to_hold_a_code(board) and not os.path.lexists(board)


def layout_in(code: Code) -> Layout:
    """Raises CodeError."""
    if not (code.board or code.places):
        raise CodeError("This code holds a game, but no board.")
    if code.game not in PUZZLES or (code.board and not built_in(code.board)):
        raise NewerCodeError()
    try:
        layout = built_in(code.board) or validate(
            Draft(list(code.places), code.title, game=PUZZLES[code.game].layout_game), "?"
        )
    except LayoutError:
        raise CorruptCodeError() from None
    if not layout.can_be_played_as(code.game) or (code.fall and code.fall not in layout.falls):
        raise CorruptCodeError()
    return layout.played_as(code.game)


def refusal(name: str, fault: LayoutError) -> str:
    return f"{name}: layout {fault.layout_name}: {fault}" if fault.layout_name else f"{name}: {fault}"


def _from_file(board: str, own_folder: Path) -> Layout:
    own = map(Path, files_in(own_folder))
    path = Path(board) if os.path.lexists(board) else next((path for path in own if path.stem == board), None)
    if path is None:
        raise ValueError(f"{shortened(board, 200)}: no such board or file; try hill, shell, small or large")
    faults = []
    for found in read_file(path):
        if isinstance(found, Layout):
            return found
        faults.append(found)
    raise ValueError(refusal(board, faults[0]))


def layout_keyed(key: str, title: str, own: Iterable[Layout] = ()) -> Layout | None:
    """Returns the board that some records are for, unless it was the player's and has gone."""
    if not (parsed := BoardKey.parse(key)):
        return None
    if parsed.game not in PUZZLES:
        return None
    shape = str(parsed._replace(game=PUZZLES[parsed.game].layout_game, fall=None))
    ours = (shipped(listing.id) for listing in catalogue().values() if listing.key == shape)
    ids = (f"pattern-{way}-{size}-{title.rpartition(' ')[2]}" for way in ("wide", "upright") for size in SIZES)
    patterns = map(pattern_layout, filter(None, map(Pattern.named, ids)))
    return next((it.played_as(parsed.game) for it in chain(ours, own, patterns) if it.key == shape), None)
