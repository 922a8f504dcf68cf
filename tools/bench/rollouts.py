"""Whether Hard does well to decline Riichi: `python -m tools.bench.rollouts [MATCHES]`.

Wherever Hard, against Normal, declines a Riichi that has a live wait, the match is played out both ways on the same
freshly shuffled walls: the hand by Hard, and the later hands by Normal in both seats, for speed.
"""

import sys
from collections import defaultdict
from dataclasses import replace
from random import Random
from statistics import mean, stdev

from game.rules.world.hand import Action, Call
from game.rules.world.match import EXTRA_ROUND, Match
from game.rules.world.tiles import GLOBE
from game.rules.world.view import View
from game.solver.world.cpu import decide
from game.solver.world.hard import appraise
from game.solver.world.outlook import outlooks

_ROLLOUTS = 6


def _step(match: Match, is_hard: bool) -> Action:
    actions = match.legal_actions
    seat = match.hand.turn
    return decide("hard" if is_hard and not seat else "normal", View.of(match, seat)) if actions[1:] else actions[0]


def _outcome(match: Match) -> float:
    shuffles = match.shuffles
    while match.legal_actions:
        match = match.after(_step(match, match.shuffles == shuffles))
    return 0.5 if match.leader is None else 1 - match.leader


def _declined(view: View, choice: Action) -> int | None:
    found = outlooks(view)
    live = [tile for tile, outlook in found.items() if outlook.distance == 1 and outlook.helpers]
    if isinstance(choice, Call) or not live or found[choice].distance == 1:
        return None
    return max(live, key=appraise(view).__getitem__)


def main(matches: int = 400) -> None:
    gains: dict[str, list[float]] = defaultdict(list)
    random = Random(1)
    for seed in range(matches):
        match = Match.begin(seed)
        while actions := match.legal_actions:
            choice = _step(match, True)
            view = View.of(match, 0)
            if view.actions and actions[1:] and (riichi := _declined(view, choice)) is not None:
                walls = (tuple(random.sample(match.hand.wall, view.wall_count)) for _ in range(_ROLLOUTS))
                futures = [
                    replace(match, seed=random.getrandbits(40), hand=replace(match.hand, wall=it)) for it in walls
                ]
                gain = mean(_outcome(future.after(choice)) - _outcome(future.after(riichi)) for future in futures)
                is_late = view.round >= EXTRA_ROUND - 1 and view.lead < 0
                kinds = {
                    "all": True,
                    "by a Globe": choice == GLOBE,
                    "trailing at the end": is_late,
                    "against Riichi": view.other.in_riichi,
                }
                for kind in filter(kinds.__getitem__, kinds):
                    gains[kind].append(gain)
            match = match.after(choice)
    for kind, found in gains.items():
        error = stdev(found) / len(found) ** 0.5 if found[1:] else 0
        print(f"{kind}: {len(found)} times; declining wins {mean(found):+.1%} ± {error:.1%} more matches")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
