"""Asks for a deal's number. A number means an ordinary deal, as it always has, unless the pad's own switch is on."""

from msgspec.structs import replace

from game.play.games.puzzles import offers_no_guess
from game.scenes import places
from game.scenes.parts.typing_pad import DIGITS, TypingPad
from game.scenes.scene import Stage
from game.ui.language import _
from game.ui.widgets.basic import Widget
from game.ui.widgets.boxes import Column
from game.ui.widgets.buttons import switch


class DealByNumber(TypingPad):
    def __init__(self, host: Stage, deal: places.Deal) -> None:
        super().__init__(host, _("Deal by number"), DIGITS, self._play)
        self._deal = deal
        self._no_guess = False

    def content(self) -> Widget:
        if not offers_no_guess(self._deal.layout.game, self._deal.goal):
            return super().content()
        return Column(super().content(), switch("no-guess", _("No guessing"), "shield", self._no_guess, self._switch))

    def _switch(self, on: bool) -> None:
        self._no_guess = on
        self.refresh()

    def _play(self, number: str) -> None:
        self.host.go(replace(self._deal, number=int(number), no_guess=self._no_guess))
