"""Steps through a finished game, and shows where it was lost."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Rect, Surface, Vector2

from game.rules.bits import members
from game.rules.puzzle import Position
from game.scenes.puzzle.chrome import caption_panel, status_line, surround
from game.scenes.puzzle.display import Display
from game.scenes.puzzle.wording import TRAPS
from game.scenes.scene import Host, Scene
from game.solver.advice import Advisor
from game.solver.review import Mistake, Review, review
from game.solver.worker import Urgency
from game.ui.boxes import Column
from game.ui.buttons import Button
from game.ui.gestures import Drag, Gesture, Key, Press
from game.ui.language import _
from game.ui.tile_art import Tone
from game.ui.timeline import Timeline
from game.ui.widgets import Widget


class ReviewScene(Scene):
    def __init__(self, host: Host, past: Sequence[Position], advisor: Advisor, play_on: Callable[[int], None]) -> None:
        super().__init__(host)
        self.past, self.index = past, 0 if past[-1].is_won else len(past) - 1
        self.review: Review | None = None
        self.display = Display(past[self.index], host.look)
        self.timeline = Timeline(1, 0, (), ())
        self._play_on, self._stepped = play_on, False
        self._scrubbing = Vector2()
        self._job = host.worker.submit(partial(review, past, advisor), self._reviewed, Urgency.AWAITED)

    def close(self) -> None:
        self._job.cancel()
        self.display.view.release()

    def _reviewed(self, found: Review) -> None:
        self.review = found
        if found.mistakes and not self._stepped:
            self.index = found.mistakes[-1].index
        self.refresh()

    def go_to(self, index: int) -> None:
        self.index, self._stepped = max(0, min(index, len(self.past) - 1)), True
        self.refresh()

    def _mistake_at(self, index: int) -> Mistake | None:
        return (
            next((mistake for mistake in self.review.mistakes if mistake.index == index), None) if self.review else None
        )

    def _caption(self, played: Sequence[int]) -> str:
        if self.review is None:
            return _("Thinking…")
        if self._mistake_at(self.index):
            return _(
                "The pair marked × lost the game. The dotted pair would have kept it alive. Press Next to see why."
            )
        if mistake := self._mistake_at(self.index - 1):
            return _(TRAPS[mistake.trap])
        if self.index in self.review.lost:
            return _("This board can no longer be cleared.")
        if self.index in self.review.unproved:
            return _("No proof yet, either way. You can play on.")
        if self.past[self.index].is_won:
            return _("Cleared!")
        return _("Still winnable. The ticked pair was taken next.") if played else _("Still winnable.")

    def build(self) -> Widget:
        host, position, last = self.host, self.past[self.index], len(self.past) - 1
        played = members(position.left ^ self.past[min(self.index + 1, last)].left)
        tones = dict.fromkeys(played, Tone.FAULT if self._mistake_at(self.index) else Tone.SELECTED)
        if mistake := self._mistake_at(self.index - 1):
            tones = dict.fromkeys(mistake.trapped, Tone.FAULT)
        mistakes = [mistake.index for mistake in self.review.mistakes] if self.review else []
        self.timeline = Timeline(last, self.index, mistakes, self.review.lost if self.review else ())
        tool = partial(Button, stacked=True)
        tools = [
            tool("back", _("Back"), "back", self.back),
            tool("previous", _("Previous"), "first", partial(self.go_to, self.index - 1), enabled=self.index > 0),
            tool("next", _("Next"), "last", partial(self.go_to, self.index + 1), enabled=self.index < last),
            tool(
                "play-on",
                _("Play on from here"),
                "play",
                partial(self._play_on, self.index),
                primary=True,
                enabled=not position.is_won,
            ),
        ]
        status = status_line(host, _("Review"), _("Move {count} of {total}").format(count=self.index, total=last))
        caption = Column(caption_panel(host, self._caption(played), None), self.timeline, gap=0)
        root, room = surround(host, status, tools, self.display.bounds(host.area.height > host.area.width), caption)
        self.display.frame(host.look, room)
        self.display.show(position, tones, host.profile.settings)
        return root

    def handle(self, gesture: Gesture) -> None:
        track: Rect = self.timeline.rect
        if isinstance(gesture, Press) and track.collidepoint(gesture.at):
            self._scrubbing = Vector2(gesture.at)
            self.go_to(self.timeline.index_at(gesture.at.x))
        elif isinstance(gesture, Drag) and track.collidepoint(gesture.start):
            self._scrubbing += gesture.by
            self.go_to(self.timeline.index_at(self._scrubbing.x))
        elif isinstance(gesture, Key) and gesture.direction:
            self.go_to(self.index + sum(gesture.direction))
        elif isinstance(gesture, Key) and gesture.code in (pygame.K_HOME, pygame.K_END):
            self.go_to(len(self.past) * (gesture.code == pygame.K_END))
        else:
            self.display.view.handle(gesture)
            super().handle(gesture)

    def update(self, seconds: float) -> None:
        self.display.view.update(seconds)

    @property
    def is_moving(self) -> bool:
        return self.display.view.changed

    def draw(self, surface: Surface, time: float) -> None:
        mistake, earlier = self._mistake_at(self.index), self._mistake_at(self.index - 1)
        # A trapped tile may lie out of sight, so it gets a frame as well.
        buried = (
            [tile for tile in earlier.trapped if self.display.board.covers(self.display.position.left, tile)]
            if earlier
            else []
        )
        self.display.draw(surface, time, mistake.better if mistake else buried)
        self.form.draw(surface, self.host.look)
