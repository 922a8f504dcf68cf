"""The language of every string on screen, and the customs that go with it."""

import gettext
import json
from collections.abc import Iterable
from datetime import date
from functools import cache
from typing import Any

from game.common.clock import whole_tenths
from game.common.folders import ASSETS
from game.common.phrases import Amount, Duration, ExactDuration, Oriented, Phrase, Plural, Words
from game.system.devices import devices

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
}
LANGUAGE_ALIASES = dict.fromkeys(
    ("zh_TW", "zh_HK", "zh_MO", "zh_Hant"), "zh_TW"
)  # for locales whose first part is not enough
CUSTOMS_FILE = ASSETS / "translations" / "customs.json"
_catalogue: gettext.NullTranslations = gettext.NullTranslations()
_language = "en"
_is_upright = False


def system_language() -> str:
    return language_for(devices().locales())


def language_in_use(chosen: str) -> str:
    return chosen if chosen in LANGUAGES else system_language()


def language_for(locales: Iterable[str]) -> str:
    """
    >>> language_for(["sv_SE", "de_AT", "en"])
    'de'
    """
    wanted = (LANGUAGE_ALIASES.get("_".join(locale.split("_")[:2])) or locale.partition("_")[0] for locale in locales)
    return next((language for language in wanted if language in LANGUAGES), "en")


def use_language(language: str) -> None:
    global _catalogue, _language
    path = ASSETS / "translations" / f"{language}.mo"
    if language == "en" or not devices().has_asset(path):
        _catalogue = gettext.NullTranslations()
    else:
        with path.open("rb") as file:
            _catalogue = gettext.GNUTranslations(file)
    _language = language


def use_orientation(is_upright: bool) -> None:
    global _is_upright
    _is_upright = is_upright


def _(message: str) -> str:
    return message and _catalogue.gettext(message)


def ngettext(one: str, several: str, count: int, **values: object) -> str:
    return _catalogue.ngettext(one, several, count).format(count=number_text(count), **values)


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
            return f"{clock_text(tenths // 10)}{_customs()['languages'][_language]['decimal']}{tenths % 10}"
        case Duration():
            return clock_text(phrase)
        case Amount():
            return number_text(phrase)
        case date():
            return day_text(phrase)
    return phrase


def say_all(parts: Iterable[Words | None]) -> str:
    return " · ".join(filter(None, (say(part) for part in parts if part is not None)))


def labelled(label: str, value: str) -> str:
    return _("{label}: {value}").format(label=label, value=value)


def bracketed(text: str, aside: str) -> str:
    return _("{text} ({aside})").format(text=text, aside=aside)


@cache
def _customs() -> dict[str, Any]:
    """Returns CLDR's facts, which `tools/translations.py` takes from Babel."""
    found: dict[str, Any] = json.loads(CUSTOMS_FILE.read_bytes())
    return found


def first_weekday() -> int:
    """Returns the day on which the player's week starts. Monday is 0."""
    territory = devices().territory() or _customs()["languages"][_language]["territory"]
    day: int = _customs()["first_weekdays"].get(territory, 0)
    return day


def weekday_names(as_letters: bool = False) -> list[str]:
    """Returns the short names of the days, from Monday."""
    names: list[str] = _customs()["languages"][_language]["letters" if as_letters else "weekdays"]
    return names


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes}:{second:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{second:02}"


def number_text(number: int) -> str:
    text = f"{number:,}".replace("-", "−")
    return text.replace(",", _customs()["languages"][_language]["thousands"]) if "," in text else text


def month_text(day: date) -> str:
    return _date_text("month", day)


def day_text(day: date) -> str:
    return _date_text("day", day)


def dated_text(day: date) -> str:
    """Returns a date with its year, for what is kept for years."""
    return _date_text("dated", day)


def _date_text(form: str, day: date) -> str:
    template: str = _customs()["languages"][_language][form][day.month - 1]
    return template.format(day=day.day, year=day.year)
