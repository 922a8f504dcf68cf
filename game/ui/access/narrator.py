"""Reads the screen's description aloud: a screen as it opens, and after that only what has changed."""

from collections.abc import Callable, Sequence

from game.ui.access.description import Description, Item
from game.ui.input.bindings import EVERYWHERE, Keymap, labels_by_meaning
from game.ui.language import _, labelled

_NEWS = ("notice", "message", "prompt", "caption", "country", "band", "goal", "facts")  # texts read as they change
_MOST_OPENING_TEXTS = 8


def item_text(item: Item) -> str:
    switched = (_("on") if "on" in item.state else _("off")) if item.role == "switch" else ""
    words = {"disabled": _("unavailable"), "selected": _("selected"), "partner": _("partner"), "hinted": _("hinted")}
    if item.role == "button":
        words["on"] = _("selected")
    return ", ".join(filter(None, (item.label, switched, *(words.get(state) for state in item.state))))


def whole_text(description: Description) -> str:
    return ". ".join(item_text(item) for item in description.items if item.role != "tile")


def keys_text(keymaps: Sequence[Keymap]) -> str:
    tables = (labels_by_meaning(keymap) for keymap in (*keymaps, EVERYWHERE))
    return ". ".join(labelled(_(about), keys) for table in tables for about, keys in table.items())


class Narrator:
    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say
        self._serial: int | None = None
        self._texts: set[str] = set()
        self._focused = ""

    def restart(self) -> None:
        self._serial = None

    def follow(
        self, serial: int, description: Description, introduce: Callable[[], str | None], says_focus: bool
    ) -> None:
        """Says what is new on the screen. A screen's `introduction` stands in for its opening texts."""
        texts = [item for item in description.items if item.role == "text"]
        focused = next((item_text(item) for item in description.items if says_focus and "focused" in item.state), "")
        if serial != self._serial:
            opening = [item.label for item in texts[:_MOST_OPENING_TEXTS]]
            if (introduction := introduce()) is not None:
                opening = [introduction, *(item.label for item in texts if item.id in _NEWS)]
            self._focused = ""
        else:
            opening = [item.label for item in texts if item.id in _NEWS and item.label not in self._texts]
        if said := ". ".join(filter(None, (*opening, focused if focused != self._focused else ""))):
            self._say(said)
        self._serial = serial
        self._texts = {item.label for item in texts}
        self._focused = focused
