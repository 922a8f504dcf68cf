"""Every goal, by its id."""

from game.play.goals.combo import Combo
from game.play.goals.fork import Fork
from game.play.goals.goal import Goal
from game.play.goals.gold import Gold
from game.play.goals.hourglass import Hourglass
from game.play.goals.turns import Turns
from game.play.goals.veil import Veil

GOALS: dict[str, type[Goal]] = {goal.id: goal for goal in (Goal, Hourglass, Combo, Veil, Gold, Fork, Turns)}


def goal_named(name: str) -> type[Goal]:
    return GOALS.get(name, Goal)
