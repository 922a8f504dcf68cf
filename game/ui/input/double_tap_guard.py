"""The one rule for hasty hands: whatever has just appeared ignores the rest of the gesture that opened it."""

from collections.abc import Mapping
from math import dist
from typing import NamedTuple

from pygame import Rect, Vector2

DOUBLE_TAP = 0.35  # seconds from one tap to the next
_REACH = 40  # logical pixels between the two taps of a double tap
_SURPRISE = 0.25  # seconds for which a screen that came by itself is not yet being aimed at


class Sight(NamedTuple):
    """Lists what can be pressed on a screen. The rest of it, tiles included, is one thing."""

    screen: int
    controls: Mapping[str, Rect]  # the topmost first

    def under(self, at: Vector2) -> tuple[int, str | None]:
        return self.screen, next((key for key, rect in self.controls.items() if rect.collidepoint(at)), None)


class DoubleTapGuard:
    def __init__(self) -> None:
        self._tap: tuple[Sight, Vector2] | None = None  # with the screen as it was just before it
        self._tapped_until = self._tapped_limit = self._surprised_until = self._confirmed_until = -1.0
        self._confirmed_on = -1

    def tapped(self, sight: Sight, at: Vector2, now: float) -> None:
        self._tap = (sight, at)
        self._tapped_until = now + DOUBLE_TAP
        self._tapped_limit = now + 2 * DOUBLE_TAP

    def surprised(self, now: float) -> None:
        self._surprised_until = now + _SURPRISE

    def forget(self) -> None:
        """The player has turned to another device, so the gesture is over."""
        self._tap = None

    def ignores_press(self, sight: Sight, at: Vector2, now: float, scale: float) -> bool:
        if now < self._surprised_until and sight.under(at)[1] is not None:
            return True
        if not self._tap or now > self._tapped_until:
            return False
        before, there = self._tap
        if dist(at, there) > _REACH * scale or before.under(at) == sight.under(at):
            return False
        self._tapped_until = min(now + DOUBLE_TAP, self._tapped_limit)  # a third tap belongs to it too
        return True

    def ignores_confirming(self, screen: int, is_risky: bool, now: float) -> bool:
        """Enter twice in haste must not answer a question that the first one asked."""
        if is_risky and (now < self._surprised_until or (now < self._confirmed_until and screen != self._confirmed_on)):
            return True
        self._confirmed_on = screen
        self._confirmed_until = now + DOUBLE_TAP
        return False

    def moved_focus(self) -> None:
        self._confirmed_until = -1.0
