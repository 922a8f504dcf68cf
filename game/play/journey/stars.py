"""The stars of a won stop. Each is earned exactly as it is worded."""

from enum import IntFlag

from game.play.journey.stops import stop_numbered
from game.play.result import GameResult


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
