"""Widgets that arrange others."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import ceil

from pygame import Rect

from game.ui.images.atlas import icon
from game.ui.images.shapes import badge, rounded
from game.ui.style import GOLD, INK, RADIUS, UNIT, Colour, Look, mix
from game.ui.widgets.basic import Canvas, Widget


class Column(Widget):
    """Spare height goes above the children in the proportion `settle`, and the rest below."""

    def __init__(self, *children: Widget | None, gap: float = UNIT, settle: float = 0) -> None:
        self.children = [child for child in children if child]
        self.gap = gap
        self.settle = settle

    def measure(self, look: Look, width: int) -> int:
        heights = [child.measure(look, width) for child in self.children]
        return sum(heights) + look.px(self.gap) * max(0, len(heights) - 1)

    def natural_width(self, look: Look) -> int:
        return max((child.natural_width(look) for child in self.children), default=0)

    def place(self, look: Look, rect: Rect) -> None:
        self.rect = rect
        y = rect.y + (round(max(0, rect.height - self.measure(look, rect.width)) * self.settle) if self.settle else 0)
        for child in self.children:
            child.place(look, Rect(rect.x, y, rect.width, child.measure(look, rect.width)))
            y = child.rect.bottom + look.px(self.gap)


class Row(Widget):
    """Each child has its natural width, except the one at index `grow`, which has the rest."""

    def __init__(self, *children: Widget | None, grow: int = -1, gap: float = UNIT) -> None:
        self.children = [child for child in children if child]
        self.grow = grow
        self.gap = gap

    def _widths(self, look: Look, width: int) -> list[int]:
        widths = [
            max(min(width // 2, it.natural_width(look)), min(width, it.least_width(look))) for it in self.children
        ]
        widths[self.grow] = 0
        widths[self.grow] = max(1, width - sum(widths) - look.px(self.gap) * (len(widths) - 1))
        return widths

    def measure(self, look: Look, width: int) -> int:
        return max(child.measure(look, w) for child, w in zip(self.children, self._widths(look, width), strict=True))

    def natural_width(self, look: Look) -> int:
        return sum(child.natural_width(look) + look.px(self.gap) for child in self.children) - look.px(self.gap)

    def least_width(self, look: Look) -> int:
        growing = self.children[self.grow]
        return self.natural_width(look) - growing.natural_width(look) + growing.least_width(look)

    def place(self, look: Look, rect: Rect) -> None:
        self.rect = rect
        x = rect.x
        for child, width in zip(self.children, self._widths(look, rect.width), strict=True):
            height = min(rect.height, child.measure(look, width))
            child.place(look, look.mirrored(Rect(x, rect.centery - height // 2, width, height), rect))
            x += width + look.px(self.gap)


class Grid(Widget):
    """Lays out as many equal columns as fit. With `even`, rows are balanced and a short last row is stretched.

    No word is broken for the sake of equal columns: a single row is shared out by need, and else there are fewer.
    """

    def __init__(
        self,
        children: Iterable[Widget | None],
        cell: float = 0,
        gap: float = UNIT,
        columns: int = 0,
        even: bool = True,
        mirrors: bool = True,
    ) -> None:
        """Unless it `mirrors`, it starts at the left in every language, as the digits of a pad do."""
        self.mirrors = mirrors
        self.children = [child for child in children if child]
        self.cell = cell
        self.gap = gap
        self.columns = columns
        self.even = even
        self._laid: tuple[Look, int, list[tuple[int, list[tuple[Widget, int]]]]] | None = None

    def _rows_with_heights(self, look: Look, width: int) -> list[tuple[int, list[tuple[Widget, int]]]]:
        """Every box round it asks for its height, so a long list keeps its last answer."""
        if not (self._laid and self._laid[0] is look and self._laid[1] == width):
            rows = [(max(it.measure(look, cell) for it, cell in row), row) for row in self._rows(look, width)]
            self._laid = look, width, rows
        return self._laid[2]

    def _rows(self, look: Look, width: int) -> list[list[tuple[Widget, int]]]:
        gap = look.px(self.gap)
        count = len(self.children)
        if not count:
            return []
        cell = look.px(self.cell) or max(child.natural_width(look) for child in self.children)
        columns = self.columns or max(1, (width + gap) // (cell + gap))
        least = [child.least_width(look) for child in self.children]
        room = width - gap * (count - 1)
        if self.even and columns >= count and sum(least) <= room:
            natural = [max(pair) for pair in zip(least, (it.natural_width(look) for it in self.children), strict=True)]
            are_words = not any(child.children for child in self.children)
            needs = natural if are_words and sum(natural) <= room else least
            return [list(zip(self.children, _shared_out(room, needs), strict=True))]
        fitting = max(1, (width + gap) // (max(least) + gap))
        if self.even and (not self.columns or fitting < columns):
            columns = _balanced(count, min(columns, fitting))
        elif not self.columns:
            columns = min(columns, fitting)
        rows = [self.children[start : start + columns] for start in range(0, count, columns)]
        return [[(it, (width + gap) // (len(row) if self.even else columns) - gap) for it in row] for row in rows]

    def measure(self, look: Look, width: int) -> int:
        heights = [height for height, _row in self._rows_with_heights(look, width)]
        return sum(heights) + look.px(self.gap) * max(0, len(heights) - 1)

    def place(self, look: Look, rect: Rect) -> None:
        self.rect = rect
        y = rect.y
        gap = look.px(self.gap)
        for height, row in self._rows_with_heights(look, rect.width):
            x = rect.x
            for child, cell in row:
                place = Rect(x, y, cell, height)
                child.place(look, look.mirrored(place, rect) if self.mirrors else place)
                x += cell + gap
            y += height + gap


def _shared_out(room: int, needs: Sequence[int]) -> list[int]:
    """Shares out the room as equally as the needs allow.

    >>> _shared_out(100, [10, 50, 20])
    [25, 50, 25]
    """
    share = room // len(needs)
    for others, need in zip(range(len(needs) - 1, 0, -1), sorted(needs, reverse=True), strict=False):
        if need > share:
            room -= need
            share = room // others
    return [max(share, need) for need in needs]


def _balanced(count: int, most_columns: int) -> int:
    """Returns the fewest columns that need no more rows."""
    return ceil(count / ceil(count / most_columns))


class Panel(Widget):
    def __init__(self, child: Widget, padding: float = 2 * UNIT, colour: Colour | None = None) -> None:
        self.children = (child,)
        self.padding = padding
        self.colour = colour

    def measure(self, look: Look, width: int) -> int:
        return self.children[0].measure(look, width - 2 * look.px(self.padding)) + 2 * look.px(self.padding)

    def natural_width(self, look: Look) -> int:
        return self.children[0].natural_width(look) + 2 * look.px(self.padding)

    def least_width(self, look: Look) -> int:
        return self.children[0].least_width(look) + 2 * look.px(self.padding)

    def place(self, look: Look, rect: Rect) -> None:
        self.rect = rect
        self.children[0].place(look, rect.inflate(-2 * look.px(self.padding), -2 * look.px(self.padding)))

    def draw(self, canvas: Canvas) -> None:
        rounded(canvas.surface, canvas.at(self.rect), self.colour or canvas.look.theme.panel, canvas.look.px(RADIUS))
        super().draw(canvas)


class Sheet(Widget):
    """Draws the rimmed ground of a dialog."""

    def draw(self, canvas: Canvas) -> None:
        look = canvas.look
        rim = max(1, canvas.look.px(1.5))
        rounded(canvas.surface, self.rect, mix(look.theme.panel, GOLD, 0.5), look.px(1.5 * RADIUS))
        rounded(canvas.surface, self.rect.inflate(-2 * rim, -2 * rim), look.theme.panel, look.px(1.5 * RADIUS) - rim)


class Wrapper(Widget):
    """It has its first child's size, and gives that child its own place."""

    def __init__(self, child: Widget) -> None:
        self.children = (child,)

    def measure(self, look: Look, width: int) -> int:
        return self.children[0].measure(look, width)

    def natural_width(self, look: Look) -> int:
        return self.children[0].natural_width(look)

    def place(self, look: Look, rect: Rect) -> None:
        self.rect = rect
        self.children[0].place(look, rect)


class Swappable(Wrapper):
    """Holds a part that can be built anew by itself, at the same size."""

    _look: Look | None = None  # until it is placed

    def place(self, look: Look, rect: Rect) -> None:
        self._look = look
        super().place(look, rect)

    def swap(self, child: Widget) -> None:
        self.children = (child,)
        if self._look:
            child.place(self._look, self.rect)


class Resized(Wrapper):
    """Shows its child at a size of its own, whatever the screen's is."""

    def __init__(self, child: Widget, look: Look) -> None:
        super().__init__(child)
        self.look = look

    def measure(self, look: Look, width: int) -> int:
        return super().measure(self.look, width)

    def place(self, look: Look, rect: Rect) -> None:
        super().place(self.look, rect)

    def draw(self, canvas: Canvas) -> None:
        super().draw(replace(canvas, look=self.look))


class Gap(Widget):
    """Keeps the place of a widget that is absent for now, so that its neighbours do not move when it comes."""

    def __init__(self, absent: Widget) -> None:
        self._absent = absent

    def measure(self, look: Look, width: int) -> int:
        return self._absent.measure(look, width)

    def natural_width(self, look: Look) -> int:
        return self._absent.natural_width(look)

    def least_width(self, look: Look) -> int:
        return self._absent.least_width(look)


class Placed(Widget):
    """Holds children at places that the screen worked out itself."""

    def __init__(self, *placings: tuple[Widget, Rect]) -> None:
        self.children = [child for child, _ in placings]
        self.places = [rect for _, rect in placings]

    def place(self, look: Look, rect: Rect) -> None:
        self.rect = rect
        for child, place in zip(self.children, self.places, strict=True):
            child.place(look, place)


class Scroll(Widget):
    """Shows part of a taller child. A screen has at most one, and its `Form` keeps the offset."""

    def __init__(self, child: Widget) -> None:
        self.children = (child,)
        self.offset = 0

    @property
    def overflow(self) -> int:
        return self.children[0].rect.height - self.rect.height

    def place(self, look: Look, rect: Rect) -> None:
        self.rect = rect
        child = self.children[0]
        child.place(look, Rect(rect.topleft, (rect.width, max(rect.height, child.measure(look, rect.width)))))

    def draw(self, canvas: Canvas) -> None:
        look = canvas.look
        clip = canvas.surface.get_clip()
        canvas.surface.set_clip(self.rect.inflate(2 * look.gap, 0 if self.overflow else 2 * look.gap).clip(clip))
        canvas.scrolled = self.offset
        super().draw(canvas)
        canvas.scrolled = 0
        canvas.surface.set_clip(clip)
        if self.overflow:
            length = max(look.px(32), self.rect.height**2 // (self.rect.height + self.overflow))
            top = self.rect.y + (self.rect.height - length) * self.offset // self.overflow
            bar = look.mirrored(Rect(self.rect.right + look.px(3), top, look.px(4), length), self.rect)
            rounded(canvas.surface, bar, look.theme.muted, look.px(2))
        if self.overflow - self.offset > look.px(12):  # there is more below
            centre = look.mirrored(
                Rect(self.rect.right - look.px(2), self.rect.bottom - look.px(11), 0, 0), self.rect
            ).topleft
            arrow = icon("down", look.px(18), INK)
            badge(canvas.surface, centre, look.px(10), arrow, GOLD, look.theme.panel, look.px(1))


class Overlay(Wrapper):
    """Its first child settles its size. The others lie over that, in a corner given as shares of the spare room."""

    def __init__(self, ground: Widget, *over: Widget | None, corner: tuple[float, float] = (1, 0)) -> None:
        self.children = [ground, *filter(None, over)]
        self.corner = corner

    def place(self, look: Look, rect: Rect) -> None:
        super().place(look, rect)
        for child in self.children[1:]:
            width = min(rect.width, child.natural_width(look))
            height = child.measure(look, width)
            x = rect.x + (rect.width - width) * self.corner[0]
            place = Rect(x, rect.y + (rect.height - height) * self.corner[1], width, height)
            child.place(look, look.mirrored(place, rect))


class Worded(Column):
    """Pictures that say one thing together."""

    def __init__(self, words: str, child: Widget, key: str = "") -> None:
        super().__init__(child)
        self.key = key
        self._words = words

    def words(self) -> str:
        return self._words
