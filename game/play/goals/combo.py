"""A score, which a quick run of pairs multiplies."""

from game.phrases import N_, Phrase
from game.play import events
from game.play.goals.goal import Goal, pairs_taken
from game.rules.puzzle import Position

PAIR, MOST_MULTIPLIER = 10, 8
WINDOW = 6.0  # seconds in which the next pair keeps a run going


class Combo(Goal):
    """Only a pair that goes further than the game has been scores, so undoing earns nothing."""

    id = "combo"
    name = N_("Combo")
    about = N_("Take pairs in quick succession to multiply your score. Undo, Hint or Shuffle ends the run.")
    icon = "combo"
    is_timed = is_scored = True

    def hear(self, event: events.Event, position: Position, seconds: float) -> None:
        ledger = self.ledger
        if isinstance(event, events.Restarted):
            ledger.clear()
        elif isinstance(event, events.Went | events.Shuffled | events.HintAsked):
            ledger["run"] = 0
        elif isinstance(event, events.Taken) and pairs_taken(position) > ledger.get("furthest", 0):
            multiplier = self._multiplier(seconds)
            ledger["score"] = ledger.get("score", 0) + PAIR * multiplier
            ledger["highest"] = max(ledger.get("highest", 0), multiplier)
            ledger.update(run=0 if ledger.pop("helped", 0) else multiplier, at=seconds, furthest=pairs_taken(position))
        if isinstance(event, events.HintAsked):
            ledger["helped"] = 1  # a hinted pair starts no run

    def _multiplier(self, seconds: float) -> int:
        """For a pair taken now."""
        is_running = seconds - self.ledger.get("at", 0) <= WINDOW
        return min(MOST_MULTIPLIER, int(self.ledger.get("run", 0)) + 1) if is_running else 1

    def result(self, position: Position, seconds: float) -> float:
        return self.ledger.get("score", 0)

    def status(self, position: Position, seconds: float) -> Phrase:
        score = int(self.result(position, seconds))
        return Phrase(N_("Score: {count}, next ×{multiplier}"), count=score, multiplier=self._multiplier(seconds))

    def gauge(self, position: Position, seconds: float) -> float:
        return max(0.0, 1 - (seconds - self.ledger.get("at", 0)) / WINDOW) if self.ledger.get("run") else 0.0
