"""The buttons of a puzzle's table: seven at most, in one style. Undo, Hint and Shuffle lead."""

from collections.abc import Callable
from functools import partial

from game.play.puzzle import PuzzlePlay
from game.scenes.parts.frames import is_narrow, is_short
from game.scenes.presentations.presentation import Deed
from game.scenes.scene import Stage
from game.ui.input.bindings import Intent
from game.ui.language import _
from game.ui.widgets.buttons import Button

Perform = Callable[[Intent], None]


def has_redo(host: Stage) -> bool:
    """Returns whether the table has room for Redo. On a phone it is in the menu."""
    return not (is_narrow(host) or is_short(host))


def redo_button(play: PuzzlePlay, perform: Perform, stacked: bool) -> Button:
    redo = partial(perform, Intent.REDO)
    return Button("redo", _("Redo"), "redo", redo, enabled=play.can_redo, stacked=stacked)


def tools(host: Stage, play: PuzzlePlay, perform: Perform, zoomed: bool, awaited: Deed | None) -> list[Button]:
    """Returns the table's buttons. The tool that a guided game is waiting for stands out."""

    def tool(key: str, text: str, intent: Intent, enabled: bool = True, icon_name: str = "") -> Button:
        act = partial(perform, intent)
        return Button(
            key,
            text,
            icon_name or key,
            act,
            enabled=enabled,
            stacked=True,
            chosen=key in (awaited, "finish", "show-me"),
        )

    third = tool("shuffle", _("Shuffle"), Intent.SHUFFLE, play.can_shuffle)
    if play.can_finish:
        third = tool("finish", _("Finish"), Intent.FINISH)
    elif play.why and play.why.loser and play.can_review:
        third = tool("show-me", _("Show me"), Intent.SHOW_ME, icon_name="eye")
    found = [
        tool("undo", _("Undo"), Intent.UNDO, play.can_undo),
        tool("hint", _("Hint"), Intent.HINT),
        third,
        redo_button(play, perform, stacked=True) if has_redo(host) else None,
        *table_comforts(host, perform, zoomed),
    ]
    return [tool for tool in found if tool]


def table_comforts(host: Stage, perform: Perform, zoomed: bool) -> list[Button]:
    sound = host.settings.sound
    tool = partial(Button, stacked=True)
    toggle_sound = partial(host.change_settings, sound=not sound)
    return [
        tool("zoom", _("Zoom"), "zoom-out" if zoomed else "zoom-in", partial(perform, Intent.TOGGLE_ZOOM)),
        tool("sound", _("Sound"), "sound-on" if sound else "sound-off", toggle_sound, chosen=sound, switches=True),
        tool("menu", _("Menu"), "pause", partial(perform, Intent.PAUSE)),
    ]
