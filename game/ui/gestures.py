"""Fingers and the mouse, turned into the same few gestures. Places are pixels of the window's surface."""

from math import dist

import pygame
from msgspec import Struct  # far quicker to define than a dataclass, and the first frame waits for this module
from pygame import Vector2

_FINGER_SLOP, _MOUSE_SLOP = 16, 8  # logical pixels that a tap may slide
_RESTING = 0.45  # seconds after which one of two fingers is resting, not tapping
_MOUSE = (-1, -1)
_TRACKPAD = -1  # SDL's touch id for fingers that are really the mouse


class Press(Struct, frozen=True):
    at: Vector2


class Tap(Struct, frozen=True):
    at: Vector2


class Drag(Struct, frozen=True):
    start: Vector2
    by: Vector2


class Release(Struct, frozen=True):
    """The end of a drag, a pinch, or a press that came to nothing."""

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


class Key(Struct, frozen=True):
    code: int
    text: str = ""
    shift: bool = False
    command: bool = False  # Ctrl or Cmd
    repeated: bool = False

    @property
    def confirms(self) -> bool:
        return self.code in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)

    @property
    def direction(self) -> tuple[int, int] | None:
        return _ARROWS.get(self.code)


class Typed(Struct, frozen=True):
    text: str


Gesture = Press | Tap | Drag | Release | Pinch | Wheel | Hover | Key | Typed
_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}


class _Pointer(Struct):
    start: Vector2
    at: Vector2
    since: float
    trail: list[tuple[float, Vector2]]
    moving: bool = False
    may_tap: bool = True
    accompanied: bool = False


class Gestures:
    def __init__(self) -> None:
        self._size, self._density, self._scale = (1, 1), 1.0, 1.0
        self._pointers: dict[tuple[int, int], _Pointer] = {}
        self._mouse = Vector2()
        self._held_keys: set[int] = set()

    def fit(self, size: tuple[int, int], density: float, scale: float) -> None:
        self._size, self._density, self._scale = size, density, scale
        self.cancel()

    def cancel(self) -> None:
        """Whatever is touching the screen means nothing more until it lifts."""
        self._pointers.clear()

    def feed(self, event: pygame.Event, now: float) -> list[Gesture]:
        if event.type in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
            return self._finger(event, now)
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL):
            return [] if getattr(event, "touch", False) else self._mouse_event(event, now)
        if event.type == pygame.KEYDOWN:
            held = event.key in self._held_keys and pygame.key.get_pressed()[event.key]
            mods = getattr(event, "mod", 0)
            self._held_keys.add(event.key)
            shift, command = bool(mods & pygame.KMOD_SHIFT), bool(mods & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
            return [Key(event.key, getattr(event, "unicode", ""), shift, command, held)]
        if event.type == pygame.KEYUP:
            self._held_keys.discard(event.key)
        elif event.type == pygame.TEXTINPUT:
            return [Typed(event.text)]
        elif event.type == pygame.WINDOWLEAVE:
            return [Hover(None)]
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held_keys.clear()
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
            return [Wheel(self._mouse, getattr(event, "precise_y", event.y))]
        self._mouse = at = Vector2(event.pos) * self._density
        if event.type == pygame.MOUSEMOTION:
            return self._move(_MOUSE, at, now) if _MOUSE in self._pointers else [Hover(at)]
        if event.button != pygame.BUTTON_LEFT:
            return []
        if event.type == pygame.MOUSEBUTTONDOWN:
            return self._down(_MOUSE, at, now)
        return self._move(_MOUSE, at, now) + self._up(_MOUSE, now)

    def _down(self, name: tuple[int, int], at: Vector2, now: float) -> list[Gesture]:
        self._pointers[name] = _Pointer(at, at, now, [(now, at)])
        if len(self._pointers) > 1:
            for pointer in self._pointers.values():
                pointer.accompanied = True
        return [Press(at)]

    def _move(self, name: tuple[int, int], at: Vector2, now: float) -> list[Gesture]:
        pointer = self._pointers.get(name)
        if pointer is None or at == pointer.at:
            return []
        before, pointer.at = pointer.at, at
        pointer.trail = [*pointer.trail[-8:], (now, at)]
        other = next((other for other in reversed(self._pointers.values()) if other is not pointer), None)
        if not pointer.moving:
            if dist(at, pointer.start) <= (_MOUSE_SLOP if name == _MOUSE else _FINGER_SLOP) * self._scale:
                return []
            pointer.moving, pointer.may_tap, before = True, False, pointer.start
        if other is None:
            return [Drag(pointer.start, at - before)]
        other.may_tap = False
        if not other.moving and pointer.since - other.since > _RESTING:
            return [Drag(pointer.start, at - before)]
        factor = max(1.0, dist(at, other.at)) / max(1.0, dist(before, other.at))
        return [Pinch((at + other.at) / 2, factor, (at - before) / 2)]

    def _up(self, name: tuple[int, int], now: float) -> list[Gesture]:
        pointer = self._pointers.pop(name, None)
        if pointer is None:
            return []
        if pointer.may_tap and not (pointer.accompanied and now - pointer.since > _RESTING):
            for other in self._pointers.values():
                other.may_tap &= other.since > pointer.since  # one that was down all along is resting
            return [Tap(pointer.start)]
        then, there = next((point for point in pointer.trail if now - point[0] < 0.1), (now, pointer.at))
        return [Release((pointer.at - there) / max(now - then, 1 / 60))]
