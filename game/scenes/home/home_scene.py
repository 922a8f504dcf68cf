"""The first screen: one obvious next thing, and then all the rest."""

from functools import partial

from pygame import Rect

from game.play.games.day_words import day_words
from game.play.journey.progress import country_of_stop, next_stop, place_in_country, stops_in
from game.scenes import places
from game.scenes.games import every_game, screens_of
from game.scenes.home.day_results import result_marks
from game.scenes.home.standing_pictures import journey_picture, problems_picture, today_picture
from game.scenes.names import country_name, game_name
from game.scenes.parts.avatars import avatar, name_of_player
from game.scenes.parts.big_and_simple import big_and_simple_switch
from game.scenes.parts.frames import centred_area, fullscreen_button, is_narrow, is_short
from game.scenes.parts.sparrows import emblem_image
from game.scenes.presentations.table import card_of
from game.scenes.scene import Scene, Stage
from game.storage.household import Household
from game.storage.slot import SPECIAL, STOP_COUNT
from game.system.devices import devices
from game.ui.language import _, day_text, labelled, ngettext, say_all
from game.ui.style import GOLD, INK, Type, mix
from game.ui.widgets.basic import Icon, Label, Picture, Widget, note
from game.ui.widgets.boxes import Column, Grid, Placed, Row, Scroll
from game.ui.widgets.buttons import Button, Card

_WIDEST = 1120
_PICTURES = (140, 120, 104, 88, 76, 64, 52, 40)  # logical pixels high: the largest that lets all fit
_LEAST_EMBLEM = 110


class HomeScene(Scene):
    name = "home"
    outlasts_games = makes_room = True

    def __init__(self, host: Stage, household: Household) -> None:
        super().__init__(host)
        self._household = household
        self._profile = household.profile

    def back(self) -> None:
        """There is nowhere further back, and Esc should not quit by accident."""

    def introduction(self) -> str:
        return f"Three Sparrows. {_('Tab moves from button to button, and Enter chooses. F1 lists the keys.')}"

    def build(self) -> Widget:
        look = self.host.look
        area = centred_area(self.host, _WIDEST).move(0, self.host.notice_room)  # the tools stay where they are
        tools = self._tools()
        corner = self._corner()
        head = Rect(area.topleft, (area.width, corner.measure(look, area.width)))
        foot = Rect(0, 0, area.width, tools.measure(look, area.width)).move_to(bottomleft=area.bottomleft)
        window = Rect(area.x, head.bottom, area.width, foot.top - look.gap - head.bottom)
        continuing = self._continuing()
        is_new = not (continuing or self._profile.settings.guides_offered or self._profile.records.has_been_used)
        golden = "" if continuing else card_of(self._profile.records.latest_game)
        offer = big_and_simple_switch(self.host, is_brief=not look.is_tablet) if is_new else None
        title = Label("Three Sparrows", Type.BANNER if look.is_tablet else Type.TITLE, align=0.5)
        has_clear_head = area.width > look.px(900)  # so the emblem may rise between the corners
        for height in _PICTURES:
            rest = Column(continuing, self._games(height, golden), self._pursuits(height), offer, gap=self._gap)
            spare = window.height - Column(title, rest, gap=self._gap).measure(look, area.width)
            if spare / look.scale >= (_LEAST_EMBLEM if height > 88 else 0) - has_clear_head * head.height / look.scale:
                break
        if has_clear_head and spare + head.height >= 0:
            window = window.union(head)
            spare += head.height
        height = min(int(spare / look.scale) - 2, 200)
        emblem = Picture(lambda _look, *size: emblem_image(*size), height) if height > 44 else None
        body = Column(Column(emblem, title, gap=0) if spare >= 0 else None, rest, gap=self._gap, settle=0.5)
        return Placed((Scroll(body), window), (tools, foot), (corner, head))

    @property
    def _gap(self) -> int:
        return 14 if self.host.look.is_tablet else 8

    def _continuing(self) -> Widget | None:
        """Returns a card for the game saved last, or else for the Journey once it is begun."""
        records = self._profile.records
        if slots := self._profile.slots():
            from game.scenes.continue_card import progress_card  # it loads the rules: a newcomer need not wait

            return progress_card(
                self.host, slots[0], self._profile.load(slots[0].name), screens_of(slots[0].game).picture
            )
        if not (records.stars and (ahead := next_stop(records))):
            return None
        where = labelled(_("Next stop"), f"{country_name(country_of_stop(ahead))} {place_in_country(ahead)}")
        words = Column(Label(_("Continue"), Type.HEADING, INK), Label(where, colour=INK), gap=0)
        go = partial(self.host.go, places.Stop(ahead))
        return Card("next-stop", Row(Icon("play", 40, INK), words, gap=14), go, 12, GOLD, primary=True)

    def _games(self, height: float, golden: str) -> Widget:
        def card(game: str) -> Card:
            screens = screens_of(game)
            blurb = screens.blurb if self.host.look.is_tablet and not self._profile.settings.guides_offered else ""
            image = screens.emblem(self.host.look, height)
            card = self._card(game, Picture(image.paint, height), game_name(game), blurb, places.Game(game))
            return _first_thing(card) if game == golden else card

        is_tall = is_narrow(self.host) and self.host.area.height > self.host.look.px(640)
        return Grid(map(card, every_game()), gap=self._gap, columns=2 if is_tall else len(every_game()))

    def _pursuits(self, height: float) -> Widget:
        cards = [self._journey(height), self._today(height), self._problems(height)]
        return Grid(cards, gap=self._gap, columns=len(cards))

    def _journey(self, height: float) -> Card:
        records = self._profile.records
        country = country_of_stop(next_stop(records) or STOP_COUNT)
        image = journey_picture(country, tuple(number in records.stars for number in stops_in(country)), height)
        return self._card("journey", image, _("The Journey"), country_name(country), places.Menu.JOURNEY, True)

    def _problems(self, height: float) -> Card:
        level = self._profile.records.ladder.level
        about = _("Level {level}").format(level=level)
        return self._card(
            "problems", problems_picture(level, height), _("Brain teasers"), about, places.Menu.PROBLEMS, True
        )

    def _today(self, height: float) -> Card:
        """It has the id that the calendar had."""
        records = self._profile.records
        today = self.host.today()
        series = (*(game for game in every_game() if screens_of(game).has_daily), SPECIAL)
        won = tuple(today in records.dailies.get(game, ()) for game in series)
        results = ((game, records.daily_results.get(game, {}).get(today)) for game in series)
        facts = [say_all((day_words(game, it.value, today)[1], *result_marks(it)[-1:])) for game, it in results if it]
        if records.days.needs_yesterday(today):
            facts = [_("Win yesterday's to keep your streak.")]
        if not facts and (streak := records.days.streak(today)):
            facts.append(ngettext("{count} day in a row", "{count} days in a row", streak))
        about = facts[0] if facts else day_text(today)
        return self._card(
            "calendar", today_picture(today.day, won, height), _("Today"), about, places.Menu.CALENDAR, True
        )

    def _card(
        self, key: str, image: Picture, name: str, about: str, place: places.Destination, may_lie: bool = False
    ) -> Card:
        """Returns a card. If it `may_lie`, its words go beside its picture where there is room."""
        host = self.host
        lies = may_lie and host.area.width >= host.look.px(760 if is_short(host) else 1000)
        align = 0 if lies else 0.5
        style = Type.HEADING if host.look.is_tablet else Type.LABEL if is_narrow(host) else Type.STRONG
        words = Column(Label(name, style, GOLD, align), note(about, align) if about else None, gap=0)
        image.width = 0.8 * image.height if lies else 0
        image.height *= 0.8 if may_lie else 1
        face = Row(image, words, gap=14) if lies else Column(image, words, gap=4)
        colour = mix(host.look.theme.panel, host.look.theme.table, 0.35)
        return Card(key, Column(face, settle=0.5 if lies else 0), partial(host.go, place), self._gap - 2, colour)

    def _tools(self) -> Widget:
        host = self.host
        tool = partial(Button, stacked=is_narrow(host), quiet=True)
        tools = [
            tool("records", _("Records"), "trophy", partial(host.go, places.Menu.RECORDS)),
            tool("help", _("Help"), "help", partial(host.go, places.Help())),
            tool("settings", _("Settings"), "settings", partial(host.go, places.Menu.SETTINGS)),
        ]
        return Grid(tools, columns=len(tools), gap=self._gap)

    def _corner(self) -> Widget:
        host = self.host
        stacked = is_narrow(host) or not is_short(host)
        leave = (
            Button("quit", _("Quit"), "quit", host.quit, stacked=stacked, quiet=True) if devices().can_quit else None
        )
        corner = Row(Widget(), fullscreen_button(host, stacked, quiet=True), leave, grow=0, gap=0)
        if not self._household.is_shared:
            return corner
        player = self._household.player(self._household.playing)
        face = Row(avatar(player.sparrow, 40), Label(name_of_player(player), Type.STRONG), Icon("down", 18), grow=1)
        card = Card("player", face, partial(host.go, places.Menu.PLAYERS), 6)
        card.spoken = _("Playing: {name}").format(name=name_of_player(player))
        has_room = card.least_width(host.look) + corner.natural_width(host.look) < centred_area(host, _WIDEST).width
        return Row(card, corner) if has_room else Column(corner, card, gap=0)


def _first_thing(card: Card) -> Card:
    """Makes a card the golden one, for a player who has nothing to continue."""
    card.colour = GOLD
    card.primary = True
    for label in card.walk():
        if isinstance(label, Label):
            label.colour = INK
    return card
