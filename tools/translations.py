"""Brings each `.po` file up to date with the source, and compiles it: `python -m tools.translations [LANGUAGE ...]`.

Prints what is still untranslated. Run `python -m tools.fonts` afterwards, in case a new character is needed.
"""

import ast
import io
import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import cache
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

from game import __version__
from game.common.folders import ASSETS
from game.layouts.shipped import shipped_layouts
from game.ui.language import CUSTOMS_FILE, LANGUAGES

FOLDER = ASSETS / "translations"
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


def source_catalogue(language: str) -> Catalog:
    catalogue = Catalog(
        language,
        header_comment=_HEADER,
        project="Three Sparrows",
        version=__version__,
        msgid_bugs_address=" ",
        creation_date=_DATE,
        revision_date=_DATE,
        last_translator="model-written",
        language_team="none",
        fuzzy=False,
    )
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
    path = FOLDER / f"{language}.po"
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
        if english and not (forms and all(form and fields(form) == fields(english) for form in forms)):
            found.append(english)
    return found


def compiled(catalogue: Catalog) -> bytes:
    output = io.BytesIO()
    write_mo(output, catalogue)
    return output.getvalue()


def customs() -> str:
    """From CLDR: how each language writes dates and thousands, and where the week starts on another day than Monday."""

    def of(language: str) -> dict[str, object]:
        locale = Locale.parse(language)
        days = [date(2345, month, 27) for month in range(1, 13)]
        return {
            "territory": locale.territory or get_global("likely_subtags")[language].split("_")[-1],
            "thousands": get_group_symbol(locale).replace("\u202f", "\xa0"),
            "decimal": get_decimal_symbol(locale),
            "weekdays": [locale.days["stand-alone"]["abbreviated"][day] for day in range(7)],
            "letters": [locale.days["stand-alone"]["narrow"][day] for day in range(7)],
            "day": [format_skeleton("MMMMd", day, locale=locale).replace("27", "{day}") for day in days],
            "dated": [
                format_skeleton("yMMMd", day, locale=locale)
                .replace("27", "{day}")
                .replace("2345", "{year}")
                .replace("\u202f", "\xa0")
                for day in days
            ],
            "month": [format_skeleton("yMMMM", day, locale=locale).replace("2345", "{year}") for day in days],
        }

    first_days = {}
    for territory in sorted(filter(str.isalpha, map(str, Locale("en").territories))):
        likely = get_global("likely_subtags").get(f"und_{territory}", f"en_{territory}")
        with suppress(UnknownLocaleError):
            first_days[territory] = Locale.parse(likely).first_week_day
    tables = {
        "languages": {language: of("en_GB" if language == "en" else language) for language in LANGUAGES},
        "first_weekdays": {territory: day for territory, day in first_days.items() if day},
    }
    return json.dumps(tables, ensure_ascii=False, separators=(",", ":")).replace("\u202f", "\xa0") + "\n"


def main(languages: list[str]) -> None:
    CUSTOMS_FILE.write_text(customs(), encoding="utf-8")
    for language in languages or TRANSLATED:
        catalogue = updated(language)
        with (FOLDER / f"{language}.po").open("wb") as file:
            write_po(file, catalogue, width=0, include_lineno=False)
        (FOLDER / f"{language}.mo").write_bytes(compiled(catalogue))
        for english in faults(catalogue):
            print(f"{language}: {english}")


if __name__ == "__main__":
    main(sys.argv[1:])
