"""Text in any of our fonts' scripts: measured, wrapped, fitted and drawn."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import groupby

import pygame

from game.common.folders import ASSETS
from game.system.devices import devices
from game.ui.style import Colour, Look, Type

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
_JOINERS = "\u200c\u200d"  # they steer the shaping of the letters beside them
_EMOJI_STYLES = "\ufe0e\ufe0f\U0001f3fb\U0001f3fc\U0001f3fd\U0001f3fe\U0001f3ff"  # an outline has no colour to change
_OWN_FONTS = {"ja": "japanese.otf", "zh": "chinese.otf", "zh_TW": "traditional.otf", "ko": "korean.otf"}
_RIGHT_TO_LEFT = ("arabic.ttf", "hebrew.ttf")
_WIDE = "\u2e80-\u9fff\uff00-\uffef"
_OPENING = "（「『“("
_CLOSING = "、。，．！？：；）」』”ー…・ゃゅょっャュョッァィゥェォ,.!?:;)"
# A line may break after a space, and round Chinese and Japanese characters, but not before closing marks.
_WORD = rf"[{_OPENING}]*(?:[{_WIDE}]|[^ {_WIDE}{_OPENING}]+)[{_CLOSING}]* *| +|."
_ASCII_WORD = r"\(*[^ (]+ *| +|."  # the same, and ten times quicker to compile for the first frame
_SMALLEST = 9


@dataclass(frozen=True)
class Face:
    size: int
    font: str
    language: str

    @classmethod
    def of(cls, look: Look, style: Type) -> "Face":
        return cls(look.text_px(style), style.value[1], look.language)

    @property
    def line_height(self) -> int:
        return round(self.size * 1.36)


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
        """Draws the lines centred from top to bottom. `align` is 0 for left, 0.5 for centre and 1 for right."""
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
    files = (f"{font}.ttf", "bold.ttf", *own, *_OWN_FONTS.values(), *SHAPED_FONTS, *_FOR_NAMES)
    return next((file for file in files if ord(letter) in _coverage(file)), None)


def can_draw(letter: str) -> bool:
    return letter in _EMOJI_STYLES or font_file_for(letter, "bold", "en") is not None


@lru_cache(maxsize=48)
def _font(file: str, size: int) -> pygame.font.Font:
    font = pygame.font.Font(ASSETS / "fonts" / file, max(1, size))
    if file in SHAPED_FONTS:
        font.set_script(SHAPED_FONTS[file])
    if file in _RIGHT_TO_LEFT:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@cache
def _has_arrived(file: str) -> bool:
    return devices().has_asset(ASSETS / "fonts" / file)


def forget_text() -> None:
    for cached in (_has_arrived, width_of, longest_word, rendered, wrapped, fitted):
        cached.cache_clear()


def _runs(text: str, face: Face) -> list[tuple[pygame.font.Font, str]]:
    if text.isascii() and text.isprintable():
        return [(_font(f"{face.font}.ttf", face.size), text)]
    letters: list[tuple[str, str]] = []
    for letter in text:
        file = font_file_for(letter, face.font, face.language)
        if letter in _JOINERS and letters and letters[-1][0] in SHAPED_FONTS:
            file = letters[-1][0]
        elif letter in _JOINERS + _EMOJI_STYLES:
            continue
        if file and not _has_arrived(file):
            file = "regular.ttf"
            letter = " "
        letters.append((file, letter) if file else ("regular.ttf", "\ufffd"))
    return [(_font(file, face.size), run) for file, run in from_left_to_right(letters)]


def from_left_to_right(letters: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Letters with their fonts, as runs of one font. A number among right-to-left words takes its turn with them."""

    def runs(part: list[tuple[str, str]]) -> list[tuple[str, str]]:
        return [(file, "".join(letter for _, letter in run)) for file, run in groupby(part, key=lambda pair: pair[0])]

    def kind(file: str, letter: str) -> str:
        return "R" if file in _RIGHT_TO_LEFT else "L" if letter.isalpha() else "0" if letter.isdigit() else letter

    found: list[tuple[str, str]] = []
    done = 0
    for span in re.finditer("R(?:[^L]*R)?(?: ?0+)?", "".join(kind(*pair) for pair in letters)):
        own_font = letters[span.start()][0]
        part = [(own_font if letter == " " else file, letter) for file, letter in letters[span.start() : span.end()]]
        found += [*runs(letters[done : span.start()]), *reversed(runs(part))]
        done = span.end()
    return [*found, *runs(letters[done:])]


@lru_cache(maxsize=8192)
def width_of(text: str, face: Face) -> int:
    return sum(font.size(run)[0] for font, run in _runs(text, face))


@lru_cache(maxsize=400)
def rendered(text: str, face: Face, colour: Colour) -> pygame.Surface:
    image = pygame.Surface((width_of(text, face), face.line_height), pygame.SRCALPHA)
    image.fill((*colour, 0))
    x = 0
    baseline = round(face.size * 1.05)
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
            while len(line) > 1 and width_of(line.rstrip(" "), face) > width:
                fits = next((n for n in range(len(line) - 1, 1, -1) if width_of(line[:n], face) <= width), 1)
                lines.append(line[:fits])
                line = line[fits:]
                broken = True
        lines.append(line.rstrip(" "))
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
        kept = (*kept[:-1], kept[-1][:-2] + "…")
    return Block(block.face, kept, block.clipped or len(kept) < len(block.lines))
