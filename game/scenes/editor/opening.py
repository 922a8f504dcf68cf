"""Decides which drawing the editor opens, and in which file it is kept."""

from game.layouts.drawing import Drawing
from game.layouts.drawn import drawing_in, new_path
from game.play.names import board_name
from game.puzzles.table import PUZZLES
from game.scenes import places
from game.scenes.editor.editor_scene import EditorScene
from game.scenes.scene import Host
from game.system.jobs import Jobs
from game.ui.language import _, say


def open_editor(host: Host, place: places.Editor) -> None:

    folder = host.shelf.folder
    drawing = drawing_in(place.path, folder) if place.path else None
    path = place.path if place.path and drawing else new_path(folder)
    if original := place.copy_of:
        drawing = Drawing.of(original, _("Copy of {name}").format(name=say(board_name(original.name, original.id))))
    drawing = drawing or Drawing.blank(
        PUZZLES[place.game].layout_game, _("My board"), host.area.height > host.area.width
    )
    host.show_game(EditorScene(host, Jobs(host.worker), host.household.store, host.shelf, drawing, path, place.game))
