"""Take the golden tile, in as few moves as can be."""

from functools import partial
from math import inf

from game.common.phrases import N_, Phrase
from game.play.goals.goal import Goal, Verdict
from game.play.hints import Hints
from game.rules.puzzle import Game, Position
from game.solver.gold import advise_towards


class Gold(Goal):
    id = "gold"
    name = N_("Gold")
    about = N_("Take the golden tile; the rest may stay. Par is the fewest moves that can do it.")
    icon = "gold"
    allows_shuffle = clears_the_board = False
    term_names = ("gold", "par", "one_try")
    won_words = N_("The gold is yours!")
    lost_words = N_("The gold was not reached.")
    dead_end_words = N_("The golden tile can no longer be taken.")

    @classmethod
    def is_offered(cls, game: Game) -> bool:
        return False

    @property
    def golden_tile(self) -> int:
        return int(self.ledger.get("gold", 0))

    def verdict(self, position: Position, seconds: float) -> Verdict:
        if not position.has(self.golden_tile):
            return Verdict.WON
        is_spent = position.is_stuck or position.moves_made >= self.ledger.get("par", 0)
        return Verdict.LOST if self.is_one_try and is_spent else Verdict.GO_ON

    def measure(self, position: Position, seconds: float) -> float:
        return position.moves_made

    @classmethod
    def measure_words(cls, measure: float, is_compared: bool = False) -> Phrase:
        return Phrase("Moves: {count}", count=int(measure))

    @classmethod
    def summary(cls, measure: float) -> Phrase:
        return cls.measure_words(measure)

    def status(self, position: Position, seconds: float) -> Phrase:
        par = int(self.ledger.get("par", 0))
        return Phrase(N_("Moves: {count}, par {par}"), count=position.moves_made, par=par)

    def guide(self, hints: Hints) -> None:
        hints.own_search = partial(
            advise_towards, self.golden_tile, par=self.ledger.get("par", 0) if self.is_one_try else inf
        )
