"""Loads the code of the next screens while the player looks at Home. On a slow tablet that takes half a second."""

from functools import partial
from importlib import import_module

from game.system.jobs import Checkpoint, Jobs, Runner, Urgency, unheeded

# Each adds only a few modules to those before it, so that no pass is long.
_MODULES = (
    "puzzles.shisen.row",
    "puzzles.table",
    "layouts.shipped",
    "solver.tasks",
    "play.games.table",
    "play.life",
    "scenes.puzzle.picker.new_game",
    "scenes.choosing_a_game",
    "scenes.puzzle.board.board_scene",
    "scenes.puzzle.table.puzzle_scene",
    "scenes.together.turns_table",
)


def preload(chores: Runner) -> None:
    jobs = Jobs(chores)
    for name in _MODULES:
        jobs.submit(partial(_load, f"game.{name}"), unheeded, Urgency.SPARE_TIME)


def _load(name: str, _checkpoint: Checkpoint) -> None:
    import_module(name)
