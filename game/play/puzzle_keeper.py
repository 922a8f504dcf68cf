"""Listens to a puzzle, and keeps its save and the records up to date."""

from collections.abc import Callable, Sequence
from datetime import date

from game.play import events, life
from game.play.achievements import Achievement, earned
from game.play.feats import feats_in
from game.play.goals.goal import Verdict
from game.play.goals.turns import Turns
from game.play.purposes.race import Racing
from game.play.purposes.table import purpose_of
from game.play.puzzle import PuzzlePlay
from game.play.turns import TurnsPlay
from game.rules.puzzle import Move
from game.storage.profile import Profile
from game.storage.puzzle_save import PuzzleGame
from game.system.jobs import Jobs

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
        self.ending: life.Ending | None = None
        self._game = game
        self._profile = profile
        self._now = now
        self._today = today
        self._purpose = purpose_of(game)
        self._saved_until = 0.0
        self._earned_before: list[Achievement] | None = None
        life.recall_help(profile.records, game)
        self.play = (TurnsPlay if game.goal == Turns.id else PuzzlePlay)(game, jobs, now, line)
        self.play.listen(self._hear)

    def save(self) -> None:
        play = self.play
        if (
            self._purpose.is_counted
            and not play.is_over
            and play.goal.verdict(play.position, play.seconds) is not Verdict.WON
            and not play.position.is_won
        ):
            self._saved_until = self._now() + (_SAVED_AHEAD if play.goal.is_timed else 0)
            self._profile.save_puzzle(self._game, self._saved_until)

    def update(self) -> None:
        if self.play.goal.is_timed and self.play.is_clock_running and self._now() > self._saved_until - 0.5:
            self.save()

    @property
    def rivals_sparrow(self) -> int | None:
        """Returns the rival's sparrow, or None for a rival from another device."""
        if not isinstance(self._purpose, Racing) or self._purpose.is_by_link:
            return None
        rival = self._profile.housemate(self._purpose.against) if self._purpose.against else self._profile
        return rival.settings.sparrow if rival else None

    def _hear(self, event: events.Event) -> None:
        game = self._game
        if isinstance(event, events.Taken | events.Shuffled | events.Went | events.Lost) and not game.started:
            game.started = True
            life.begin(self._profile, game, self._today())
        if isinstance(event, events.Assisted) and game.assisted and self._purpose.remembers_help:
            series = life.status_of(game).series
            self._profile.record(lambda records: records.mark_assisted(series, game.number))
        if isinstance(event, events.Taken) and self.play.goal.is_scored:
            self._note_feats()
        if isinstance(event, events.Restarting):
            self.save()
            life.give_up(self._profile, game.slot, self._today())
        elif isinstance(event, events.Won | events.Lost):
            self.ending = life.finish(self._profile, game, self._today(), self._earned_before)
            self._earned_before = None
        elif isinstance(event, events.PositionChanged | events.Assisted | events.HintAsked):
            self.save()

    def _note_feats(self) -> None:
        """Records the feats that are earned in mid-game, however it ends."""
        records = self._profile.records
        if not self.play.is_over and (feats := feats_in(life.result_of(self._game, self._today())) - records.feats):
            self._earned_before = earned(records) if self._earned_before is None else self._earned_before
            self._profile.record(lambda records: records.feats.update(feats))
