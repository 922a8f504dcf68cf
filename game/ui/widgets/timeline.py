"""A track of steps with a knob, for dragging through a game."""

from collections.abc import Collection

from pygame import Rect

from game.ui.images.atlas import icon
from game.ui.images.shapes import badge, dot, rounded
from game.ui.input.gestures import Drag, Gesture, Press
from game.ui.language import _
from game.ui.style import GOLD, INK, IVORY, RED, TOUCH, WHITE, Look
from game.ui.widgets.basic import Canvas, Widget


class Timeline(Widget):
    """`flagged` steps get a cross, and the track runs thin where it leads to a `faded` one."""

    key = "timeline"

    def __init__(self, last: int, index: int, flagged: Collection[int], faded: Collection[int]) -> None:
        self.last = max(1, last)
        self.index = index
        self.flagged = flagged
        self.faded = faded
        self._onward = 1

    def words(self) -> str:
        where = _("Timeline: move {count} of {total}").format(count=self.index, total=self.last)
        marked = _("Marked moves: {moves}").format(moves=", ".join(map(str, sorted(self.flagged))))
        return f"{where}. {marked}" if self.flagged else where

    def measure(self, look: Look, width: int) -> int:
        return look.px(TOUCH)

    def place(self, look: Look, rect: Rect) -> None:
        super().place(look, rect)
        self._onward = look.onward

    def x_of(self, index: int) -> int:
        return self.rect.centerx + round(self._length * (index / self.last - 0.5))

    def index_at(self, x: float) -> int:
        return round((x - self.x_of(0)) * self.last / self._length)

    @property
    def _length(self) -> int:
        return self._onward * max(1, self.rect.width - self.rect.height)

    def draw(self, canvas: Canvas) -> None:
        px = canvas.look.px
        surface = canvas.surface
        y = self.rect.centery
        for index in range(self.last):
            half, colour = (px(2), RED) if index + 1 in self.faded else (px(4), GOLD)
            left, right = sorted((self.x_of(index), self.x_of(index + 1)))
            rounded(surface, Rect(left - half, y - half, right - left + 2 * half, 2 * half), colour, half)
        dot(surface, (self.x_of(self.index), y), px(16), INK)
        dot(surface, (self.x_of(self.index), y), px(14), IVORY)
        for index in self.flagged:
            badge(surface, (self.x_of(index), y), px(10), icon("close", px(16), WHITE), RED, INK)


class Scrubber:
    """Follows a finger along a timeline, which is built anew at each step."""

    def __init__(self) -> None:
        self._x = 0.0

    def follow(self, timeline: Timeline, gesture: Gesture) -> int | None:
        """Returns the step under the finger, if the gesture is the timeline's."""
        if isinstance(gesture, Press) and timeline.rect.collidepoint(gesture.at):
            self._x = gesture.at.x
        elif isinstance(gesture, Drag) and timeline.rect.collidepoint(gesture.start):
            self._x += gesture.by.x
        else:
            return None
        return timeline.index_at(self._x)
