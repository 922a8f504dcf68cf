"""As a board empties, the view eases in on what is left."""

from pygame import FRect

from game.play import events
from game.play.puzzle import PuzzlePlay
from game.scenes.puzzle.board.display import Display
from game.scenes.scene import Stage

_CLEAR_GAIN = 1.25
_STILLNESS = 0.9  # seconds after a move, so that a quick player's next tile is not moved from under the finger


class Follower:
    def __init__(self, host: Stage, play: PuzzlePlay, display: Display) -> None:
        self._host = host
        self._play = play
        self._display = display
        self._looks_at: float | None = host.time + _STILLNESS

    def hear(self, event: events.Event) -> None:
        self._looks_at = self._host.time + _STILLNESS
        camera = self._display.view.camera
        may_stray = (
            isinstance(event, events.PositionChanged) and camera.bounds != camera.board and not self._play.is_won
        )
        if may_stray and not camera.bounds.inflate(0.01, 0.01).contains(self._needed()):
            self._display.view.step_back()

    @property
    def is_waiting(self) -> bool:
        return self._looks_at is not None and self._host.settings.follow_tiles and not self._must_hold_still()

    def _must_hold_still(self) -> bool:
        play = self._play
        return bool(
            self._host.is_touched or play.selected is not None or play.hints.shown or self._display.view.is_zoomed
        )

    def update(self) -> None:
        host = self._host
        play = self._play
        view = self._display.view
        if not host.settings.follow_tiles and view.camera.bounds != view.camera.board:
            view.step_back()
        if self._looks_at is None or not host.settings.follow_tiles:
            return
        if self._must_hold_still():
            self._looks_at = host.time + _STILLNESS
        elif host.time >= self._looks_at:
            self._looks_at = None
            camera = view.camera
            if play.position.legal_moves and camera.fit_of(self._needed()) >= _CLEAR_GAIN * camera.fit_of(
                camera.bounds
            ):
                view.close_in(self._needed())

    def _needed(self) -> FRect:
        return self._display.arrangement.bounds_round(self._play.board.places_of(self._play.position.left).values())
