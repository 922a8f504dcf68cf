"""The pace of a match: it applies actions, saves them, asks the CPU, and holds the pauses that let a player follow."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from game.phrases import N_
from game.rules.world.hand import Action, Call, Hand
from game.rules.world.hands import distance
from game.rules.world.match import Match
from game.rules.world.tiles import without
from game.rules.world.view import View
from game.scenes.scene import Host
from game.scenes.world.wording import CALL_NAMES
from game.solver.worker import Job, Urgency
from game.solver.world.coach import Coaching, coach
from game.solver.world.cpu import decide
from game.storage.profile import WORLD_SLOT
from game.storage.records import Records
from game.storage.world_save import WorldGame

PLAYER = 0
GUARD = 0.25  # seconds for which a new choice ignores taps
_CPU_PAUSE, _USELESS_DRAW, _ANNOUNCEMENT = 0.7, 0.8, 1.0


@dataclass(frozen=True)
class Announcement:
    seat: int | None
    clip: str
    text: str


class Flow:
    def __init__(self, host: Host, game: WorldGame, guided: bool, changed: Callable[[], None]) -> None:
        """A guided hand is neither saved nor counted."""
        self.game, self.guided = game, guided
        self.announcement: Announcement | None = None
        self.coaching: Coaching | None = None
        self._host, self._changed = host, changed
        self._news: deque[Announcement] = deque()
        self._next: Action | None = None  # decided, and waiting for its pause to end
        self._job: Job | None = None
        self._paused_until = self._choice_since = 0.0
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
        return bool(self.announcement or self._news) or self._host.time < self._paused_until

    @property
    def choices(self) -> tuple[Action, ...]:
        """What the player may choose from now."""
        hand = self.match.hand
        return hand.legal_actions if hand.turn == PLAYER and not self.is_pausing and not _is_forced(hand) else ()

    @property
    def is_listening(self) -> bool:
        return bool(self.choices) and self._host.time - self._choice_since >= GUARD

    @property
    def advised(self) -> Action | None:
        """The coach's choice; but the guide, which has calls to teach, never passes."""
        if self.guided and Call.PASS in self.choices:
            return self.choices[0]
        return self.coaching.choice if self.coaching and self.choices and self._is_coached else None

    @property
    def _is_coached(self) -> bool:
        return self.guided or self._host.profile.settings.coach

    def declares_riichi(self, action: Action) -> bool:
        return isinstance(action, int) and action in self.choices and distance(without(self.view.held, action)) == 1

    def skip_pause(self) -> None:
        self._paused_until = 0.0
        self.update()

    def update(self) -> None:
        time = self._host.time
        if time < self._paused_until:
            return
        if self.announcement or self._news:
            self.announcement = self._news.popleft() if self._news else None
            if self.announcement:
                self._host.speaker.play("call")
                self._paused_until = time + max(_ANNOUNCEMENT, self._host.speaker.say(self.announcement.clip))
            else:
                self._pause_for_turn()
            self._changed()
        elif self._next is not None:
            self.act(self._next)

    def act(self, action: Action) -> None:
        before = self.match.hand
        self.game.act(action)
        ending = self.match.hand.ending
        if isinstance(action, Call) and action not in (Call.PASS, Call.NEXT):
            self._news.append(Announcement(before.turn, action.value, CALL_NAMES[action]))
        elif action is not Call.PASS:
            self._host.speaker.play("deal" if action is Call.NEXT else "discard")
        elif self.match.hand.drawn is not None:
            self._host.speaker.play("draw")
        self._announce_riichi(None if action is Call.NEXT else before)
        if ending and ending.winner is None:
            self._news.append(Announcement(None, "draw", N_("Draw")))
        if not self.guided:
            self._record()
        self.save()
        self._begin_turn()
        self._changed()

    def save(self) -> None:
        if self.guided:
            return
        if self.match.is_over:
            self._host.profile.delete_save(WORLD_SLOT)
        else:
            self._host.profile.save_world(self.game)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    def consult_coach(self) -> None:
        hand, view = self.match.hand, self.view
        if self._is_coached and view.actions and not _is_forced(hand):
            self.stop()
            self._job = self._host.worker.submit(lambda _checkpoint: coach(view), self._coached, Urgency.AWAITED)

    def _coached(self, coaching: Coaching) -> None:
        self.coaching = coaching
        self._changed()

    def _begin_turn(self) -> None:
        self.stop()
        hand, self._next, self.coaching = self.match.hand, None, None
        self._pause_for_turn()
        if hand.ending:
            return
        if _is_forced(hand):
            self._next = hand.legal_actions[0]
        elif hand.turn == PLAYER:
            self.consult_coach()
        else:
            level, view = self.game.level, View.of(self.match, hand.turn)
            self._job = self._host.worker.submit(
                lambda _checkpoint: decide(level, view), self._decided, Urgency.AWAITED
            )

    def _pause_for_turn(self) -> None:
        hand, self._choice_since = self.match.hand, self._host.time
        pause = _CPU_PAUSE if hand.turn != PLAYER else _USELESS_DRAW * _is_forced(hand)
        self._paused_until = self._host.time + (0 if self._news or hand.ending else pause)

    def _decided(self, action: Action) -> None:
        self._next = action
        if action is Call.PASS and not self.announcement:
            self._paused_until = 0.0  # a hesitation would tell the player that the CPU could have called

    def _announce_riichi(self, before: Hand | None) -> None:
        for number, seat in enumerate(self.match.hand.seats):
            if seat.in_riichi and not (before and before.seats[number].in_riichi):
                self._news.append(Announcement(number, "riichi", N_("Riichi")))

    def _record(self) -> None:
        game, match, ending = self.game, self.match, self.match.hand.ending
        first = len(game.actions) == 1

        def record(records: Records) -> None:
            if first:
                records.start_match(game.id, game.level)
            if ending and ending.score and ending.winner == PLAYER:
                records.win_hand(f"{game.id} {match.shuffles}", ending.score.yaku, ending.score.points)
            if match.is_over and match.leader == PLAYER:
                records.win_match(game.id, game.level)

        if first or ending:
            self._host.profile.record(record)


def _is_forced(hand: Hand) -> bool:
    """A useless draw in Riichi."""
    return len(hand.legal_actions) == 1 and hand.seats[hand.turn].in_riichi
