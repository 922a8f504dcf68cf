"""A problem: few tiles, all in sight, and most first moves lose."""

from game.phrases import N_
from game.play.goals.goal import Goal
from game.rules.puzzle import Game


class Fork(Goal):
    id = "fork"
    name = N_("Fork")
    about = N_("Every tile is in sight, but at least half of the open pairs lose. Think first, then clear the board.")
    icon = "fork"
    allows_shuffle = False

    @classmethod
    def is_offered(cls, game: Game) -> bool:
        return False
