"""A problem: few tiles, all in sight, and most first moves lose."""

from game.common.phrases import N_
from game.play.goals.goal import Goal, Verdict
from game.rules.puzzle import Game, Position


class Fork(Goal):
    id = "fork"
    name = N_("Find the safe pair")
    about = N_("Every tile is in sight, but at least half of the open pairs lose. Think first, then clear the board.")
    icon = "fork"
    allows_shuffle = False
    term_names = ("one_try",)

    @classmethod
    def is_offered(cls, game: Game) -> bool:
        return False

    def verdict(self, position: Position, seconds: float) -> Verdict:
        return Verdict.LOST if self.is_one_try and position.is_stuck else super().verdict(position, seconds)
