"""What a won puzzle shows that the records would otherwise forget."""

from game.layouts.patterns import Pattern
from game.play.goals.combo import MOST_MULTIPLIER
from game.play.goals.goal import pairs_taken
from game.solver.rating import Band
from game.storage.puzzle_save import PuzzleGame

_LARGE, _GIANT, _SWIFT = 136, 200, 300.0


def feats_of(game: PuzzleGame, seconds: float, band: Band | None) -> set[str]:
    position, unaided = game.session.position, game.spoiler is None
    is_large = unaided and len(position.faces) >= _LARGE
    feats = {
        "no-undo": is_large and not game.has_undone,
        "swift": is_large and seconds < _SWIFT,
        "fiendish": unaided and band == "fiendish",
        "giant": len(position.faces) >= _GIANT,
        "reviewed": game.spoiler == "review",
        "own": not game.board_id and not game.stop,
        "pattern": Pattern.named(game.board_id) is not None,
        "multiplier": game.ledger.get("highest", 0) >= MOST_MULTIPLIER,
        "par": unaided and pairs_taken(position) == game.ledger.get("par"),
        "fork": unaided and game.goal == "fork" and not game.has_undone,
    }
    return {name for name, is_done in feats.items() if is_done}
