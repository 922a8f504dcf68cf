"""The parts that the records are made of. Each merges alike in any order, and twice as it does once."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Annotated
from zlib import crc32

import msgspec

Count = Annotated[int, msgspec.Meta(ge=0, le=10**12)]
Seconds = Annotated[float, msgspec.Meta(ge=0, le=1e9)]
_BEST_KEPT = 10
_RECENT_KEPT = 30
_FIRST_DAY = date(2000, 1, 1).toordinal()
_TURNS_IN_A_DAY = 1000
_RANDOM_TAILS = 1000


class Result(msgspec.Struct, frozen=True, array_like=True):
    value: Seconds  # or a score, where the goal has one
    day: date
    number: Count
    band: str
    no_guess: bool = False


class Standing(msgspec.Struct):
    title: str = ""
    played: Count = 0
    won: Count = 0
    best: Seconds | None = None
    is_scored: bool = False  # so more is better
    top: list[Result] = []
    recent: list[Seconds] = []
    recent_order: list[Count] = []  # a rising number for each of the last of `recent`; older formats had none
    best_moves: str = ""  # the time of each move of the best game, as `tenths_text` writes them

    def beats(self, value: float) -> bool:
        return self.best is None or (value > self.best if self.is_scored else value < self.best)

    def add(self, result: Result) -> None:
        if result not in self.top:
            self.recent_order = [*self.recent_order, self._next_in_order(result)][-_RECENT_KEPT:]
            self.recent = [*self.recent, result.value][-_RECENT_KEPT:]
        self._rank([result])

    def merge(self, other: "Standing") -> None:
        """Counts become the larger. `Records.merge` adds what each device has counted."""
        self.title = max(self.title, other.title)
        self.is_scored = self.is_scored or other.is_scored
        self.played = max(self.played, other.played)
        self.won = max(self.won, other.won)
        if other.best == self.best:
            self.best_moves = max(self.best_moves, other.best_moves)
        elif other.best is not None and self.beats(other.best):
            self.best = other.best
            self.best_moves = other.best_moves
        self._merge_recent(other)
        self._rank(other.top)

    def _next_in_order(self, result: Result) -> int:
        """Returns a sort key by day and then by turn, with a tail that tells two devices' games of one turn apart."""
        first_of_day = max(1, result.day.toordinal() - _FIRST_DAY) * _TURNS_IN_A_DAY
        turn = max(first_of_day, max(self.recent_order, default=0) // _RANDOM_TAILS + 1)
        return turn * _RANDOM_TAILS + crc32(repr(result).encode()) % _RANDOM_TAILS

    def _merge_recent(self, other: "Standing") -> None:
        """A result from an older format has no date, so it is known by its value and by how many equals follow it."""
        dated: set[tuple[int, float]] = set()
        undated: dict[tuple[float, int], int] = {}  # how far from the last such result each lies
        for standing in (self, other):
            values = standing.recent[::-1]
            dated.update(zip(standing.recent_order[::-1], values, strict=False))
            older = values[len(standing.recent_order) :]
            for age, value in enumerate(older):
                key = value, older[:age].count(value)
                undated[key] = min(age, undated.get(key, age))
        latest = sorted(dated)[-_RECENT_KEPT:]
        earliest = sorted(undated, key=lambda key: (-undated[key], key))
        self.recent_order = [order for order, _value in latest]
        self.recent = [*(value for value, _equals in earliest), *(value for _order, value in latest)][-_RECENT_KEPT:]

    def _rank(self, results: list[Result]) -> None:
        def rank(result: Result) -> tuple[object, ...]:
            return (
                -result.value if self.is_scored else result.value,
                result.day,
                result.number,
                result.band,
                result.no_guess,
            )

        self.top = sorted({*self.top, *results}, key=rank)[:_BEST_KEPT]
        if self.top and self.beats(self.top[0].value):
            self.best = self.top[0].value


class DailyResult(msgspec.Struct, frozen=True, array_like=True):
    helped: bool
    value: Seconds  # a match's is its margin
    won_on: date = date.min  # format 2 did not note it
    was_played_before: bool = False


def counts_for_the_streak(day: date, won_on: date) -> bool:
    return won_on <= day + timedelta(1)


class TurnsTally(msgspec.Struct, frozen=True, array_like=True):
    """Counts how some games of Take turns against one opponent ended."""

    against: str  # a player's id, a sparrow's level, or the guest
    won: Count = 0
    lost: Count = 0
    tied: Count = 0

    def merged(self, other: "TurnsTally") -> "TurnsTally":
        """Returns the fuller of two copies. Any id sorts before "first", which named nobody in particular."""
        fuller = max(self, other, key=lambda it: (it.won + it.lost + it.tied, it.won, it.tied))
        return msgspec.structs.replace(fuller, against=min(self.against, other.against))


class PastGame(msgspec.Struct, frozen=True):
    id: str
    slot: str
    day: date
    won: bool
    save: str  # as its save file would hold it, version and all
    deal: str = ""  # names its board and number, or its walls
    order: Count = 0  # among those of its day


class HandFigures(msgspec.Struct):
    played: Count = 0
    won: Count = 0
    dealt_in: Count = 0
    streak: Count = 0  # of matches won
    longest_streak: Count = 0
    streak_age: Count = 0  # grows with each match, so that of two streaks the later one stands

    def merge(self, other: "HandFigures") -> None:
        """Counts become the larger. `Records.merge` adds what each device has counted."""
        self.played = max(self.played, other.played)
        self.won = max(self.won, other.won)
        self.dealt_in = max(self.dealt_in, other.dealt_in)
        self.streak_age, self.streak = max((self.streak_age, self.streak), (other.streak_age, other.streak))
        self.longest_streak = max(self.longest_streak, other.longest_streak)


def tenths_text(times: Iterable[int]) -> str:
    """Returns times in tenths of a second, as they are stored.

    >>> tenths_text([12, 40]), tenths_in("12 40")
    ('12 40', [12, 40])
    """
    return " ".join(map(str, times))


def tenths_in(text: str) -> list[int]:
    """Raises ValueError."""
    return [int(word) for word in text.split()]
