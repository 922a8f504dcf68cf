"""What the coach tells the player: each discard's outlook, and Hard's choice with its reason."""

from dataclasses import dataclass
from enum import Enum, auto

from game.rules.world.hand import Action, Call
from game.rules.world.scoring import POINTS
from game.rules.world.view import View
from game.solver.world.cpu import decide
from game.solver.world.danger import dangers
from game.solver.world.hard import aims
from game.solver.world.outlook import Outlook, outlooks

_CLEARLY_SAFER = 0.01


class Why(Enum):
    WINS = auto()
    RIICHI = auto()
    FASTEST = auto()
    SAFER = auto()
    RICHER = auto()
    RICHER_WAIT = auto()
    CALL_HELPS = auto()
    CALL_COSTS = auto()


@dataclass(frozen=True)
class Coaching:
    outlooks: dict[int, Outlook]
    choice: Action
    why: Why
    aim: str | None = None  # a yaku that the faster discards would give up


def coach(view: View) -> Coaching:
    choice, found = decide("hard", view), outlooks(view)
    if isinstance(choice, Call):
        why = {Call.PASS: Why.CALL_COSTS, Call.PON: Why.CALL_HELPS, Call.CHI: Why.CALL_HELPS}.get(choice, Why.WINS)
        return Coaching(found, choice, why)
    best = min(outlook.rank for outlook in found.values())
    riichi = found[choice].distance == 1
    if found[choice].rank == best:
        return Coaching(found, choice, Why.RIICHI if riichi else Why.FASTEST)
    danger = dangers(view)
    fastest = min((tile for tile, outlook in found.items() if outlook.rank == best), key=danger.__getitem__)
    if danger[fastest] - danger[choice] > _CLEARLY_SAFER:
        return Coaching(found, choice, Why.SAFER)
    if riichi:
        return Coaching(found, choice, Why.RICHER_WAIT)
    aims_of_fastest = aims(view, fastest)
    kept = [name for name in aims(view, choice) if name not in aims_of_fastest]
    return Coaching(found, choice, Why.RICHER, max(kept, key=POINTS.__getitem__, default=None))
