"""A line of text, typed on a real keyboard or on keys drawn for the finger."""

import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from unicodedata import combining, normalize

from game.scenes.parts.frames import Dialog, is_short
from game.scenes.scene import Stage
from game.system.text_field import TextField
from game.ui.input.bindings import Intent
from game.ui.input.dispatch import Typing
from game.ui.input.gestures import Gesture, Typed
from game.ui.language import _
from game.ui.style import GOLD, INK, IVORY, Type
from game.ui.text import can_draw, font_file_for
from game.ui.widgets.basic import Label, Widget
from game.ui.widgets.boxes import Column, Grid, Panel, Row
from game.ui.widgets.buttons import Button

DIGITS = "1234567890"
LETTERS = DIGITS + "QWERTYUIOPASDFGHJKLZXCVBNM"


def _letters(first: int, last: int) -> str:
    return "".join(it for it in map(chr, range(first, last + 1)) if unicodedata.category(it) in ("Lo", "Mn", "Mc"))


_ARABIC = "ابتثجحخدذرزسشصضطظعغفقكلمنهويءآأإؤئةى"
_ALPHABETS = {
    "bg": "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЬЮЯ",
    "el": "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩς´",
    "he": _letters(0x5D0, 0x5EA) + "׳",
    "ar": _ARABIC,
    "fa": "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیءآأؤئۀ",
    "ur": "ابپتٹثجچحخدڈذرڑزژسشصضطظعغفقکگلمنںوہھءیےآؤئۂ",
    "hi": _letters(0x901, 0x903) + _letters(0x905, 0x939) + _letters(0x93C, 0x94D),
    "bn": _letters(0x981, 0x9CE),
    "ta": _letters(0xB83, 0xBCD),
    "te": _letters(0xC01, 0xC4D),
    "th": _letters(0xE01, 0xE4D) + "ๆ",
    "ru": "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
    "uk": "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ",
    "ja": "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをんゃゅょっー゛゜",
    "ko": "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ",
}
_MARKS = "´`ˆ¨˜¸ˇ˘˙˛˚˝"  # each goes on the letter before it
_ACCENTS = _MARKS + "ßŁØÆĐƠƯȘȚ'-./:"
# The letters that Unicode does not take apart, and the signs that no key has.
_PLAIN = str.maketrans(
    {"ı": "i", "ł": "l", "đ": "d", "ø": "o", "œ": "oe", "æ": "ae", "ي": "ی", "ك": "ک", "-": " "}
    | dict.fromkeys("'’ʼ·\u200b\u200c", "")
)


def _is_text(letter: str) -> bool:
    """A wide space and the joiners are parts of names, though Python does not call them printable."""
    return letter.isprintable() or letter in "\u3000\u200c\u200d"


def plain_letters(text: str) -> str:
    """Returns the text as the drawn keys could type it.

    >>> plain_letters("Kılıç, Słoń, Đèn, Gran's")
    'kilic, slon, den, grans'
    """
    return "".join(letter for letter in normalize("NFKD", text.casefold()) if not combining(letter)).translate(_PLAIN)


def joined(text: str, key: str) -> str:
    """A mark goes on the letter before it, and Korean letters gather into syllables.

    >>> joined("Jose", "´"), joined("か", "゛"), joined("ㅁ", "ㅣ"), joined("미", "ㄴ"), joined("민", "ㅏ")
    ('José', 'が', '미', '민', '미나')
    """
    last = normalize("NFKD", text[-1:])
    kind, _space, sound = unicodedata.name(normalize("NFKD", key)[-1]).rpartition(" ")
    if key in _MARKS + "゛゜":
        mark = {"`": "\u0300", "ˆ": "\u0302", "ˇ": "\u030c"}.get(key) or normalize("NFKD", key)[-1]
        return normalize("NFC", text + mark) if len(normalize("NFC", text + mark)) == len(text) else text
    with suppress(KeyError, IndexError):
        if kind == "HANGUL JUNGSEONG" and len(last) == 3:  # the last consonant begins the next syllable instead
            last = last[:2] + unicodedata.lookup(unicodedata.name(last[2]).replace("JONG", "CHO"))
        if kind == "HANGUL JUNGSEONG" and "CHOSEONG" in unicodedata.name(last[-1]):
            return text[:-1] + normalize("NFKC", last + key)
        if kind == "HANGUL CHOSEONG" and len(last) == 2 and "JUNGSEONG" in unicodedata.name(last[1]):
            return text[:-1] + normalize("NFC", last + unicodedata.lookup(f"HANGUL JONGSEONG {sound}"))
    return text + key


class TypingPad(Dialog):
    """With `DIGITS` it takes a number of up to nine digits; with `LETTERS`, any text."""

    name = "typing"
    closes_by_a_tap_outside = True

    def __init__(
        self, host: Stage, title: str, keys: str, done: Callable[[str], None], text: str = "", longest: int = 24
    ) -> None:
        super().__init__(host)
        self.title = title
        self.keys = keys
        self.done = done
        self.text = text
        self.widest = 460 if keys == DIGITS else 720
        self.typing = Typing.DIGITS if keys == DIGITS else Typing.TEXT
        self._composing = ""
        self._has_refused = False
        self._longest = longest
        self._pages = (
            [DIGITS] if keys == DIGITS else [*filter(None, [_ALPHABETS.get(host.look.language)]), LETTERS, _ACCENTS]
        )
        self.keys = self._pages[0]

    def content(self) -> Widget:
        written = f"{self.text}[{self._composing}]" if self._composing else f"{self.text}|"
        field = Panel(Label(written, Type.HEADING, INK, 0.5, key="field"), 6, IVORY)
        keys = [Button(f"key-{key}", key, "", partial(self._press, key)) for key in self.keys]
        space = Button("key-space", "", "space", partial(self._type, " "), spoken=_("Space"))
        following = self._pages[(self._pages.index(self.keys) + 1) % len(self._pages)]
        other = {LETTERS: "AB", _ACCENTS: "É-"}.get(following, following[:2])
        last = [space, Button("other-keys", other, "", partial(self._change_keys, following))]
        pad: Widget
        if self.keys == DIGITS:
            pad = Grid(keys, columns=5 if is_short(self.host) else 3, mirrors=False)
        elif self.keys != LETTERS:
            pad = Grid([*keys, *last], 45, gap=4, even=False)
        elif self.host.area.width < self.host.look.px(560):  # no room for a typewriter's rows
            pad = Grid(
                [*sorted(keys[10:], key=lambda key: key.key), *keys[:10], *last], 45, gap=4, even=False, mirrors=False
            )
        else:
            rows = (keys[:10], keys[10:20], keys[20:29], [*keys[29:], *last])
            pad = Column(*(Grid(row, columns=len(row), gap=4, mirrors=False) for row in rows), gap=4)
        clear = Button("clear", "", "close", self._clear, enabled=bool(self.text), spoken=_("Clear the text"))
        refusal = Label(_("The game cannot draw that letter."), Type.SMALL, GOLD, key="refusal")
        title = refusal if self._has_refused else Label(self.title, Type.STRONG)
        return Column(title, Row(field, None if self.keys == DIGITS else clear, grow=0, gap=4), pad)

    def _clear(self) -> None:
        self.text = ""
        self._type("")

    def _press(self, key: str) -> None:
        if self.keys != DIGITS:
            text = joined(self.text, self._cased(key))
            # A syllable too rare for the font is mostly one on the way to the next, as 밐 is to 미카.
            is_rare = text and not font_file_for(text[-1], "bold", self.host.look.language)
            self.text = (self.text + key if is_rare else text)[: self._longest]
        self._type(key if self.keys == DIGITS else "")

    def _cased(self, key: str) -> str:
        return key

    def footer(self) -> Widget:
        buttons = [
            Button("cancel", _("Cancel"), "close", self.back),
            Button("erase", _("Erase"), "backspace", self._erase),
            Button("ok", _("OK"), "check", self._finish, primary=True, enabled=bool(self.text) or self.keys != DIGITS),
        ]
        return Grid(buttons, columns=3, gap=4)

    def text_field(self) -> TextField | None:
        rect = next((widget.rect for widget in self.form.root.walk() if widget.key == "field"), None)
        scroll = self.form.scroll
        if rect is None or scroll is None:
            return None
        return TextField(rect.move(0, -scroll.offset).clip(scroll.rect), self.title, self.text)

    def handle(self, gesture: Gesture) -> None:
        if isinstance(gesture, Typed):
            self.form.focus(None)  # so that Enter means OK
            self._composing = "" if gesture.is_final else "".join(filter(str.isprintable, gesture.text))[:24]
            self.text = "" if gesture.is_whole else self.text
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
            letters = list(filter(_is_text, text.replace("\u00a0", " ")))
            self._has_refused = not all(map(can_draw, letters))
            if self._has_refused:
                self.host.speak(_("The game cannot draw that letter."))
            self.text = (self.text + "".join(filter(can_draw, letters)))[: self._longest]
        self.refresh()

    def _change_keys(self, keys: str) -> None:
        self.keys = keys
        self.refresh()

    def _erase(self) -> None:
        self.text = self.text[:-1]
        self.refresh()

    def _finish(self) -> None:
        self.host.pop()
        self.done(self.text)


class NamePad(TypingPad):
    """Its drawn keys give a capital only at the start of a word."""

    def __init__(self, host: Stage, title: str, done: Callable[[str], None], text: str, longest: int) -> None:
        super().__init__(host, title, LETTERS, done, text, longest)

    def _cased(self, key: str) -> str:
        return key.lower() if self.text[-1:].isalpha() else key
