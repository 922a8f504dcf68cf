"""Listens to a puzzle, and makes its sounds and vibrations."""

from game.play import events
from game.play.puzzle import PuzzlePlay
from game.scenes.scene import Stage

_QUICK_RUN = 4.0  # seconds within which the next pair's note is higher
_NOTES = 8


class Sounds:
    def __init__(self, host: Stage, play: PuzzlePlay) -> None:
        self._host = host
        self._play = play
        self._note = 0
        self._runs_until = 0.0

    def hear(self, event: events.Event) -> None:
        play_sound = self._host.play_sound
        match event:
            case events.Selected(tile) if tile is not None:
                play_sound("select")
            case events.Refused() | events.ShuffleRefused():
                play_sound("refuse")
            case events.Taken(move, before) if not before.board.completes_a_set(before, move):
                play_sound("stuck" if self._play.position.is_stuck else "select")
            case events.Taken(order=0):
                self._host.vibrate()
                now = self._host.now()
                self._note = min(_NOTES, self._note + 1) if now <= self._runs_until else 1
                self._runs_until = now + _QUICK_RUN
                play_sound(
                    "stuck" if self._play.position.is_stuck and self._play.goal.allows_hint else f"pair-{self._note}"
                )
                if self._play.board.fall:
                    play_sound("fall")
            case events.Went(steps):
                self._note = 0
                play_sound("undo" if steps < 0 else "select")
            case events.Shuffled():
                play_sound("shuffle")
            case events.Restarted():
                play_sound("deal")
            case events.Advised(advice):
                play_sound("hint" if advice.move else "stuck")
