"""Remove, with Undo, for a file of the player's layouts."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.layouts import carrying
from game.layouts.layout import plain_text
from game.scenes.parts.frames import Question, tell
from game.scenes.scene import Stage
from game.scenes.shelf import Shelf
from game.ui.language import _


def remove_layouts(host: Stage, shelf: Shelf, path: Path) -> None:
    """It closes the board's dialog."""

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
    host.pop()
    if attempt(carrying.remove):
        text = _("{file} is removed. Layouts in it: {count}.").format(file=plain_text(path.name, 80), count=count)
        answers = (_("Undo"), "undo", partial(attempt, carrying.put_back)), (_("OK"), "check", None)
        host.push(Question(host, _("Remove"), text, *answers))
