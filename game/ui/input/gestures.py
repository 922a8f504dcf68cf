"""Fingers and the mouse, turned into the same few gestures. Places are pixels of the window's surface."""

from collections.abc import Callable
from math import dist, fmod

import pygame
from msgspec import Struct  # far quicker to define than a dataclass, and the first frame waits for this module
from pygame import Vector2

from game.system.signals import TOUCH_CANCELLED
from game.ui.input.duplicate_touches import DuplicateTouches

_FINGER_SLOP = 16
_MOUSE_SLOP = 8  # logical pixels that a tap may slide
_RESTING = 0.45  # seconds after which one of two fingers is resting, not tapping
HOLD = 0.5  # seconds after which a press is a hold
_MOUSE = (-1, -1)
_TRACKPAD = -1  # SDL's touch id for fingers that are really the mouse


class Press(Struct, frozen=True):
    at: Vector2


class Tap(Struct, frozen=True):
    at: Vector2
    slid_to: Vector2 | None = None  # where nothing can be dragged, it is a tap if this is on the same target


class RightClick(Struct, frozen=True):
    at: Vector2


class Drag(Struct, frozen=True):
    start: Vector2
    by: Vector2


class Release(Struct, frozen=True):
    """Marks the end of a drag, a pinch, or a press that came to nothing."""

    velocity: Vector2


class Pinch(Struct, frozen=True):
    at: Vector2
    factor: float
    by: Vector2


class Wheel(Struct, frozen=True):
    at: Vector2
    steps: float


class Hover(Struct, frozen=True):
    at: Vector2 | None


class Typed(Struct, frozen=True):
    text: str
    is_final: bool = True  # or an input method is still composing it
    is_whole: bool = False  # it is all that the field holds, and not an addition


Gesture = Press | Tap | RightClick | Drag | Release | Pinch | Wheel | Hover | Typed


class _Pointer(Struct):
    start: Vector2
    at: Vector2
    since: float
    trail: list[tuple[float, Vector2]]
    drags: bool
    moving: bool = False
    may_tap: bool = True
    accompanied: bool = False


class Gestures:
    def __init__(self, can_drag: Callable[[Vector2], bool] = lambda _at: True) -> None:
        self._can_drag = can_drag
        self._size = (1, 1)
        self._density = 1.0
        self._scale = 1.0
        self._pointers: dict[tuple[int, int], _Pointer] = {}
        self._duplicates = DuplicateTouches()
        self._mouse = Vector2()
        self._wheel_ahead = 0.0

    def fit(self, size: tuple[int, int], density: float, scale: float) -> None:
        if (self._size, self._density, self._scale) != (size, density, scale):
            self._size = size
            self._density = density
            self._scale = scale
            self.cancel()

    def cancel(self) -> None:
        """Whatever is touching the screen means nothing more until it lifts."""
        self._pointers.clear()

    @property
    def is_touching(self) -> bool:
        return bool(self._pointers)

    def spend(self) -> None:
        """A hold has been put to use, so it will not be a tap when it ends."""
        for pointer in self._pointers.values():
            pointer.may_tap = False

    def held_at(self, now: float, seconds: float) -> Vector2 | None:
        """Returns where one pointer has been still for so long."""
        pointer = next(iter(self._pointers.values())) if len(self._pointers) == 1 else None
        return pointer.start if pointer and not pointer.moving and now - pointer.since >= seconds else None

    def feed(self, event: pygame.Event, now: float) -> list[Gesture]:
        if event.type in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
            return self._finger(event, now)
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL):
            return [] if getattr(event, "touch", False) else self._mouse_event(event, now)
        if event.type == pygame.WINDOWLEAVE:
            return [Hover(None)]
        if event.type in (pygame.WINDOWFOCUSLOST, TOUCH_CANCELLED):
            self.cancel()
            return [Release(Vector2())]
        return []

    def _finger(self, event: pygame.Event, now: float) -> list[Gesture]:
        finger = (getattr(event, "touch_id", 0), event.finger_id)
        if finger[0] == _TRACKPAD:
            return []
        at = Vector2(event.x * self._size[0], event.y * self._size[1])
        if event.type == pygame.FINGERDOWN:
            return [Hover(None), *self._down(finger, at, now)]
        moved = self._move(finger, at, now)
        return moved if event.type == pygame.FINGERMOTION else moved + self._up(finger, now)

    def _mouse_event(self, event: pygame.Event, now: float) -> list[Gesture]:
        if event.type == pygame.MOUSEWHEEL:
            return [Wheel(self._mouse, self._wheel_steps(event))]
        self._mouse = at = Vector2(event.pos) * self._density
        if event.type == pygame.MOUSEMOTION:
            return self._move(_MOUSE, at, now) if _MOUSE in self._pointers else [Hover(at)]
        if event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONDOWN and not self._pointers:
            return [RightClick(at)]
        if event.button != pygame.BUTTON_LEFT:
            return []
        if event.type == pygame.MOUSEBUTTONDOWN:
            return self._down(_MOUSE, at, now)
        return self._move(_MOUSE, at, now) + self._up(_MOUSE, now)

    def _wheel_steps(self, event: pygame.Event) -> float:
        """Returns how far the wheel turned. SDL sums a touchpad's fractions into `y`, so `y` overrules the fractions.

        A fraction that does get through is used at once, and taken off the next whole step.
        """
        if not event.y:
            fraction: float = getattr(event, "precise_y", 0.0)
            self._wheel_ahead = fmod(self._wheel_ahead + fraction, 1)
            return fraction
        ahead = self._wheel_ahead
        self._wheel_ahead = 0.0
        return float(event.y - ahead if ahead * event.y > 0 else event.y)

    def _down(self, name: tuple[int, int], at: Vector2, now: float) -> list[Gesture]:
        if self._duplicates.is_repeat(name, name == _MOUSE, at, now, _FINGER_SLOP * self._scale):
            return []
        self._pointers[name] = _Pointer(at, at, now, [(now, at)], self._can_drag(at))
        if len(self._pointers) > 1:
            for pointer in self._pointers.values():
                pointer.accompanied = True
        return [Press(at)]

    def _move(self, name: tuple[int, int], at: Vector2, now: float) -> list[Gesture]:
        pointer = self._pointers.get(name)
        if pointer is None or at == pointer.at:
            return []
        before = pointer.at
        pointer.at = at
        pointer.trail = [*pointer.trail[-8:], (now, at)]
        other = next((other for other in reversed(self._pointers.values()) if other is not pointer), None)
        if not pointer.moving:
            if dist(at, pointer.start) <= (_MOUSE_SLOP if name == _MOUSE else _FINGER_SLOP) * self._scale:
                return []
            pointer.moving = True
            before = pointer.start
        if other is None or (not other.moving and pointer.since - other.since > _RESTING):
            pointer.may_tap &= not pointer.drags
            return [Drag(pointer.start, at - before)] if pointer.drags else []
        pointer.may_tap = other.may_tap = False
        pointer.drags = other.drags = True  # the finger that stays goes on to pan
        factor = max(1.0, dist(at, other.at)) / max(1.0, dist(before, other.at))
        return [Pinch((at + other.at) / 2, factor, (at - before) / 2)]

    def _up(self, name: tuple[int, int], now: float) -> list[Gesture]:
        self._duplicates.lifted(name, now)
        pointer = self._pointers.pop(name, None)
        if pointer is None:
            return []
        if pointer.may_tap and not (pointer.accompanied and now - pointer.since > _RESTING):
            for other in self._pointers.values():
                other.may_tap &= other.since > pointer.since  # one that was down all along is resting
            return [Tap(pointer.start, pointer.at if pointer.moving else None)]
        then, there = next((point for point in pointer.trail if now - point[0] < 0.1), (now, pointer.at))
        return [Release((pointer.at - there) / max(now - then, 1 / 60))]
