"""What games and countries are called."""

from game.play.journey.countries import country_words
from game.scenes.presentations.table import PRESENTATIONS
from game.ui.language import _, say


def game_name(game: str) -> str:
    return _(PRESENTATIONS[game].name) if game in PRESENTATIONS else _("World Mahjong")


def country_name(country: str) -> str:
    return say(country_words(country))
