"""Take more pairs than the other side. `play/turns.py` keeps the scores in its ledger."""

from game.common.phrases import N_
from game.play.goals.goal import Goal, Verdict
from game.rules.puzzle import Game, Position


class Turns(Goal):
    id = "turns"
    name = N_("Take turns")
    about = N_("Take a pair each in turn; a pair scores one. Whoever takes the last pair of a kind moves again.")
    icon = "turns"
    is_scored = True
    allows_shuffle = allows_hint = allows_no_guess = clears_the_board = False

    @classmethod
    def is_offered(cls, game: Game) -> bool:
        return False

    def verdict(self, position: Position, seconds: float) -> Verdict:
        if not self.ledger.get("ended"):
            return Verdict.GO_ON
        return Verdict.WON if self.ledger.get("mine", 0) > self.ledger.get("theirs", 0) else Verdict.LOST

    def result(self, position: Position, seconds: float) -> float:
        return self.ledger.get("mine", 0)
