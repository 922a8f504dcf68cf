"""Arranges what surrounds a board, so that the board has all the room there is."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.scenes.parts.frames import is_narrow, is_short
from game.scenes.scene import Stage
from game.ui.style import SIZES, Look, Type, View, Viewport, at_usual_size, sized
from game.ui.widgets.basic import Label, Widget
from game.ui.widgets.boxes import Column, Grid, Panel, Placed, Resized, Row
from game.ui.widgets.buttons import Button

_GAP = 4
_LEADING = ("undo", "hint", "shuffle", "finish", "show-me")
_LEAD_HEIGHT = 1.3  # to another tool's
_RAIL = 84  # logical pixels


class Surround(NamedTuple):
    root: Placed
    room: Rect  # for the board
    status: Rect
    tools: Sequence[Widget] = ()


def surround(
    host: Stage,
    status: Widget,
    tools: Sequence[Widget],
    caption: Widget | None,
    needs_plate: bool,
    tile_width: Callable[[Rect], int] | None = None,
) -> Surround:
    """Places the tools round a board. The window alone decides where, so they are at the same edge in every game.

    The status `needs_plate` where tiles or a picture run under its words. Given the `tile_width` in a room, each part
    takes only as much of the player's larger size as leaves the tiles as large as they are at the usual size.
    """
    usual = at_usual_size(host) if tile_width else View(host.area, host.look)
    lay = partial(_laid_out, usual, status, tools, caption, needs_plate)
    sizes = _Sizes(usual, usual, usual)
    best = lay(sizes)
    if not tile_width:
        return best
    wanted = tile_width(best.room)
    for part in _Sizes._fields:
        for view in _larger_sizes(host):
            tried = lay(larger := sizes._replace(**{part: view}))
            if tile_width(tried.room) >= wanted and all(map(host.area.contains, tried.root.places)):
                best, sizes = tried, larger
                break
    return best


class _Sizes(NamedTuple):
    """Holds the size of each part. The first has the first claim on spare room."""

    caption: View
    tools: View
    status: View


def _larger_sizes(host: Stage) -> list[View]:
    """Returns the player's own size, and those between it and the usual one."""
    look = host.look
    steps = {(look.usual_scale * percent / 100, larger) for percent, larger in SIZES}
    own = (look.scale, look.larger_text)
    between = [step for step in steps | {own} if (look.usual_scale, False) < step <= own]
    return [sized(host, *step) for step in sorted(between, reverse=True)]


def _laid_out(
    usual: View, status: Widget, tools: Sequence[Widget], caption: Widget | None, needs_plate: bool, sizes: _Sizes
) -> Surround:
    look = usual.look
    margin = look.px(_GAP if is_short(usual) or is_narrow(usual) else 12)
    room = usual.area.inflate(-2 * margin, -2 * margin)
    if room.width > room.height:
        placings, room = _in_rails(sizes.tools, tools, room, margin)
    else:
        row = Resized(Grid(tools, columns=len(tools), gap=_GAP if is_narrow(usual) else 2 * _GAP), sizes.tools.look)
        place = _at_the_foot(sizes.tools, row, room)
        placings = [(row, place)]
        room.height -= place.height + margin
    # Larger words use up the margins above and below them before they take anything from the board.
    line = Resized(status, sizes.status.look)
    top = Rect(room.x + margin, 0, room.width - 2 * margin, line.measure(look, room.width - 2 * margin))
    band = max(top.height, status.measure(look, top.width) + margin + margin // 2)
    top.y = usual.area.y + 2 * (band - top.height) // 3
    room = Rect(room.x, usual.area.y + band, room.width, room.bottom - usual.area.y - band)
    placings.insert(0, (line, top))
    if needs_plate:
        placings.insert(0, (Panel(Widget()), top.inflate(2 * margin, look.px(_GAP)).clip(usual.area)))
    if is_narrow(usual):
        room = room.inflate(look.px(_GAP), 0)
    if caption:
        words = Resized(caption, sizes.caption.look)
        strip = _at_the_foot(sizes.caption, words, room.inflate(-look.px(_GAP), 0))
        placings.append((words, strip))
        room = Rect(room.topleft, (room.width, max(1, strip.top - margin - room.y)))
    room, top = look.mirrored(room, usual.area), look.mirrored(top, usual.area)
    return Surround(Placed(*((part, look.mirrored(rect, usual.area)) for part, rect in placings)), room, top, tools)


def _in_rails(view: View, tools: Sequence[Widget], room: Rect, margin: int) -> tuple[list[tuple[Widget, Rect]], Rect]:
    """Places the tools down the right edge, and if need be the left. Returns their places and the room that is left."""
    look = view.look
    gap = look.px(_GAP if is_short(view) else 2 * _GAP)
    width = max(look.px(64 if is_short(view) else _RAIL), *(tool.least_width(look) + gap for tool in tools))

    def heights(part: Sequence[Widget], lead: float) -> list[int]:
        return [round(tool.measure(look, width) * (lead if tool.key in _LEADING else 1)) + gap for tool in part]

    half = len(tools) if sum(heights(tools, 1)) - gap <= room.height else (len(tools) + 1) // 2
    placings: list[tuple[Widget, Rect]] = []
    for part, x in ((tools[:half], room.right - width), (tools[half:], room.x)):
        pitches = heights(part, _LEAD_HEIGHT if sum(heights(part, _LEAD_HEIGHT)) <= room.height else 1)
        y = room.centery - (sum(pitches) - gap) // 2
        for tool, pitch in zip(part, pitches, strict=True):
            placings.append((Resized(tool, look), Rect(x, y, width, pitch - gap)))
            y += pitch
    left = width + margin if tools[half:] else 0
    return placings, Rect(room.x + left, room.y, room.width - left - width - margin, room.height)


def least_hiding(choices: Iterable[Rect], tiles: Sequence[Rect]) -> Rect:
    return min(choices, key=lambda rect: sum(part.width * part.height for part in map(rect.clip, tiles)))


def place_prompt(host: Stage, prompt: Widget, room: Rect, tiles: Sequence[Rect]) -> Rect:
    """A prompt lies over the board, so that no tile moves: at its foot, or at its head if that hides less."""
    foot = _at_the_foot(host, prompt, room.inflate(-host.look.px(_GAP), 0))
    return least_hiding((foot, foot.move_to(top=room.top)), tiles)


def _at_the_foot(host: Viewport, widget: Widget, room: Rect) -> Rect:
    width = min(room.width, host.look.px(760))
    height = widget.measure(host.look, width)
    return Rect(room.centerx - width // 2, room.bottom - height, width, height)


class StatusLine(Widget):
    """Shows what is left and the time, with the deal beside or under them in quieter words.

    It is as high as the `longest` counts need, so that the board stays still while they change.
    """

    def __init__(self, about: str, counts: str, longest: str = "") -> None:
        self._about = Label(about, Type.SMALL, None, key="about")
        self._counts = Label(counts, Type.STRONG, key="counts")
        self._longest = longest or counts
        self.children = (self._about, self._counts)

    def _sizes(self, look: Look, width: int) -> tuple[int, int, int]:
        """Returns the two heights and the counts' width, which is the whole width if they lie over the deal."""
        about = self._about
        counts = Label(self._longest, Type.STRONG)
        counts.style = self._counts.style = Type.LABEL if counts.natural_width(look) > width else Type.STRONG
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
            self._counts.place(look, look.mirrored(Rect(rect.right - across, rect.y, across, rect.height), rect))
            self._about.place(look, look.mirrored(Rect(rect.topleft, (rect.width - across, rect.height)), rect))


def prompt_panel(host: Stage, text: str, buttons: Sequence[Button | None], main: Button | None = None) -> Panel:
    words = Label(text, Type.LABEL if is_short(host) else Type.STRONG, align=0.5, key="prompt")
    return Panel(Column(words, main, Grid(buttons, 110, gap=_GAP + 2), gap=_GAP + 2), 8 if is_short(host) else 14)


def caption_panel(host: Stage, text: str, button: Button | None) -> Widget:
    """Returns a caption with room for a long text, so that the board stays still when the text changes."""
    usual = at_usual_size(host)
    lines = 4 if is_narrow(usual) and not is_short(usual) else 2
    words = Label(text, Type.SMALL if is_short(usual) else Type.BODY, lines=lines, key="caption")
    return Panel(Row(words, button, grow=0), 6 if is_short(usual) else 12)
