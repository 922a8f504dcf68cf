"""A score, which a quick run of pairs multiplies."""

from game.common.phrases import N_, Amount, Phrase, Words
from game.play import events
from game.play.goals.goal import Goal
from game.puzzles.pairs.board import PairBoard
from game.puzzles.table import PUZZLES
from game.rules.puzzle import Game, Position

PAIR = 10
MOST_MULTIPLIER = 8
WINDOW = 6.0  # seconds in which the next pair keeps a run going


class Combo(Goal):
    """A pair scores only if it takes the game further than it has been, so undoing earns nothing."""

    id = "combo"
    name = N_("Combo")
    about = N_("Take pairs in quick succession to multiply your score. Undo, Hint or Shuffle ends the run.")
    icon = "combo"
    is_timed = is_scored = True
    no_best_words = N_("No best score: help was used")
    new_best_words = N_("A new best score!")
    first_best_words = N_("Your first score on this board.")
    first_unaided_words = N_("Your first score without help on this board.")

    @classmethod
    def is_offered(cls, game: Game) -> bool:
        return issubclass(PUZZLES[game].board, PairBoard)

    def hear(self, event: events.Event, position: Position, seconds: float) -> None:
        ledger = self.ledger
        if isinstance(event, events.Restarted):
            ledger.clear()
        elif isinstance(event, events.Went | events.Shuffled | events.HintAsked):
            ledger["run"] = 0
        elif isinstance(event, events.Taken) and position.moves_made > ledger.get("furthest", 0):
            multiplier = self._multiplier(seconds)
            ledger["score"] = ledger.get("score", 0) + PAIR * multiplier
            ledger["highest"] = max(ledger.get("highest", 0), multiplier)
            ledger.update(run=0 if ledger.pop("helped", 0) else multiplier, at=seconds, furthest=position.moves_made)
        if isinstance(event, events.HintAsked):
            ledger["helped"] = 1  # a hinted pair starts no run

    def _multiplier(self, seconds: float) -> int:
        is_running = seconds - self.ledger.get("at", 0) <= WINDOW
        return min(MOST_MULTIPLIER, int(self.ledger.get("run", 0)) + 1) if is_running else 1

    def result(self, position: Position, seconds: float) -> float:
        return self.ledger.get("score", 0)

    @classmethod
    def measure_words(cls, measure: float, is_compared: bool = False) -> Words:
        return Amount(measure)

    @classmethod
    def summary(cls, measure: float) -> Phrase:
        return Phrase("Score: {count}", count=Amount(measure))

    @classmethod
    def standing_words(cls, measure: float) -> Phrase:
        return cls.summary(measure)

    @classmethod
    def best_words(cls, best: float, is_beaten: bool) -> Phrase:
        return Phrase("Best score before: {count}", count=Amount(best))

    def status(self, position: Position, seconds: float) -> Phrase:
        score = Amount(self.result(position, seconds))
        return Phrase(N_("Score: {count}, next ×{multiplier}"), count=score, multiplier=self._multiplier(seconds))

    def gauge(self, position: Position, seconds: float) -> float:
        return max(0.0, 1 - (seconds - self.ledger.get("at", 0)) / WINDOW) if self.ledger.get("run") else 0.0
