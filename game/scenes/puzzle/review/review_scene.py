"""Steps through a game, and shows where and why it was lost."""

from collections.abc import Callable, Iterable
from functools import partial
from math import inf

from pygame import Surface, Vector2

from game.puzzles.explaining import Trap, Why
from game.puzzles.table import puzzle_of
from game.rules.bits import mask_of, members
from game.rules.puzzle import Move, Position
from game.scenes.parts.surround import StatusLine, caption_panel
from game.scenes.puzzle.board.board_scene import BoardScene
from game.scenes.puzzle.review.demonstration import Demonstration
from game.scenes.puzzle.review.x_ray import Sight, XRay
from game.scenes.puzzle.words import (
    better_text,
    blame_text,
    mistake_text,
    move_words,
    reason_text,
    trap_text,
    warning_text,
)
from game.scenes.scene import COUNTING_STEPS, Stage
from game.solver.advice import Advice
from game.solver.blame import Blame
from game.solver.review import Mistake, Review
from game.solver.tasks import Case, blame_move, review_case
from game.system.jobs import Jobs, Urgency
from game.ui.access.description import Item
from game.ui.board.tile_art import Tone
from game.ui.input.bindings import Intent
from game.ui.input.gestures import Gesture
from game.ui.language import _
from game.ui.widgets.boxes import Column
from game.ui.widgets.buttons import Button
from game.ui.widgets.timeline import Scrubber, Timeline


class ReviewScene(BoardScene):
    name = "review"
    is_game = True

    def __init__(
        self, host: Stage, jobs: Jobs, case: Case, play_on: Callable[[int], None] | None, is_supposed: bool = False
    ) -> None:
        """Where the last move `is_supposed`, the player has not made it."""
        self._is_supposed = is_supposed
        self._case = case
        self._blames: dict[int, Blame | None] = {}  # by the mistake's index
        self.past = case.past
        self.index = 0 if self.past[-1].is_won else len(self.past) - 1
        super().__init__(host, jobs, self.past[self.index])
        self.review: Review | None = None
        self.timeline = Timeline(1, 0, (), ())
        self._jobs = jobs
        self._play_on = play_on
        self._stepped = self._is_close = False
        self._shows_better = False  # a mistake takes two steps: the pair that was taken, and then what would have won
        self._demonstration: Demonstration | None = None
        self._x_ray = XRay(self.display, Sight(self.past[0], {}))
        self._scrubber = Scrubber()
        jobs.submit(partial(review_case, case), self._reviewed, Urgency.AWAITED)

    def _reviewed(self, found: Review) -> None:
        self.review = found
        if found.mistakes and not self._stepped:
            self.index = found.mistakes[-1].index
        for mistake in () if self._is_supposed else reversed(found.mistakes):
            work = partial(blame_move, self._case, mistake.index)
            self._jobs.submit(work, partial(self._blamed, mistake.index), Urgency.AWAITED)
        self.refresh()

    def _blamed(self, index: int, blame: Blame | None) -> None:
        self._blames[index] = blame
        self.refresh()

    def go_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self.past) - 1))
        self._stepped = True
        self._shows_better = False
        self._stop_showing()

    def _step(self, by: int) -> None:
        stays = self._mistake_at(self.index) is not None and self._shows_better == (by < 0)
        self.go_to(self.index if stays else self.index + by)
        self._shows_better = self._mistake_at(self.index) is not None and stays == (by > 0)

    def _mistake_at(self, index: int) -> Mistake | None:
        return (
            next((mistake for mistake in self.review.mistakes if mistake.index == index), None) if self.review else None
        )

    def _show_me(self, mistake: Mistake) -> None:
        self.index = mistake.index
        self._demonstration = Demonstration(self.past[self.index], self.past[self.index + 1], mistake)
        self.refresh()

    def _stop_showing(self) -> None:
        self._demonstration = None
        self.motion.stop()
        self.refresh()

    # Input

    def handle(self, gesture: Gesture) -> None:
        if (index := self._scrubber.follow(self.timeline, gesture)) is not None:
            self.go_to(index)
        else:
            super().handle(gesture)

    def can_drag(self, at: Vector2) -> bool:
        return self.timeline.rect.collidepoint(at) or super().can_drag(at)

    def perform(self, intent: Intent) -> None:
        if intent.direction and intent.direction[0] and not self.form.focused:
            self._step(intent.direction[0] * self.host.look.onward)
        elif intent in (Intent.FIRST, Intent.LAST):
            self.go_to(len(self.past) if intent is Intent.LAST else 0)
        elif not self.zoom_as_asked(intent):
            super().perform(intent)

    def zoom(self, factor: float) -> None:
        super().zoom(factor)
        if self.display.view.is_zoomed and (lit := self._sight().tones):
            self.display.view.reveal([self.display.rect_of(tile) for tile in lit if self.display.position.has(tile)])

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if (showing := self._demonstration) and (step := showing.update(seconds)):
            if step.move:
                self.motion.take(step.before, step.move)
            self.refresh()

    @property
    def still_for(self) -> float:
        return COUNTING_STEPS if self._demonstration and not self._demonstration.is_over else inf

    # Showing

    def arrange(self) -> None:
        host = self.host
        last = len(self.past) - 1
        mistakes = self.review.mistakes if self.review else ()
        self.timeline = Timeline(
            last, self.index, [it.index for it in mistakes], self.review.lost if self.review else ()
        )
        mistake = self._mistake_at(self.index) or self._mistake_at(self.index - 1)
        show = None
        if self._demonstration:
            show = Button("stop", _("Stop"), "close", self._stop_showing, stacked=True)
        elif self._mistake_at(self.index) and not self._shows_better:
            show = Button("better", _("Better move"), "hint", partial(self._step, 1), stacked=True, chosen=True)
        elif mistake:
            show = Button("show-me", _("Show me"), "eye", partial(self._show_me, mistake), stacked=True, chosen=True)
        status = StatusLine(_("Review"), _("Move {count} of {total}").format(count=self.index, total=last))
        self.surround(status, self._tools(), Column(caption_panel(host, self._caption(), show), self.timeline, gap=0))
        sight = self._sight()
        others = dict.fromkeys(members(sight.position.left), Tone.DIM) if sight.is_explaining else {}
        self.display.show(sight.position, {**others, **sight.tones})
        self._look_closely(sight)
        self._x_ray = XRay(self.display, sight if sight.is_explaining else sight._replace(tones={}))

    def _look_closely(self, sight: Sight) -> None:
        """Closes in on a trap while it is shown by itself."""
        if bool(sight.arrows) == self._is_close:
            return
        self._is_close = bool(sight.arrows)
        if self._is_close:
            places = sight.position.board.places_of(sight.position.left).values()
            self.display.view.close_in(self.display.arrangement.bounds_round(places).inflate(2.6, 1))
        else:
            self.display.view.step_back()

    def _tools(self) -> list[Button]:
        tool = partial(Button, stacked=True)
        last = len(self.past) - 1
        zoom_icon = "zoom-out" if self.display.view.is_zoomed else "zoom-in"
        tools = [
            tool("back", _("Close"), "close", self.back),
            tool(
                "previous",
                _("Previous"),
                "first",
                partial(self._step, -1),
                enabled=self.index > 0 or self._shows_better,
            ),
            tool("next", _("Next"), "last", partial(self._step, 1), enabled=self.index < last),
            tool("zoom", _("Zoom"), zoom_icon, partial(self.perform, Intent.TOGGLE_ZOOM)),
        ]
        if self._play_on:
            play_on = partial(self._play_on, self.index)
            possible = not self.past[self.index].is_won
            tools.append(tool("play-on", _("Play on from here"), "play", play_on, primary=True, enabled=possible))
        return tools

    def _played(self) -> list[int]:
        return members(self.past[self.index].left ^ self.past[min(self.index + 1, len(self.past) - 1)].left)

    def _sight(self) -> Sight:
        if showing := self._demonstration:
            return Sight(showing.position, dict.fromkeys(showing.trapped, Tone.FAULT))
        position = self.past[self.index]
        if (mistake := self._mistake_at(self.index)) and self._shows_better:
            if sure := self._sure_pair():
                move, why = sure
                return Sight(position, dict.fromkeys(move, Tone.PLAIN) | dict.fromkeys(why.lit, Tone.KIN), [move])
            pairs = mistake.pairing or (mistake.better,)
            tones = dict.fromkeys((tile for pair in pairs for tile in pair), Tone.PLAIN)
            return Sight(position, tones, pairs, pairs if len(pairs) > 1 else ())
        if mistake:
            return Sight(position, dict.fromkeys(self._played(), Tone.FAULT))
        if (mistake := self._mistake_at(self.index - 1)) and (knot := mistake.deadlock).holds:
            alone = Position(position.board, position.faces, mask_of(knot.tiles))
            lettered = (tile for kind in knot.kinds for tile in kind)
            return Sight(alone, dict.fromkeys(lettered, Tone.PLAIN), (), knot.kinds, knot.holds)
        if mistake and mistake.deadlock.tiles:
            return Sight(position, dict.fromkeys(mistake.deadlock.tiles, Tone.FAULT))
        return Sight(position, dict.fromkeys(self._played(), Tone.SELECTED))

    def _sure_pair(self) -> tuple[Move, Why] | None:
        """Returns the sure pair that was open in a no-guess game, of the kind that was taken if there was one."""
        position = self.past[self.index]
        sure = puzzle_of(position.board).explainer.sure_moves(position) if self._case.no_guess else {}
        return min(sure.items(), key=lambda it: set(it[0]).isdisjoint(self._played()), default=None)

    def _names_of(self, tiles: Iterable[int]) -> str:
        faces = dict.fromkeys(self.past[self.index].faces[tile] for tile in tiles)
        return ", ".join(map(self.display.face_name, faces))

    def _caption(self) -> str:
        if self.review is None:
            return _("Thinking…")
        if self._demonstration:
            return _(self._demonstration.caption)
        if (mistake := self._mistake_at(self.index)) and self._shows_better:
            if sure := self._sure_pair():
                advice = Advice(self.past[self.index], sure[0], why=sure[1])
                return f"{_('No guess was needed: the dotted pair was sure.')} {reason_text(advice, self.host.look)}"
            pair = mistake.pairing[0] if mistake.pairing else mistake.better
            return better_text(self.past[self.index], mistake, self._names_of(pair))
        if mistake:
            tile = self._names_of(self._played())
            text = warning_text(mistake, tile) if self._is_supposed else mistake_text(self.past[0], mistake, tile)
            return f"{text} {blame_text(blame)}" if (blame := self._blames.get(self.index)) else text
        if (mistake := self._mistake_at(self.index - 1)) and mistake.deadlock.trap is not Trap.DEEP:
            return trap_text(self.past[self.index], mistake.deadlock)
        if self.index in self.review.lost:
            return _("This board can no longer be cleared.")
        if self.index in self.review.unproved:
            return _("No proof yet, either way. You can play on.")
        if self.past[self.index].is_won:
            return _("Cleared!")
        return _(move_words(self.past[0]).taken_next) if self._played() else _("Still winnable.")

    def draw(self, surface: Surface, time: float) -> None:
        self.display.draw(surface, time, self.motion.pieces(time))
        self._x_ray.draw(surface, self.host.look)
        self.motion.draw(surface, time)
        self.form.draw(surface, self.host.look)

    def describe(self) -> list[Item]:
        tiles = self.display.describe(list(self.controls().values()), marked=self._x_ray.paired)
        lifted = self._x_ray.describe()
        return self.among_widgets([*(tile for tile in tiles if tile.id not in {it.id for it in lifted}), *lifted])
