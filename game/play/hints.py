"""Keeps the solver busy on the present position, so that a hint is ready before it is asked for."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.play import events
from game.puzzles.table import puzzle_of
from game.rules.puzzle import Move, Position, ordered
from game.solver import tasks
from game.solver.advice import Advice, Advisor, Proofs
from game.solver.reasons import explained, with_its_reason
from game.system.jobs import Checkpoint, Job, Jobs, Urgency, unheeded

_WAIT_FOR_PROOF = 2.0  # seconds, where moves can block; then the player is told what is known


class Hints:
    def __init__(
        self, game_id: str, jobs: Jobs, known: Callable[[Advice], None], no_other: Callable[[events.NoOtherPair], None]
    ) -> None:
        """`known` is called with the advice for each position, whether or not the player asked for it."""
        self.advisor = Advisor()  # it never searches here: it only keeps what the jobs have proved
        self.own_search: Callable[[Sequence[Position], Checkpoint], Advice] | None = None  # a goal's
        self.is_veiled = self.no_guess = False
        self._game_id = game_id
        self._jobs = jobs
        self._known = known
        self._no_other = no_other
        self._past: tuple[Position, ...] = ()
        self._job: Job | None = None
        self._other_job: Job | None = None
        self._afterthoughts: list[Job] = []
        self._advice: Advice | None = None
        self._asked_at: float | None = None
        self._pairs_shown: list[Move] = []

    @property
    def shown(self) -> Advice | None:
        return None if self._asked_at is None else self._advice

    @property
    def ready(self) -> Advice | None:
        """Returns the advice for the present position, whether or not the player has asked for it."""
        return self._advice

    @property
    def is_thinking(self) -> bool:
        return self._asked_at is not None and self._advice is None

    def waited(self, now: float) -> float:
        return 0.0 if self._asked_at is None else now - self._asked_at

    def case(self) -> tasks.Case:
        return tasks.Case(self._game_id, self._past, self.advisor.proofs(self._past), self.is_veiled, self.no_guess)

    def follow(self, past: tuple[Position, ...]) -> None:
        self.dismiss()
        for job in filter(None, (self._job, *self._afterthoughts)):
            job.cancel()
        self._afterthoughts = []
        self._past = past
        self._advice = None
        self._job = None

    def think(self) -> None:
        """Starts work on the position that was last followed."""
        if self._past[-1].is_won or self._job or self._advice:
            return
        if self.own_search:
            self._job = self._jobs.submit(partial(self.own_search, self._past), self._offer, Urgency.EXPECTED)
        elif self._conclude():
            return
        elif self._past[0].board.moves_can_block:  # the verdict alone is worth having, should the rest take long
            self._job = self._jobs.submit(partial(tasks.judge, self.case()), self._judged, Urgency.EXPECTED)
        else:
            self._seek_advice()

    def ask(self, now: float) -> None:
        if self._asked_at is None:
            self._asked_at = now

    def dismiss(self) -> None:
        self._asked_at = None
        self._pairs_shown = []
        if self._other_job:
            self._other_job.cancel()
            self._other_job = None

    def update(self, now: float) -> None:
        may_take_long = self._past[0].board.moves_can_block and not self.own_search
        if self.is_thinking and may_take_long and self.waited(now) >= _WAIT_FOR_PROOF:
            self._offer(self.advisor.best_known(self._past))

    def ask_for_another(self) -> None:
        """Replaces the move that is shown with another that also wins."""
        assert self._advice and self._advice.move
        self._pairs_shown.append(ordered(self._advice.move))
        present = self._past[-1]
        sure = list(puzzle_of(present.board).explainer.sure_moves(present))
        keeps_to_sure_pairs = self.no_guess and sure
        proved = sure if keeps_to_sure_pairs else [*sure, *map(ordered, self.advisor.proved_pairs(present))]
        if move := next((move for move in proved if move not in self._pairs_shown), None):
            self._offer(with_its_reason(replace(self._advice, move=move)))
        elif keeps_to_sure_pairs:
            self._go_round_again(events.NoOtherPair(proved=True, is_of_sure_pairs=True))
        elif not self._other_job:
            work = partial(tasks.find_other_pair, self.case(), tuple(self._pairs_shown))
            self._other_job = self._jobs.submit(work, self._other_found, Urgency.AWAITED)

    def _other_found(self, found: tasks.OtherPair) -> None:
        assert self._advice
        self._other_job = None
        self.advisor.absorb(found.proofs)
        if found.move:
            self._offer(with_its_reason(replace(self._advice, move=found.move)))
        else:
            self._go_round_again(events.NoOtherPair(found.tried_all))

    def _go_round_again(self, if_only_one: events.NoOtherPair) -> None:
        assert self._advice
        if len(set(self._pairs_shown)) > 1:
            first = self._pairs_shown[0]
            self._pairs_shown = []
            self._offer(with_its_reason(replace(self._advice, move=first)))
        else:
            self._no_other(if_only_one)

    def _seek_advice(self) -> None:
        self._job = self._jobs.submit(partial(tasks.advise, self.case()), self._advised, Urgency.EXPECTED)

    def _judged(self, proofs: Proofs) -> None:
        self.advisor.absorb(proofs)
        if not self._conclude():
            if self.advisor.best_known(self._past).lost:
                self._seek_advice()
            else:
                self._advised({})

    def _advised(self, proofs: Proofs) -> None:
        self.advisor.absorb(proofs)
        if not self._conclude():
            self._offer(self.advisor.best_known(self._past))

    def _conclude(self) -> bool:
        """Returns whether what is known already is the whole answer."""
        advice = self.advisor.best_known(self._past)
        if advice.move:
            self._offer(advice := explained(advice, self.advisor.known_line(advice.position)))
            self._think_further(advice)
        elif advice.lost and advice.exact:
            self._offer(advice)
        return bool(advice.move or (advice.lost and advice.exact))

    def _think_further(self, advice: Advice) -> None:
        """Starts the jobs that use the time while the player thinks."""
        submit = self._jobs.submit
        if advice.why and advice.why.reason == "proved":
            self._afterthoughts.append(submit(partial(tasks.find_loser, self.case()), self._bettered, Urgency.EXPECTED))
        if advice.position.board.moves_can_block:
            self._afterthoughts.append(submit(partial(tasks.look_ahead, self.case()), unheeded, Urgency.SPARE_TIME))

    def _bettered(self, advice: Advice | None) -> None:
        """Takes up advice with a better reason, unless a hint is already on show."""
        if advice and self._asked_at is None:
            self._offer(advice)

    def _offer(self, advice: Advice) -> None:
        if advice != self._advice:
            self._advice = advice
            self._known(advice)
