"""A line of text, typed on a real keyboard or on keys drawn for the finger."""

from collections.abc import Callable
from functools import partial
from unicodedata import combining, normalize

from pygame import Rect

from game.scenes.parts.frames import Dialog, is_short
from game.scenes.scene import Stage
from game.ui.input.bindings import Intent
from game.ui.input.dispatch import Typing
from game.ui.input.gestures import Gesture, Typed
from game.ui.language import _
from game.ui.style import INK, IVORY, Type
from game.ui.widgets.basic import Label, Widget
from game.ui.widgets.boxes import Column, Grid, Panel
from game.ui.widgets.buttons import Button

DIGITS = "1234567890"
LETTERS = DIGITS + "QWERTYUIOPASDFGHJKLZXCVBNM"
_ALPHABETS = {"ru": "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", "uk": "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ"}
# The letters that Unicode does not take apart, and the signs that no key has.
_PLAIN = str.maketrans(
    {"ı": "i", "ł": "l", "đ": "d", "ø": "o", "œ": "oe", "æ": "ae", "-": " "} | dict.fromkeys("'’ʼ", "")
)


def plain_letters(text: str) -> str:
    """As the drawn keys can type it.

    >>> plain_letters("Kılıç, Słoń, Đèn, Gran's")
    'kilic, slon, den, grans'
    """
    return "".join(letter for letter in normalize("NFKD", text.casefold()) if not combining(letter)).translate(_PLAIN)


class TypingPad(Dialog):
    """With `DIGITS` it takes a number of up to nine digits; with `LETTERS`, any text."""

    name = "typing"
    closes_by_a_tap_outside = True

    def __init__(self, host: Stage, title: str, keys: str, done: Callable[[str], None], text: str = "") -> None:
        super().__init__(host)
        self.title = title
        self.keys = keys
        self.done = done
        self.text = text
        self.widest = 460 if keys == DIGITS else 720
        self.typing = Typing.DIGITS if keys == DIGITS else Typing.TEXT
        self._composing = ""
        self._other_keys = ""
        if keys == LETTERS and (alphabet := _ALPHABETS.get(host.look.language)):
            self.keys = alphabet
            self._other_keys = LETTERS

    def content(self) -> Widget:
        written = f"{self.text}[{self._composing}]" if self._composing else f"{self.text}|"
        field = Panel(Label(written, Type.HEADING, INK, 0.5, key="field"), 6, IVORY)
        keys = [Button(f"key-{key}", key, "", partial(self._type, key)) for key in self.keys]
        space = Button("key-space", "", "space", partial(self._type, " "), spoken=_("Space"))
        other = "ABC" if self._other_keys == LETTERS else self._other_keys[:3]
        last = [space, Button("other-keys", other, "", self._change_keys)] if other else [space]
        pad: Widget
        if self.keys == DIGITS:
            pad = Grid(keys, columns=5 if is_short(self.host) else 3)
        elif self.keys != LETTERS:
            pad = Grid([*keys, *last], 45, gap=4, even=False)
        elif self.host.area.width < self.host.look.px(560):  # no room for a typewriter's rows
            pad = Grid([*sorted(keys[10:], key=lambda key: key.key), *keys[:10], *last], 45, gap=4, even=False)
        else:
            rows = (keys[:10], keys[10:20], keys[20:29], [*keys[29:], *last])
            pad = Column(*(Grid(row, columns=len(row), gap=4) for row in rows), gap=4)
        return Column(Label(self.title, Type.STRONG, lines=1), field, pad)

    def footer(self) -> Widget:
        buttons = [
            Button("cancel", _("Cancel"), "close", self.back),
            Button("erase", _("Erase"), "backspace", self._erase),
            Button("ok", _("OK"), "check", self._finish, primary=True, enabled=bool(self.text) or self.keys != DIGITS),
        ]
        return Grid(buttons, columns=3, gap=4)

    def text_field(self) -> Rect | None:
        return next((widget.rect for widget in self.form.root.walk() if widget.key == "field"), None)

    def handle(self, gesture: Gesture) -> None:
        if isinstance(gesture, Typed):
            self.form.focus(None)  # so that Enter means OK
            self._composing = "" if gesture.is_final else "".join(filter(str.isprintable, gesture.text))[:24]
            self._type(gesture.text if gesture.is_final else "")
        else:
            super().handle(gesture)

    def perform(self, intent: Intent) -> None:
        if intent is Intent.ERASE:
            self._erase()
        else:
            super().perform(intent)

    def _type(self, text: str) -> None:
        if self.keys == DIGITS:
            self.text = (self.text + "".join(key for key in normalize("NFKC", text) if key in DIGITS)).lstrip("0")[:9]
        else:
            self.text = (self.text + "".join(filter(str.isprintable, text)))[:24]
        self.refresh()

    def _change_keys(self) -> None:
        self.keys, self._other_keys = self._other_keys, self.keys
        self.refresh()

    def _erase(self) -> None:
        self.text = self.text[:-1]
        self.refresh()

    def _finish(self) -> None:
        self.host.pop()
        self.done(self.text)
