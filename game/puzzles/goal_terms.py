"""What a goal's ledger must hold, by the goal's id. A save that does not fit is damaged."""

from collections.abc import Callable, Mapping

from game.rules.puzzle import Position


def _nothing(_ledger: Mapping[str, float], _position: Position) -> bool:
    return True


def _a_golden_tile(ledger: Mapping[str, float], deal: Position) -> bool:
    return ledger.get("gold", -1) in range(len(deal.faces))


GOAL_TERMS: dict[str, Callable[[Mapping[str, float], Position], bool]] = {
    **dict.fromkeys(("clear", "hourglass", "combo", "veil", "fork", "turns"), _nothing),
    "gold": _a_golden_tile,
}
