"""The Journey: a path through one country, and the map."""

from functools import partial

from pygame import Rect

from game.play.journey import progress
from game.play.journey.stops import MatchStop, Stop, stop_numbered
from game.play.journey.words import stop_words
from game.play.purposes.stop import Relaxed
from game.rules.world.tiles import COUNTRIES
from game.scenes import places
from game.scenes.journey.chart import Chart
from game.scenes.journey.postcards import AlbumScene, PostcardDialog, postcard_picture
from game.scenes.journey.star_rows import star_list, star_row
from game.scenes.journey.stop_text import goal_icon, goal_name, goal_text, stop_kind
from game.scenes.journey.trail import Trail
from game.scenes.names import country_name
from game.scenes.parts.frames import Dialog, centred_area, heading, is_short, page_header
from game.scenes.parts.sparrows import OPPONENTS, sparrow
from game.scenes.parts.thumbnails import thumbnail
from game.scenes.scene import Scene, Stage
from game.storage.records import Records
from game.storage.slot import STOP_COUNT
from game.ui.input.gestures import Gesture, Tap
from game.ui.language import _, say
from game.ui.style import GOLD, INK, IVORY, Type
from game.ui.widgets.basic import Icon, Label, Picture, Widget, note
from game.ui.widgets.boxes import Column, Grid, Overlay, Panel, Placed, Row, Scroll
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
        album = Button("album", _("Album"), "postcard", lambda: host.push(AlbumScene(host, self._records)))
        header = page_header(self, _("The Journey"), album)
        top = Rect(area.topleft, (area.width, header.measure(look, area.width)))
        room = Rect(area.x, top.bottom + look.gap, area.width, area.bottom - top.bottom - look.gap)
        steps = Column(self._countries(), self._onward())
        if area.width > 1.25 * area.height:
            side = Rect(room.topleft, (max(room.width * 33 // 100, min(look.px(250), room.width // 2)), room.height))
            path = Rect(side.right + 2 * look.gap, room.y, room.width - side.width - 2 * look.gap, room.height)
            foot = Rect(0, 0, side.width, steps.measure(look, side.width)).move_to(bottomleft=side.bottomleft)
            chart = Rect(side.topleft, (side.width, foot.top - look.gap - side.y))
        else:
            foot = Rect(0, 0, room.width, steps.measure(look, room.width)).move_to(bottomleft=room.bottomleft)
            chart = Rect(room.topleft, (room.width, room.height * 24 // 100 if room.height > look.px(520) else 0))
            path = Rect(room.x, chart.bottom + look.gap, room.width, foot.top - chart.bottom - 2 * look.gap)
        shown = [(self._chart, chart)] if chart.height > look.px(60) else []
        return Placed((header, top), *shown, (Scroll(self._trail(path.height / look.scale)), path), (steps, foot))

    def _countries(self) -> Widget:
        numbers = progress.stops_in(self._country)
        at = COUNTRIES.index(self._country)
        stars = _("Stars: {count} of {total}").format(
            count=progress.star_count(self._records, numbers), total=3 * len(numbers)
        )

        def step(key: str, text: str, icon_name: str, to: int) -> Button:
            go = partial(self._show, COUNTRIES[to % len(COUNTRIES)])
            return Button(key, text, icon_name, go, enabled=0 <= to < len(COUNTRIES), stacked=True)

        name = Label(country_name(self._country), Type.HEADING, GOLD, 0.5, key="country")
        steps = (
            step("previous", _("Previous country"), "back", at - 1),
            step("next", _("Next country"), "forward", at + 1),
        )
        if is_short(self.host):
            return Column(name, Grid(steps, columns=2), gap=2)
        return Grid([steps[0], Column(name, note(stars, 0.5), gap=0), steps[1]], columns=3, gap=4)

    def _onward(self) -> Button | None:
        if self._next is None:
            return None
        return Button("next-stop", _("Next stop"), "play", partial(self.host.go, places.Stop(self._next)), primary=True)

    def _trail(self, height: float) -> Widget:
        numbers = progress.stops_in(self._country)
        is_named = self.host.look.is_tablet
        picture_height = max(40, min(120, height / 3 - (140 if is_named else 96)))
        cards = [self._card(number, picture_height, is_named) for number in numbers]
        reached = next((at for at, number in enumerate(numbers) if number not in self._records.stars), len(numbers))
        return Trail([*cards, self._prize(picture_height + 36)], reached, self._country)

    def _prize(self, height: float) -> Widget:
        country = self._country
        is_earned = country in progress.postcards(self._records)
        show = partial(self.host.push, PostcardDialog(self.host, country, is_earned))
        card = Card("postcard", Column(postcard_picture(country, height, is_earned), settle=0.5), show, 4)
        card.spoken = "" if is_earned else _("Win all eight stops of a country to get its postcard.")
        return card

    def _open_stop(self, stop: Stop, is_open: bool) -> None:
        self.host.push(StopDialog(self.host, stop, self._records.stars.get(stop.number, 0), is_open))

    def _card(self, number: int, height: float, is_named: bool) -> Widget:
        host = self.host
        stop = stop_numbered(number)
        is_open = progress.is_open(self._records, number)
        place = Label(str(progress.place_in_country(number)), Type.STRONG, IVORY if is_open else None)
        stars = star_row(host.look, self._records.stars.get(number, 0))
        mark = Icon(goal_icon(stop), 20, GOLD) if is_open else Icon("lock", 20, host.look.theme.muted)
        face = Column(
            _stop_picture(stop, height),
            Label(goal_name(stop), Type.LABEL, IVORY if is_open else None, 0.5) if is_named else None,
            Row(place, Row(Widget(), stars, grow=0, gap=0), mark, grow=1, gap=4),
            gap=2,
            settle=0.5,
        )
        show = partial(self._open_stop, stop, is_open)
        if number == self._next:  # as golden as the button that leads to it
            framed = Overlay(Panel(face, 1), Panel(Icon("play", 20, INK), 3, GOLD), corner=(0, 0))
            card = Card(f"stop-{number}", framed, show, 5, GOLD, primary=True)
        else:
            card = Card(f"stop-{number}", face, show, 6, host.look.theme.panel)
        said = (place.text, goal_name(stop), stop_kind(stop), stars.words() if is_open else _("Not open yet"))
        card.spoken = ", ".join(said)
        return card


def _stop_picture(stop: Stop, height: float) -> Widget:
    if isinstance(stop, MatchStop):
        return Picture(sparrow(OPPONENTS[stop.level].bird, "calm", height).paint, height)
    return thumbnail(stop.position.board, height)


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
        return Column(
            Column(heading(f"{say(stop_words(stop.number))} · {goal_name(stop)}"), note(stop_kind(stop)), gap=0),
            None if is_short(self.host) else _stop_picture(stop, 170),
            Label(goal_text(stop)),
            star_list(self.host.look, stop, self._stars),
            *self._relaxed(),
            None if self._is_open else note(_("Not yet. The next three stops are always open.")),
        )

    def _relaxed(self) -> list[Widget]:
        purpose = Relaxed(self._stop.number)
        if not (self._is_open and purpose.is_timed):
            return []
        play = partial(self.host.go, places.Play(purpose.request()))
        about = note(_("No clock, for the first star."))
        return [Row(Button("relaxed", _("Relaxed"), "infinity", play), about, gap=12)]

    def footer(self) -> Widget:
        go = partial(self.host.go, places.Stop(self._stop.number))
        play = Button("play", _("Play"), "play", go, primary=True, enabled=self._is_open)
        return Grid([Button("cancel", _("Cancel"), "close", self.back), play], columns=2)
