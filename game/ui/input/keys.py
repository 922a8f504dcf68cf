"""The keyboard's events as named strokes, the same on any layout. No other file reads a raw key."""

from typing import NamedTuple

import pygame


class Stroke(NamedTuple):
    """Names a press of a key or of a gamepad's button."""

    names: tuple[str, ...]  # what it may mean, the likeliest first: "ctrl+z", "z", "left", "pad-a"
    text: str = ""
    digit: str = ""
    repeated: bool = False


_NAMED = {
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_RETURN: "enter",
    pygame.K_SPACE: "space",
    pygame.K_ESCAPE: "esc",
    pygame.K_AC_BACK: "system back",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_PAGEUP: "page up",
    pygame.K_PAGEDOWN: "page down",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_F1: "f1",
    pygame.K_F2: "f2",
    pygame.K_F4: "f4",
    pygame.K_F11: "f11",
    pygame.K_KP_ENTER: "enter",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
}
_NUMBER_PAD = {
    pygame.K_KP_0: ("0", ""),
    pygame.K_KP_1: ("1", "end"),
    pygame.K_KP_2: ("2", "down"),
    pygame.K_KP_3: ("3", "page down"),
    pygame.K_KP_4: ("4", "left"),
    pygame.K_KP_5: ("5", "enter"),
    pygame.K_KP_6: ("6", "right"),
    pygame.K_KP_7: ("7", "home"),
    pygame.K_KP_8: ("8", "up"),
    pygame.K_KP_9: ("9", "page up"),
}
# What lies at each place on an American keyboard. It stands in where a layout has no Latin letter or digit there.
_BY_PLACE = {
    **dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A)),
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "=",
}


class Keys:
    def __init__(self) -> None:
        self._held: set[tuple[int, int]] = set()

    def feed(self, event: pygame.Event) -> Stroke | None:
        if event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_X1:
            return Stroke(("system back",))
        if event.type not in (pygame.KEYDOWN, pygame.KEYUP):
            return None
        key = (event.key, getattr(event, "scancode", 0))
        if event.type == pygame.KEYUP:
            self._held.discard(key)
            return None
        repeated = getattr(event, "repeat", False) or (key in self._held and _is_down(*key))
        self._held.add(key)
        return _stroke(*key, getattr(event, "unicode", ""), getattr(event, "mod", 0))._replace(repeated=repeated)


def _is_down(code: int, scancode: int) -> bool:
    pressed = pygame.key.get_pressed()
    return tuple.__getitem__(pressed, scancode) if scancode else pressed[code]


def _stroke(code: int, scancode: int, text: str, mods: int) -> Stroke:
    by_place = _BY_PLACE.get(scancode, "")
    symbol = chr(code) if ord(" ") < code < ord("\x7f") else ""
    digit, pad_name = _NUMBER_PAD.get(code, ("", ""))
    if code in _NAMED or digit:
        plain = [_NAMED.get(code, pad_name)]
    else:
        is_sign = text in ("+", "-", "=")
        plain = [text if is_sign else "", symbol, "" if symbol.isascii() and symbol.isalpha() else by_place]
        digit = next((name for name in (text, symbol, by_place) if name.isascii() and name.isdigit()), "")
    is_command = mods & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    held = "ctrl+" if is_command else "alt+" if mods & pygame.KMOD_LALT or mods & pygame.KMOD_RALT else ""
    prefixes = (f"{held}shift+", held) if mods & pygame.KMOD_SHIFT else (held,)
    names = tuple(prefix + name for name in plain if name for prefix in prefixes)
    return Stroke(names) if held else Stroke(names, text if text.isprintable() else "", digit)
