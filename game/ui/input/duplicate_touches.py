"""On Windows one touch of a pen or finger may arrive twice, once as the mouse, in any order of their events."""

from collections.abc import Hashable
from math import dist

from msgspec import Struct
from pygame import Vector2

_LAG = 0.3  # seconds by which the second report may follow the first one's end
_MOST_REMEMBERED = 10


class _Touch(Struct):
    pointer: Hashable
    is_mouse: bool
    at: Vector2
    ended: float | None = None


class DuplicateTouches:
    def __init__(self) -> None:
        self._single: list[_Touch] = []  # touches that have been reported only once

    def is_repeat(self, pointer: Hashable, is_mouse: bool, at: Vector2, now: float, reach: float) -> bool:
        """Returns whether a press repeats a touch.

        Each touch has one repeat at most, so a quick second tap still counts.
        """
        self.lifted(pointer, now)
        self._single = [touch for touch in self._single if touch.ended is None or now - touch.ended <= _LAG]
        for touch in self._single:
            if touch.is_mouse != is_mouse and dist(touch.at, at) <= reach:
                self._single.remove(touch)
                return True
        self._single = [*self._single[-_MOST_REMEMBERED:], _Touch(pointer, is_mouse, at)]
        return False

    def lifted(self, pointer: Hashable, now: float) -> None:
        for touch in self._single:
            if touch.pointer == pointer and touch.ended is None:
                touch.ended = now
