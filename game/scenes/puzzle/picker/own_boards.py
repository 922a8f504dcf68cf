"""What can be done with one of the player's boards. A file that they brought is copied, and never rewritten."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import msgspec

from game.layouts import own_files
from game.layouts.copying import harmless_name
from game.layouts.drawing import Drawing
from game.layouts.drawn import as_tiled_map, drawing_in, new_path, store_drawing
from game.layouts.layout import Layout, plain_text
from game.layouts.library import Entry
from game.scenes import places
from game.scenes.parts.frames import Question, tell
from game.scenes.parts.typing_pad import NamePad
from game.scenes.scene import Stage
from game.scenes.shelf import Shelf
from game.system.devices import devices
from game.system.handover import HandoverResult
from game.ui.language import _


def remove_layouts(host: Stage, shelf: Shelf, path: Path) -> None:
    """Removes a file of layouts, closes the board's dialog, and offers to undo it."""

    def attempt(change: Callable[[Path, Path], None]) -> bool:
        try:
            change(path, shelf.folder)
        except OSError as error:
            tell(host, _("Remove"), _("The layouts folder cannot be changed ({detail}).").format(detail=error.strerror))
            return False
        finally:
            shelf.changed()
        return True

    count = sum(entry.path == path for entry in shelf.entries)
    drawing = drawing_in(path, shelf.folder)
    host.pop()
    if attempt(own_files.remove):
        text = _("{file} is removed. Layouts in it: {count}.").format(file=plain_text(path.name, 80), count=count)
        text = _("{name} is removed.").format(name=drawing.name) if drawing else text
        answers = (_("Undo it"), "undo", partial(attempt, own_files.put_back)), (_("OK"), "check", None)
        host.push(Question(host, _("Remove"), text, *answers))


def store_board(host: Stage, shelf: Shelf, drawing: Drawing, path: Path | None = None) -> Path | None:
    """Stores a board, as a new one if there is no `path`. Returns None, and says why, if that fails."""
    path = path or new_path(shelf.folder)
    try:
        store_drawing(drawing, path)
    except OSError as error:
        tell(host, drawing.name, _("The layouts folder cannot be changed ({detail}).").format(detail=error.strerror))
        return None
    shelf.changed()
    return path


def keep_board(
    host: Stage, shelf: Shelf, drawing: Drawing, path: Path | None = None, place: places.Board | None = None
) -> None:
    """Stores a board, whose dialog takes the place of the one that is open. It has the choices of `place`."""
    if path := store_board(host, shelf, drawing, path):
        entry = Entry(path, 0, drawing.layout())
        host.pop()
        host.go(msgspec.structs.replace(place, board=entry) if place else places.Board(entry))


def rename_board(host: Stage, shelf: Shelf, layout: Layout, path: Path) -> None:
    def rename(typed: str) -> None:
        if name := plain_text(typed, 80):
            own = drawing_in(path, shelf.folder)
            renamed = replace(own, name=name) if own else Drawing.of(layout, name)
            keep_board(host, shelf, renamed, path if own else None, places.Board(layout, game=layout.game))
            if not own:
                host.notify(_("A copy has the new name. The file that you brought is unchanged."), "folder")

    host.push(NamePad(host, _("Rename"), rename, layout.name[:40], 40))


def save_as_a_file(host: Stage, layout: Layout) -> None:
    title = _("Save as a file")

    def handed(outcome: HandoverResult) -> None:
        if outcome is HandoverResult.DOWNLOADED:
            host.notify(_("Look for it among your downloads."), "download")
        elif outcome in (HandoverResult.REFUSED, HandoverResult.NEEDS_A_TOUCH):
            tell(host, title, _("This device did not let the game save a file."))

    name = harmless_name(re.sub(r"[/\\]", " ", layout.name)[:40]) + ".tmx"
    try:
        if path := devices().hand_over(name, as_tiled_map(Drawing.of(layout, layout.name)), handed):
            tell(host, title, _("It is saved as {file}").format(file=path))
    except OSError as error:
        tell(host, title, _("The file cannot be written ({detail}).").format(detail=error.strerror))
