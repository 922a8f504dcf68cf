"""The one table of keys and buttons. Screens see only intents, and Help is written from it."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.phrases import N_
from game.ui.keys import Stroke


class Intent(Enum):
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    CONFIRM = auto()
    BACK = auto()
    NEXT_CONTROL = auto()
    PREVIOUS_CONTROL = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    FIRST = auto()
    LAST = auto()
    ERASE = auto()
    FULLSCREEN = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    SHUFFLE = auto()
    MARKERS = auto()
    PAUSE = auto()
    FINISH = auto()
    NEXT_DEAL = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    TOGGLE_ZOOM = auto()
    TSUMO = auto()
    RON = auto()
    PON = auto()
    CHI = auto()
    PASS = auto()
    HURRY = auto()

    @property
    def direction(self) -> tuple[int, int] | None:
        return _DIRECTIONS.get(self)


_DIRECTIONS = {Intent.LEFT: (-1, 0), Intent.RIGHT: (1, 0), Intent.UP: (0, -1), Intent.DOWN: (0, 1)}


class Binding(NamedTuple):
    intent: Intent
    keys: tuple[str, ...]  # Help shows the first
    about: str = ""  # for Help, which leaves out a binding without it
    repeats: bool = False  # while it is held


class Keymap(NamedTuple):
    title: str
    bindings: tuple[Binding, ...]


EVERYWHERE = Keymap(
    N_("Everywhere"),
    (
        Binding(Intent.LEFT, ("left",), N_("Move"), repeats=True),
        Binding(Intent.RIGHT, ("right",), N_("Move"), repeats=True),
        Binding(Intent.UP, ("up",), N_("Move"), repeats=True),
        Binding(Intent.DOWN, ("down",), N_("Move"), repeats=True),
        Binding(Intent.CONFIRM, ("enter", "space"), N_("Choose")),
        Binding(Intent.BACK, ("esc",), N_("Back")),
        Binding(Intent.NEXT_CONTROL, ("tab",), N_("Next button"), repeats=True),
        Binding(Intent.PREVIOUS_CONTROL, ("shift+tab",), repeats=True),
        Binding(Intent.PAGE_UP, ("page up",), repeats=True),
        Binding(Intent.PAGE_DOWN, ("page down",), repeats=True),
        Binding(Intent.FIRST, ("home",)),
        Binding(Intent.LAST, ("end",)),
        Binding(Intent.ERASE, ("backspace",), repeats=True),
        Binding(Intent.FULLSCREEN, ("f11", "alt+enter"), N_("Fullscreen")),
    ),
)
PUZZLE = Keymap(
    N_("Puzzles"),
    (
        Binding(Intent.UNDO, ("z", "ctrl+z"), N_("Undo"), repeats=True),
        Binding(Intent.REDO, ("y", "ctrl+y", "ctrl+shift+z"), N_("Redo"), repeats=True),
        Binding(Intent.HINT, ("h",), N_("Hint")),
        Binding(Intent.SHUFFLE, ("s",), N_("Shuffle")),
        Binding(Intent.MARKERS, ("m",), N_("Markers")),
        Binding(Intent.PAUSE, ("p",), N_("Pause")),
        Binding(Intent.FINISH, ("f",), N_("Finish")),
        Binding(Intent.NEXT_DEAL, ("n",), N_("Next deal")),
        Binding(Intent.ZOOM_IN, ("+", "=", "ctrl++", "ctrl+="), N_("Zoom"), repeats=True),
        Binding(Intent.ZOOM_OUT, ("-", "ctrl+-"), N_("Zoom"), repeats=True),
    ),
)
WORLD = Keymap(
    N_("World Mahjong"),
    (
        Binding(Intent.TSUMO, ("t",), N_("Tsumo")),
        Binding(Intent.RON, ("r",), N_("Ron")),
        Binding(Intent.PON, ("p",), N_("Pon")),
        Binding(Intent.CHI, ("c",), N_("Chi")),
        Binding(Intent.PASS, ("s",), N_("Pass")),
        Binding(Intent.HURRY, ("f",), N_("Fast forward")),
    ),
)
KEYMAPS = (EVERYWHERE, PUZZLE, WORLD)
_KEY_SIGNS = {"left": "←", "right": "→", "up": "↑", "down": "↓", "-": "−"}


def intent_of(stroke: Stroke, keymaps: Sequence[Keymap]) -> Intent | None:
    bindings = [binding for keymap in (*keymaps, EVERYWHERE) for binding in keymap.bindings]
    found = next((binding for name in stroke.names for binding in bindings if name in binding.keys), None)
    return found.intent if found and (found.repeats or not stroke.repeated) else None


def key_label(intent: Intent) -> str:
    """
    >>> key_label(Intent.CONFIRM), key_label(Intent.LEFT)
    ('Enter', '←')
    """
    key = next(binding.keys[0] for keymap in KEYMAPS for binding in keymap.bindings if binding.intent is intent)
    return _KEY_SIGNS.get(key, key.title())
