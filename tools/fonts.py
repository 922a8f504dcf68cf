"""Cuts the game's fonts out of Debian's fonts-noto-core, fonts-noto-cjk-extra and fonts-symbola.

`python -m tools.fonts`. Beside every translated string they cover many scripts, for the names of players and layouts.
"""

import json
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from game.common.folders import ASSETS
from game.ui.language import LANGUAGES
from game.ui.text import TALL_SCRIPTS

CORE = Path("/usr/share/fonts/truetype/noto")
CJK = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Medium.ttc")
SYMBOLA = Path("/usr/share/fonts/truetype/ancient-scripts/Symbola_hint.ttf")
SCRIPTS = {
    "Arabic": (0x600, 0x6FF),
    "Hebrew": (0x590, 0x5FF),
    "Thai": (0xE00, 0xE7F),
    "Devanagari": (0x900, 0x97F),
    "Bengali": (0x980, 0x9FF),
    "Gurmukhi": (0xA00, 0xA7F),
    "Gujarati": (0xA80, 0xAFF),
    "Tamil": (0xB80, 0xBFF),
    "Telugu": (0xC00, 0xC7F),
    "Kannada": (0xC80, 0xCFF),
    "Malayalam": (0xD00, 0xD7F),
    "Sinhala": (0xD80, 0xDFF),
    "Lao": (0xE80, 0xEFF),
    "Khmer": (0x1780, 0x17FF),
    "Myanmar": (0x1000, 0x109F),
    "Armenian": (0x530, 0x58F),
    "Georgian": (0x10A0, 0x10FF),
    "Ethiopic": (0x1200, 0x137F),
}
JAPANESE = 0
KOREAN = 1
CHINESE = 2
TRADITIONAL = 3  # faces in that collection


def between(*bounds: tuple[int, int]) -> set[int]:
    return {code for first, last in bounds for code in range(first, last + 1)}


def in_rows(encoding: str, rows: Iterable[int]) -> set[int]:
    """The characters in these rows of a national two-byte character set."""
    pairs = (bytes((0xA0 + row, cell)) for row in rows for cell in range(0xA1, 0xFF))
    return {ord(text) for pair in pairs if len(text := pair.decode(encoding, errors="ignore")) == 1}


def in_big5() -> set[int]:
    pairs = (bytes((row, cell)) for row in range(0xA4, 0xFA) for cell in range(0x40, 0xFF))
    return {ord(text) for pair in pairs if len(text := pair.decode("big5", errors="ignore")) == 1 and text >= "\u4e00"}


def translated(language: str) -> set[int]:
    path = ASSETS / "translations" / f"{language}.po"
    return set(map(ord, LANGUAGES[language] + (path.read_text(encoding="utf-8") if path.exists() else "")))


def cut(name: str, source: Path, wanted: set[int], face: int = -1) -> list[list[int]]:
    """Writes the subset and returns the ranges that it covers."""
    font = TTFont(source, fontNumber=face, recalcTimestamp=False)
    options = subset.Options(name_IDs=["*"], notdef_outline=True)
    options.hinting = source != SYMBOLA
    if face >= 0:
        options.layout_features = []
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=wanted)
    subsetter.subset(font)
    font.save(ASSETS / "fonts" / name)
    ranges: list[list[int]] = []
    for code in sorted(font.getBestCmap()):
        if ranges and ranges[-1][1] == code - 1:
            ranges[-1][1] = code
        else:
            ranges.append([code, code])
    return ranges


def main() -> None:
    (ASSETS / "fonts").mkdir(exist_ok=True)
    european = between((0x20, 0x24F), (0x300, 0x4FF), (0x1E00, 0x1EFF), (0x2000, 0x206F), (0x20AC, 0x20AC))
    european |= between((0x2122, 0x2122), (0x2212, 0x2212), (0xFFFD, 0xFFFD))
    european |= between((0x2C6, 0x2C7), (0x2D8, 0x2DD))  # accents by themselves, as on the typing pad's keys
    jamo = between((0x3131, 0x3163))  # Korean letters by themselves, likewise
    signs = between(
        (0x2190, 0x2193), (0x25A1, 0x25A1), (0x25B3, 0x25B3), (0x25CB, 0x25CB), (0x3000, 0x30FF), (0xFF01, 0xFF5E)
    )
    plans: dict[str, tuple[Path, set[int]] | tuple[Path, set[int], int]] = {
        "regular.ttf": (CORE / "NotoSans-Regular.ttf", european),
        "bold.ttf": (CORE / "NotoSans-Bold.ttf", european),
        "title.ttf": (
            CORE / "NotoSerif-Bold.ttf",
            between(
                (0x20, 0x17F),
                (0x1A0, 0x1B0),
                (0x218, 0x21B),
                (0x384, 0x3CE),
                (0x400, 0x45F),
                (0x490, 0x491),
                (0x1EA0, 0x1EF9),
                (0x2010, 0x2026),
            ),
        ),
        "japanese.otf": (CJK, signs | in_rows("euc_jp", [1, 2, *range(16, 48)]) | translated("ja"), JAPANESE),
        "chinese.otf": (CJK, signs | in_rows("gb2312", range(16, 56)) | translated("zh"), CHINESE),
        "traditional.otf": (CJK, signs | translated("zh_TW"), TRADITIONAL),
        "korean.otf": (CJK, jamo | in_rows("euc_kr", range(16, 41)) | translated("ko"), KOREAN),
        "emoji.ttf": (SYMBOLA, between((0x2600, 0x27BF), (0x2B50, 0x2B55), (0x1F300, 0x1F6FF), (0x1F900, 0x1F9FF))),
    }
    for script, letters in SCRIPTS.items():
        wanted = between((0x20, 0x20), (0x964, 0x965), (0x200C, 0x200D), (0x25CC, 0x25CC), letters)
        plans[f"{script.lower()}.ttf"] = (CORE / f"NotoSans{script}-Regular.ttf", wanted)
        if script.lower() in TALL_SCRIPTS.values():
            plans[f"{script.lower()}-bold.ttf"] = (CORE / f"NotoSans{script}-Bold.ttf", wanted)
    common_han = plans["japanese.otf"][1] | plans["chinese.otf"][1] | plans["traditional.otf"][1]
    han = (
        in_big5()
        | in_rows("gb2312", range(56, 88))
        | in_rows("euc_jp", range(48, 85))
        | set(map(ord, "髙﨑𠮷玥珺喆堃昇"))
    )
    plans["rare-han.otf"] = (CJK, han - common_han, TRADITIONAL)
    (ASSETS / "fonts" / "coverage").mkdir(exist_ok=True)
    for name, plan in plans.items():
        index = json.dumps(cut(name, *plan), separators=(",", ":"))
        (ASSETS / "fonts" / "coverage" / f"{name}.json").write_text(index + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
