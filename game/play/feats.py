"""What a result shows that the records would otherwise forget."""

from game.layouts.patterns import Pattern
from game.play.goals.combo import MOST_MULTIPLIER
from game.play.result import GameResult

_LARGE = 136  # tiles
_GIANT = 200
_SWIFT = 300.0  # seconds
_COMEBACK = 2000


def feats_in(result: GameResult, was_reviewed: bool = False) -> set[str]:
    facts = result.facts
    won = result.won
    cleared = facts.get("cleared", 0)
    is_unaided = result.is_unaided
    is_large = is_unaided and cleared >= _LARGE
    feats = {
        "unaided": cleared and is_unaided,
        "no-undo": is_large and not facts["undone"],
        "swift": is_large and facts["seconds"] < _SWIFT,
        "fiendish": cleared and is_unaided and result.band == "fiendish",
        "giant": cleared >= _GIANT,
        "reviewed": won and (was_reviewed or "review" in result.helps),
        "own": cleared and result.title and not (result.board_id or result.slot.stop),
        "pattern": cleared and Pattern.named(result.board_id),
        "multiplier": facts.get("highest", 0) >= MOST_MULTIPLIER,
        "par": won and is_unaided and "par" in facts and facts["pairs"] <= facts["par"],
        "fork": won and is_unaided and result.goal == "fork" and not facts["undone"],
        "comeback": won and facts.get("trailed", 0) >= _COMEBACK,
        f"won-{result.name}": won,
    }
    return {name for name, is_done in feats.items() if is_done}
