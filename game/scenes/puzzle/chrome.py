"""Arranges what surrounds a board, so that the board has all the room there is."""

from collections.abc import Sequence

from pygame import FRect, Rect

from game.scenes.frames import is_narrow, is_short
from game.scenes.scene import Host
from game.ui.boxes import Column, Grid, Panel, Placed, Row
from game.ui.buttons import Button
from game.ui.style import Type
from game.ui.widgets import Label, Widget

_GAP = 4


def surround(
    host: Host, status: Widget, tools: Sequence[Button], board: FRect, caption: Widget | None
) -> tuple[Widget, Rect]:
    """The widgets, and the room left for the board. A caption has a strip of its own.

    The tools go along the bottom or down both sides, whichever leaves the tiles larger.
    """
    look = host.look
    margin = look.px(_GAP if is_short(host) or is_narrow(host) else 14)
    room = host.area.inflate(-2 * margin, -2 * margin)
    top = Rect(room.x + margin, room.y, room.width - 2 * margin, status.measure(look, room.width - 2 * margin))
    room = Rect(room.x, top.bottom + margin, room.width, room.bottom - top.bottom - margin)

    widest = max(tool.natural_width(look) for tool in tools)
    per_row = len(tools) if room.width >= look.px(56) * len(tools) else -(-len(tools) // 2)
    bar = Grid(tools, columns=per_row, gap=_GAP)
    width = min(room.width, max(look.px(112), widest + look.gap) * per_row)
    along = Rect(room.centerx - width // 2, 0, width, bar.measure(look, width))
    along.bottom = room.bottom
    above = Rect(room.topleft, (room.width, along.top - margin - room.y))

    rail = max(look.px(64), min(look.px(104), widest + look.px(10)))
    between = room.inflate(-2 * (rail + margin), 0)
    placings: list[tuple[Widget, Rect]] = [(status, top)]
    if room.width > room.height and _tile_size(between, board) > _tile_size(above, board):
        half = len(tools) // 2
        for part, x in ((tools[:half], room.x), (tools[half:], room.right - rail)):
            placings.append(
                (Column(*part, gap=_GAP * (1 if is_short(host) else 2), settle=0.5), Rect(x, room.y, rail, room.height))
            )
        room = between
    else:
        placings.append((bar, along))
        room = above
    if caption:
        strip = _at_the_foot(host, caption, room)
        placings.append((caption, strip))
        room = Rect(room.topleft, (room.width, max(1, strip.top - margin - room.y)))
    return Placed(*placings), room


def with_prompt(host: Host, root: Widget, prompt: Widget, room: Rect, tiles: Sequence[Rect]) -> Widget:
    """A prompt lies over the board, so that no tile moves: at its foot, or at its head if that hides less."""

    def hidden_by(rect: Rect) -> int:
        return sum(part.width * part.height for part in map(rect.clip, tiles))

    foot = _at_the_foot(host, prompt, room)
    return Placed((root, host.area), (prompt, min(foot, foot.move_to(top=room.top), key=hidden_by)))


def _tile_size(room: Rect, board: FRect) -> float:
    return min(room.width / board.width, room.height / board.height)


def _at_the_foot(host: Host, widget: Widget, room: Rect) -> Rect:
    width = min(room.width, host.look.px(760))
    height = widget.measure(host.look, width)
    return Rect(room.centerx - width // 2, room.bottom - height, width, height)


def status_line(host: Host, about: str, counts: str) -> Widget:
    style = Type.SMALL if is_short(host) or is_narrow(host) else Type.BODY
    if host.area.width < host.look.px(760 if style is Type.BODY else 640):
        return Column(Label(about, style, align=0.5, lines=1), Label(counts, style, align=0.5, lines=1), gap=0)
    return Grid([Label(about, style, lines=1), Label(counts, style, align=1, lines=1)], columns=2)


def prompt_panel(host: Host, text: str, buttons: Sequence[Button]) -> Panel:
    words = Label(text, Type.LABEL if is_short(host) else Type.STRONG, align=0.5)
    return Panel(Column(words, Grid(buttons, 110, gap=_GAP + 2)), 8 if is_short(host) else 14)


def caption_panel(host: Host, text: str, button: Button | None) -> Widget:
    """Of a fixed height, so that the board stays still while the text changes."""
    small = is_short(host) or is_narrow(host)
    words = Label(text, Type.SMALL if is_short(host) else Type.BODY, lines=3 if small else 2)
    return Panel(Row(words, button, grow=0) if button else words, 6 if is_short(host) else 12)
