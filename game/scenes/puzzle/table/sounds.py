"""Listens to a puzzle, and makes its sounds."""

from collections.abc import Callable

from game.play import events
from game.play.puzzle import PuzzlePlay


def sound_for(play: PuzzlePlay, play_sound: Callable[[str], None], event: events.Event) -> None:
    match event:
        case events.Selected(tile) if tile is not None:
            play_sound("select")
        case events.Refused() | events.ShuffleRefused():
            play_sound("refuse")
        case events.Taken(order=0):
            play_sound("stuck" if play.position.is_stuck else "match")
            if play.board.gravity:
                play_sound("fall")
        case events.Went(steps):
            play_sound("undo" if steps < 0 else "select")
        case events.Shuffled():
            play_sound("shuffle")
        case events.Restarted():
            play_sound("deal")
        case events.Advised(advice):
            play_sound("hint" if advice.move else "stuck")
