"""Gamepads, plugged in at any time, as strokes. A held direction repeats, as a key does."""

from contextlib import suppress
from typing import Any

import pygame

from game.system.signals import GAMEPAD_NAMED
from game.ui.input.keys import Stroke

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "pad-a",
    pygame.CONTROLLER_BUTTON_B: "pad-b",
    pygame.CONTROLLER_BUTTON_X: "pad-x",
    pygame.CONTROLLER_BUTTON_Y: "pad-y",
    pygame.CONTROLLER_BUTTON_BACK: "pad-back",
    pygame.CONTROLLER_BUTTON_START: "pad-start",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "pad-lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "pad-rb",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "pad-ls",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "pad-rs",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "pad-left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "pad-right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "pad-up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "pad-down",
}
_AXES = {  # pushed one way, and the other
    pygame.CONTROLLER_AXIS_LEFTX: ("pad-left", "pad-right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("pad-up", "pad-down"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("pad-scroll-up", "pad-scroll-down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", "pad-lt"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "pad-rt"),
}
_PUSHED = 19_000
_LET_GO = 11_000  # of 32,767; apart, so that a trembling stick counts once
_FIRST_REPEAT = 0.4
_REPEAT = 0.12  # seconds
_TWIN_LAG = 0.1
_SIGNS = {"left": "←", "right": "→", "up": "↑", "down": "↓", "scroll-up": "R↑", "scroll-down": "R↓"}
_KEYS = ("a", "b", "x", "y", "lb", "rb", "lt", "rt", "back", "start", "ls", "rs")
_LABELS = {
    "xbox": "A B X Y LB RB LT RT View Menu LS RS",
    "playstation": "× ○ □ △ L1 R1 L2 R2 Share Options L3 R3",
    "nintendo": "A B X Y L R ZL ZR − + LS RS",  # SDL names these buttons by their letters, not by their places
}
_MAKES = {
    "playstation": ("playstation", "dualsense", "dualshock", "ps3", "ps4", "ps5", "sony"),
    "nintendo": ("nintendo", "switch", "joy-con"),
}


def make_of(name: str) -> str:
    return next((make for make, words in _MAKES.items() if any(word in name.lower() for word in words)), "xbox")


def button_label(key: str, make: str) -> str:
    """
    >>> button_label("pad-a", make_of("PS5 Controller")), button_label("pad-lt", "nintendo")
    ('×', 'ZL')
    """
    name = key.removeprefix("pad-")
    return _SIGNS.get(name) or _LABELS[make].split()[_KEYS.index(name)]


class Gamepads:
    def __init__(self) -> None:
        self.make = "xbox"  # of the one that was last plugged in or used
        self._open: dict[int, Any] = {}
        self._held: dict[tuple[int, str, int], str] = {}  # by pad, kind and number
        self._repeating: tuple[str, float] | None = None
        self._makes: dict[int, str] = {}
        self._struck: dict[str, tuple[int, float]] = {}  # by which pad, and when

    @property
    def is_repeating(self) -> bool:
        return self._repeating is not None

    def feed(self, event: pygame.Event, now: float) -> Stroke | None:
        pad = getattr(event, "instance_id", 0)
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._plug_in(event.device_index)
        elif event.type == GAMEPAD_NAMED:
            self.make = self._makes[pad] = make_of(event.name)
        elif event.type in (pygame.CONTROLLERDEVICEREMOVED, pygame.WINDOWFOCUSLOST):
            self._held = {}
            self._repeating = None
            if event.type == pygame.CONTROLLERDEVICEREMOVED:
                self._open.pop(pad, None)
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            name = _BUTTONS.get(event.button, "") if event.type == pygame.CONTROLLERBUTTONDOWN else ""
            return self._set((pad, "button", event.button), name, now)
        elif event.type == pygame.CONTROLLERAXISMOTION and not _LET_GO < abs(event.value) < _PUSHED:
            name = _AXES.get(event.axis, ("", ""))[event.value > 0] if abs(event.value) >= _PUSHED else ""
            return self._set((pad, "axis", event.axis), name, now)
        return None

    def rumble(self, seconds: float) -> None:
        for pad in self._open.values():
            pad.rumble(0, 0.4, round(3000 * seconds))  # its motor is slower to start than a phone's

    def repeat(self, now: float) -> Stroke | None:
        if not self._repeating or now < self._repeating[1]:
            return None
        self._repeating = (self._repeating[0], now + _REPEAT)
        return Stroke((self._repeating[0],), repeated=True)

    def _set(self, control: tuple[int, str, int], name: str, now: float) -> Stroke | None:
        pad = control[0]
        before = self._held.get(control, "")
        self._held[control] = name
        if self._repeating and self._repeating[0] not in self._held.values():
            self._repeating = None
        if not name or name == before or self._is_twin(pad, name, now):
            return None
        self._struck[name] = pad, now
        self._repeating = (name, now + _FIRST_REPEAT)
        self.make = self._makes.get(pad, self.make)
        return Stroke((name,))

    def _is_twin(self, pad: int, name: str, now: float) -> bool:
        """Returns whether another gamepad has just reported this press. Steam Input lists one gamepad twice."""
        other, then = self._struck.get(name, (pad, 0.0))
        is_held = any(control[0] == other and held == name for control, held in self._held.items())
        return other != pad and (is_held or now - then < _TWIN_LAG)

    def _plug_in(self, index: int) -> None:
        from pygame._sdl2 import controller

        with suppress(pygame.error):  # it has been unplugged again
            pad = controller.Controller(index)
            instance = pad.as_joystick().get_instance_id()
            self._open[instance] = pad
            self.make = self._makes[instance] = make_of(pad.name)
