"""A puzzle being played: the selection, and every intent that changes the session or what is stored."""

from collections.abc import Callable
from dataclasses import dataclass

from game.dealing.clearing import TooIntricateError
from game.dealing.deals import Deal, shuffle
from game.rules.puzzle import Move, Position, Refusal
from game.storage.profile import Profile
from game.storage.puzzle_save import PuzzleGame
from game.storage.records import Records


@dataclass(frozen=True)
class Victory:
    seconds: float
    counts: bool
    best_before: float | None

    @property
    def is_record(self) -> bool:
        return self.counts and (self.best_before is None or self.seconds < self.best_before)


class Play:
    def __init__(self, game: PuzzleGame, profile: Profile, now: Callable[[], float]) -> None:
        self.game, self.session, self.board = game, game.session, game.session.position.board
        self.selected: int | None = None
        self.victory: Victory | None = None
        self._profile, self._now = profile, now

    @property
    def position(self) -> Position:
        return self.session.position

    @property
    def seconds(self) -> float:
        return self.session.clock.read(self._now())

    @property
    def can_finish(self) -> bool:
        """With every Solitaire tile free, no choice is left to make."""
        position = self.position
        return self.board.game == "solitaire" and 2 < position.count == len(position.free_tiles())

    def pick(self, tile: int, twice: bool = False) -> Move | Refusal | None:
        """Selects a tile, or says which pair that makes, or why not. `twice` is the second tap of a double tap."""
        position, first = self.position, self.selected
        if obstacle := self.board.obstacle(position.left, tile):
            return obstacle
        if first is not None and position.matches(first, tile):
            return self.board.parting(position.left, first, tile) or (first, tile)
        if twice and len(partners := position.partners(tile)) == 1:
            return tile, partners[0]
        self.selected = None if tile == first and not twice else tile
        return None

    def take(self, move: Move) -> None:
        self.session.play(move)
        if not self.game.started:
            self.game.started = True
            self._profile.record(lambda records: records.start_puzzle(self.game.id, self.board.key, self.game.title))
        self._changed()

    def go_to(self, index: int) -> None:
        self.session.go_to(index)
        self._changed()

    def restart(self) -> None:
        self.session.restart()
        self._changed()

    def shuffle(self) -> Deal | None:
        """None, with nothing changed, where no order can be cleared."""
        try:
            dealt = shuffle(self.position, self.game.number + self.session.index)
        except TooIntricateError:
            return None
        if dealt:
            self.mark_assisted()
            self.session.shuffle(dealt.position.faces)
            self._changed()
        return dealt

    def mark_assisted(self) -> None:
        if not self.game.assisted:
            self.game.assisted = True
            self._profile.record(lambda records: records.mark_assisted(self.board.key, self.game.number))
            self.save()

    def run_clock(self, running: bool) -> None:
        self.session.clock.set_running(running and not self.position.is_won, self._now())

    def save(self) -> None:
        if not self.position.is_won:
            self._profile.save_puzzle(self.game, self._now())

    def _changed(self) -> None:
        self.selected = self.victory = None
        if self._profile.settings.safety_net:
            self.mark_assisted()
        self.save()
        if self.position.is_won:
            self._win()

    def _win(self) -> None:
        self.run_clock(False)
        game, key, seconds, known = self.game, self.board.key, self.seconds, self._profile.records
        counts = not game.assisted and not known.is_assisted(key, game.number)
        self.victory = Victory(seconds, counts, known.boards[key].best if key in known.boards else None)

        def record(records: Records) -> None:
            records.win_puzzle(game.id, key, game.title, seconds if counts else None)
            if game.daily:
                records.clear_daily(self.board.game, game.daily)

        self._profile.record(record)
        self._profile.delete_save(game.slot)
