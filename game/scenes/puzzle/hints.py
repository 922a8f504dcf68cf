"""Keeps the worker busy on the present position, so that a hint is ready before it is asked for."""

from collections.abc import Callable

from game.rules.puzzle import Position
from game.solver.advice import Advice, Advisor
from game.solver.search import within
from game.solver.worker import Checkpoint, Job, Urgency, Worker

_GRAVITY_PATIENCE = 2.0  # seconds that a player waits for a proof
_GRAVITY_EFFORT = 20.0  # seconds after which the search itself gives up, to spare the battery


class Hints:
    def __init__(self, worker: Worker, arrived: Callable[[Advice], None]) -> None:
        self.advisor = Advisor()
        self.shuffle_refused = False  # shown and dismissed as a hint is
        self._worker, self._arrived = worker, arrived
        self._past: tuple[Position, ...] = ()
        self._job: Job | None = None
        self._advice: Advice | None = None
        self._asked_at: float | None = None
        self._provisional: Advice | None = None

    @property
    def shown(self) -> Advice | None:
        return None if self._asked_at is None else self._advice or self._provisional

    @property
    def is_thinking(self) -> bool:
        return self._asked_at is not None and self.shown is None

    def waited(self, now: float) -> float:
        return 0.0 if self._asked_at is None else now - self._asked_at

    def follow(self, past: tuple[Position, ...]) -> None:
        self.stop()
        self._past, self._advice, self._provisional = past, None, None

        def work(checkpoint: Checkpoint) -> Advice:
            return self.advisor.advise(
                past, within(_GRAVITY_EFFORT, checkpoint) if past[0].board.gravity else checkpoint
            )

        if not past[-1].is_won:
            self._job = self._worker.submit(work, self._receive, Urgency.EXPECTED)

    def ask(self, now: float) -> None:
        self._asked_at = now if self._asked_at is None else self._asked_at

    def refuse_shuffle(self) -> None:
        self._asked_at, self.shuffle_refused = None, True

    def dismiss(self) -> None:
        self._asked_at, self.shuffle_refused = None, False

    def stop(self) -> None:
        self.dismiss()
        if self._job:
            self._job.cancel()

    def update(self, now: float) -> None:
        if self.is_thinking and self._past[0].board.gravity and self.waited(now) >= _GRAVITY_PATIENCE:
            self._provisional = self.advisor.best_known(self._past)
            self._arrived(self._provisional)

    def _receive(self, advice: Advice) -> None:
        if advice.position == self._past[-1]:
            self._advice = advice
            self._arrived(advice)
