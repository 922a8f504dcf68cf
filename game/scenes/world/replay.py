"""A match again, step by step and with both hands open. The coach marks the few choices that cost most."""

from functools import partial

from pygame import Surface, Vector2

from game.play.world.seats import PLAYER
from game.rules.world.view import View
from game.scenes.parts.frames import is_short
from game.scenes.scene import Scene, Stage
from game.scenes.world.cards import name_of
from game.scenes.world.table.areas import arrange
from game.scenes.world.table.prompts import beside, tool_places
from game.scenes.world.table.scoreboard import plates
from game.scenes.world.table.tabletop import Tabletop
from game.scenes.world.table.tile_positions import PlacedTile
from game.scenes.world.table.words import coach_text, ending_text, step_text
from game.scenes.world.words import seat_names
from game.solver.world.coach import Coaching
from game.solver.world.hindsight import costly_choices
from game.storage.world_save import WorldGame
from game.system.jobs import Jobs, Urgency
from game.ui.access.description import Item
from game.ui.board.tile_art import Tone
from game.ui.input.bindings import Intent
from game.ui.input.gestures import Gesture
from game.ui.language import _
from game.ui.widgets.basic import Widget
from game.ui.widgets.boxes import Placed
from game.ui.widgets.buttons import Button
from game.ui.widgets.timeline import Scrubber, Timeline


class ReplayScene(Scene):
    name = "replay"
    is_game = True

    def __init__(self, host: Stage, jobs: Jobs, game: WorldGame) -> None:
        super().__init__(host, jobs)
        self._game = game
        self._states = game.states()
        self.index = 0
        self.marks: dict[int, Coaching] | None = None
        self._top = Tabletop(host, arrange(host, True))
        self._timeline = Timeline(1, 0, (), ())
        self._scrubber = Scrubber()
        steps = enumerate(zip(self._states, game.actions, strict=False))
        views = ((index, View.of(state, PLAYER), action) for index, (state, action) in steps)
        choices = [choice for choice in views if len(choice[1].actions) > 1]
        jobs.submit(partial(costly_choices, choices), self._marked, Urgency.AWAITED)

    def _marked(self, marks: dict[int, Coaching]) -> None:
        self.marks = marks
        self.refresh()

    def _go_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self._states) - 1))
        self.refresh()

    def _next_mark(self) -> None:
        marks = sorted(self.marks or ())
        self._go_to(next((index for index in marks if index > self.index), marks[0]))

    def handle(self, gesture: Gesture) -> None:
        if (index := self._scrubber.follow(self._timeline, gesture)) is not None:
            self._go_to(index)
        else:
            super().handle(gesture)

    def can_drag(self, at: Vector2) -> bool:
        return self._timeline.rect.collidepoint(at)

    def perform(self, intent: Intent) -> None:
        if intent.direction and intent.direction[0] and not self.form.focused:
            self._go_to(self.index + intent.direction[0] * self.host.look.onward)
        else:
            super().perform(intent)

    def update(self, seconds: float) -> None:
        self.form.changed |= self._top.come_to_rest()

    @property
    def is_moving(self) -> bool:
        return self._top.is_gliding

    def arrange(self) -> None:
        self._timeline = Timeline(len(self._states) - 1, self.index, self.marks or (), ())
        self._top.lay(self._states[self.index].hand, arrange(self.host, True), True, self._tone_of, None)

    def _tone_of(self, placed: PlacedTile) -> Tone:
        mark = (self.marks or {}).get(self.index)
        turn = self._states[self.index].hand.turn
        if not placed.is_held_by(turn):
            return Tone.PLAIN
        if [placed.tile] == self._game.actions[self.index : self.index + 1]:
            return Tone.FAULT if mark else Tone.HOVER
        return Tone.PARTNER if mark and mark.choice == placed.tile else Tone.PLAIN

    def _caption(self) -> str:
        state = self._states[self.index]
        names = seat_names(self._game)
        if state.hand.ending:
            return ending_text(state.hand.ending, names[1])
        if self.index == len(self._game.actions):
            return _("The match was left here.")
        text = step_text(state.hand.turn, names, self._game.actions[self.index])
        if mark := (self.marks or {}).get(self.index):
            advice = coach_text(mark, is_brief=is_short(self.host))
        elif self.marks == {} and state.hand.turn == PLAYER:
            advice = _("The coach would change nothing that matters.")
        else:
            return text
        return _("{step}. {advice}").format(step=text, advice=advice)

    def build(self) -> Widget:
        host = self.host
        table = self._top.table
        tool = partial(Button, stacked=True)
        last = len(self._states) - 1
        tools = [
            tool("back", _("Back"), "back", self.back),
            tool("previous", _("Previous"), "undo", partial(self._go_to, self.index - 1), enabled=self.index > 0),
            tool("next", _("Next"), "redo", partial(self._go_to, self.index + 1), enabled=self.index < last),
            tool("mark", _("Coach"), "coach", self._next_mark, enabled=bool(self.marks), chosen=bool(self.marks)),
        ]
        return Placed(
            *beside(host, table, self._caption(), self._timeline, 300),
            *plates(self._game, self._states[self.index], table, host.look),
            *tool_places(host, table, tools),
        )

    def describe(self) -> list[Item]:
        held = enumerate(self._top.held)
        hand = [Item("tile", f"hand-{at}", f"{name_of(it.tile or 0)}, {_('Your hand')}", it.rect) for at, it in held]
        return [*super().describe(), *self._top.describe_table(seat_names(self._game)), *hand]

    def draw(self, surface: Surface, time: float) -> None:
        self._top.draw(surface, time)
        self.form.draw(surface, self.host.look)
        self._top.glides.draw(surface, self.host.look, time, flying=True)
