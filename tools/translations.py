"""Brings each `.po` file up to date with the source, and compiles it: `python -m tools.translations [LANGUAGE ...]`.

Prints what is still untranslated. Run `python -m tools.fonts` afterwards, in case a new character is needed.
"""

import ast
import ctypes
import io
import json
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import cache
from itertools import pairwise
from pathlib import Path
from string import Formatter
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from babel.dates import format_skeleton
from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from babel.numbers import get_decimal_symbol, get_group_symbol
from babel.plural import to_gettext

from game.common.folders import ASSETS
from game.layouts.shipped import shipped_layouts
from game.ui.language import LANGUAGES, TRANSLATIONS

TRANSLATED = [language for language in LANGUAGES if language != "en"]
_MARKS = {
    "_": None,
    "N_": None,
    "ngettext": (1, 2),
    "Phrase": (1,),
    "Plural": (1, 2),
    "LayoutError": (1,),
    "BackupError": (1,),
    "CodeError": (1,),
    "PictureError": (1,),
}
_PLURAL_CATEGORIES = ("zero", "one", "two", "few", "many", "other")
_DATE = datetime(2026, 12, 25, tzinfo=UTC)  # fixed, so that a run with nothing new changes no file
_HEADER = "# Three Sparrows. Model-written: made by a language model, and not checked by native speakers."


@cache
def _extracted() -> list[Any]:
    return list(extract_from_dir(ASSETS.parent / "game", keywords=_MARKS, comment_tags=["TRANSLATORS:"]))


@cache
def _inside_f_strings() -> list[tuple[str, str]]:
    """Babel finds these only on some versions of Python."""
    source = ASSETS.parent / "game"
    return [(path.relative_to(source).as_posix(), text) for path in sorted(source.rglob("*.py")) for text in _in(path)]


def _in(path: Path) -> Iterator[str]:
    strings = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.JoinedStr))
    for node in (node for string in strings for node in ast.walk(string)):
        match node:
            case ast.Call(ast.Name("_"), [ast.Constant(str(text))]):
                yield text


def plural_forms(language: str) -> dict[str, list[int]]:
    """Returns CLDR's plural categories that counts up to 1,000 can fall in, each with those counts."""
    rule = Locale.parse(language).plural_form
    found = {name: [count for count in range(1001) if rule(count) == name] for name in _PLURAL_CATEGORIES}
    return {name: counts for name, counts in found.items() if counts}


def _plural_expression(language: str) -> str:
    *tested, _the_rest = plural_forms(language)
    rules = Locale.parse(language).plural_form.rules
    return to_gettext({name: rules[name] for name in tested}).partition("plural=")[2].rstrip(";")


def source_catalogue(language: str) -> Catalog:
    catalogue = Catalog(
        language,
        header_comment=_HEADER,
        project="Three Sparrows",
        version="1",
        msgid_bugs_address=" ",
        creation_date=_DATE,
        revision_date=_DATE,
        last_translator="model-written",
        language_team="none",
        fuzzy=False,
    )
    forms = plural_forms(language)
    catalogue.mime_headers = [("Plural-Forms", f"nplurals={len(forms)}; plural={_plural_expression(language)};")]
    for file, _line, message, comments, _context in _extracted():
        catalogue.add(message, locations=[(file, 0)], auto_comments=comments)
    for file, message in _inside_f_strings():
        catalogue.add(message, locations=[(file, 0)])
    for layout in shipped_layouts():
        for text in (layout.name, layout.description):
            catalogue.add(text, locations=[("levels", 0)])
    return catalogue


def updated(language: str) -> Catalog:
    catalogue = source_catalogue(language)
    path = TRANSLATIONS / f"{language}.po"
    old = read_po(io.BytesIO(path.read_bytes())) if path.exists() else Catalog()
    for message in catalogue:
        if message.id and (known := old.get(message.id)):
            message.string = known.string
    return catalogue


def faults(catalogue: Catalog) -> list[str]:
    """Messages with no translation, or with other `{fields}` than the English."""

    def fields(text: str) -> set[str]:
        return {field for _, field, _, _ in Formatter().parse(text) if field}

    found = []
    for message in catalogue:
        english = message.id if isinstance(message.id, str) else message.id[-1]
        forms = [message.string or ""] if not isinstance(message.string, tuple | list) else message.string
        # A form for just one count, such as Arabic's dual, may leave the number out.
        optional = {"count"} if message.pluralizable else set()
        is_whole = len(forms) == (catalogue.num_plurals if message.pluralizable else 1) and fields(forms[-1]) == fields(
            english
        )
        if english and not (
            is_whole and all(form and fields(form) | optional == fields(english) | optional for form in forms)
        ):
            found.append(english)
    return found


def compiled(catalogue: Catalog) -> bytes:
    output = io.BytesIO()
    write_mo(output, catalogue)
    return output.getvalue()


def customs(language: str) -> dict[str, object]:
    """Returns how a language writes dates and numbers, by CLDR."""
    locale = Locale.parse("en_GB" if language == "en" else language)
    days = [date(2345, month, 27) for month in range(1, 13)]

    def templates(skeleton: str) -> list[str]:
        return [
            format_skeleton(skeleton, it, locale=locale).replace("27", "{day}").replace("2345", "{year}") for it in days
        ]

    return {
        "territory": locale.territory or get_global("likely_subtags")[language].split("_")[-1],
        "thousands": get_group_symbol(locale),
        "group": locale.decimal_formats[None].grouping[1],
        "decimal": get_decimal_symbol(locale),
        "weekdays": [locale.days["stand-alone"]["abbreviated"][day] for day in range(7)],
        "letters": [locale.days["stand-alone"]["narrow"][day] for day in range(7)],
        "day": templates("MMMMd"),
        "dated": templates("yMMMd"),
        "month": templates("yMMMM"),
    }


def first_weekdays() -> dict[str, int]:
    """Returns the territories whose week starts on another day than Monday, by CLDR."""
    first_days = {}
    for territory in sorted(filter(str.isalpha, map(str, Locale("en").territories))):
        likely = get_global("likely_subtags").get(f"und_{territory}", f"en_{territory}")
        with suppress(UnknownLocaleError):
            first_days[territory] = Locale.parse(likely).first_week_day
    return {territory: day for territory, day in first_days.items() if day}


def _write_json(name: str, facts: object) -> None:
    text = json.dumps(facts, ensure_ascii=False, separators=(",", ":")).replace("\u202f", "\xa0")
    (TRANSLATIONS / f"{name}.json").write_text(text + "\n", encoding="utf-8")


def _with_word_breaks(text: str) -> str:
    """Puts an invisible space between Thai words, where a line may break. It needs Debian's libthai0."""
    find_breaks = ctypes.CDLL("libthai.so.0").th_brk_wc_find_breaks

    def parted(found: re.Match[str]) -> str:
        words = found[0]
        breaks = (ctypes.c_int * len(words))()
        count = find_breaks(None, ctypes.c_wchar_p(words), breaks, len(words))
        return "\u200b".join(words[start:end] for start, end in pairwise([0, *breaks[:count], len(words)]))

    return re.sub("[\u0e01-\u0e5b]+", parted, text.replace("\u200b", ""))


def write_language(language: str, catalogue: Catalog) -> None:
    for message in (it for it in catalogue if it.id and it.string) if language == "th" else ():
        forms = message.string or ""
        message.string = _with_word_breaks(forms) if isinstance(forms, str) else tuple(map(_with_word_breaks, forms))
    with (TRANSLATIONS / f"{language}.po").open("wb") as file:
        write_po(file, catalogue, width=0, include_lineno=False)
    (TRANSLATIONS / f"{language}.mo").write_bytes(compiled(catalogue))
    _write_json(language, customs(language))


def main(languages: list[str]) -> None:
    _write_json("en", customs("en"))
    _write_json("first_weekdays", first_weekdays())
    for language in languages or TRANSLATED:
        write_language(language, catalogue := updated(language))
        for english in faults(catalogue):
            print(f"{language}: {english}")


if __name__ == "__main__":
    main(sys.argv[1:])
