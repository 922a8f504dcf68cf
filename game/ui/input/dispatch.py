"""Turns SDL's events into gestures and intents, and hands them to the screen on top."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from enum import Enum, auto
from typing import Protocol

import pygame
from pygame import Rect, Vector2

from game.system.devices import devices
from game.system.signals import FIELD_CHANGED
from game.system.text_field import TextField
from game.ui.input.bindings import Intent, Keymap, intent_of
from game.ui.input.double_tap_guard import DoubleTapGuard, Sight
from game.ui.input.gamepads import Gamepads
from game.ui.input.gestures import Gesture, Gestures, Press, Release, Tap, Typed
from game.ui.input.keys import Keys, Stroke


class Typing(Enum):
    NONE = auto()
    DIGITS = auto()
    FIRST_LETTER = auto()  # a letter opens a field
    TEXT = auto()  # the system's input method is at work


class Receiver(Protocol):
    serial: int
    keymaps: Sequence[Keymap]
    typing: Typing
    is_risky: bool

    def prepare(self) -> None: ...
    def controls(self) -> Mapping[str, Rect]: ...
    def target_at(self, at: Vector2) -> Hashable: ...
    def can_drag(self, at: Vector2) -> bool: ...
    def text_field(self) -> TextField | None: ...
    def handle(self, gesture: Gesture) -> None: ...


class Input:
    def __init__(
        self, top: Callable[[], Receiver], perform: Callable[[Intent], None], before_acting: Callable[[], None]
    ) -> None:
        self.gestures = Gestures(lambda at: self._top().can_drag(at))
        self.guard = DoubleTapGuard()
        self._receiver = top
        self._perform = perform
        self._before_acting = before_acting
        self.gamepads = Gamepads()
        self._keys = Keys()
        self.is_by_gamepad = self.is_by_touch = False
        self._pressed: dict[tuple[float, float], tuple[int, str | None] | None] = {}  # None: an echo
        self._density = self._scale = 1.0
        self._typed_by_key = ""
        self._is_composing = False
        self._field: TextField | None = None

    def fit(self, size: tuple[int, int], density: float, scale: float) -> None:
        self._density = density
        self._scale = scale
        self.gestures.fit(size, density, scale)

    def feed(self, event: pygame.Event, now: float) -> None:
        self.is_by_touch |= event.type == pygame.FINGERDOWN
        if stroke := self._keys.feed(event) or self.gamepads.feed(event, now):
            self.strike(stroke, now)
        elif event.type == pygame.TEXTINPUT:
            self._is_composing = False
            by_key = self._typed_by_key
            self._typed_by_key = ""
            if event.text != by_key:
                self._top().handle(Typed(event.text))
        elif event.type == FIELD_CHANGED and self._field:
            self._field = self._field._replace(text=event.text)  # so it is put right if the screen refuses any of that
            self._top().handle(Typed(event.text, is_whole=True))
        elif event.type == pygame.TEXTEDITING:
            self._is_composing = bool(event.text)
            self._top().handle(Typed(event.text, is_final=False))
        for gesture in self.gestures.feed(event, now):
            self._gesture(gesture, now)

    def repeat_held(self, now: float) -> None:
        if stroke := self.gamepads.repeat(now):
            self.strike(stroke, now)

    def follow_text_field(self) -> None:
        """Text input is on only in a field: elsewhere an input method would swallow the shortcuts."""
        top = self._receiver()
        field = top.text_field() if top.typing is Typing.TEXT else None
        if field == self._field:
            return
        self._field = field
        self._is_composing = False
        devices().follow_text_field(field, self._density)

    def strike(self, stroke: Stroke, now: float) -> None:
        top = self._top()
        self._typed_by_key = ""
        self.is_by_gamepad = any(name.startswith("pad-") for name in stroke.names)
        self.guard.forget()
        if top.typing is Typing.TEXT and (self._is_composing or stroke.text or "space" in stroke.names):
            return
        intent = intent_of(stroke, top.keymaps)
        if top.typing is Typing.DIGITS and stroke.digit:
            self._type(stroke.digit)
        elif top.typing is Typing.FIRST_LETTER and stroke.text.strip() and intent is None:
            self._type(stroke.text)
        elif intent is Intent.CONFIRM and self.guard.ignores_confirming(top.serial, top.is_risky, now):
            pass
        elif intent:
            if intent is not Intent.CONFIRM:
                self.guard.moved_focus()
            self._before_acting()
            self._perform(intent)

    def _type(self, text: str) -> None:
        self._typed_by_key = text
        self._top().handle(Typed(text))

    def _top(self) -> Receiver:
        top = self._receiver()
        top.prepare()
        return top

    def _gesture(self, gesture: Gesture, now: float) -> None:
        top = self._top()
        if isinstance(gesture, Press):
            sight = Sight(top.serial, top.controls())
            is_echo = self.guard.ignores_press(sight, gesture.at, now, self._scale)
            self._pressed = dict(list(self._pressed.items())[-9:])  # there are only so many fingers
            self._pressed[gesture.at.x, gesture.at.y] = None if is_echo else sight.under(gesture.at)
            if is_echo:
                return
        elif isinstance(gesture, Tap):
            sight = Sight(top.serial, top.controls())
            is_whole = self._pressed.get((gesture.at.x, gesture.at.y)) == sight.under(gesture.at)
            if is_whole and (gesture.slid_to is None or top.target_at(gesture.at) == top.target_at(gesture.slid_to)):
                self.guard.tapped(sight, gesture.at, now)
                self._before_acting()
            else:
                gesture = Release(Vector2())
        top.handle(gesture)
