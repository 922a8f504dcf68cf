"""A country's postcard, and the album."""

from functools import lru_cache, partial

import pygame
from pygame import Surface

from game.play.journey.countries import COUNTRY_FACTS
from game.play.journey.progress import postcards
from game.rules.world.tiles import COUNTRIES
from game.scenes.names import country_name
from game.scenes.parts.earnable import Earnable
from game.scenes.parts.frames import Dialog, Page, heading
from game.scenes.scene import Stage
from game.storage.records import Records
from game.ui.images.landscapes import postcard
from game.ui.language import _
from game.ui.style import BLACK, IVORY, WHITE, Look, Type, mix
from game.ui.widgets.basic import Label, Picture, Widget, note
from game.ui.widgets.boxes import Column, Grid, Panel
from game.ui.widgets.buttons import Card, switch

_TO_COME = 0.74  # of the table's colour, over a postcard that is not yet earned


def postcard_picture(country: str, height: float, is_earned: bool = True) -> Picture:
    def paint(look: Look, width: int, height: int) -> Surface:
        height = min(height, width * 2 // 3)
        return small_postcard(look, country, (height * 3 // 2, height), is_earned)

    return Picture(paint, height, words=_(COUNTRY_FACTS[country].landmark))


def framed(look: Look, country: str, size: tuple[int, int], is_earned: bool = True) -> Surface:
    image = Surface(size, depth=32)
    rim = max(2, min(size) // 36)
    image.fill(IVORY)
    if picture := postcard(country, (image.width - 2 * rim, image.height - 2 * rim)):
        image.blit(picture, (rim, rim))
    if not is_earned:
        image.fill(mix(WHITE, BLACK, _TO_COME), special_flags=pygame.BLEND_RGB_MULT)
        image.fill(mix(BLACK, look.theme.panel, _TO_COME), special_flags=pygame.BLEND_RGB_ADD)
    return image


small_postcard = lru_cache(maxsize=len(COUNTRIES) + 1)(framed)


class PostcardDialog(Dialog):
    name = "postcard"
    widest = 760
    closes_by_a_tap_outside = True

    def __init__(self, host: Stage, country: str, is_earned: bool = True) -> None:
        super().__init__(host)
        self._country = country
        self._is_earned = is_earned

    def content(self) -> Widget:
        host = self.host
        facts = COUNTRY_FACTS[self._country]
        height = min(440, host.area.width / host.look.scale * 0.58, host.area.height / host.look.scale * 0.45)
        title = heading(f"{_(facts.name)} · {_(facts.landmark)}")
        about = _(facts.about) if self._is_earned else _("Win all eight stops of a country to get its postcard.")
        return Column(postcard_picture(self._country, height, self._is_earned), title, Label(about))

    def footer(self) -> Widget:
        def use(on: bool) -> None:
            self.host.change_settings(table_picture=self._country if on else "")

        if not self._is_earned:
            return self.close_button()
        is_used = self.host.settings.table_picture == self._country
        return Grid([switch("table-picture", _("Table picture"), "postcard", is_used, use), self.close_button()], 220)


class AlbumScene(Page):
    name = "album"
    widest = 1500

    def __init__(self, host: Stage, records: Records) -> None:
        super().__init__(host)
        self._earned = postcards(records)

    def title(self) -> str:
        return _("Album")

    def content(self) -> Widget:
        about = note(_("Win all eight stops of a country to get its postcard."))
        return Column(
            about if len(self._earned) < len(COUNTRIES) else None,
            Grid(map(self._card, COUNTRIES), 1.4 * self._height, even=False),
        )

    @property
    def _height(self) -> int:
        return 150 if self.host.look.is_tablet else 104

    def _card(self, country: str) -> Widget:
        name = Label(country_name(country), Type.LABEL, IVORY if country in self._earned else None, 0.5, lines=1)
        if country not in self._earned:
            return Panel(Earnable(False, Column(postcard_picture(country, self._height, False), name, gap=4)), 8)
        face = Column(postcard_picture(country, self._height), name, gap=4)
        return Card(f"postcard-{country}", face, partial(self.host.push, PostcardDialog(self.host, country)), 8)
