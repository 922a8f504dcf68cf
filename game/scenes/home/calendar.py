"""The daily deals, month by month."""

from datetime import date, timedelta
from functools import partial

from game.play.games.day_words import day_words
from game.rules.puzzle import Game
from game.scenes import places
from game.scenes.games import every_game, screens_of
from game.scenes.names import game_name
from game.scenes.parts.frames import Page, is_narrow
from game.scenes.scene import Stage
from game.storage.profile import Profile
from game.storage.slot import Slot
from game.ui.language import _, first_weekday, month_text, say, weekday_names
from game.ui.style import GOLD, Type
from game.ui.widgets.basic import Icon, Label, Widget, note
from game.ui.widgets.boxes import Column, Grid, Row
from game.ui.widgets.buttons import Button, Card, choice

_FIRST_MONTH = date(2000, 1, 1)


class CalendarScene(Page):
    name = "calendar"
    outlasts_games = True
    widest = 680

    def __init__(self, host: Stage, profile: Profile) -> None:
        super().__init__(host)
        self._profile = profile
        self._games = [game for game in every_game() if screens_of(game).daily_name]
        self.month = host.today().replace(day=1)
        self.game: Game = self._games[0]

    def title(self) -> str:
        return _("Daily deals")

    def content(self) -> Widget:
        today = self.host.today()
        following = (self.month + timedelta(31)).replace(day=1)
        previous = (self.month - timedelta(1)).replace(day=1)
        months = Row(
            Button(
                "earlier",
                _("Earlier"),
                "back",
                partial(self._show, previous),
                enabled=self.month > _FIRST_MONTH,
                stacked=True,
            ),
            Label(month_text(self.month), Type.HEADING, align=0.5, lines=1),
            Button(
                "later", _("Later"), "forward", partial(self._show, following), enabled=following <= today, stacked=True
            ),
            grow=1,
        )
        weekdays = [note(weekday_names()[(first_weekday() + column) % 7], 0.5, lines=1) for column in range(7)]
        days = [self._day(self.month + timedelta(offset), today) for offset in range((following - self.month).days)]
        blanks = [Widget() for _blank in range((self.month.weekday() - first_weekday()) % 7)]
        records = self._profile.records
        streak = _("Streak: {count}. Longest: {longest}.").format(
            count=records.streak(today), longest=records.longest_streak()
        )
        seals = records.seals()
        sealed = _("This month has its seal.") if self.month in seals else _("Clear every day of a month for its seal.")
        sealed += " " + _("Seals: {count}").format(count=len(seals))
        return Column(
            choice("game", {game: game_name(game) for game in self._games}, self.game, self._choose, 110),
            months,
            Grid([*weekdays, *blanks, *days], columns=7, gap=4 if is_narrow(self.host) else 8, even=False),
            Row(Icon("flame", 26, GOLD), Label(streak, Type.STRONG)),
            Row(Icon("medal", 26, GOLD if self.month in seals else self.host.look.theme.muted), Label(sealed)),
            note(_("Everyone gets the same deals. Win one on its day, or the next, to add to your streak.")),
            note(_("A flame marks each day that counts for it, in any game. A result in brackets had help.")),
        )

    def _day(self, day: date, today: date) -> Widget:
        profile = self._profile
        cleared = day in profile.records.dailies.get(self.game, ())
        counts = profile.records.adds_to_a_streak(day)
        is_begun = not cleared and profile.has_save(Slot(self.game, day).name)
        marks = {"pause": is_begun, "flame": counts, "check": cleared, "star": day == today}
        streak = _("counts for the streak") if counts else ""
        icon_name = next((name for name, applies in marks.items() if applies), "")
        play = partial(self.host.go, places.Daily(self.game, day))
        if result := profile.records.daily_results.get(self.game, {}).get(day):
            value = say(day_words(self.game, result.value)[0])
            number = Label(str(day.day), Type.STRONG, align=0.5, lines=1)
            words = [
                Row(number, Icon("flame", 14, GOLD, words=streak) if counts else None, grow=0, gap=0),
                Label(f"({value})" if result.helped else value, Type.LABEL, GOLD, 0.5, lines=1),
            ]
            return Card(day.isoformat(), Column(*words, gap=0, settle=0.5), play, 2, chosen=True)
        return Button(
            day.isoformat(),
            str(day.day),
            icon_name,
            play,
            primary=day == today,
            chosen=cleared,
            enabled=day <= today,
            stacked=True,
            spoken=", ".join(filter(None, (str(day.day), _("unfinished") if is_begun else "", streak))),
        )

    def _show(self, month: date) -> None:
        self.month = month
        self.refresh()

    def _choose(self, game: Game) -> None:
        self.game = game
        self.refresh()
