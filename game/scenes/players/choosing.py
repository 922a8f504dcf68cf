"""Asks who is playing."""

from functools import partial

from game.scenes import places
from game.scenes.parts.avatars import player_card
from game.scenes.parts.frames import Dialog, heading
from game.scenes.scene import Stage
from game.storage.household import Household
from game.ui.language import _
from game.ui.widgets.basic import Widget
from game.ui.widgets.boxes import Column, Grid
from game.ui.widgets.buttons import Button


class ChoosePlayerDialog(Dialog):
    name = "players"
    widest = 760
    closes_by_a_tap_outside = True

    def __init__(self, host: Stage, household: Household) -> None:
        super().__init__(host)
        self._household = household

    def content(self) -> Widget:
        playing = self._household.playing
        cards = [
            player_card(self.host, it, partial(self.host.go, places.AsPlayer(it.id)), it.id == playing)
            for it in self._household.players()
        ]
        return Column(heading(_("Who is playing?")), Grid(cards, 140))

    def footer(self) -> Widget:
        return Button("cancel", _("Cancel"), "close", self.back)
