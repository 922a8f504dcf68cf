"""Where a game is saved. Starting a game replaces only the one in its own slot."""

import re
from datetime import date
from os import urandom
from typing import NamedTuple

WORLD_GAME = "world"
SPECIAL = "special"  # a purpose, and among the days cleared the name of a fourth game
TURNS = "turns"  # a purpose
RACE = "race"  # a purpose
STOP_COUNT = 144
Terms = dict[str, int | str]  # what a purpose remembers in a game's save
_DAILY = re.compile(r"daily-([a-z]+)-(\d{4}-\d\d-\d\d)", re.ASCII)
_STOP = re.compile(r"stop-([a-z]+)-([1-9]\d{0,2})", re.ASCII)
_OTHER = re.compile(r"(?!daily-|stop-)([a-z]+)-([a-z]+)(?:-(\d{4}-\d\d-\d\d))?", re.ASCII)


class Slot(NamedTuple):
    """
    >>> Slot.named("daily-shisen-2027-01-15").day, Slot("world", stop=24).name
    (datetime.date(2027, 1, 15), 'stop-world-24')
    """

    game: str
    day: date | None = None
    stop: int = 0  # of the Journey
    purpose: str = ""  # any other that keeps its games apart

    @classmethod
    def named(cls, name: str) -> "Slot | None":
        if found := _STOP.fullmatch(name):
            return cls(found[1], stop=int(found[2])) if int(found[2]) <= STOP_COUNT else None
        if found := _DAILY.fullmatch(name):
            try:
                return cls(found[1], date.fromisoformat(found[2]))
            except ValueError:
                return None
        if found := _OTHER.fullmatch(name):
            try:
                return cls(found[2], date.fromisoformat(found[3]) if found[3] else None, purpose=found[1])
            except ValueError:
                return None
        return cls(name) if re.fullmatch("[a-z]+", name) else None

    @property
    def name(self) -> str:
        if self.purpose:
            return f"{self.purpose}-{self.game}" + (f"-{self.day.isoformat()}" if self.day else "")
        if self.stop:
            return f"stop-{self.game}-{self.stop}"
        return f"daily-{self.game}-{self.day.isoformat()}" if self.day else self.game

    @property
    def is_match(self) -> bool:
        return self.game == WORLD_GAME


def new_game_id() -> str:
    return urandom(8).hex()
