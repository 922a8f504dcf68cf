"""The exact search for Shisen-Sho with gravity, where a move can block others, even the last two of a kind.

`hunt.py` settles most positions at once. For the rest it takes turns with `scouts.py`, and with one sweep that is wide
enough to prove a loss. A search that is stopped is kept, so what was done while the player thought is not done again.
"""

from collections.abc import Collection
from random import Random

from game.rules.chance import Chance
from game.rules.puzzle import Move, Position
from game.searches.hunt import Hunt, packed
from game.searches.scouts import Scouts
from game.searches.search import Lessons, Resumable, Search, key_of
from game.searches.sweep import Plan, Sweep
from game.system.jobs import Checkpoint

_HEAD_START = 1700  # positions for the hunt alone
_SWEPT_FOR_ONE_HUNTED = 150
_SCOUTS_FIRST = 2  # before the wide sweep begins
_WIDE = Plan(width=120_000, rounds=3, has_sleep=True)  # its width bounds the memory
_FAR = 55  # moves to the hunt's dead end, beyond which a loss is seldom proved
_SCOUTING = 0.5  # effort, for each of the wide sweep's
_SCOUTING_WHEN_FAR = 30
_RATING_GAMES = 20


class _ByTurns(Resumable):
    def __init__(self, position: Position, lost: set[int], liked: Collection[Move]) -> None:
        self._position = position
        self._hunt = Hunt(position, lost, liked)
        self._scouts = Scouts(position, self._hunt)
        self._wide: Sweep | None = None
        self._may_prove = True

    @property
    def held(self) -> int:
        return self._scouts.held + (self._wide.held if self._wide else 0)

    def finish(self, checkpoint: Checkpoint) -> list[Move] | None:
        while True:
            search = self._whose_turn()
            if search.step(checkpoint):
                return search.line
            if self._wide and self._wide.has_passed_over:
                self._wide, self._may_prove = None, False

    def _whose_turn(self) -> Hunt | Sweep | Scouts:
        hunt, scouts = self._hunt, self._scouts
        swept = self._wide.effort if self._wide else 0
        if scouts.effort + swept >= _SWEPT_FOR_ONE_HUNTED * (hunt.effort - _HEAD_START):
            return hunt
        scouting = _SCOUTING_WHEN_FAR if hunt.depth > _FAR else _SCOUTING
        if not self._may_prove or scouts.returned < _SCOUTS_FIRST or scouts.effort <= scouting * swept:
            return scouts
        self._wide = self._wide or Sweep(self._position, _WIDE, Random(0), hunt.dash)
        return self._wide


class WithGravity(Search):
    def solve(
        self, position: Position, checkpoint: Checkpoint, lessons: Lessons, liked: Collection[Move]
    ) -> list[Move] | None:
        key = key_of(position)
        if key not in lessons.unfinished:
            lessons.unfinished[key] = _ByTurns(position, lessons.lost_pictures, liked)
        line = lessons.unfinished[key].finish(checkpoint)
        del lessons.unfinished[key]
        return line

    def clearing_share(self, position: Position, checkpoint: Checkpoint) -> float:
        """The player notices two pairs, and takes the higher."""
        board = packed(position)
        chance = Chance("rating")
        cleared = 0
        for _ in range(_RATING_GAMES):
            picture = board.start
            while drops := sorted(board.drops(picture)):
                checkpoint()
                noticed = chance.choice(drops), chance.choice(drops)
                picture = board.after(picture, max(noticed, key=lambda drop: sum(board.heights[at] for at in drop)))
            cleared += not picture
        return cleared / _RATING_GAMES
