"""Every game's row, by its name."""

from typing import Any

from game.play.games.matches import Matches
from game.play.games.puzzles import Puzzles
from game.play.games.row import GameRow
from game.storage.history import AnyGame
from game.storage.slot import WORLD_GAME

_PUZZLES: GameRow[Any] = Puzzles()  # for each of `game.puzzles.table`
_OTHERS: dict[str, GameRow[Any]] = {WORLD_GAME: Matches()}


def row_named(game: str) -> GameRow[Any]:
    return _OTHERS.get(game, _PUZZLES)


def row_of(game: AnyGame) -> GameRow[Any]:
    return row_named(game.name)
