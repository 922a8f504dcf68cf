"""The days whose deals have been cleared, and the streak that they make."""

from calendar import monthrange
from collections import Counter
from datetime import date, timedelta
from typing import NamedTuple

from game.storage.standing import DailyResult

_DAY = timedelta(1)


class Days(NamedTuple):
    """It is a view of three fields of the records, and changes them in place."""

    cleared: dict[str, set[date]]  # by game
    results: dict[str, dict[date, DailyResult]]
    late: set[date]  # cleared too late for the streak

    def clear(self, game: str, day: date, result: DailyResult | None = None, on_time: bool = True) -> None:
        """Marks a day as cleared. A day keeps its first result."""
        if on_time:
            self.late.discard(day)
        elif not any(day in days for days in self.cleared.values()):
            self.late.add(day)
        self.cleared.setdefault(game, set()).add(day)
        if result:
            self.results.setdefault(game, {}).setdefault(day, result)

    def streak(self, today: date) -> int:
        """Days in a row that count. Today and yesterday can still be won, and after a flight tomorrow may have been."""
        kept = self._days_on_time()
        day = next((day for day in (today + _DAY, today, today - _DAY) if day in kept), today - 2 * _DAY)
        length = 0
        while day - length * _DAY in kept:
            length += 1
        return length

    def needs_yesterday(self, today: date) -> bool:
        """Returns whether a streak will end unless yesterday's deal is won today."""
        kept = self._days_on_time()
        return today - 2 * _DAY in kept and today - _DAY not in kept

    def adds_to_a_streak(self, day: date) -> bool:
        return day not in self.late and any(day in days for days in self.cleared.values())

    def longest_streak(self) -> int:
        lengths: dict[int, int] = {}
        for day in sorted(map(date.toordinal, self._days_on_time())):
            lengths[day] = lengths.get(day - 1, 0) + 1
        return max(lengths.values(), default=0)

    def seals(self) -> list[date]:
        """Returns the months, by their first days, in which every day is cleared, on the day or later."""
        months = Counter((day.year, day.month) for day in self._days_cleared())
        return sorted(date(*month, 1) for month, days in months.items() if days == monthrange(*month)[1])

    def _days_cleared(self) -> set[date]:
        return set().union(*self.cleared.values())

    def _days_on_time(self) -> set[date]:
        return self._days_cleared() - self.late

    def merge(self, other: "Days") -> None:
        def earliness(result: DailyResult) -> tuple[object, ...]:
            return result.won_on, result.was_played_before, result.helped, result.value

        on_time = self._days_on_time() | other._days_on_time()
        self.late.update(other.late)
        self.late.difference_update(on_time)
        for game, days in other.cleared.items():
            self.cleared.setdefault(game, set()).update(days)
        for game, theirs in other.results.items():
            mine = self.results.setdefault(game, {})
            mine |= {day: min(result, mine.get(day, result), key=earliness) for day, result in theirs.items()}
