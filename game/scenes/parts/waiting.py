"""A dialog for work that is usually over at once. It shows only if the work is not."""

from math import inf

from game.scenes.parts.frames import Dialog
from game.scenes.scene import COUNTING_STEPS, Stage
from game.system.jobs import Jobs
from game.ui.language import _
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Button

_NOTICEABLE = 0.2  # seconds


class WaitingDialog(Dialog):
    """Shows that a job is working. Leaving it ends the work, so a late answer never changes the screen."""

    widest = 420
    takes_drops = False  # it closes itself, so nothing may cover it
    may_be_interrupted = False

    def __init__(self, host: Stage, jobs: Jobs) -> None:
        super().__init__(host, jobs)
        self._shows_at = host.time + _NOTICEABLE

    def footer(self) -> Widget:
        return Button("cancel", _("Cancel"), "close", self.back)

    @property
    def still_for(self) -> float:
        return COUNTING_STEPS if self.host.time < self._shows_at else inf

    @property
    def wants_frame(self) -> bool:
        return self.host.time >= self._shows_at and super().wants_frame
