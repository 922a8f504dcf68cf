"""A country's postcard, and the album."""

from functools import lru_cache, partial

from pygame import Surface

from game.play.journey.countries import COUNTRY_FACTS
from game.play.journey.progress import postcards
from game.rules.world.tiles import COUNTRIES
from game.scenes.names import country_name
from game.scenes.parts.earnable import Earnable
from game.scenes.parts.frames import Dialog, Page, heading, is_short
from game.scenes.scene import Stage
from game.storage.records import Records
from game.ui.images.atlas import icon
from game.ui.images.landscapes import postcard
from game.ui.language import _
from game.ui.style import IVORY, Look, Type
from game.ui.widgets.basic import Label, Picture, Widget, note
from game.ui.widgets.boxes import Column, Grid, Panel
from game.ui.widgets.buttons import Card, switch

_IN_ALBUM = 104  # logical pixels high


def postcard_picture(country: str, height: float) -> Picture:
    return Picture(lambda look, *size: _framed(look, country, size), height, words=_(COUNTRY_FACTS[country].landmark))


def blank_postcard(height: float) -> Picture:
    return Picture(
        lambda look, _width, height: icon("postcard", min(height // 2, look.px(72)), look.theme.faint), height
    )


@lru_cache(maxsize=len(COUNTRIES) + 1)
def _framed(look: Look, country: str, room: tuple[int, int]) -> Surface:
    height = min(room[1], room[0] * 2 // 3)
    image = Surface((height * 3 // 2, height), depth=32)
    rim = max(2, height // 36)
    image.fill(IVORY)
    if picture := postcard(country, (image.width - 2 * rim, height - 2 * rim)):
        image.blit(picture, (rim, rim))
    return image


class PostcardDialog(Dialog):
    name = "postcard"
    widest = 760
    closes_by_a_tap_outside = True

    def __init__(self, host: Stage, country: str) -> None:
        super().__init__(host)
        self._country = country

    def content(self) -> Widget:
        host = self.host
        facts = COUNTRY_FACTS[self._country]
        height = min(440, host.area.width / host.look.scale * 0.58, host.area.height / host.look.scale * 0.45)
        title = heading(f"{_(facts.name)} · {_(facts.landmark)}")
        return Column(postcard_picture(self._country, height), title, None if is_short(host) else Label(_(facts.about)))

    def footer(self) -> Widget:
        def use(on: bool) -> None:
            self.host.change_settings(table_picture=self._country if on else "")

        is_used = self.host.settings.table_picture == self._country
        return Grid([switch("table-picture", _("Table picture"), "postcard", is_used, use), self.close_button()], 220)


class AlbumScene(Page):
    name = "album"
    widest = 1000

    def __init__(self, host: Stage, records: Records) -> None:
        super().__init__(host)
        self._earned = postcards(records)

    def title(self) -> str:
        return _("Album")

    def content(self) -> Widget:
        about = note(_("Win all eight stops of a country to get its postcard."))
        return Column(
            about if len(self._earned) < len(COUNTRIES) else None, Grid(map(self._card, COUNTRIES), 160, even=False)
        )

    def _card(self, country: str) -> Widget:
        name = Label(country_name(country), Type.LABEL, IVORY if country in self._earned else None, 0.5, lines=1)
        if country not in self._earned:
            return Panel(Earnable(False, Column(blank_postcard(_IN_ALBUM), name, gap=4)), 8)
        face = Column(postcard_picture(country, _IN_ALBUM), name, gap=4)
        return Card(f"postcard-{country}", face, partial(self.host.push, PostcardDialog(self.host, country)), 8)
