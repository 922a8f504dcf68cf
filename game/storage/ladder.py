"""The player's level in Problems, and the tries that led to it."""

from collections import Counter
from datetime import date, timedelta
from typing import Annotated

import msgspec

from game.storage.standing import Count

LEVEL_COUNT = 10
_TRIES_KEPT = 200
RUNG = 100  # a level, in the unit of `Try.height`
_RISE = 21
_DROP = 49  # three to seven, so that the player comes to rest where seven in ten are solved
_FINDING_THE_LEVEL = 10  # the first tries, which move it twice as far
_COMES_BACK = timedelta(3)


class Try(msgspec.Struct, frozen=True, array_like=True, order=True):
    day: date
    order: Count
    level: Annotated[int, msgspec.Meta(ge=1, le=LEVEL_COUNT)]
    number: Count  # 0 where the level was set by hand
    is_solved: bool
    height: Annotated[int, msgspec.Meta(ge=0, lt=LEVEL_COUNT * RUNG)]  # on the ladder, afterwards


class Ladder(msgspec.Struct):
    """Keeps the player's level in Problems, as a height that each first try moves up or down.

    >>> ladder = Ladder()
    >>> for number in (1, 2):
    ...     ladder.note(date(2027, 1, 1), 1, number, is_solved=number == 2)
    >>> ladder.next_problem(date(2027, 1, 2)), ladder.next_problem(date(2027, 1, 4))
    ((1, 3), (1, 1))
    """

    tries: list[Try] = []  # the latest last
    reached: dict[int, Count] = {}  # by level: the highest number that has been tried

    @property
    def height(self) -> int:
        return self.tries[-1].height if self.tries else RUNG // 2

    @property
    def level(self) -> int:
        return 1 + self.height // RUNG

    def has_tried(self, level: int, number: int) -> bool:
        return number <= self.reached.get(level, 0)

    def next_problem(self, today: date) -> tuple[int, int]:
        """Returns a failed problem that is due, but never two in a row; or else the next at the player's level."""
        latest = {(it.level, it.number): it for it in self.tries if it.number}
        due = [key for key, it in latest.items() if not it.is_solved and it.day + _COMES_BACK <= today]
        last = [(it.level, it.number) for it in self.tries[-1:]]
        has_just_repeated = any([(it.level, it.number)] == last and it.day < today for it in self.tries[:-1])
        return due[0] if due and not has_just_repeated else (self.level, self.reached.get(self.level, 0) + 1)

    def note(self, day: date, level: int, number: int, is_solved: bool) -> None:
        """Notes a try, and moves the level.

        A second try on the same day, with the answer fresh in mind, is not noted.
        """
        self._correct_dates(day)
        if any((it.day, it.level, it.number) == (day, level, number) for it in self.tries):
            return
        step = (_RISE if is_solved else -_DROP) * (2 if len(self.tries) < _FINDING_THE_LEVEL else 1)
        height = self.height + (step if self.moves_the_level(level, number) else 0)
        self._add(day, level, number, is_solved, max(0, min(height, LEVEL_COUNT * RUNG - 1)))
        self.reached[level] = max(number, self.reached.get(level, 0))

    def moves_the_level(self, level: int, number: int) -> bool:
        """Returns whether a try moves the level. Only a first try does, and not one begun before the level was set."""
        was_set_meanwhile = bool(self.tries) and not self.tries[-1].number and self.level != level
        return not (self.has_tried(level, number) or was_set_meanwhile)

    def _correct_dates(self, today: date) -> None:
        """Dates future tries today. They were made under a wrong date, and would hold back every later try."""
        if self.tries and self.tries[-1].day > today + timedelta(1):
            self.tries = [msgspec.structs.replace(it, day=min(it.day, today)) for it in self.tries]

    def set_level(self, day: date, level: int) -> None:
        """Sets the level in Problems by hand, to its middle. That is noted as a try at no problem."""
        self._correct_dates(day)
        if level != self.level:
            self._add(day, level, number=0, is_solved=False, height=(level - 1) * RUNG + RUNG // 2)

    def _add(self, day: date, level: int, number: int, is_solved: bool, height: int) -> None:
        day, order = (max(day, self.tries[-1].day), self.tries[-1].order + 1) if self.tries else (day, 0)
        self.tries = [*self.tries, Try(day, order, level, number, is_solved, height)][-_TRIES_KEPT:]

    def merge(self, other: "Ladder") -> None:
        """Takes in another device's tries.

        Of two copies of a try, one may have had its date corrected, so the earlier stands.
        """
        latest_first = sorted({*self.tries, *other.tries}, reverse=True)
        tries = {msgspec.structs.replace(it, day=date.min): it for it in latest_first}
        self.tries = sorted(tries.values())[-_TRIES_KEPT:]
        self.reached = dict(Counter(self.reached) | Counter(other.reached))
