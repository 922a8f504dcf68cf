"""A match being played: it applies actions, asks the CPU, and holds the pauses that let a player follow."""

from collections import deque
from functools import partial
from typing import NamedTuple

from game.play.listening import Source
from game.play.world import events
from game.play.world.seats import CPU, PLAYER
from game.rules.world.hand import Action, Call, Hand
from game.rules.world.hands import distance
from game.rules.world.match import Match
from game.rules.world.tiles import without
from game.rules.world.view import View
from game.solver.world.coach import Coaching, coach
from game.solver.world.cpu import Level, decide
from game.storage.settings import Pace
from game.storage.world_save import WorldGame
from game.system.jobs import Checkpoint, Job, Jobs, Urgency

GUARD = 0.25  # seconds for which a new choice ignores taps
_SHOUTS: dict[Action, events.Shout] = {Call.TSUMO: "tsumo", Call.RON: "ron", Call.PON: "pon", Call.CHI: "chi"}


class Pauses(NamedTuple):
    cpu: float
    useless_draw: float
    announcement: float
    yaku: float  # for each, as a hand is counted up


PAUSES: dict[Pace, Pauses] = {
    "calm": Pauses(0.7, 0.8, 1.0, 0.6),
    "brisk": Pauses(0.4, 0.45, 0.8, 0.45),
    "fast": Pauses(0.1, 0.12, 0.4, 0.2),
}


def _decide(level: Level, view: View, _checkpoint: Checkpoint) -> Action:
    return decide(level, view)


def _coach(view: View, _checkpoint: Checkpoint) -> Coaching:
    return coach(view)


class MatchPlay(Source[events.Event]):
    """Plays a match. Its time passes only in `update`."""

    def __init__(self, game: WorldGame, jobs: Jobs, guided: bool = False, pace: Pace = "calm") -> None:
        super().__init__()
        self.game = game
        self.guided = guided
        self.pauses = PAUSES[pace]
        self.announcement: events.Announced | None = None
        self.coaching: Coaching | None = None
        self.is_hurrying = False
        self._jobs = jobs
        self._is_coached = guided
        self._news: deque[events.Announced] = deque()
        self._next: Action | None = None  # decided, and waiting for its pause to end
        self._job: Job | None = None
        self._time = self._paused_until = self._choice_since = 0.0
        if not game.actions:
            self._announce_riichi(None)
        self._begin_turn()

    @property
    def match(self) -> Match:
        return self.game.match

    @property
    def view(self) -> View:
        return View.of(self.match, PLAYER)

    @property
    def is_pausing(self) -> bool:
        return bool(self.announcement or self._news) or self._time < self._paused_until

    @property
    def choices(self) -> tuple[Action, ...]:
        """Returns what the player may choose from now."""
        hand = self.match.hand
        return hand.legal_actions if hand.turn == PLAYER and not self.is_pausing and not _is_forced(hand) else ()

    @property
    def is_listening(self) -> bool:
        return bool(self.choices) and self._time - self._choice_since >= GUARD

    @property
    def advised(self) -> Action | None:
        """Returns the coach's choice. The guided hand, which has calls to teach, never passes."""
        if self.guided and Call.PASS in self.choices:
            return self.choices[0]
        return self.coaching.choice if self.coaching and self.choices and self._is_coached else None

    def declares_riichi(self, action: Action) -> bool:
        return isinstance(action, int) and action in self.choices and distance(without(self.view.held, action)) == 1

    def set_coached(self, coached: bool) -> None:
        if self._is_coached != (coached or self.guided):
            self._is_coached = coached
            self._consult_coach()

    def apply(self, command: events.Command) -> list[events.Event]:
        with self._gathering() as happened:
            match command:
                case events.Choose(action):
                    self._choose(action)
                case events.SkipPause():
                    self._paused_until = 0.0
                    self.update(0)
                case events.Hurry() if self.match.hand.seats[PLAYER].in_riichi and not self.choices:
                    self.is_hurrying = True
                    self._paused_until = self._paused_until if self.announcement else 0.0
        return happened

    def update(self, seconds: float) -> None:
        self._time += seconds
        if self._time < self._paused_until:
            return
        if self._news:
            self.announcement = self._news.popleft()
            self._paused_until = self._time + self.pauses.announcement
            self._tell(self.announcement)
        elif self.announcement:
            self.announcement = None
            self._pause_for_turn()
            self._tell(events.Resumed())
        elif self._next is not None:
            self.act(self._next)

    def _choose(self, action: Action) -> None:
        if action is Call.NEXT and action in self.match.legal_actions:
            self.act(action)
        elif self.is_listening and action in self.choices:
            if self.guided and action != self.advised:
                self._tell(events.OffTheLesson())
            else:
                self.act(action)

    def act(self, action: Action) -> None:
        """Makes an action for either seat, with no guard against hasty taps."""
        before = self.match.hand
        self.game.act(action)
        if shout := _SHOUTS.get(action):
            self._news.append(events.Announced(before.turn, shout))
        self._announce_riichi(None if action is Call.NEXT else before)
        if (ending := self.match.hand.ending) and ending.winner is None:
            self._news.append(events.Announced(None, "draw"))
        self._begin_turn()
        self._tell(events.Acted(action, before))

    def _begin_turn(self) -> None:
        if self._job:
            self._job.cancel()
        hand = self.match.hand
        self._next = None
        self.coaching = None
        self.is_hurrying &= not hand.ending and (hand.turn == CPU or _is_forced(hand))
        self._pause_for_turn()
        if hand.ending:
            return
        if _is_forced(hand):
            self._next = hand.legal_actions[0]
        elif hand.turn == PLAYER:
            self._consult_coach()
        else:
            work = partial(_decide, self.game.level, View.of(self.match, CPU))
            self._job = self._jobs.submit(work, self._decided, Urgency.AWAITED)

    def _consult_coach(self) -> None:
        if self._is_coached and self.view.actions and not _is_forced(self.match.hand) and not self.coaching:
            if self._job:
                self._job.cancel()
            self._job = self._jobs.submit(partial(_coach, self.view), self._coached, Urgency.AWAITED)

    def _coached(self, coaching: Coaching) -> None:
        self.coaching = coaching
        self.game.was_coached |= self._is_coached
        self._tell(events.Coached())

    def _pause_for_turn(self) -> None:
        hand = self.match.hand
        self._choice_since = self._time
        if self._news or hand.ending or self.is_hurrying:
            pause = 0.0
        elif hand.turn == CPU:
            pause = self.pauses.cpu
        else:
            pause = self.pauses.useless_draw if _is_forced(hand) else 0.0
        self._paused_until = self._time + pause

    def _decided(self, action: Action) -> None:
        self._next = action
        if action is Call.PASS and not self.announcement:
            self._paused_until = 0.0  # a hesitation would tell the player that the CPU could have called

    def _announce_riichi(self, before: Hand | None) -> None:
        for number, seat in enumerate(self.match.hand.seats):
            if seat.in_riichi and not (before and before.seats[number].in_riichi):
                self._news.append(events.Announced(number, "riichi"))


def _is_forced(hand: Hand) -> bool:
    """Returns whether the only action is to discard a useless draw in Riichi."""
    return len(hand.legal_actions) == 1 and hand.seats[hand.turn].in_riichi
