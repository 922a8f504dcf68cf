"""The buttons of a puzzle's table. Undo, Hint, Shuffle and Menu lead; the rest are quieter."""

from collections.abc import Callable
from functools import partial

from game.play.puzzle import PuzzlePlay
from game.scenes.presentations.every import PRESENTATIONS
from game.scenes.presentations.presentation import Deed
from game.scenes.scene import Stage
from game.ui.input.bindings import Intent
from game.ui.language import _
from game.ui.widgets.buttons import Button

Perform = Callable[[Intent], None]
_ROOM_FOR_ALL = 560  # logical pixels across an upright window


def is_crowded(host: Stage) -> bool:
    """Whether the least-used tools move to the menu."""
    return host.area.width < min(host.area.height, host.look.px(_ROOM_FOR_ALL))


def spare_tools(host: Stage, play: PuzzlePlay, perform: Perform, stacked: bool, quiet: bool) -> list[Button]:
    tool = partial(Button, stacked=stacked, quiet=quiet)
    markers = _(PRESENTATIONS[play.board.game].markers_name)
    return [
        tool(
            "markers", markers, "markers", partial(perform, Intent.MARKERS), chosen=host.settings.markers, switches=True
        ),
        tool("redo", _("Redo"), "redo", partial(perform, Intent.REDO), enabled=play.session.can_redo),
    ]


def tools(host: Stage, play: PuzzlePlay, perform: Perform, zoomed: bool, awaited: Deed | None) -> list[Button]:
    """The tool that a guided game is waiting for stands out. Over zoomed tiles, none can do without its plate."""
    sound = host.settings.sound
    lead = partial(Button, stacked=True)
    quiet = partial(Button, stacked=True, quiet=not zoomed)
    toggle_sound = partial(host.change_settings, sound=not sound)
    markers, redo = (None, None) if is_crowded(host) else spare_tools(host, play, perform, True, not zoomed)
    found = [
        lead("menu", _("Menu"), "pause", partial(perform, Intent.PAUSE)),
        quiet("sound", _("Sound"), "sound-on" if sound else "sound-off", toggle_sound, chosen=sound, switches=True),
        markers,
        quiet("zoom", _("Zoom"), "zoom-out" if zoomed else "zoom-in", partial(perform, Intent.TOGGLE_ZOOM)),
        redo,
        lead(
            "undo",
            _("Undo"),
            "undo",
            partial(perform, Intent.UNDO),
            enabled=play.can_undo,
            chosen=awaited == "undo",
        ),
        lead("hint", _("Hint"), "hint", partial(perform, Intent.HINT), chosen=awaited == "hint"),
        lead("finish", _("Finish"), "finish", partial(perform, Intent.FINISH), chosen=True)
        if play.can_finish
        else lead(
            "shuffle", _("Shuffle"), "shuffle", partial(perform, Intent.SHUFFLE), enabled=play.goal.allows_shuffle
        ),
    ]
    return [tool for tool in found if tool]
