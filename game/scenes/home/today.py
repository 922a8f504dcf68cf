"""The day's deals with their results, the streak, and the month, in which an earlier day can be chosen."""

from datetime import date
from functools import partial

from game.layouts.specials import special_of
from game.play import life
from game.play.dailies import cleared_daily, daily_result
from game.play.games.day_words import day_words
from game.play.purposes.daily import daily_request
from game.scenes import places
from game.scenes.games import every_game, screens_of
from game.scenes.home.day_results import result_marks
from game.scenes.home.month import month_view
from game.scenes.names import game_name
from game.scenes.parts.avatars import avatar, name_of_player
from game.scenes.parts.frames import Page, is_narrow
from game.scenes.parts.thumbnails import thumbnail
from game.scenes.scene import Stage
from game.storage.household import Household, Player
from game.storage.slot import SPECIAL
from game.ui.language import _, day_text, say_all
from game.ui.style import GOLD, Type
from game.ui.widgets.basic import Icon, Label, Widget, note
from game.ui.widgets.boxes import Column, Grid, Panel, Row
from game.ui.widgets.buttons import Button, Card


class TodayScene(Page):
    name = "calendar"
    outlasts_games = True
    widest = 1240

    def __init__(self, host: Stage, household: Household) -> None:
        super().__init__(host)
        self._household = household
        self._profile = household.profile
        self._chosen: date | None = None  # today, whenever that is
        self._month: date | None = None  # this month, likewise

    @property
    def month(self) -> date:
        return self._month or self.host.today().replace(day=1)

    @property
    def day(self) -> date:
        return self._chosen or self.host.today()

    def title(self) -> str:
        return _("Today") if self.day == self.host.today() else day_text(self.day)

    def tool(self) -> Button:
        return Button("paste", _("Paste a code"), "paste", self.host.paste)

    def content(self) -> Widget:
        host = self.host
        month = Panel(
            month_view(host, self._profile.records, self.month, self.day, self._turn, self._choose),
            2 if is_narrow(host) else 10,
        )
        deals = [self._deal(game) for game in every_game() if screens_of(game).has_daily] + [self._deal(SPECIAL)]
        if host.area.width >= host.look.px(1000):
            return Grid([Column(*deals, self._streak(), gap=10), month], columns=2, gap=20)
        return Column(Grid(deals, 340), self._streak(), month, gap=10)

    def _streak(self) -> Widget:
        records = self._profile.records
        streak = records.days.streak(self.host.today())
        figures = _("Streak: {count}. Longest: {longest}.").format(count=streak, longest=records.days.longest_streak())
        about = note(_("Everyone gets the same deals. Win one on its day, or the next, to add to your streak."))
        if records.days.needs_yesterday(self.host.today()):
            about = Label(_("Win yesterday's to keep your streak."), colour=GOLD, key="remark")
        flame = Icon("flame", 48, GOLD if streak else self.host.look.theme.faint)
        return Row(flame, Column(Label(figures, Type.STRONG), about, gap=0), gap=12)

    def _deal(self, game: str) -> Widget:
        host = self.host
        height = 104 if host.look.is_tablet and not self._household.is_shared else 56
        if game == SPECIAL:
            special = special_of(self.day)
            image = thumbnail(special.layout.board(), height, 1.5 * height)
            name = _("Today's special") if self.day == host.today() else _("Special")
            about = say_all((_(special.sort), self._state(game)))
        else:
            image = screens_of(game).emblem(host.look, height)
            name, about = game_name(game), self._state(game)
        words = Column(Label(name, Type.HEADING if host.look.is_tablet else Type.STRONG, GOLD), Label(about), gap=0)
        is_cleared = self.day in self._profile.records.dailies.get(game, ())
        face = Row(image, words, Icon("check" if is_cleared else "play", 28, GOLD), grow=1, gap=12)
        play = partial(host.go, places.Daily(game, self._chosen))
        card = Card(f"daily-{game}", face, play, 10, host.look.theme.panel)
        if not self._household.is_shared:
            return card
        return Column(
            card, Grid([self._players_result(it, game) for it in self._household.players()], 150, gap=4), gap=4
        )

    def _players_result(self, player: Player, game: str) -> Widget:
        """Returns a player's result for the day. Another player's can be raced."""
        result = self._household.records_of(player.id).daily_results.get(game, {}).get(self.day)
        measure = say_all((day_words(game, result.value, self.day)[0], *result_marks(result))) if result else "–"
        words = Column(Label(name_of_player(player), Type.LABEL), Label(measure, Type.LABEL, GOLD), gap=0)
        if not result or player.id == self._household.playing:
            return Panel(Row(avatar(player.sparrow, 36), words), 6)
        face = Row(avatar(player.sparrow, 36), words, Icon("flag", 22, GOLD, words=_("Race")), grow=1)
        return Card(f"race-{game}-{player.id}", face, partial(self._race, player, game), 6)

    def _race(self, player: Player, game: str) -> None:
        records = self._household.records_of(player.id)
        played = cleared_daily(records, game, self.day)
        result = daily_result(records, played, self.day)
        if result and (code := life.share(result, played, name_of_player(player))[1]):
            self.host.go(places.Race(code, player.id))

    def _state(self, game: str) -> str:
        records = self._profile.records
        if result := records.daily_results.get(game, {}).get(self.day):
            return say_all((day_words(game, result.value, self.day)[1], *result_marks(result)))
        if self.day in records.dailies.get(game, ()):
            return _("Cleared!")
        request = daily_request(game, self.day)
        return _("Continue") if request and life.carried_on(self._profile, request) else _("Play")

    def _turn(self, month: date) -> None:
        self._month = None if month == self.host.today().replace(day=1) else month
        self.refresh()

    def _choose(self, day: date) -> None:
        self._chosen = None if day == self.host.today() else day
        self.form.scroll_to(0)
        self.refresh()
