"""Says whether a board's tiles would be large enough in the player's window."""

from collections.abc import Sequence

from game.puzzles.table import PUZZLES
from game.rules.puzzle import Game, Place
from game.scenes.presentations.arrangement import usual_tile_width
from game.scenes.presentations.table import PRESENTATIONS
from game.scenes.scene import Stage
from game.ui.style import at_usual_size

# These are logical pixels across a tile: on a phone, and on anything larger.
_COMFORTABLE = (38, 56)
_BIG = (56, 80)


def has_big_tiles(host: Stage, game: Game, places: Sequence[Place]) -> bool:
    return _reaches(_BIG, host, game, places)


def is_comfortable(host: Stage, game: Game, places: Sequence[Place]) -> bool:
    return _reaches(_BIG if host.settings.big_and_simple else _COMFORTABLE, host, game, places)


def _reaches(widths: tuple[int, int], host: Stage, game: Game, places: Sequence[Place]) -> bool:
    look = at_usual_size(host).look
    arrangements = PRESENTATIONS[game].arrangements(PUZZLES[game].board.on(places))
    return usual_tile_width(arrangements, host) >= look.px(widths[look.is_tablet])
