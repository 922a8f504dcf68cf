"""A puzzle being played. It knows nothing of screens, sound or the disk: those listen to its events."""

from collections.abc import Callable, Sequence
from functools import partial

from game.play import commands, events
from game.play.dealing import can_be_shuffled, is_slow_to_deal, try_shuffle
from game.play.goals.goal import Verdict
from game.play.goals.table import goal_named
from game.play.hints import Hints
from game.play.listening import Source
from game.play.purposes.table import purpose_of
from game.puzzles.dealer import Deal
from game.puzzles.explaining import Why
from game.puzzles.table import PUZZLES
from game.rules.puzzle import Move, Position, Refusal
from game.solver.advice import Advice
from game.solver.blame import Blame
from game.solver.rating import Band, rate
from game.solver.search import never_stop
from game.solver.tasks import blame_move
from game.storage.puzzle_save import Assistance, PuzzleGame
from game.storage.slot import new_game_id
from game.system.jobs import Job, Jobs, Urgency


class PuzzlePlay(Source[events.Event]):
    def __init__(
        self,
        game: PuzzleGame,
        jobs: Jobs,
        now: Callable[[], float],
        line: Sequence[Move] = (),
    ) -> None:
        """`line` clears the present position, where that is known."""
        super().__init__()
        self.game = game
        self.session = game.session
        self.board = game.session.position.board
        self.puzzle = PUZZLES[self.board.game]
        self.goal = goal_named(game.goal)(game.ledger)
        self.selected: int | None = None
        self.is_won = self.is_lost = False
        self.purpose = purpose_of(game)
        self.safety_net = self.hints_in_steps = False
        self.blame: Blame | None = None  # for the move that the safety net has pointed out
        self.shuffle_refused = False  # shown and dismissed as a hint is
        self.hints = Hints(game.id, jobs, self._advice_known, self._tell)
        self.hints.no_guess = game.no_guess
        self._jobs = jobs
        self._now = now
        self._shuffling: Job | None = None
        self._blaming: Job | None = None
        self._is_going_back = False
        self._warned_of: set[Move] = set()  # in this position
        self._is_watched = self._just_moved = self._net_spoke = self._is_kind_only = False
        self.goal.guide(self.hints)
        if line and self.goal.clears_the_board:
            self.hints.advisor.learn(self.position, line)
        self.hints.follow(self.session.past)
        self._think()
        if self.purpose.is_rated and not game.band:
            jobs.submit(partial(rate, self.session.positions[0]), self._rated, Urgency.SPARE_TIME)

    @property
    def position(self) -> Position:
        return self.session.position

    @property
    def band(self) -> str | None:
        return self.game.band or None

    @property
    def seconds(self) -> float:
        return self.session.clock.read(self._now())

    @property
    def is_over(self) -> bool:
        return self.is_won or self.is_lost

    @property
    def is_clock_running(self) -> bool:
        return self.session.clock.started is not None

    @property
    def can_undo(self) -> bool:
        return self.goal.allows_undo and self.session.can_undo

    @property
    def can_redo(self) -> bool:
        return self.goal.allows_undo and self.session.can_redo

    @property
    def can_review(self) -> bool:
        """Review stops the clock with the tiles in sight, which a timed game cannot allow."""
        return self.goal.clears_the_board and (self.is_over or not (self.goal.is_timed or self.goal.is_one_try))

    @property
    def can_finish(self) -> bool:
        return self.goal.clears_the_board and len(self.puzzle.finishing_moves(self.position)) > 1

    @property
    def can_shuffle(self) -> bool:
        """Returns False where the goal forbids it, and at a dead end that no order of the tiles would open."""
        position = self.position
        is_tried = position.is_stuck and not is_slow_to_deal(position.count)
        return self.goal.allows_shuffle and not (is_tried and not can_be_shuffled(position))

    @property
    def way_back(self) -> int | None:
        """Returns how many moves back a lost game could still be won, once that is known."""
        advice = self.hints.ready
        return advice.undo if advice and not advice.move else None

    @property
    def spoiler(self) -> Assistance | None:
        """Returns why the time will not count, as things stand."""
        return self.game.spoiler or ("safety net" if self.safety_net else None)

    @property
    def hinted(self) -> tuple[int, ...]:
        advice = None if self._is_kind_only else self.hints.shown
        return tuple(tile for tile in advice.move if tile != self.selected) if advice and advice.move else ()

    @property
    def why(self) -> Why | None:
        return self.hints.shown.why if self.hints.shown and not self._is_kind_only else None

    def set_watched(self, watched: bool) -> None:
        """The clock runs only while the player can see the tiles."""
        self._is_watched = watched
        self.session.clock.set_running(watched and not self.is_over, self._now())

    def update(self) -> None:
        self.hints.update(self._now())
        self._watch_for_loss()

    def _watch_for_loss(self) -> None:
        if not self.is_over and self.goal.verdict(self.position, self.seconds) is Verdict.LOST:
            self.is_lost = True
            self.selected = None
            self.set_watched(self._is_watched)
            self._tell(events.Lost())

    def apply(self, command: commands.Command) -> list[events.Event]:
        with self._gathering() as happened:
            self._watch_for_loss()
            if not self.is_over or isinstance(command, commands.PlayOnFrom):
                self._carry_out(command)
        return happened

    def _carry_out(self, command: commands.Command) -> None:
        match command:
            case commands.Pick(tile, twice):
                self._pick(tile, twice)
            case commands.Dismiss(keep_selection):
                self._dismiss()
                if not keep_selection:
                    self._select(None)
            case commands.Hint():
                self._hint()
            case commands.TakeHint():
                if (advice := self.hints.shown) and advice.move:
                    self._take(advice.move)
            case commands.Undo(count):
                self._go_to(self.session.index - count)
            case commands.GoBack():
                self._go_back()
            case commands.Redo():
                self._go_to(self.session.index + 1)
            case commands.Shuffle() if self.goal.allows_shuffle:
                self._shuffle()
            case commands.Restart():
                self._restart()
            case commands.Finish():
                self._finish()
            case commands.OpenReview():
                self._note_help("review")  # it tells as much as a hint does
            case commands.PlayOnFrom(index):
                self._play_on_from(index)

    def _pick(self, tile: int, twice: bool) -> None:
        if not self.position.has(tile):
            return
        outcome = self.board.interpret_tap(self.position, tile, self.selected, twice)
        if outcome and not isinstance(outcome, Refusal):
            outcome = self._warning_against(outcome) or outcome
        if isinstance(outcome, Refusal):
            self._dismiss()
            self.selected = None
            self._tell(events.Refused(outcome))
        elif outcome:
            self._take(outcome)
        else:
            advice = self.hints.shown
            stays = twice or tile != self.selected
            if not (stays and advice and advice.move and tile in advice.move):
                self._dismiss()
            self._select(tile if stays else None)

    def _warning_against(self, move: Move) -> Refusal | None:
        """Returns the safety net's refusal of a move that plainly loses. The same move is let through next time."""
        is_new = self.safety_net and move not in self._warned_of
        if warning := self.board.warning(self.position, move) if is_new else None:
            self._warned_of.add(move)
            self._note_help("safety net")
        return warning

    def _select(self, tile: int | None) -> None:
        if tile != self.selected:
            self.selected = tile
            self._tell(events.Selected(tile))

    def _dismiss(self) -> None:
        had_something = self.hints.shown or self.hints.is_thinking or self.shuffle_refused
        self.hints.dismiss()
        self.shuffle_refused = False
        if had_something:
            self._tell(events.Dismissed())

    def _take(self, move: Move, order: int = 0) -> None:
        before = self.position
        self.session.play(move)
        self._changed(events.Taken(move, before, order))

    def _finish(self) -> None:
        if self.can_finish:
            for index, move in enumerate(self.puzzle.finishing_moves(self.position)):
                self._take(move, index)

    def _go_to(self, index: int) -> None:
        before = self.session.index
        if self.goal.allows_undo:
            self.session.go_to(index)
        if self.session.index != before:
            self.game.has_undone = True
            self._changed(events.Went(self.session.index - before))

    def _go_back(self) -> None:
        if (count := self.way_back) is None:
            self._hint()
            self._is_going_back = True  # as soon as the solver knows how far
            return
        self._note_help("safety net" if self._net_spoke else "hint")
        self._go_to(self.session.index - count)

    def _play_on_from(self, index: int) -> None:
        if self.is_over:
            if self.goal.is_timed or not 0 <= index < self.session.index:
                return
            self.game.begin_anew(new_game_id())
            self.is_won = False
        self._note_help("review")
        self._go_to(index)

    def _restart(self) -> None:
        if self.game.has_moves:  # so the attempt is given up, as it would be for any other game
            self._tell(events.Restarting())
            self.game.begin_anew(new_game_id())
        self.session.restart()
        self.game.has_undone = False
        if not self.purpose.remembers_help:
            self.game.assisted = False
        self.game.helps = tuple(it for it in self.game.helps if it != "shuffle" and self.game.assisted)
        if not self.game.assisted:
            self.game.spoiler = None
        self._changed(events.Restarted())

    def _shuffle(self) -> None:
        work = partial(try_shuffle, self.position, self.game.number + self.session.index, self.game.no_guess)
        if not is_slow_to_deal(self.position.count):
            self._shuffled(work(never_stop))
        elif not self._shuffling:
            self._shuffling = self._jobs.submit(work, self._shuffled, Urgency.AWAITED)

    def _shuffled(self, dealt: Deal | None) -> None:
        self._shuffling = None
        if dealt is None:
            self.hints.dismiss()
            self.shuffle_refused = True
            self._tell(events.ShuffleRefused())
            return
        self._note_help("shuffle")
        self.session.shuffle(dealt.position.faces)
        self.hints.advisor.learn(dealt.position, dealt.line)
        self._changed(events.Shuffled())

    def _hint(self) -> None:
        self._select(None)
        self.shuffle_refused = self._net_spoke = self._is_going_back = False
        self.goal.hear(events.HintAsked(), self.position, self.seconds)
        self._tell(events.HintAsked())
        advice = self.hints.shown
        if advice and advice.move and not (self.hints.own_search or self._is_kind_only):
            self.hints.ask_for_another()
        else:
            self._is_kind_only = self.hints_in_steps and not advice
            self.hints.ask(self._now())
            self._show_advice()

    def _advice_known(self, advice: Advice) -> None:
        if self.safety_net and self._just_moved and advice.lost and advice.undo == 1 and not self.hints.shown:
            self._net_spoke = True
            self.hints.ask(self._now())
            self._blaming = self._jobs.submit(
                partial(blame_move, self.hints.case(), self.session.index - 1), self._blamed, Urgency.AWAITED
            )
        if self._is_going_back and self.hints.shown and advice.undo:
            self._go_back()
            return
        self._show_advice()
        if self.position.is_stuck and not self.hints.shown:
            self._tell(events.Foreseen())

    def _blamed(self, blame: Blame | None) -> None:
        self.blame = blame
        self._tell(events.Foreseen())

    def _show_advice(self) -> None:
        if advice := self.hints.shown:
            self._note_help("safety net" if self._net_spoke else "hint")
            self._tell(events.Advised(advice, self._is_kind_only))

    def _rated(self, band: Band) -> None:
        self.game.band = band
        self._tell(events.Rated())

    def _note_help(self, spoiler: Assistance) -> None:
        """Notes that the player has had help.

        A shuffle voids the time of this attempt, and other help that of the deal.
        """
        game = self.game
        if spoiler in game.helps:
            return
        game.helps = (*game.helps, spoiler)
        if not game.assisted:
            game.spoiler = spoiler
            game.assisted = spoiler != "shuffle"
        self._tell(events.Assisted(spoiler))

    def _note_the_time(self, event: events.PositionChanged) -> None:
        """Notes when each step up to the present one was last made.

        A save of format 2 has no times, so they count as 0.
        """
        session = self.session
        now = int(10 * self.seconds)
        made = max(0, event.steps) if isinstance(event, events.Went) else min(1, session.index)
        times = (self.game.times + [0] * len(session.moves))[: len(session.moves)]
        times[session.index - made : session.index] = [now] * made
        self.game.times = times

    def _changed(self, event: events.PositionChanged) -> None:
        for job in filter(None, (self._shuffling, self._blaming)):
            job.cancel()
        self.selected = self._shuffling = self._blaming = self.blame = None
        self.shuffle_refused = self._net_spoke = self._is_going_back = False
        self._warned_of = set()
        self._just_moved = isinstance(event, events.Taken)
        self._note_the_time(event)
        self.hints.follow(self.session.past)
        if self.safety_net and self._just_moved:
            self._note_help("safety net")
        self.goal.hear(event, self.position, self.seconds)
        seconds = self.seconds
        self.is_won = self.goal.verdict(self.position, seconds) is Verdict.WON
        self.set_watched(self._is_watched)
        if self.is_won:
            self.session.clock.banked = seconds  # so that its result is judged at the same moment
        self._tell(event)
        if self.is_won:
            self._tell(events.Won())
        else:
            self._think()

    def _think(self) -> None:
        if self.goal.allows_hint:
            self.hints.think()
