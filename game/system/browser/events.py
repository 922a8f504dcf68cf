"""The page's events, posted to SDL's queue in the shapes that a desktop would give them."""

import json
from collections.abc import Callable, Mapping
from typing import Any

import pygame

from game.system.browser import bridge, gamepads
from game.system.signals import ASSETS_ARRIVED, FIELD_CHANGED, PREFERENCES_CHANGED, TOUCH_CANCELLED

_POINTER = {
    "down": (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN),
    "move": (pygame.FINGERMOTION, pygame.MOUSEMOTION),
    "up": (pygame.FINGERUP, pygame.MOUSEBUTTONUP),
}
_PLAIN = {
    "cancel": (TOUCH_CANCELLED,),
    "assets": (ASSETS_ARRIVED,),
    "preferences": (PREFERENCES_CHANGED,),
    "expose": (pygame.WINDOWEXPOSED,),
    "leave": (pygame.WINDOWLEAVE,),
    "blur": (pygame.WINDOWFOCUSLOST,),
    "focus": (pygame.WINDOWFOCUSGAINED,),
    "hide": (pygame.WINDOWFOCUSLOST, pygame.WINDOWHIDDEN),
    "show": (pygame.WINDOWSHOWN, pygame.WINDOWFOCUSGAINED),
}
_KEY_NAMES = {"Enter": "RETURN", "ArrowLeft": "LEFT", "ArrowRight": "RIGHT", "ArrowUp": "UP", "ArrowDown": "DOWN"}
_READER = -2  # the finger with which a screen reader presses


def post_events(size: tuple[int, int], others: Mapping[str, Callable[..., None]]) -> None:
    """Posts the page's events to SDL's queue. `others` handle the kinds that SDL has no event for."""
    for kind, *facts in json.loads(bridge.page.takeEvents() or "[]"):
        if kind in _POINTER:
            _post_pointer(kind, size, *facts)
        elif kind == "right click":
            _post(pygame.MOUSEBUTTONDOWN, pos=(facts[0] * size[0], facts[1] * size[1]), button=pygame.BUTTON_RIGHT)
        elif kind in ("keydown", "keyup"):
            _post_key(kind == "keydown", *facts)
        elif kind in _PLAIN:
            for event in _PLAIN[kind]:
                _post(event)
        else:
            (_HANDLERS.get(kind) or others[kind])(*facts)


def post_tap(size: tuple[int, int], at: tuple[int, int]) -> None:
    for step in ("down", "up"):
        _post_pointer(step, size, _READER, at[0] / size[0], at[1] / size[1])


def _post_back() -> None:
    _post(pygame.KEYDOWN, key=pygame.K_AC_BACK)
    _post(pygame.KEYUP, key=pygame.K_AC_BACK)


def _post_drops(*paths: str) -> None:
    for path in paths:
        _post(pygame.DROPFILE, file=path)


_HANDLERS: dict[str, Callable[..., None]] = {
    "wheel": lambda steps: _post(pygame.MOUSEWHEEL, x=0, y=0, precise_y=steps),
    "drop": _post_drops,
    "text": lambda text: _post(pygame.DROPTEXT, text=text),
    "field": lambda text: _post(FIELD_CHANGED, text=text),
    "back": _post_back,
    "answer": bridge.answer,
    "pad": gamepads.post_arrival,
    "pad gone": gamepads.post_departure,
    "pad button": gamepads.post_button,
    "pad axis": gamepads.post_axis,
}


def _post(kind: int, **fields: Any) -> None:
    pygame.event.post(pygame.Event(kind, fields))


def _post_pointer(kind: str, size: tuple[int, int], finger: int | None, x: float, y: float) -> None:
    if finger is None:
        _post(_POINTER[kind][1], pos=(x * size[0], y * size[1]), button=pygame.BUTTON_LEFT)
    else:
        _post(_POINTER[kind][0], touch_id=1, finger_id=finger, x=x, y=y)


def _post_key(is_down: bool, key: str, code: str, shift: bool, command: bool, alt: bool, repeat: bool) -> None:
    """`key` is what the key means in the player's layout, and `code` where it lies."""
    text = key if len(key) == 1 else ""
    keycode = ord(text.lower()[0]) if text else getattr(pygame, f"K_{_KEY_NAMES.get(key, key.upper())}", 0)
    scancode = getattr(pygame, f"KSCAN_{code.removeprefix('Key').removeprefix('Digit').upper()}", 0)
    held = ((shift, pygame.KMOD_LSHIFT), (command, pygame.KMOD_LCTRL), (alt, pygame.KMOD_LALT))
    mod = sum(flag for is_held, flag in held if is_held)
    _post(
        pygame.KEYDOWN if is_down else pygame.KEYUP,
        key=keycode,
        scancode=scancode,
        mod=mod,
        unicode=text,
        repeat=repeat,
    )
    if is_down and text and not command:
        _post(pygame.TEXTINPUT, text=text)
