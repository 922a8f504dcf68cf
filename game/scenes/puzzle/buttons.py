"""The buttons on a puzzle's table: its tools, and the ways on that it offers when play cannot simply continue."""

from functools import partial
from typing import Protocol

from game.scenes.puzzle.chrome import prompt_panel
from game.scenes.puzzle.controls import Intents
from game.scenes.puzzle.guide import Deed
from game.scenes.puzzle.hints import Hints
from game.scenes.puzzle.play import Play
from game.scenes.puzzle.wording import retreat_text
from game.scenes.scene import Host
from game.ui.buttons import Button
from game.ui.language import _
from game.ui.widgets import Widget

_BUTTON_ZOOM = 2.0


class Table(Intents, Protocol):
    host: Host
    play: Play
    hints: Hints

    def restart(self) -> None: ...
    def new_game(self) -> None: ...
    def review(self) -> None: ...


def tools(table: Table, zoomed: bool, awaited: Deed | None) -> list[Button]:
    """The tool that a guided game is waiting for stands out."""
    session, settings = table.play.session, table.host.profile.settings
    tool = partial(Button, stacked=True)
    toggle_sound = partial(table.host.change_settings, sound=not settings.sound)
    markers = _("Numbers") if table.play.board.game == "shisen" else _("Markers")
    return [
        tool("menu", _("Menu"), "pause", table.pause),
        tool("sound", _("Sound"), "sound-on" if settings.sound else "sound-off", toggle_sound, chosen=settings.sound),
        tool("markers", markers, "markers", table.toggle_markers, chosen=settings.markers),
        tool("zoom", _("Zoom"), "zoom-out" if zoomed else "zoom-in", partial(table.zoom, _BUTTON_ZOOM * (not zoomed))),
        tool("undo", _("Undo"), "undo", table.undo, enabled=session.can_undo, chosen=awaited == "undo"),
        tool("redo", _("Redo"), "redo", table.redo, enabled=session.can_redo),
        tool("hint", _("Hint"), "hint", table.hint, chosen=awaited == "hint"),
        tool("finish", _("Finish"), "finish", table.finish, chosen=True)
        if table.play.can_finish
        else tool("shuffle", _("Shuffle"), "shuffle", table.shuffle),
    ]


def ways_on(table: Table) -> Widget | None:
    host, advice = table.host, table.hints.shown
    count = advice.undo if advice else 1
    text = _("Undo") if count <= 1 else _("Undo {count}").format(count=count)
    possible = table.play.session.can_undo and count > 0
    undo = Button("prompt-undo", text, "undo", partial(table.undo, count), primary=True, enabled=possible)
    review = Button("review", _("Review"), "review", table.review)
    close = Button("dismiss", _("Close"), "close", table.dismiss_hint)
    if advice and not advice.move:
        return prompt_panel(host, retreat_text(advice), [undo, review, close] if advice.lost else [undo, close])
    if table.hints.shuffle_refused:
        return prompt_panel(host, _("No order of these tiles can be cleared, so nothing was shuffled."), [undo, close])
    if not table.play.position.is_stuck:
        return None
    others = [
        Button("prompt-shuffle", _("Shuffle"), "shuffle", table.shuffle),
        Button("restart", _("Restart"), "restart", table.restart),
        Button("new", _("New game"), "plus", table.new_game),
    ]
    return prompt_panel(host, _("No moves left."), [undo, *others, review])
