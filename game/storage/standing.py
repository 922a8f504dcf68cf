"""The parts that the records are made of."""

from datetime import date
from typing import Annotated

import msgspec

Count = Annotated[int, msgspec.Meta(ge=0, le=10**12)]
Seconds = Annotated[float, msgspec.Meta(ge=0, le=1e9)]
_BEST_KEPT, _RECENT_KEPT = 10, 30


class Result(msgspec.Struct, frozen=True, array_like=True):
    value: Seconds  # or a score, where the goal has one
    day: date
    number: Count
    band: str


class Standing(msgspec.Struct):
    title: str = ""
    played: Count = 0
    won: Count = 0
    best: Seconds | None = None
    is_scored: bool = False  # so more is better
    top: list[Result] = []
    recent: list[Seconds] = []

    def beats(self, value: float) -> bool:
        return self.best is None or (value > self.best if self.is_scored else value < self.best)

    def add(self, result: Result) -> None:
        if result not in self.top:
            self.recent = [*self.recent, result.value][-_RECENT_KEPT:]
        self._rank([result])

    def merge(self, other: "Standing") -> None:
        self.title, self.is_scored = self.title or other.title, self.is_scored or other.is_scored
        if other.won > self.won or not self.recent:
            self.recent = other.recent or self.recent
        self.played, self.won = max(self.played, other.played), max(self.won, other.won)
        if other.best is not None and self.beats(other.best):
            self.best = other.best
        self._rank(other.top)

    def _rank(self, results: list[Result]) -> None:
        every = dict.fromkeys((*self.top, *results))
        self.top = sorted(every, key=lambda result: result.value, reverse=self.is_scored)[:_BEST_KEPT]
        if self.top and self.beats(self.top[0].value):
            self.best = self.top[0].value


class DailyResult(msgspec.Struct, frozen=True, array_like=True):
    helped: bool
    value: Seconds  # a match's is its margin


class PastGame(msgspec.Struct, frozen=True):
    id: str
    slot: str
    day: date
    won: bool
    save: str  # as its save file would hold it, version and all


class HandFigures(msgspec.Struct):
    """Of World Mahjong."""

    played: Count = 0
    won: Count = 0
    dealt_in: Count = 0
    streak: Count = 0  # of matches won
    longest_streak: Count = 0

    def merge(self, other: "HandFigures") -> None:
        if other.played > self.played:
            self.played, self.won, self.dealt_in, self.streak = other.played, other.won, other.dealt_in, other.streak
        self.longest_streak = max(self.longest_streak, other.longest_streak)
