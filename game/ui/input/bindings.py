"""The one table of keys and buttons. Screens see only intents, and Help is written from it."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.common.phrases import N_
from game.system.devices import devices
from game.ui.input.gamepads import button_label
from game.ui.input.keys import Stroke


class Intent(Enum):
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    CONFIRM = auto()
    BACK = auto()
    LEAVE = auto()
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
    LOOKS = auto()
    SHOW_ME = auto()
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
    PASTE = auto()
    SPEECH = auto()
    HELP = auto()
    NEW_GAME = auto()
    QUIT = auto()
    READ_SCREEN = auto()
    ASK_FREE = auto()
    ASK_NEIGHBOURS = auto()
    ASK_PARTNERS = auto()
    ASK_COPIES = auto()
    ASK_SCORE = auto()

    @property
    def direction(self) -> tuple[int, int] | None:
        return _DIRECTIONS.get(self)


_DIRECTIONS = {Intent.LEFT: (-1, 0), Intent.RIGHT: (1, 0), Intent.UP: (0, -1), Intent.DOWN: (0, 1)}


class Binding(NamedTuple):
    intent: Intent
    keys: tuple[str, ...]  # Help shows the first, and the first of a gamepad
    about: str = ""  # for Help, which leaves out a binding without it
    repeats: bool = False  # while it is held


class Keymap(NamedTuple):
    title: str
    bindings: tuple[Binding, ...]


EVERYWHERE = Keymap(
    N_("Everywhere"),
    (
        Binding(Intent.LEFT, ("left", "pad-left"), N_("Move"), repeats=True),
        Binding(Intent.RIGHT, ("right", "pad-right"), N_("Move"), repeats=True),
        Binding(Intent.UP, ("up", "pad-up"), N_("Move"), repeats=True),
        Binding(Intent.DOWN, ("down", "pad-down"), N_("Move"), repeats=True),
        Binding(Intent.CONFIRM, ("enter", "space", "pad-a"), N_("Choose")),
        Binding(Intent.BACK, ("esc", "system back", "pad-b"), N_("Back")),
        Binding(Intent.NEXT_CONTROL, ("tab", "pad-rb"), N_("Next button"), repeats=True),
        Binding(Intent.PREVIOUS_CONTROL, ("shift+tab", "pad-lb"), repeats=True),
        Binding(Intent.PAGE_UP, ("page up", "pad-scroll-up"), repeats=True),
        Binding(Intent.PAGE_DOWN, ("page down", "pad-scroll-down"), repeats=True),
        Binding(Intent.FIRST, ("home",)),
        Binding(Intent.LAST, ("end",)),
        Binding(Intent.ERASE, ("backspace", "pad-x"), repeats=True),
        Binding(Intent.FULLSCREEN, ("f11", "alt+enter"), N_("Fullscreen")),
        Binding(Intent.PASTE, ("ctrl+v",), N_("Paste a code")),
        Binding(Intent.SPEECH, ("f2",), N_("Read the screen aloud")),
        Binding(Intent.HELP, ("f1",), N_("Help")),
        Binding(Intent.NEW_GAME, ("ctrl+n",), N_("New game")),
        Binding(Intent.QUIT, ("ctrl+q", "ctrl+w"), N_("Quit")),
        Binding(Intent.READ_SCREEN, ("f4", "pad-rs"), N_("Speak the screen")),
    ),
)
PUZZLE = Keymap(
    N_("Puzzles"),
    (
        Binding(Intent.UNDO, ("z", "ctrl+z", "pad-x"), N_("Undo"), repeats=True),
        Binding(Intent.REDO, ("y", "ctrl+y", "ctrl+shift+z", "pad-ls"), N_("Redo"), repeats=True),
        Binding(Intent.HINT, ("h", "pad-y"), N_("Hint")),
        Binding(Intent.SHUFFLE, ("s", "pad-back"), N_("Shuffle")),
        Binding(Intent.MARKERS, ("m",), N_("Tile labels")),
        Binding(Intent.PAUSE, ("p", "pad-start"), N_("Pause")),
        Binding(Intent.FINISH, ("f",), N_("Finish")),
        Binding(Intent.NEXT_DEAL, ("n",), N_("Next deal")),
        Binding(Intent.ZOOM_IN, ("+", "=", "ctrl++", "ctrl+=", "pad-rt"), N_("Zoom"), repeats=True),
        Binding(Intent.ZOOM_OUT, ("-", "ctrl+-", "pad-lt"), N_("Zoom"), repeats=True),
    ),
)
WORLD = Keymap(
    N_("World Mahjong"),
    (
        Binding(Intent.TSUMO, ("t",), N_("Win! (Tsumo)")),
        Binding(Intent.RON, ("r",), N_("Win! (Ron)")),
        Binding(Intent.PON, ("p",), N_("Take for a Triplet (Pon)")),
        Binding(Intent.CHI, ("c",), N_("Take for a Route (Chi)")),
        Binding(Intent.PASS, ("s", "pad-x"), N_("Leave it (Pass)")),
        Binding(Intent.HURRY, ("f", "pad-y"), N_("Fast forward")),
    ),
)
ASKING = Keymap(
    N_("With speech"),
    (
        Binding(Intent.ASK_FREE, ("1",), N_("The free tiles, or your hand")),
        Binding(Intent.ASK_NEIGHBOURS, ("2",), N_("A tile's neighbours, or the discards")),
        Binding(Intent.ASK_PARTNERS, ("3",), N_("A tile's partners, or your waits")),
        Binding(Intent.ASK_COPIES, ("4",), N_("A tile's other copies")),
        Binding(Intent.ASK_SCORE, ("5",), N_("The score")),
    ),
)
EDITOR = Keymap("", tuple(it for it in PUZZLE.bindings if it.about in ("Undo", "Redo", "Zoom")))
PAUSED = Keymap("", (Binding(Intent.LEAVE, ("system back",)),))

KEYMAPS = (EVERYWHERE, PUZZLE, WORLD, ASKING)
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


def labels_by_meaning(keymap: Keymap, make: str | None = None) -> dict[str, str]:
    """Returns the labels of the keys for each meaning, or those of a gamepad of that make."""
    labels: dict[str, list[str]] = {}
    for binding in keymap.bindings:
        pad = [button_label(key, make) for key in binding.keys if make and key.startswith("pad-")]
        is_offered = binding.intent is not Intent.FULLSCREEN or devices().can_fill_screen
        is_offered &= binding.intent not in (Intent.NEW_GAME, Intent.QUIT) or devices().can_quit  # a browser has those
        if binding.about and is_offered and (pad or not make):
            labels.setdefault(binding.about, []).append(pad[0] if make else key_label(binding.intent))
    return {about: " ".join(keys) for about, keys in labels.items()}
