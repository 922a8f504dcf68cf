"""The end of a puzzle that is lost for good."""

from functools import partial

from game.play.puzzle import PuzzlePlay
from game.play.rewards import Rewards
from game.scenes.ending.celebration import GameOverDialog, Occasion
from game.scenes.ending.reward_lines import journey_buttons
from game.scenes.parts.frames import tools_above
from game.scenes.puzzle.table.leaving import Leaving
from game.scenes.scene import Stage
from game.ui.language import _, ngettext
from game.ui.style import Type
from game.ui.widgets.basic import Label, Widget
from game.ui.widgets.boxes import Column
from game.ui.widgets.buttons import Button


class LossDialog(GameOverDialog):
    name = "loss"

    def __init__(self, host: Stage, play: PuzzlePlay, leaving: Leaving) -> None:
        super().__init__(host, Occasion.LOSS, ())
        self._play, self._leaving = play, leaving

    def content(self) -> Widget:
        left = ngettext("{count} tile left", "{count} tiles left", self._play.position.count)
        title = Label(_("The sand has run out"), Type.TITLE, align=0.5, key="title")
        return Column(self.emblem(), title, Label(left, align=0.5), gap=2)

    def footer(self) -> Widget:
        host, leaving, tool = self.host, self._leaving, partial(Button, stacked=True)
        if stop := self._play.game.stop:
            others, onward = journey_buttons(host, Rewards(), stop)
        else:
            others = [tool("next", _("Next deal"), "forward", leaving.next_deal)]
            onward = Button("again", _("Try again"), "restart", leaving.same_deal, primary=True)
        review = tool("review", _("Review"), "review", leaving.review)
        others = [review, *others, tool("home", _("Home"), "home", partial(host.return_to, None))]
        return tools_above(others, onward)
