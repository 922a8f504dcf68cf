"""Text in any of our fonts' scripts: measured, wrapped, fitted and drawn."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple
from unicodedata import category, combining

import pygame

from game.common.folders import ASSETS
from game.system.devices import devices
from game.ui.style import RIGHT_TO_LEFT, Colour, Look, Type
from game.ui.text_order import JOINERS, Run, begins_right_to_left, from_left_to_right, has_right_to_left

SHAPED_FONTS = {
    "arabic.ttf": "Arab",
    "hebrew.ttf": "Hebr",
    "thai.ttf": "Thai",
    "devanagari.ttf": "Deva",
    "bengali.ttf": "Beng",
    "gurmukhi.ttf": "Guru",
    "gujarati.ttf": "Gujr",
    "tamil.ttf": "Taml",
    "telugu.ttf": "Telu",
    "kannada.ttf": "Knda",
    "malayalam.ttf": "Mlym",
    "sinhala.ttf": "Sinh",
    "lao.ttf": "Laoo",
    "khmer.ttf": "Khmr",
    "myanmar.ttf": "Mymr",
}
_FOR_NAMES = ("armenian.ttf", "georgian.ttf", "ethiopic.ttf", "emoji.ttf", "rare-han.otf")
_EMOJI_STYLES = "\ufe0e\ufe0f\U0001f3fb\U0001f3fc\U0001f3fd\U0001f3fe\U0001f3ff"  # an outline has no colour to change
_OWN_FONTS = {"ja": "japanese.otf", "zh": "chinese.otf", "zh_TW": "traditional.otf", "ko": "korean.otf"}
# These languages' scripts have a bold font too, and marks that reach far above and below a line.
TALL_SCRIPTS = {
    **dict.fromkeys(("ar", "fa", "ur"), "arabic"),
    "he": "hebrew",
    "hi": "devanagari",
    "bn": "bengali",
    "ta": "tamil",
    "te": "telugu",
    "th": "thai",
}
# The baseline and the height of a line, in ems.
_LINES = {
    **dict.fromkeys(("devanagari", "bengali", "tamil"), (0.95, 1.36)),
    "arabic": (1.12, 1.58),
    "telugu": (1.0, 1.5),
    "thai": (1.14, 1.5),
}
_USUAL_LINE = (1.05, 1.36)
_UNSEEN = JOINERS + _EMOJI_STYLES + "\u061c\u200b\u200e\u200f\u2066\u2067\u2068\u2069"
_MIRRORED = str.maketrans("()[]{}<>«»‹›", ")(][}{><»«›‹")
_VIRAMA = 9  # the combining class of the marks that join two consonants
_LEADING_VOWELS = "เแโใไ"  # Thai writes them before the consonant that they follow
_WIDE = "\u2e80-\u9fff\uff00-\uffef"
_OPENING = "（「『“("
_CLOSING = "、。，．！？：；）」』”ー…・ゃゅょっャュョッァィゥェォ,.!?:;)"
# A line may break after a space, and round Chinese and Japanese characters, but not before closing marks.
# Thai has no spaces between its words, so its translation has invisible ones.
_WORD = rf"[{_OPENING}\u2068]*(?:[{_WIDE}]|[^ \u200b{_WIDE}{_OPENING}]+)[{_CLOSING}\u2069]*[ \u200b]*| +|."
_ASCII_WORD = r"\(*[^ (]+ *| +|."  # the same, and ten times quicker to compile for the first frame
_SMALLEST = 9


class Face(NamedTuple):
    size: int
    font: str
    language: str

    @classmethod
    def of(cls, look: Look, style: Type) -> "Face":
        if style not in look.faces:
            look.faces[style] = cls(look.text_px(style), style.value[1], look.language)
        face: Face = look.faces[style]
        return face

    @property
    def line_height(self) -> int:
        return round(self.size * self._line[1])

    @property
    def baseline(self) -> int:
        return round(self.size * self._line[0])

    @property
    def _line(self) -> tuple[float, float]:
        return _LINES.get(TALL_SCRIPTS.get(self.language, ""), _USUAL_LINE)


@dataclass(frozen=True)
class Block:
    """Holds lines that were made to fit somewhere."""

    face: Face
    lines: tuple[str, ...]
    clipped: bool = False
    shrunk: bool = False

    @property
    def width(self) -> int:
        return max(width_of(line, self.face) for line in self.lines)

    @property
    def height(self) -> int:
        return len(self.lines) * self.face.line_height

    def draw(self, surface: pygame.Surface, area: pygame.Rect, colour: Colour, align: float = 0.0) -> None:
        """Draws the lines centred from top to bottom. `align` runs from 0, where a line starts, to 1."""
        align = 1 - align if self.face.language in RIGHT_TO_LEFT else align
        top = area.centery - self.height // 2
        clip = surface.get_clip()
        for line in self.lines:
            if top < clip.bottom and top + self.face.line_height > clip.top:
                image = rendered(line, self.face, colour)
                surface.blit(image, (area.x + round((area.width - image.get_width()) * align), top))
            top += self.face.line_height


@cache
def _coverage(file: str) -> frozenset[int]:
    ranges = json.loads((ASSETS / "fonts" / "coverage" / f"{file}.json").read_bytes())
    return frozenset(code for first, last in ranges for code in range(first, last + 1))


@lru_cache(maxsize=16384)
def font_file_for(letter: str, font: str, language: str) -> str | None:
    """Returns the font file that has a letter, or None if none of ours does."""
    own = [_OWN_FONTS[language]] if language in _OWN_FONTS else []
    if script := TALL_SCRIPTS.get(language):
        own = [f"{script}.ttf" if font == "regular" else f"{script}-bold.ttf"]
    files = (f"{font}.ttf", "bold.ttf", *own, *_OWN_FONTS.values(), *SHAPED_FONTS, *_FOR_NAMES)
    return next((file for file in files if ord(letter) in _coverage(file)), None)


def can_draw(letter: str) -> bool:
    return letter in _UNSEEN or font_file_for(letter, "bold", "en") is not None


@lru_cache(maxsize=64)
def _font(file: str, size: int, is_right_to_left: bool = False) -> pygame.font.Font:
    font = pygame.font.Font(ASSETS / "fonts" / file, max(1, size))
    if script := _script_of(file):
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL if is_right_to_left else pygame.DIRECTION_LTR)
    return font


def _script_of(file: str) -> str | None:
    return SHAPED_FONTS.get(file.replace("-bold", ""))


@cache
def _has_arrived(file: str) -> bool:
    return devices().has_asset(ASSETS / "fonts" / file)


def forget_text() -> None:
    for cached in (_has_arrived, width_of, longest_word, rendered, wrapped, fitted):
        cached.cache_clear()


def _runs(text: str, face: Face) -> list[tuple[pygame.font.Font, str]]:
    """Returns the parts of a line from left to right, each with the font that draws it."""
    if text.isascii() and text.isprintable():
        return [(_font(f"{face.font}.ttf", face.size), text)]
    runs = [Run(text, False)]
    if has_right_to_left(text):
        runs = from_left_to_right(text, face.language in RIGHT_TO_LEFT or begins_right_to_left(text))
    found = []
    for run, is_right_to_left in runs:
        parts = [
            (file, "".join(it for _file, it in part)) for file, part in groupby(_with_fonts(run, face), itemgetter(0))
        ]
        for file, part in reversed(parts) if is_right_to_left else parts:
            if is_right_to_left and not _script_of(file):
                found.append((_font(file, face.size), part[::-1].translate(_MIRRORED)))
            else:
                found.append((_font(file, face.size, is_right_to_left), part))
    return found


def _with_fonts(text: str, face: Face) -> list[tuple[str, str]]:
    """Returns each letter that is drawn, with its font's file."""
    letters: list[tuple[str, str]] = []
    for letter in text:
        if letter in JOINERS + " " and letters and _script_of(letters[-1][0]):
            letters.append((letters[-1][0], letter))
        elif letter in _UNSEEN:
            continue
        elif not (file := font_file_for(letter, face.font, face.language)):
            letters.append(("regular.ttf", "\ufffd"))
        else:
            letters.append((file, letter) if _has_arrived(file) else ("regular.ttf", " "))
    return letters


def cluster_ends(text: str) -> list[int]:
    """Returns each length at which the text can be cut without parting a letter from its marks.

    >>> cluster_ends("क्षमा"), cluster_ends("เต่า")
    ([3, 5], [3, 4])
    """

    def is_inside(before: str, after: str) -> bool:
        is_joined = before in JOINERS + _LEADING_VOWELS or (combining(before) == _VIRAMA and before != "\u0bcd")
        return is_joined or category(after)[0] == "M" or after in JOINERS + _EMOJI_STYLES + "\u0e33"

    return [at for at in range(1, len(text) + 1) if at == len(text) or not is_inside(text[at - 1], text[at])]


@lru_cache(maxsize=8192)
def width_of(text: str, face: Face) -> int:
    return sum(font.size(run)[0] for font, run in _runs(text, face))


@lru_cache(maxsize=400)
def rendered(text: str, face: Face, colour: Colour) -> pygame.Surface:
    image = pygame.Surface((width_of(text, face), face.line_height), pygame.SRCALPHA)
    image.fill((*colour, 0))
    x = 0
    baseline = face.baseline
    for font, run in _runs(text, face):
        if width := font.size(run)[0]:
            image.blit(font.render(run, True, colour), (x, baseline - font.get_ascent()))
            x += width
    return image


def _words(text: str, face: Face, width: int) -> Iterator[str]:
    """Yields the words of a text. A name such as Shisen-Sho is split at its hyphen only if no line can hold it."""
    for word in re.findall(_ASCII_WORD if text.isascii() else _WORD, text):
        yield from re.split("(?<=-)", word) if width_of(word.rstrip(" "), face) > width else [word]


@lru_cache(maxsize=4096)
def longest_word(text: str, face: Face) -> int:
    """Returns the least width in which no word is broken."""
    words = (word for line in text.split("\n") for word in _words(line, face, 0))
    return max((width_of(word.rstrip(" "), face) for word in words), default=0)


@lru_cache(maxsize=4096)
def wrapped(text: str, face: Face, width: int) -> Block:
    """Breaks text into lines. A word too long for a line is broken, and the block then counts as clipped."""
    lines = []
    broken = False
    for paragraph in text.split("\n"):
        line = ""
        for word in [paragraph] if width_of(paragraph, face) <= width else _words(paragraph, face, width):
            if line and width_of((line + word).rstrip(" "), face) > width:
                lines.append(line.rstrip(" "))
                line = ""
            line += word
            while width_of(line.rstrip(" "), face) > width and (ends := cluster_ends(line)[:-1]):
                fits = next((end for end in reversed(ends) if width_of(line[:end], face) <= width), ends[0])
                lines.append(line[:fits])
                line = line[fits:]
                broken = True
        lines.append(line.rstrip(" "))
    if len(lines) > 1 and face.language in RIGHT_TO_LEFT and has_right_to_left(text):
        lines = [line if has_right_to_left(line) else f"\u200f{line}" for line in lines]  # so it keeps the direction
    return Block(face, tuple(lines), broken)


@lru_cache(maxsize=4096)
def fitted(text: str, face: Face, width: int, height: int, scale: float) -> Block:
    """Returns the text as large as fits a box that cannot grow, and cut short if it still does not fit."""
    least = min(face.size, round(_SMALLEST * scale))
    for size in (*range(face.size, least, -max(1, round(scale))), least):
        block = wrapped(text, Face(size, face.font, face.language), width)
        if block.height <= height and not block.clipped:
            return block if size == face.size else replace(block, shrunk=True)
    return cut_short(block, height)


def cut_short(block: Block, height: int) -> Block:
    kept = block.lines[: max(1, height // block.face.line_height)]
    if len(kept) < len(block.lines):
        end = max((end for end in cluster_ends(kept[-1]) if end <= len(kept[-1]) - 2), default=0)
        kept = (*kept[:-1], kept[-1][:end] + "…")
    return Block(block.face, kept, block.clipped or len(kept) < len(block.lines))
