"""The screen of a copy of the game that does not hold its data folder."""

from collections.abc import Callable

from game.scenes.parts.frames import centred_area
from game.scenes.parts.sparrows import sparrow
from game.scenes.scene import Scene, Stage
from game.storage.household import Household
from game.ui.language import _
from game.ui.style import Type
from game.ui.widgets.basic import Label, Picture, Widget
from game.ui.widgets.boxes import Column, Grid, Placed, Scroll
from game.ui.widgets.buttons import Button

_PATIENCE = 10.0  # seconds for which the other copy is asked to step aside
_ASKING_EVERY = 0.1


class ElsewhereScene(Scene):
    name = "elsewhere"
    outlasts_games = True
    takes_drops = False

    def __init__(self, host: Stage, household: Household, taken_over: Callable[[], None]) -> None:
        super().__init__(host)
        self._household = household
        self._taken_over = taken_over
        self._asking_until: float | None = None
        self._next_try = 0.0
        self._was_refused = False

    def back(self) -> None:
        """There is nowhere further back."""

    def build(self) -> Widget:
        is_asking = self._asking_until is not None
        refusal = _("The other window did not let go. It may be busy, or unable to save. Look there first.")
        about = refusal if self._was_refused else _("If you play here, it saves your games and steps aside.")
        buttons = [
            Button("quit", _("Quit"), "quit", self.host.quit),
            Button("play-here", _("Play here"), "play", self._ask, primary=True, enabled=not is_asking),
        ]
        body = Column(
            Picture(sparrow("pip", "thinking", 0).paint, 120),
            Label(_("The game is open in another tab or window."), Type.HEADING, align=0.5, key="title"),
            Label(about, align=0.5, key="question"),
            Grid(buttons),
            gap=16,
            settle=0.5,
        )
        return Placed((Scroll(body), centred_area(self.host, 560)))

    def _ask(self) -> None:
        self._asking_until = self.host.now() + _PATIENCE
        self._was_refused = False
        self.refresh()

    def work_ahead(self) -> None:
        now = self.host.now()
        if self._asking_until is None or now < self._next_try:
            return
        self._next_try = now + _ASKING_EVERY
        if self._household.take_over():
            self._taken_over()
        elif now > self._asking_until:
            self._household.store.lease.release()
            self._asking_until = None
            self._was_refused = True
            self.refresh()
