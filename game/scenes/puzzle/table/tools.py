"""The buttons of a puzzle's table: seven at most, in one style. Undo, Hint and Shuffle lead."""

from collections.abc import Callable
from functools import partial

from game.play.puzzle import PuzzlePlay
from game.scenes.parts.frames import is_narrow, is_short
from game.scenes.presentations.presentation import Deed
from game.scenes.scene import Stage
from game.ui.input.bindings import Intent
from game.ui.language import _
from game.ui.style import at_usual_size
from game.ui.widgets.basic import Widget
from game.ui.widgets.boxes import Gap
from game.ui.widgets.buttons import Button

Perform = Callable[[Intent], None]


def tools(host: Stage, play: PuzzlePlay, perform: Perform, zoomed: bool, awaited: Deed | None) -> list[Widget]:
    """Returns the table's buttons. The tool that a guided game is waiting for stands out."""
    found = _every_tool(host, play, perform, zoomed)
    for tool in found:
        tool.chosen |= tool.key == awaited
    return [Gap(it) if it.key == "redo" and not it.enabled else it for it in found if _is_at_the_table(host, it.key)]


def tools_in_the_menu(host: Stage, play: PuzzlePlay, perform: Perform, zoomed: bool) -> list[Button]:
    """Returns the tools that the table does without."""
    found = [it for it in _every_tool(host, play, perform, zoomed) if not _is_at_the_table(host, it.key)]
    for tool in found:
        tool.stacked = False
    return [tool for tool in found if tool.enabled]


def _is_at_the_table(host: Stage, key: str) -> bool:
    if host.settings.big_and_simple:
        return key in ("undo", "hint", "menu")
    usual = at_usual_size(host)
    return key != "redo" or not (is_narrow(usual) or is_short(usual))


def _every_tool(host: Stage, play: PuzzlePlay, perform: Perform, zoomed: bool) -> list[Button]:
    def tool(key: str, text: str, intent: Intent, enabled: bool = True, icon_name: str = "") -> Button:
        act = partial(perform, intent)
        return Button(
            key, text, icon_name or key, act, enabled=enabled, stacked=True, chosen=key in ("finish", "show-me")
        )

    third = tool("shuffle", _("Shuffle"), Intent.SHUFFLE, play.can_shuffle)
    if play.can_finish:
        third = tool("finish", _("Finish"), Intent.FINISH)
    elif play.why and play.why.loser and play.can_review:
        third = tool("show-me", _("Show me"), Intent.SHOW_ME, icon_name="eye")
    return [
        tool("undo", _("Undo"), Intent.UNDO, play.can_undo),
        tool("hint", _("Hint"), Intent.HINT),
        third,
        tool("redo", _("Redo"), Intent.REDO, play.can_redo),
        *table_comforts(host, perform, zoomed),
    ]


def table_comforts(host: Stage, perform: Perform, zoomed: bool) -> list[Button]:
    sound = host.settings.sound
    tool = partial(Button, stacked=True)
    toggle_sound = partial(host.change_settings, sound=not sound)
    return [
        tool("zoom", _("Zoom"), "zoom-out" if zoomed else "zoom-in", partial(perform, Intent.TOGGLE_ZOOM)),
        tool("sound", _("Sound"), "sound-on" if sound else "sound-off", toggle_sound, chosen=sound, switches=True),
        tool("menu", _("Menu"), "pause", partial(perform, Intent.PAUSE)),
    ]
