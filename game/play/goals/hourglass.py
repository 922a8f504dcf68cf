"""Clear the board before time runs out."""

from math import ceil

from game.common.phrases import N_, Phrase
from game.play.goals.goal import Goal, Verdict
from game.puzzles.pairs.board import PairBoard
from game.puzzles.table import PUZZLES
from game.rules.puzzle import Game, Position

SAND = 60.0  # seconds, unless a stop says otherwise; docs/speed.md has the method
PER_PAIR = 7.0


class Hourglass(Goal):
    id = "hourglass"
    name = N_("Hourglass")
    about = N_("Clear the board before time runs out. Each pair adds some, and there is no Undo.")
    icon = "hourglass"
    is_timed = True
    allows_undo = False
    term_names = ("sand", "per_pair")
    lost_words = N_("Time has run out")

    @classmethod
    def is_offered(cls, game: Game) -> bool:
        return issubclass(PUZZLES[game].board, PairBoard)

    def sand(self, position: Position, seconds: float) -> float:
        added = self.ledger.get("per_pair", PER_PAIR) * position.moves_made
        return max(0.0, self.ledger.get("sand", SAND) + added - seconds)

    def verdict(self, position: Position, seconds: float) -> Verdict:
        return super().verdict(position, seconds) if self.sand(position, seconds) else Verdict.LOST

    def status(self, position: Position, seconds: float) -> Phrase:
        return Phrase(N_("Time left: {count} s"), count=ceil(self.sand(position, seconds)))

    def gauge(self, position: Position, seconds: float) -> float:
        return min(1.0, self.sand(position, seconds) / (self.ledger.get("sand") or SAND))
