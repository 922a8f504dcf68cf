"""Where a game is saved. Starting a game replaces only the one in its own slot."""

import re
from datetime import date
from typing import NamedTuple

WORLD_GAME = "world"
_NAME = re.compile(r"(?:(?P<daily>daily)-)?(?P<game>[a-z]+)(?(daily)-(?P<day>\d{4}-\d\d-\d\d))", re.ASCII)


class Slot(NamedTuple):
    """
    >>> Slot.named("daily-shisen-2027-01-15")
    Slot(game='shisen', day=datetime.date(2027, 1, 15))
    """

    game: str
    day: date | None = None

    @classmethod
    def named(cls, name: str) -> "Slot | None":
        if not (found := _NAME.fullmatch(name)):
            return None
        try:
            return cls(found["game"], date.fromisoformat(found["day"]) if found["day"] else None)
        except ValueError:
            return None

    @property
    def name(self) -> str:
        return f"daily-{self.game}-{self.day.isoformat()}" if self.day else self.game

    @property
    def is_match(self) -> bool:
        return self.game == WORLD_GAME
