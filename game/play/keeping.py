"""Listens to a puzzle, and keeps its save and the records up to date."""

from collections.abc import Callable, Sequence
from datetime import date

from game.play import events
from game.play.feats import feats_of
from game.play.goals.goal import Verdict
from game.play.journey.stars import puzzle_stars
from game.play.puzzle import PuzzlePlay
from game.play.rewards import Rewards, record_for_rewards
from game.rules.puzzle import Move
from game.storage.history import as_past
from game.storage.profile import Profile
from game.storage.puzzle_save import PuzzleGame
from game.storage.records import Records
from game.storage.standing import DailyResult, Result
from game.system.jobs import Jobs

JOURNEY_KEY = "journey"  # the stops' games are counted together, apart from any board's
_SAVED_AHEAD = 2.0  # seconds. A timed game is saved with its clock ahead, so that a kill never gives time back


class PuzzleKeeper:
    """Opens a game for play, with what the records know of its board and deal."""

    def __init__(
        self,
        game: PuzzleGame,
        profile: Profile,
        jobs: Jobs,
        now: Callable[[], float],
        line: Sequence[Move] = (),
        today: Callable[[], date] = date.today,
    ) -> None:
        self._game, self._profile, self._now, self._today = game, profile, now, today
        self._key = key = JOURNEY_KEY if game.stop else game.session.position.board.key
        self._opened_on, self._saved_until = today(), 0.0
        self.rewards = Rewards()
        records = profile.records
        if game.assisted or records.is_assisted(key, game.number):
            game.spoiler = (game.spoiler if game.assisted else None) or "earlier"
            game.assisted = True
        standing = records.standings(game.goal).get(key)
        self.play = PuzzlePlay(game, jobs, now, line, standing.best if standing else None)
        self.play.listen(self._hear)

    def save(self) -> None:
        play = self.play
        if not play.is_over and play.goal.verdict(play.position, play.seconds) is not Verdict.WON:
            self._saved_until = self._now() + (_SAVED_AHEAD if play.goal.is_timed else 0)
            self._profile.save_puzzle(self._game, self._saved_until)

    def update(self) -> None:
        if self.play.goal.is_timed and self.play.is_clock_running and self._now() > self._saved_until - 0.5:
            self.save()

    def streak(self, today: date) -> int:
        """0 unless this is a daily deal."""
        return self._profile.records.streak(today) if self._game.daily else 0

    def _hear(self, event: events.Event) -> None:
        game, key = self._game, self._key
        if isinstance(event, events.Taken | events.Lost) and not game.started:
            game.started = True
            self._profile.record(lambda records: records.start_puzzle(game.id, key, game.title, game.goal))
        if isinstance(event, events.Spoiled) and game.assisted and not game.stop:
            self._profile.record(lambda records: records.mark_assisted(key, game.number))
        if isinstance(event, events.Won | events.Lost):
            past = as_past(game, self._today(), isinstance(event, events.Won))
            self._profile.record(lambda records: records.remember(past))
            if isinstance(event, events.Won):
                self._record_win(event.victory)
            self._profile.delete_save(game.slot)
        elif isinstance(event, events.PositionChanged | events.Spoiled | events.HintAsked):
            self.save()

    def _record_win(self, victory: events.Victory) -> None:
        game, key, play, today = self._game, self._key, self.play, self._today()
        result = Result(round(victory.result, 3), today, game.number, play.band or "")
        feats, is_ranked = feats_of(game, victory.seconds, play.band), victory.counts and not game.stop
        on_time = game.daily in (today, self._opened_on)  # a game that runs past midnight still counts

        def record(records: Records) -> None:
            standing = records.standing(key, game.title, game.goal)
            standing.is_scored = play.goal.is_scored
            records.win_puzzle(game.id, key, game.title, victory.result if is_ranked else None, game.goal)
            records.feats |= feats
            if is_ranked:
                records.rank(game.id, standing, result)
            if game.daily:
                records.clear_daily(play.board.game, game.daily, DailyResult(not victory.counts, result.value), on_time)

        stars = puzzle_stars(game, victory.result) if game.stop else 0
        self.rewards = record_for_rewards(self._profile, record, game.stop, stars)


def remember_abandoned(profile: Profile, slot: str, today: date) -> None:
    """Before a new game takes its slot."""
    if (game := profile.load(slot)) and game.has_moves:
        past = as_past(game, today, won=False)
        profile.record(lambda records: records.remember(past))
