"""Arranges what surrounds a board, so that the board has all the room there is."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from pygame import Rect

from game.scenes.parts.frames import is_narrow, is_short
from game.scenes.scene import Stage
from game.ui.style import TOUCH, Type
from game.ui.widgets.basic import Label, Widget
from game.ui.widgets.boxes import Column, Grid, Panel, Placed, Row
from game.ui.widgets.buttons import Button

_GAP = 4
_LEADING = ("menu", "undo", "hint", "shuffle", "finish", "play-on")
_LEAD_WIDTH = 1.3  # to a quiet tool's


class Surround(NamedTuple):
    root: Widget
    room: Rect  # for the board
    status: Rect


def surround(
    host: Stage,
    status: Widget,
    tools: Sequence[Button],
    tile_width_in: Callable[[Rect], float],
    caption: Widget | None,
    zoomed: bool,
) -> Surround:
    """The tools go along the bottom or down both sides, whichever leaves the tiles larger."""
    look = host.look
    margin = look.px(_GAP if is_short(host) or is_narrow(host) else 14)
    room = host.area.inflate(-2 * margin, -2 * margin)
    top = Rect(room.x + margin, room.y, room.width - 2 * margin, status.measure(look, room.width - 2 * margin))
    room = Rect(room.x, top.bottom + margin, room.width, room.bottom - top.bottom - margin)
    placings: list[tuple[Widget, Rect]] = [(status, top)]
    if zoomed:  # tiles run under the words
        placings.insert(0, (Panel(Widget()), top.inflate(2 * margin, look.px(_GAP))))
    widest = max(tool.natural_width(look) for tool in tools)
    height = tools[0].measure(look, room.width)
    above = Rect(room.topleft, (room.width, room.height - height - margin))
    rail = max(look.px(64), min(look.px(104), widest + look.px(10)))
    between = room.inflate(-2 * (rail + margin), 0)
    if room.width > room.height and tile_width_in(between) > tile_width_in(above):
        half = len(tools) // 2
        gap = _GAP if is_short(host) else 2 * _GAP
        for part, x in ((tools[:half], room.x), (tools[half:], room.right - rail)):
            placings.append((Column(*part, gap=gap, settle=0.5), Rect(x, room.y, rail, room.height)))
        room = between
    else:
        width = min(room.width, max(look.px(112), widest + look.gap) * len(tools))
        row = Rect(room.centerx - width // 2, room.bottom - height, width, height)
        if zoomed:
            placings.insert(0, (Panel(Widget()), row.inflate(2 * look.px(_GAP), 2 * look.px(_GAP))))
        placings += _in_a_row(host, tools, row)
        room = above.inflate(look.px(_GAP), 0) if is_narrow(host) else above
    if caption:
        strip = _at_the_foot(host, caption, room.inflate(-look.px(_GAP), 0))
        placings.append((caption, strip))
        room = Rect(room.topleft, (room.width, max(1, strip.top - margin - room.y)))
    return Surround(Placed(*placings), room, top)


def _in_a_row(host: Stage, tools: Sequence[Button], row: Rect) -> list[tuple[Widget, Rect]]:
    """The leading tools are wider, where that leaves the others room for a finger."""
    gap = host.look.px(_GAP)
    spare = row.width - gap * (len(tools) - 1)
    shares = [_LEAD_WIDTH if tool.key in _LEADING else 1.0 for tool in tools]
    if spare / sum(shares) < host.look.px(TOUCH + 8):
        shares = [1.0] * len(tools)
    placings: list[tuple[Widget, Rect]] = []
    x = row.x
    for tool, share in zip(tools, shares, strict=True):
        width = int(spare * share / sum(shares))
        placings.append((tool, Rect(x, row.y, width, row.height)))
        x += width + gap
    return placings


def least_hiding(choices: Iterable[Rect], tiles: Sequence[Rect]) -> Rect:
    return min(choices, key=lambda rect: sum(part.width * part.height for part in map(rect.clip, tiles)))


def place_prompt(host: Stage, prompt: Widget, room: Rect, tiles: Sequence[Rect]) -> Rect:
    """A prompt lies over the board, so that no tile moves: at its foot, or at its head if that hides less."""
    foot = _at_the_foot(host, prompt, room.inflate(-host.look.px(_GAP), 0))
    return least_hiding((foot, foot.move_to(top=room.top)), tiles)


def _at_the_foot(host: Stage, widget: Widget, room: Rect) -> Rect:
    width = min(room.width, host.look.px(760))
    height = widget.measure(host.look, width)
    return Rect(room.centerx - width // 2, room.bottom - height, width, height)


def status_line(host: Stage, about: str, counts: str) -> Widget:
    style = Type.SMALL if is_short(host) or is_narrow(host) else Type.BODY
    in_rows = host.area.width < host.look.px(900 if style is Type.BODY else 760)
    first = Label(about, style, align=0.5 if in_rows else 0, lines=1, key="about")
    second = Label(counts, style, align=0.5 if in_rows else 1, lines=1, key="counts")
    return Column(first, second, gap=0) if in_rows else Grid([first, second], columns=2)


def prompt_panel(host: Stage, text: str, buttons: Sequence[Button | None]) -> Panel:
    words = Label(text, Type.LABEL if is_short(host) else Type.STRONG, align=0.5, key="prompt")
    return Panel(Column(words, Grid(buttons, 110, gap=_GAP + 2)), 8 if is_short(host) else 14)


def caption_panel(host: Stage, text: str, button: Button | None) -> Widget:
    """Of a fixed height, so that the board stays still while the text changes."""
    small = is_short(host) or is_narrow(host)
    words = Label(text, Type.SMALL if is_short(host) else Type.BODY, lines=3 if small else 2, key="caption")
    return Panel(Row(words, button, grow=0), 6 if is_short(host) else 12)
