"""Listens to a puzzle, and keeps its save and the records up to date."""

from collections.abc import Callable, Sequence
from datetime import date

from game.play import events
from game.play.puzzle import PuzzlePlay
from game.rules.puzzle import Move
from game.storage.profile import Profile
from game.storage.puzzle_save import PuzzleGame
from game.storage.records import Records
from game.system.jobs import Jobs


class PuzzleKeeper:
    """Opens a game for play, with what the records know of its board and deal."""

    def __init__(
        self, game: PuzzleGame, profile: Profile, jobs: Jobs, now: Callable[[], float], line: Sequence[Move] = ()
    ) -> None:
        self._game, self._profile, self._now = game, profile, now
        self._key = key = game.session.position.board.key
        records = profile.records
        if game.assisted or records.is_assisted(key, game.number):
            game.spoiler = (game.spoiler if game.assisted else None) or "earlier"
            game.assisted = True
        self.play = PuzzlePlay(game, jobs, now, line, records.boards[key].best if key in records.boards else None)
        self.play.listen(self._hear)

    def save(self) -> None:
        if not self.play.victory:
            self._profile.save_puzzle(self._game, self._now())

    def streak(self, today: date) -> int:
        """0 unless this is a daily deal."""
        return self._profile.records.streak(today) if self._game.daily else 0

    def _hear(self, event: events.Event) -> None:
        game, key = self._game, self._key
        if isinstance(event, events.Taken) and not game.started:
            game.started = True
            self._profile.record(lambda records: records.start_puzzle(game.id, key, game.title))
        if isinstance(event, events.Spoiled) and game.assisted:
            self._profile.record(lambda records: records.mark_assisted(key, game.number))
        if isinstance(event, events.Won):
            self._record_win(event.victory)
            self._profile.delete_save(game.slot)
        elif isinstance(event, events.PositionChanged | events.Spoiled) and not self.play.position.is_won:
            self.save()

    def _record_win(self, victory: events.Victory) -> None:
        game, key, puzzle = self._game, self._key, self.play.board.game

        def record(records: Records) -> None:
            records.win_puzzle(game.id, key, game.title, victory.seconds if victory.counts else None)
            if game.daily:
                records.clear_daily(puzzle, game.daily)

        self._profile.record(record)
