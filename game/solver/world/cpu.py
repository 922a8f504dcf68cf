"""The three CPU levels. Their luck is seeded by the view, so that the same sight always gives the same decision."""

from typing import Literal, get_args

from game.rules.seeded_random import SeededRandom
from game.rules.world.hand import Action, Call, called_set
from game.rules.world.hands import distance
from game.rules.world.tiles import GLOBE, without
from game.rules.world.view import View
from game.solver.world.hard import appraise
from game.solver.world.outlook import outlook

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

_SLIPS_IN_100 = 22
_MISSED_CALLS_IN_100 = 50


def decide(level: Level, view: View) -> Action:
    if len(view.actions) == 1 or view.actions[0] in (Call.TSUMO, Call.RON):
        return view.actions[0]
    if level == "hard":
        worth = appraise(view)
        return max(worth, key=worth.__getitem__)
    rng = SeededRandom(*view.held, *view.mine.river, *view.other.river)
    if view.offered is not None:
        missed = level == "easy" and rng.below(100) < _MISSED_CALLS_IN_100
        return Call.PASS if missed else _call_if_nearer(view, view.offered)
    tiles = rng.shuffled(tile for tile in view.actions if isinstance(tile, int))
    if level == "easy" and rng.below(100) < _SLIPS_IN_100:
        return min(tiles, key=lambda tile: tile == GLOBE)
    distances = {tile: distance(without(view.held, tile)) for tile in tiles}
    nearest = [tile for tile in tiles if distances[tile] == min(distances.values())]
    if level == "easy":
        return nearest[0]
    return min(nearest, key=lambda tile: outlook(without(view.held, tile), view).rank)


def _call_if_nearer(view: View, tile: int) -> Action:
    def rank_after(call: Action) -> tuple[int, int]:
        rest = without((*view.held, tile), *called_set(call, tile))
        return min(outlook(without(rest, discard), view).rank for discard in rest)

    best = min((call for call in view.actions if call is not Call.PASS), key=rank_after)
    return best if rank_after(best)[0] < distance(view.held) else Call.PASS
