"""The few choices of a match that cost most, as Hard judges them from what the player could see."""

from collections.abc import Sequence

from game.rules.world.hand import Action, Call
from game.rules.world.view import View
from game.solver.world.coach import Coaching, coach
from game.solver.world.hard import appraise
from game.system.jobs import Checkpoint

_MOST_MARKS = 4
_LEAST_COST = 0.5  # points
_PASSED_WIN = 7.0


def costly_choices(choices: Sequence[tuple[int, View, Action]], checkpoint: Checkpoint) -> dict[int, Coaching]:
    """Each choice comes with its place among the match's actions, and so does each answer."""
    costs = []
    for index, view, action in choices:
        checkpoint()
        if view.actions[0] in (Call.TSUMO, Call.RON):
            cost = _PASSED_WIN * (action is Call.PASS)
        else:
            worth = appraise(view)
            cost = max(worth.values()) - worth[action]
        if cost >= _LEAST_COST:
            costs.append((cost, index, view, action))
    costliest = sorted(costs, key=lambda it: -it[0])[:_MOST_MARKS]
    return {index: coach(view, action) for _cost, index, view, action in costliest}
