"""The language of every string on screen, and the customs that go with it."""

import gettext
import json
import re
from collections.abc import Iterable
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from game.common.clock import whole_tenths
from game.common.folders import ASSETS
from game.common.phrases import Amount, Duration, ExactDuration, Oriented, Phrase, Plural, Words
from game.system.devices import devices
from game.ui.style import RIGHT_TO_LEFT
from game.ui.text_order import isolated

LANGUAGES = {
    "en": "English",
    "ja": "日本語",
    "zh": "简体中文",
    "es": "Español",
    "fr": "Français",
    "de": "Deutsch",
    "pt": "Português",
    "it": "Italiano",
    "zh_TW": "繁體中文",
    "ko": "한국어",
    "ru": "Русский",
    "uk": "Українська",
    "pl": "Polski",
    "nl": "Nederlands",
    "tr": "Türkçe",
    "vi": "Tiếng Việt",
    "ar": "العربية",
    "he": "עברית",
    "fa": "فارسی",
    "ur": "اردو",
    "hi": "हिन्दी",
    "bn": "বাংলা",
    "ta": "தமிழ்",
    "te": "తెలుగు",
    "th": "ไทย",
    "id": "Bahasa Indonesia",
    "ms": "Bahasa Melayu",
    "fil": "Filipino",
    "sw": "Kiswahili",
    "el": "Ελληνικά",
    "cs": "Čeština",
    "sk": "Slovenčina",
    "hu": "Magyar",
    "ro": "Română",
    "bg": "Български",
    "sv": "Svenska",
    "da": "Dansk",
    "nb": "Norsk",
    "fi": "Suomi",
    "ca": "Català",
}
# These are for the locales whose first part is not enough, or is another code for one of ours.
LANGUAGE_ALIASES = {
    **dict.fromkeys(("zh_TW", "zh_HK", "zh_MO", "zh_Hant"), "zh_TW"),
    "nn": "nb",
    "no": "nb",
    "tl": "fil",
    "iw": "he",
    "in": "id",
}
TRANSLATIONS = ASSETS / "translations"
_catalogue: gettext.NullTranslations = gettext.NullTranslations()
_language = "en"
_is_upright = False


def system_language() -> str:
    return language_for(devices().locales())


def language_in_use(chosen: str) -> str:
    return chosen if chosen in LANGUAGES else system_language()


def language_for(locales: Iterable[str]) -> str:
    """
    >>> language_for(["eu_ES", "no_NO", "en"])
    'nb'
    """
    codes = (code for locale in locales for code in ("_".join(locale.split("_")[:2]), locale.partition("_")[0]))
    wanted = (LANGUAGE_ALIASES.get(code, code) for code in codes)
    return next((language for language in wanted if language in LANGUAGES), "en")


def use_language(language: str) -> None:
    global _catalogue, _language
    path = TRANSLATIONS / f"{language}.mo"
    _catalogue = _read(path) if language != "en" and devices().has_asset(path) else gettext.NullTranslations()
    _language = language


@cache
def _read(path: Path) -> gettext.GNUTranslations:
    with path.open("rb") as file:
        return gettext.GNUTranslations(file)


def use_orientation(is_upright: bool) -> None:
    global _is_upright
    _is_upright = is_upright


class _Template(str):
    """A sentence with fields. What is put into them, such as a player's name, cannot disturb its order."""

    def format(self, *_unnamed: object, **values: object) -> str:
        return super().format(**{name: apart(it) if isinstance(it, str) else it for name, it in values.items()})


def apart(text: str) -> str:
    """Returns text that is to stand within a sentence, isolated if it runs the other way."""
    return isolated(text, _language in RIGHT_TO_LEFT)


def _(message: str) -> str:
    text = message and _catalogue.gettext(message)
    return _Template(text) if "{" in text else text


def ngettext(one: str, several: str, count: int, **values: object) -> str:
    return _Template(_catalogue.ngettext(one, several, count)).format(count=number_text(count), **values)


def say(phrase: Words) -> str:
    match phrase:
        case Oriented() if _is_upright:
            return say(phrase.upright)
        case Plural():
            return ngettext(*phrase.forms, phrase.count)
        case Phrase():
            values = {name: say(value) if isinstance(value, Words) else value for name, value in phrase.values.items()}
            return _(phrase.template).format(**values)
        case ExactDuration():
            tenths = whole_tenths(phrase)
            return f"{clock_text(tenths // 10)}{_customs()['decimal']}{tenths % 10}"
        case Duration():
            return clock_text(phrase)
        case Amount():
            return number_text(phrase)
        case date():
            return day_text(phrase)
    return phrase


def say_all(parts: Iterable[Words | None]) -> str:
    said = [text for part in parts if part is not None and (text := say(part))]
    return " · ".join(map(apart, said) if len(said) > 1 else said)


def labelled(label: str, value: str) -> str:
    return _("{label}: {value}").format(label=label, value=value)


def bracketed(text: str, aside: str) -> str:
    return _("{text} ({aside})").format(text=text, aside=aside)


def _customs() -> dict[str, Any]:
    """Returns CLDR's facts for the language, which `tools/translations.py` takes from Babel."""
    return _facts_in(_language if isinstance(_catalogue, gettext.GNUTranslations) else "en")


@cache
def _facts_in(name: str) -> dict[str, Any]:
    found: dict[str, Any] = json.loads((TRANSLATIONS / f"{name}.json").read_bytes())
    return found


def first_weekday() -> int:
    """Returns the day on which the player's week starts. Monday is 0."""
    day: int = _facts_in("first_weekdays").get(devices().territory() or _customs()["territory"], 0)
    return day


def weekday_names(as_letters: bool = False) -> list[str]:
    """Returns the short names of the days, from Monday."""
    names: list[str] = _customs()["letters" if as_letters else "weekdays"]
    return names


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes}:{second:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{second:02}"


def number_text(number: int) -> str:
    text = str(abs(number))
    if len(text) > 3:  # the last group has three digits everywhere, and in India the others have two
        groups = re.findall(f".{{1,{_customs()['group']}}}", text[-4::-1])
        text = _customs()["thousands"].join([*(group[::-1] for group in reversed(groups)), text[-3:]])
    sign = "\u200e−" if _language in RIGHT_TO_LEFT else "−"  # the mark keeps the sign to the left of its number
    return sign + text if number < 0 else text


def month_text(day: date) -> str:
    return _date_text("month", day)


def day_text(day: date) -> str:
    return _date_text("day", day)


def dated_text(day: date) -> str:
    """Returns a date with its year, for what is kept for years."""
    return _date_text("dated", day)


def _date_text(form: str, day: date) -> str:
    template: str = _customs()[form][day.month - 1]
    return template.format(day=day.day, year=day.year)
