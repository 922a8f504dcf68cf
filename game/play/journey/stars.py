"""The stars of a won stop, as bits: the goal, no help, and the stop's own mark."""

from game.play.goals.goal import pairs_taken
from game.play.journey.stops import stop_numbered
from game.storage.puzzle_save import PuzzleGame
from game.storage.world_save import WorldGame

ALL_STARS = 0b111


def puzzle_stars(game: PuzzleGame, result: float) -> int:
    stop = stop_numbered(game.stop)
    marks = {
        "par": pairs_taken(game.session.position) <= stop.target,
        "no-undo": not game.has_undone,
        "time": int(result) <= stop.target,
        "score": result >= stop.target,
    }
    return _bits(game.spoiler is None, marks.get(stop.mark, False))


def match_stars(game: WorldGame) -> int:
    mine, other = game.match.scores
    return _bits(not game.was_coached, mine - other >= stop_numbered(game.stop).target)


def _bits(unaided: bool, marked: bool) -> int:
    return 1 | unaided << 1 | marked << 2
