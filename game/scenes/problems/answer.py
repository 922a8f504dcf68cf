"""A problem's answer, move by move, with Hint's reasons."""

from functools import partial

from pygame import Surface

from game.play.goals.table import goal_named
from game.scenes.parts.surround import StatusLine, caption_panel
from game.scenes.puzzle.board.board_scene import BoardScene
from game.scenes.puzzle.board.marking import Marks
from game.scenes.puzzle.words import reason_text
from game.scenes.scene import Stage
from game.solver.advice import Advice
from game.solver.reasons import answer_to
from game.storage.puzzle_save import PuzzleGame
from game.system.jobs import Jobs, Urgency
from game.ui.access.description import Item
from game.ui.input.bindings import Intent
from game.ui.language import _
from game.ui.widgets.buttons import Button


class AnswerScene(BoardScene):
    name = "answer"
    is_game = True

    def __init__(self, host: Stage, jobs: Jobs, game: PuzzleGame) -> None:
        self._start = game.session.positions[0]
        super().__init__(host, jobs, self._start)
        self.display.golden_tile = goal_named(game.goal)(game.ledger).golden_tile
        self.steps: list[Advice] = []
        self.index = 0
        self._marks = Marks()
        jobs.submit(partial(answer_to, self._start, self.display.golden_tile), self._answered, Urgency.AWAITED)

    def _answered(self, steps: list[Advice]) -> None:
        self.steps = steps
        self.refresh()

    def _step(self, by: int) -> None:
        if 0 <= self.index + by <= len(self.steps):
            self.motion.stop()
            if by > 0 and (move := self.steps[self.index].move):
                self.motion.take(self.steps[self.index].position, move)
            self.index += by
            self.refresh()

    def perform(self, intent: Intent) -> None:
        if intent.direction and intent.direction[0] and not self.form.focused:
            self._step(intent.direction[0] * self.host.look.onward)
        elif not self.zoom_as_asked(intent):
            super().perform(intent)

    def arrange(self) -> None:
        step = self.steps[self.index] if self.index < len(self.steps) else None
        caption = reason_text(step, self.host.look) if step else _("Solved!") if self.steps else _("Thinking…")
        tool = partial(Button, stacked=True)
        tools = [
            tool("back", _("Back"), "back", self.back, primary=bool(self.steps) and not step),
            tool("previous", _("Previous"), "first", partial(self._step, -1), enabled=self.index > 0),
            tool("next", _("Next"), "last", partial(self._step, 1), enabled=bool(step), primary=bool(step)),
        ]
        counts = _("Move {count} of {total}").format(count=min(self.index + 1, len(self.steps)), total=len(self.steps))
        self.surround(StatusLine(_("The answer"), counts), tools, caption_panel(self.host, caption, None))
        self._marks = Marks(kin=step.why.lit, hinted=step.move) if step and step.why and step.move else Marks()
        taken = (tile for advice in self.steps[: self.index] for tile in advice.move or ())
        self.display.show(self._start.without(taken), self._marks.tones())

    def draw(self, surface: Surface, time: float) -> None:
        self.display.draw(surface, time, self.motion.pieces(time))
        self._marks.draw(surface, self.display)
        self.motion.draw(surface, time)
        self.form.draw(surface, self.host.look)

    def describe(self) -> list[Item]:
        return self.among_widgets(self.display.describe(list(self.controls().values()), marked=self._marks.hinted))
