"""The first screen: one obvious next thing, and then all the rest."""

from functools import lru_cache, partial

from pygame import Rect, Surface

from game.play.games.day_words import day_words
from game.play.journey.progress import country_of_stop, next_stop, place_in_country, star_count
from game.scenes import places
from game.scenes.games import every_game, screens_of
from game.scenes.names import country_name, game_name
from game.scenes.parts.frames import centred_area, fullscreen_button, is_narrow, is_short
from game.scenes.scene import Scene, Stage
from game.storage.profile import Profile
from game.storage.slot import STOP_COUNT, Slot
from game.system.devices import devices
from game.ui.images.atlas import sprite
from game.ui.language import _, ngettext, say
from game.ui.style import GOLD, IVORY, Type
from game.ui.widgets.basic import Icon, Label, Picture, Widget, note
from game.ui.widgets.boxes import Column, Grid, Placed, Row, Scroll
from game.ui.widgets.buttons import Button, Card

_WIDEST = 1000


class HomeScene(Scene):
    name = "home"
    outlasts_games = True

    def __init__(self, host: Stage, profile: Profile) -> None:
        super().__init__(host)
        self._profile = profile

    def back(self) -> None:
        """There is nowhere further back, and Esc should not quit by accident."""

    def introduction(self) -> str:
        return f"Three Sparrows. {_('Tab moves from button to button, and Enter chooses. F1 lists the keys.')}"

    def build(self) -> Widget:
        host = self.host
        look = self.host.look
        area = centred_area(self.host, _WIDEST)
        tools = self._tools()
        gap = self._gap
        slots = self._profile.slots()
        foot = tools.measure(look, area.width)
        window = Rect(area.topleft, (area.width, area.height - foot - look.gap))
        rest = [self._continuing(slots), self._games(roomy=not slots), self._today()]
        title = Label(
            "Three Sparrows", Type.TITLE if is_short(host) or is_narrow(host) else Type.BANNER, align=0.5, lines=1
        )
        spare = (window.height - Column(title, *rest, gap=gap).measure(look, area.width)) / look.scale - gap
        emblem = Picture(lambda _look, width, height: _emblem(width, height), min(spare, 170)) if spare > 56 else None
        body = Column(Column(emblem, title, gap=0) if spare > -gap else None, *rest, gap=gap, settle=0.5)
        return Placed((Scroll(body), window), (tools, Rect(area.x, area.bottom - foot, area.width, foot)))

    @property
    def _gap(self) -> int:
        return 8 if is_short(self.host) or is_narrow(self.host) else 14

    def _continuing(self, slots: list[Slot]) -> Widget | None:
        """The game saved last; and, where there is room, the other plain ones."""
        if not slots:
            return None
        from game.scenes.home.continue_card import (
            progress_card,  # it loads the rules, which a newcomer need not wait for
        )

        host = self.host
        first = slots[0]
        card = progress_card(host, first, self._profile.load(first.name))
        others = [
            Button(f"continue-{slot.name}", game_name(slot.game), "play", partial(host.go, places.Saved(slot.name)))
            for slot in slots[1:]
            if slot == Slot(slot.game)
        ][:2]
        if not others or is_short(host) or host.area.width < host.look.px(_WIDEST):
            return card
        return Row(card, Column(note(_("Also unfinished")), *others, gap=6), grow=0, gap=self._gap)

    def _games(self, roomy: bool) -> Widget:
        area = self.host.area
        in_rows = roomy and area.height > 1.5 * area.width
        cards = [self._game(game, in_rows, roomy) for game in every_game()]
        return Grid(cards, gap=self._gap, columns=1 if in_rows else len(cards))

    def _game(self, game: str, in_rows: bool, roomy: bool) -> Card:
        host = self.host
        is_tight = is_short(host) or (is_narrow(host) and not in_rows)
        height = 48 if is_short(host) else 64 if is_tight else 120 if roomy and not in_rows else 84
        screens = screens_of(game)
        image = screens.emblem(host.look, height)
        align = 0 if in_rows else 0.5
        title = Label(game_name(game), Type.STRONG if is_tight else Type.HEADING, GOLD, align, 2 if is_tight else 1)
        words = Column(title, None if is_tight else note(screens.blurb, align), gap=2)
        face = Row(image, words, gap=14) if in_rows else Column(image, words, gap=0 if is_tight else 6)
        return Card(game, face, partial(host.go, places.Game(game)), 6 if is_tight else 14, host.look.theme.panel)

    def _today(self) -> Widget:
        host = self.host
        records = self._profile.records
        streak = records.streak(host.today())
        ahead = next_stop(records)
        stars = _("Stars: {count} of {total}").format(count=star_count(records), total=3 * STOP_COUNT)
        about = stars if records.stars else _("Round the world in 144 stops")
        cards = [self._small_card("journey", "map", _("The Journey"), about, places.Menu.JOURNEY)]
        if ahead:
            where = f"{country_name(country_of_stop(ahead))} {place_in_country(ahead)}"
            cards.append(self._small_card("next-stop", "forward", _("Next stop"), where, places.Stop(ahead)))
        cards += [self._daily(game, name) for game in every_game() if (name := screens_of(game).daily_name)]
        about = ngettext("{count} day in a row", "{count} days in a row", streak) if streak else _("Earlier days")
        icon_name = "flame" if streak else "calendar"
        cards.append(self._small_card("calendar", icon_name, _("Calendar"), about, places.Menu.CALENDAR))
        return Grid(cards, columns=2 if is_narrow(host) else 3, gap=self._gap)

    def _daily(self, game: str, name: str) -> Card:
        records = self._profile.records
        today = self.host.today()
        is_done = today in records.dailies.get(game, ())
        result = records.daily_results.get(game, {}).get(today)
        state = _("Cleared!") if is_done else _("A new deal every day")
        if result:
            state = say(day_words(game, result.value)[1])
        return self._small_card(f"daily-{game}", "check" if is_done else "star", name, state, places.Daily(game))

    def _small_card(self, key: str, icon_name: str, title: str, about: str, place: places.Destination) -> Card:
        words = Column(
            Label(title, Type.LABEL if is_narrow(self.host) else Type.STRONG, IVORY, lines=1),
            note(about, lines=2 if self.host.look.larger_text and is_narrow(self.host) else 1),
            gap=0,
        )
        face = Row(Icon(icon_name, 24, GOLD), words)
        return Card(
            key,
            face,
            partial(self.host.go, place),
            8 if is_narrow(self.host) or is_short(self.host) else 12,
            self.host.look.theme.panel,
        )

    def _tools(self) -> Widget:
        host = self.host
        stacked = host.area.width < host.look.px(860)
        tool = partial(Button, stacked=stacked, quiet=True)
        tools = [
            tool("records", _("Records"), "trophy", partial(host.go, places.Menu.RECORDS)),
            tool("help", _("Help"), "help", partial(host.go, places.Help())),
            tool("settings", _("Settings"), "settings", partial(host.go, places.Menu.SETTINGS)),
            fullscreen_button(host, stacked, quiet=True),
            tool("quit", _("Quit"), "quit", host.quit) if devices().can_quit else None,
        ]
        offered = [tool for tool in tools if tool]
        return Grid(offered, columns=len(offered), gap=4 if is_narrow(host) else 8)


@lru_cache(maxsize=1)
def _emblem(width: int, height: int) -> Surface:
    height = min(height, width // 2)
    return sprite("emblem", "sparrows", 2 * height, height)
