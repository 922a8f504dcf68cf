"""The choice of whom to take turns with."""

from dataclasses import replace
from functools import partial

from game.play.goals.turns import Turns
from game.play.names import LEVEL_NAMES
from game.play.purpose import GameRequest
from game.play.purposes.turns import GUEST, InTurns, tally
from game.scenes import places
from game.scenes.parts.avatars import avatar, name_of_player
from game.scenes.parts.frames import Dialog, heading, is_short
from game.scenes.parts.sparrows import OPPONENTS, sparrow
from game.scenes.scene import Stage
from game.storage.household import Household
from game.ui.language import _, say_all
from game.ui.style import GOLD, Type
from game.ui.widgets.basic import Icon, Label, Widget, note
from game.ui.widgets.boxes import Column, Grid
from game.ui.widgets.buttons import Button, Card


class OpponentDialog(Dialog):
    name = "opponents"
    widest = 760
    closes_by_a_tap_outside = True

    def __init__(self, host: Stage, household: Household, request: GameRequest) -> None:
        super().__init__(host)
        self._household = household
        self._request = request

    def content(self) -> Widget:
        size = 44 if is_short(self.host) else 80
        cards = [self._card(it.id, avatar(it.sparrow, size), name_of_player(it)) for it in self._household.others()]
        cards.append(self._card(GUEST, Icon("person", size, GOLD), _("Guest")))
        for level, it in OPPONENTS.items():
            cards.append(self._card(level, sparrow(it.bird, "calm", size), _(it.name), _(LEVEL_NAMES[level])))
        return Column(heading(_("Take turns with…")), note(_(Turns.about)), Grid(cards, 140))

    def _card(self, against: str, image: Widget, name: str, level: str = "") -> Card:
        household = self._household
        wins = tally(household, against)
        about = say_all((level, "{} – {}".format(*wins) if any(wins) else ""))
        face = Column(image, Label(name, Type.STRONG, align=0.5), note(about, 0.5) if about else None, gap=2)
        my_name = name_of_player(household.player(household.playing)) if household.is_shared else ""
        purpose = InTurns(against, "" if level or against == GUEST else name, my_name)
        request = replace(self._request, purpose=purpose, goal=Turns.id)
        return Card(f"against-{against}", face, partial(self.host.go, places.Play(request)), 8)

    def footer(self) -> Widget:
        return Button("cancel", _("Cancel"), "close", self.back)
