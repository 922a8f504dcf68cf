"""The Journey: the map, and the stops of one country."""

from functools import partial

from pygame import Rect

from game.play.journey import progress
from game.play.journey.countries import COUNTRY_FACTS
from game.play.journey.stops import MatchStop, Stop, stop_numbered
from game.play.journey.words import stop_words
from game.play.purposes.stop import Relaxed
from game.rules.world.tiles import COUNTRIES
from game.scenes import places
from game.scenes.journey.chart import Chart
from game.scenes.journey.postcards import AlbumScene, PostcardDialog, blank_postcard, postcard_picture
from game.scenes.journey.star_rows import star_list, star_row
from game.scenes.journey.stop_text import goal_icon, goal_name, goal_text, stop_kind
from game.scenes.names import country_name
from game.scenes.parts.frames import Dialog, centred_area, heading, is_short, page_header
from game.scenes.parts.sparrows import OPPONENTS, sparrow
from game.scenes.parts.thumbnails import thumbnail
from game.scenes.scene import Scene, Stage
from game.storage.records import Records
from game.storage.slot import STOP_COUNT
from game.ui.input.gestures import Gesture, Tap
from game.ui.language import _, say
from game.ui.style import GOLD, IVORY, UNIT, Type
from game.ui.widgets.basic import Icon, Label, Widget, note
from game.ui.widgets.boxes import Column, Grid, Panel, Placed, Row, Scroll
from game.ui.widgets.buttons import Button, Card


class JourneyScene(Scene):
    name = "journey"
    outlasts_games = True

    def __init__(self, host: Stage, records: Records) -> None:
        super().__init__(host)
        self._records = records
        self._next = progress.next_stop(records)
        self._country = self._reached()
        self._chart = Chart(self._country, (), self._country)

    def _reached(self) -> str:
        return progress.country_of_stop(self._next or STOP_COUNT)

    def set_active(self, active: bool) -> None:
        super().set_active(active)
        if (ahead := progress.next_stop(self._records)) != self._next:
            self._next = ahead
            self._country = self._reached()

    def handle(self, gesture: Gesture) -> None:
        if isinstance(gesture, Tap) and self._chart.rect.collidepoint(gesture.at):
            self._show(self._chart.country_at(gesture.at))
        else:
            super().handle(gesture)

    def _show(self, country: str) -> None:
        self._country = country
        self.refresh()

    def arrange(self) -> None:
        self._chart = Chart(self._country, progress.postcards(self._records), self._reached())

    def build(self) -> Widget:
        host = self.host
        look = self.host.look
        area = centred_area(self.host, 1500)
        header = self._header()
        stops = self._stops()
        top = Rect(area.topleft, (area.width, header.measure(look, area.width)))
        room = Rect(area.x, top.bottom + look.gap, area.width, area.bottom - top.bottom - look.gap)
        if area.width > 1.25 * area.height:
            side = Rect(0, room.y, min(look.px(420), room.width * 3 // 5), room.height).move_to(right=room.right)
            chart = Rect(room.topleft, (room.width - side.width - look.gap, room.height))
            spare = (side.height - stops.measure(look, side.width)) / look.scale - 2 * UNIT
            stops = Column(stops, self._prize(min(spare, 290)) if spare > 160 else None)
        else:
            height = min(stops.measure(look, room.width) + look.gap, room.height * 3 // 4)
            side = Rect(room.x, room.bottom - height, room.width, height)
            chart = Rect(room.topleft, (room.width, room.height - height - host.look.gap))
        return Placed((header, top), (self._chart, chart), (Scroll(stops), side))

    def _header(self) -> Widget:
        host = self.host
        album = Button("album", _("Album"), "postcard", lambda: host.push(AlbumScene(host, self._records)))
        return page_header(self, _("The Journey"), album)

    def _stops(self) -> Widget:
        numbers = progress.stops_in(self._country)
        at = COUNTRIES.index(self._country)
        stars = _("Stars: {count} of {total}").format(
            count=progress.star_count(self._records, numbers), total=3 * len(numbers)
        )

        def step(key: str, text: str, icon_name: str, to: int) -> Button:
            go = partial(self._show, COUNTRIES[to % len(COUNTRIES)])
            return Button(key, text, icon_name, go, enabled=0 <= to < len(COUNTRIES), stacked=True)

        name = Label(country_name(self._country), Type.HEADING, GOLD, 0.5, lines=1, key="country")
        return Column(
            Row(
                step("previous", _("Previous"), "back", at - 1),
                Column(name, note(stars, 0.5, lines=1), gap=0),
                step("next", _("Next"), "forward", at + 1),
                grow=1,
            ),
            Grid(map(self._card, numbers), 168, gap=6),
        )

    def _prize(self, height: float) -> Widget:
        country = self._country
        picture_height = height - 64
        if country in progress.postcards(self._records):
            face = Column(postcard_picture(country, picture_height), note(_(COUNTRY_FACTS[country].landmark), 0.5))
            return Card("postcard", face, lambda: self.host.push(PostcardDialog(self.host, country)), 8)
        about = note(_("Win all eight stops of a country to get its postcard."), 0.5, lines=2)
        return Panel(Column(blank_postcard(picture_height), about), 8)

    def _open_stop(self, stop: Stop, is_open: bool) -> None:
        self.host.push(StopDialog(self.host, stop, self._records.stars.get(stop.number, 0), is_open))

    def _card(self, number: int) -> Widget:
        host = self.host
        stop = stop_numbered(number)
        is_open = progress.is_open(self._records, number)
        title = f"{progress.place_in_country(number)} · {goal_name(stop)}"
        words = Column(
            Label(title, Type.STRONG, IVORY if is_open else None, lines=1),
            None if is_short(host) else note(stop_kind(stop), lines=2),
            star_row(host.look, self._records.stars.get(number, 0)),
            gap=0,
        )
        icon = (
            Icon(goal_icon(stop), 26, GOLD)
            if is_open
            else Icon("lock", 26, host.look.theme.muted, words=_("Not open yet"))
        )
        show = partial(self._open_stop, stop, is_open)
        return Card(f"stop-{number}", Row(icon, words), show, 8, host.look.theme.panel, primary=number == self._next)


class StopDialog(Dialog):
    name = "stop"
    closes_by_a_tap_outside = True

    def __init__(self, host: Stage, stop: Stop, stars: int, is_open: bool) -> None:
        super().__init__(host)
        self._stop = stop
        self._stars = stars
        self._is_open = is_open

    def content(self) -> Widget:
        stop = self._stop
        if isinstance(stop, MatchStop):
            picture = sparrow(OPPONENTS[stop.level].bird, "calm", 110)
        else:
            picture = thumbnail(stop.position.board, 130)
        return Column(
            Column(heading(f"{say(stop_words(stop.number))} · {goal_name(stop)}"), note(stop_kind(stop)), gap=0),
            None if is_short(self.host) else picture,
            Label(goal_text(stop)),
            star_list(self.host.look, stop, self._stars),
            *self._relaxed(),
            None if self._is_open else note(_("Not yet. The next three stops are always open.")),
        )

    def _relaxed(self) -> list[Widget]:
        purpose = Relaxed(self._stop.number)
        if not (self._is_open and purpose.is_timed):
            return []
        play = partial(self.host.go, places.Play(purpose.order()))
        about = note(_("No clock, for the first star."))
        return [Row(Button("relaxed", _("Relaxed"), "infinity", play), about, gap=12)]

    def footer(self) -> Widget:
        go = partial(self.host.go, places.Stop(self._stop.number))
        play = Button("play", _("Play"), "play", go, primary=True, enabled=self._is_open)
        return Grid([Button("cancel", _("Cancel"), "close", self.back), play], columns=2)
