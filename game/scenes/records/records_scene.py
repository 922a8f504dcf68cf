"""The records, under four tabs."""

from collections.abc import Callable
from math import inf

from game.layouts.layout import Layout
from game.play.achievements import ACHIEVEMENTS, Achievement, earned
from game.rules.board_key import BoardKey
from game.scenes.games import screens_of
from game.scenes.parts.badges import achievement_badge
from game.scenes.parts.earnable import Earnable
from game.scenes.parts.frames import Page, heading
from game.scenes.records.boards import board_records
from game.scenes.records.matches import match_records
from game.scenes.records.past_games import past_games
from game.scenes.scene import COUNTING_STEPS, Stage
from game.scenes.shelf import Shelf
from game.storage.household import Household
from game.ui.language import _
from game.ui.style import GOLD, Type
from game.ui.widgets.basic import Label, Widget, note
from game.ui.widgets.boxes import Column, Grid, Panel
from game.ui.widgets.buttons import choice


class RecordsScene(Page):
    name = "records"
    widest = 1240

    def __init__(self, host: Stage, household: Household, shelf: Shelf) -> None:
        super().__init__(host)
        self._household = household
        self._records = household.profile.records
        self._shelf = shelf
        self._entries = shelf.entries
        self._tab = screens_of(self._records.latest_game).records_tab

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._shelf.is_settled:
            self._shelf.watch(self.host.time)
        elif self._entries is not self._shelf.entries:
            self._entries = self._shelf.entries
            self.refresh()

    @property
    def still_for(self) -> float:
        return inf if self._shelf.is_settled and self._entries is self._shelf.entries else COUNTING_STEPS

    def title(self) -> str:
        return _("Records")

    def content(self) -> Widget:
        host = self.host
        records = self._records
        own = [entry.content for entry in self._entries if isinstance(entry.content, Layout)]
        tabs: dict[str, tuple[str, Callable[[], Widget]]] = {
            "puzzles": (_("Puzzles"), lambda: board_records(host, self._household, own)),
            "world": (_("World Mahjong"), lambda: match_records(host.look, records)),
            "games": (
                _("Last games"),
                lambda: past_games(host, records, {BoardKey.shape_in(it.key): it.name for it in own}),
            ),
            "achievements": (_("Achievements"), self._achievements),
        }
        names = {key: name for key, (name, _make) in tabs.items()}
        return Column(choice("tab", names, self._tab, self._show, 160), tabs[self._tab][1](), gap=12)

    def _show(self, tab: str) -> None:
        self._tab = tab
        self.refresh()

    def _achievements(self) -> Widget:
        won = earned(self._records)

        def entry(it: Achievement) -> Widget:
            words = Column(Label(_(it.name), Type.STRONG, GOLD if it in won else None), note(_(it.about)), gap=0)
            return Panel(Earnable(it in won, achievement_badge(it, 72, it in won), words), 10)

        title = heading(_("Earned: {count} of {total}").format(count=len(won), total=len(ACHIEVEMENTS)))
        return Column(title, Grid(map(entry, sorted(ACHIEVEMENTS, key=lambda it: it not in won)), 340, even=False))
