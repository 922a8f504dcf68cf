"""The stars of a won stop. Each is earned exactly as it is worded."""

from dataclasses import replace
from datetime import date
from enum import IntFlag

from game.play.games.every import row_of
from game.play.journey.stops import stop_numbered
from game.play.result import GameResult
from game.storage.puzzle_save import PuzzleGame
from game.storage.world_save import WorldGame


class Stars(IntFlag):
    GOAL = 1
    UNAIDED = 2  # no hint or shuffle; in a match, no coach
    MARK = 4


ALL_STARS = int(Stars.GOAL | Stars.UNAIDED | Stars.MARK)
GOAL_STAR = int(Stars.GOAL)


def stars_of(result: GameResult) -> int:
    stop = stop_numbered(result.slot.stop)
    facts = result.facts
    marks = {
        "par": facts.get("pairs", 0) <= stop.target,
        "no-undo": not facts.get("undone"),
        "time": int(result.measure) <= stop.target,
        "score": result.measure >= stop.target,
        "margin": result.measure >= stop.target,
    }
    stars = Stars.GOAL
    if not {"hint", "shuffle", "coach"} & set(result.helps):
        stars |= Stars.UNAIDED
    if marks[stop.mark]:
        stars |= Stars.MARK
    return int(stars)


def puzzle_stars(game: PuzzleGame, result: float) -> int:
    """A released name, which only forwards to `stars_of`."""
    return stars_of(replace(row_of(game).result(game, date.min), measure=result))


def match_stars(game: WorldGame) -> int:
    """A released name, which only forwards to `stars_of`."""
    return stars_of(row_of(game).result(game, date.min))
