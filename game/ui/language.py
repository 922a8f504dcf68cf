"""The language of every string on screen."""

import gettext
from datetime import date

import pygame

from game.folders import ASSETS
from game.phrases import N_, Phrase

LANGUAGES = {
    "en": "English",
    "ja": "日本語",
    "zh": "简体中文",
    "es": "Español",
    "fr": "Français",
    "de": "Deutsch",
    "pt": "Português",
    "it": "Italiano",
}
_MONTHS = N_("January February March April May June July August September October November December")
_catalogue: gettext.NullTranslations = gettext.NullTranslations()


def system_language() -> str:
    wanted = (locale["language"] for locale in pygame.system.get_pref_locales())
    return next((language for language in wanted if language in LANGUAGES), "en")


def use_language(language: str) -> None:
    global _catalogue
    if language == "en":
        _catalogue = gettext.NullTranslations()
    else:
        with (ASSETS / "translations" / f"{language}.mo").open("rb") as file:
            _catalogue = gettext.GNUTranslations(file)


def _(message: str) -> str:
    return message and _catalogue.gettext(message)


def ngettext(one: str, several: str, count: int) -> str:
    return _catalogue.ngettext(one, several, count).format(count=count)


def say(phrase: Phrase) -> str:
    return _(phrase.template).format(**phrase.values)


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes}:{second:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{second:02}"


def number_text(number: int) -> str:
    # TRANSLATORS: one thousand; only the mark between 1 and 000 is used.
    return f"{number:,}".replace(",", _("1,000")[1:-3]).replace("-", "−")


def month_text(day: date) -> str:
    return _("{month} {year}").format(month=_(_MONTHS).split()[day.month - 1], year=day.year)


def day_text(day: date) -> str:
    return _("{day} {month}").format(day=day.day, month=_(_MONTHS).split()[day.month - 1])
