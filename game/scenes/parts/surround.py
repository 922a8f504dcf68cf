"""Arranges what surrounds a board, so that the board has all the room there is."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import Rect

from game.scenes.parts.frames import is_narrow, is_short
from game.scenes.scene import Stage
from game.ui.style import Look, Type
from game.ui.widgets.basic import Label, Widget
from game.ui.widgets.boxes import Column, Grid, Panel, Placed, Row
from game.ui.widgets.buttons import Button

_GAP = 4
_LEADING = ("undo", "hint", "shuffle", "finish", "show-me")
_LEAD_HEIGHT = 1.3  # to another tool's
_RAIL = 84  # logical pixels


class Surround(NamedTuple):
    root: Widget
    room: Rect  # for the board
    status: Rect
    tools: Sequence[Button] = ()


def surround(host: Stage, status: Widget, tools: Sequence[Button], caption: Widget | None, zoomed: bool) -> Surround:
    """Places the tools round a board. The window alone decides where, so they are at the same edge in every game."""
    look = host.look
    margin = look.px(_GAP if is_short(host) or is_narrow(host) else 12)
    room = host.area.inflate(-2 * margin, -2 * margin)
    if room.width > room.height:
        placings, room = _in_rails(host, tools, room, margin)
    else:
        row = Grid(tools, columns=len(tools), gap=_GAP if is_narrow(host) else 2 * _GAP)
        place = _at_the_foot(host, row, room)
        placings = [(row, place)]
        room.height -= place.height + margin
    top = Rect(room.x + margin, room.y, room.width - 2 * margin, status.measure(look, room.width - 2 * margin))
    room = Rect(room.x, top.bottom + margin // 2, room.width, room.bottom - top.bottom - margin // 2)
    placings.insert(0, (status, top))
    if zoomed:  # tiles run under the words
        placings.insert(0, (Panel(Widget()), top.inflate(2 * margin, look.px(_GAP))))
    if is_narrow(host):
        room = room.inflate(look.px(_GAP), 0)
    if caption:
        strip = _at_the_foot(host, caption, room.inflate(-look.px(_GAP), 0))
        placings.append((caption, strip))
        room = Rect(room.topleft, (room.width, max(1, strip.top - margin - room.y)))
    return Surround(Placed(*placings), room, top, tools)


def _in_rails(host: Stage, tools: Sequence[Button], room: Rect, margin: int) -> tuple[list[tuple[Widget, Rect]], Rect]:
    """Places the tools down the right edge, and if need be the left. Returns their places and the room that is left."""
    look = host.look
    gap = look.px(_GAP if is_short(host) else 2 * _GAP)
    width = max(look.px(64 if is_short(host) else _RAIL), *(tool.least_width(look) + gap for tool in tools))

    def heights(part: Sequence[Button], lead: float) -> list[int]:
        return [round(tool.measure(look, width) * (lead if tool.key in _LEADING else 1)) + gap for tool in part]

    half = len(tools) if sum(heights(tools, 1)) - gap <= room.height else (len(tools) + 1) // 2
    placings: list[tuple[Widget, Rect]] = []
    for part, x in ((tools[:half], room.right - width), (tools[half:], room.x)):
        pitches = heights(part, _LEAD_HEIGHT if sum(heights(part, _LEAD_HEIGHT)) <= room.height else 1)
        y = room.centery - (sum(pitches) - gap) // 2
        for tool, pitch in zip(part, pitches, strict=True):
            placings.append((tool, Rect(x, y, width, pitch - gap)))
            y += pitch
    left = width + margin if tools[half:] else 0
    return placings, Rect(room.x + left, room.y, room.width - left - width - margin, room.height)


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


class StatusLine(Widget):
    """Shows what is left and the time, with the deal beside or under them in quieter words.

    It is as high as its `longest` texts need, so that the board stays still while they change.
    """

    def __init__(self, about: str, counts: str, longest: tuple[str, str] | None = None) -> None:
        self._about = Label(about, Type.SMALL, None, key="about")
        self._counts = Label(counts, Type.STRONG, key="counts")
        self._longest = longest or (about, counts)
        self.children = (self._about, self._counts)

    def _sizes(self, look: Look, width: int) -> tuple[int, int, int]:
        """Returns the two heights and the counts' width, which is the whole width if they lie over the deal."""
        about = Label(self._longest[0], Type.SMALL)
        counts = Label(self._longest[1], Type.STRONG)
        if counts.natural_width(look) > width:
            counts.style = self._counts.style = Type.LABEL
        beside = width - counts.natural_width(look) - 2 * look.gap
        if about.measure(look, max(1, beside)) <= 2 * about.measure(look, 100 * width) and 2 * beside > width:
            return about.measure(look, beside), counts.measure(look, width), width - beside
        return about.measure(look, width), counts.measure(look, width), width

    def measure(self, look: Look, width: int) -> int:
        about, counts, across = self._sizes(look, width)
        return about + counts if across == width else max(about, counts)

    def place(self, look: Look, rect: Rect) -> None:
        self.rect = rect
        _about, counts, across = self._sizes(look, rect.width)
        if across == rect.width:
            self._about.align = self._counts.align = 0.5
            self._about.at_top = True
            self._counts.place(look, Rect(rect.topleft, (across, counts)))
            self._about.place(look, Rect(rect.x, rect.y + counts, across, rect.height - counts))
        else:
            self._counts.align = 1
            self._counts.place(look, Rect(rect.right - across, rect.y, across, rect.height))
            self._about.place(look, Rect(rect.topleft, (rect.width - across, rect.height)))


def prompt_panel(host: Stage, text: str, buttons: Sequence[Button | None], main: Button | None = None) -> Panel:
    words = Label(text, Type.LABEL if is_short(host) else Type.STRONG, align=0.5, key="prompt")
    return Panel(Column(words, main, Grid(buttons, 110, gap=_GAP + 2), gap=_GAP + 2), 8 if is_short(host) else 14)


def caption_panel(host: Stage, text: str, button: Button | None) -> Widget:
    """Returns a caption with room for a long text, so that the board stays still when the text changes."""
    lines = 4 if is_narrow(host) and not is_short(host) else 2
    words = Label(text, Type.SMALL if is_short(host) else Type.BODY, lines=lines, key="caption")
    return Panel(Row(words, button, grow=0), 6 if is_short(host) else 12)
