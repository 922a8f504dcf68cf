"""What the player has achieved. Every change may safely be applied twice, or by two copies of the game."""

from datetime import date, timedelta
from typing import Annotated

import msgspec

from game.storage.formats import Format, only_additions

Count = Annotated[int, msgspec.Meta(ge=0, le=10**12)]
Seconds = Annotated[float, msgspec.Meta(ge=0, le=1e9)]
_REMEMBERED_EVENTS = 400


class Standing(msgspec.Struct):
    title: str = ""
    played: Count = 0
    won: Count = 0
    best: Seconds | None = None

    def merge(self, other: "Standing") -> None:
        self.title = self.title or other.title
        self.played, self.won = max(self.played, other.played), max(self.won, other.won)
        self.best = min((best for best in (self.best, other.best) if best is not None), default=None)


class Records(msgspec.Struct):
    boards: dict[str, Standing] = {}  # by `Board.key`
    assisted: dict[str, set[int]] = {}  # the deal numbers that can never set a best time
    dailies: dict[str, set[date]] = {}  # the days cleared, by game
    world: dict[str, Standing] = {}  # by CPU level
    yaku: dict[str, Count] = {}
    best_hand: Count = 0
    favourites: set[str] = set()
    counted: list[str] = []  # recent events, so that a game reopened after a kill is not counted again

    def is_assisted(self, key: str, number: int) -> bool:
        return number in self.assisted.get(key, ())

    def mark_assisted(self, key: str, number: int) -> None:
        self.assisted.setdefault(key, set()).add(number)

    def set_favourite(self, key: str, liked: bool) -> None:
        self.favourites = self.favourites | {key} if liked else self.favourites - {key}

    def start_puzzle(self, game_id: str, key: str, title: str) -> None:
        self.boards.setdefault(key, Standing(title)).played += self._is_new(f"{game_id} start")

    def win_puzzle(self, game_id: str, key: str, title: str, seconds: float | None) -> None:
        """`seconds` is None for a time that does not count."""
        standing = self.boards.setdefault(key, Standing(title))
        standing.won += self._is_new(f"{game_id} win")
        standing.played = max(standing.played, standing.won)
        if seconds is not None and (standing.best is None or seconds < standing.best):
            standing.best = seconds

    def clear_daily(self, game: str, day: date) -> None:
        self.dailies.setdefault(game, set()).add(day)

    def start_match(self, match_id: str, level: str) -> None:
        self.world.setdefault(level, Standing()).played += self._is_new(f"{match_id} start")

    def win_match(self, match_id: str, level: str) -> None:
        self.world.setdefault(level, Standing()).won += self._is_new(f"{match_id} win")

    def win_hand(self, hand_id: str, yaku: tuple[str, ...], points: int) -> None:
        if self._is_new(hand_id):
            self.best_hand = max(self.best_hand, points)
            self.yaku |= {name: self.yaku.get(name, 0) + 1 for name in yaku}

    def streak(self, today: date) -> int:
        """Days in a row with a daily deal cleared. Today's may still be to come."""
        cleared = {day for days in self.dailies.values() for day in days}
        last, length = today if today in cleared else today - timedelta(1), 0
        while last - timedelta(length) in cleared:
            length += 1
        return length

    def merge(self, other: "Records") -> None:
        """Takes in another device's records. A count becomes the larger of the two, so that twice adds nothing."""
        for mine, theirs in ((self.boards, other.boards), (self.world, other.world)):
            for key, standing in theirs.items():
                mine.setdefault(key, Standing()).merge(standing)
        for key, numbers in other.assisted.items():
            self.assisted.setdefault(key, set()).update(numbers)
        for game, days in other.dailies.items():
            self.dailies.setdefault(game, set()).update(days)
        self.yaku |= {name: max(count, self.yaku.get(name, 0)) for name, count in other.yaku.items()}
        self.best_hand = max(self.best_hand, other.best_hand)
        self.favourites = self.favourites | other.favourites
        self.counted = list(dict.fromkeys((*other.counted, *self.counted)))[-_REMEMBERED_EVENTS:]

    def _is_new(self, event: str) -> bool:
        if event in self.counted:
            return False
        self.counted = [*self.counted[1 - _REMEMBERED_EVENTS :], event]
        return True


RECORDS = Format(2, Records, lambda records: records, (only_additions,))
