"""What the player has achieved. Every change may safely be applied twice, or by two copies of the game."""

from calendar import monthrange
from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Annotated

import msgspec

from game.storage.formats import Format, only_additions
from game.storage.standing import Count, DailyResult, HandFigures, PastGame, Result, Seconds, Standing

__all__ = ["RECORDS", "Count", "Records", "Seconds", "Standing"]

_REMEMBERED_EVENTS = 400
_PAST_GAMES = 50
_DAY = timedelta(1)


class Records(msgspec.Struct):
    boards: dict[str, Standing] = {}  # by `Board.key`, for the plain game
    assisted: dict[str, set[int]] = {}  # the deal numbers that can never set a best time
    dailies: dict[str, set[date]] = {}  # the days cleared, by game
    world: dict[str, Standing] = {}  # by CPU level
    yaku: dict[str, Count] = {}
    best_hand: Count = 0
    favourites: set[str] = set()
    counted: list[str] = []  # recent events, so that a game reopened after a kill is not counted again
    goals: dict[str, dict[str, Standing]] = {}  # by goal, and then as `boards` is
    daily_results: dict[str, dict[date, DailyResult]] = {}
    late: set[date] = set()  # days that were cleared only after they were over
    stars: dict[int, Annotated[int, msgspec.Meta(ge=1, le=7)]] = {}  # by stop, a bit for each
    feats: set[str] = set()  # what an achievement asks for that nothing else here shows
    history: list[PastGame] = []  # the latest last
    hands: HandFigures = msgspec.field(default_factory=HandFigures)
    best_tiles: str = ""  # of the best hand, in sets
    passport: set[str] = set()  # the countries won with

    @property
    def is_empty(self) -> bool:
        return not (self.boards or self.goals or self.world)

    def is_assisted(self, key: str, number: int) -> bool:
        return number in self.assisted.get(key, ())

    def mark_assisted(self, key: str, number: int) -> None:
        self.assisted.setdefault(key, set()).add(number)

    def set_favourite(self, key: str, liked: bool) -> None:
        self.favourites = self.favourites | {key} if liked else self.favourites - {key}

    # Puzzles

    def standings(self, goal: str) -> dict[str, Standing]:
        return self.boards if goal == "clear" else self.goals.get(goal, {})

    def standing(self, key: str, title: str, goal: str = "clear") -> Standing:
        """Made if need be."""
        standings = self.boards if goal == "clear" else self.goals.setdefault(goal, {})
        return standings.setdefault(key, Standing(title))

    def start_puzzle(self, game_id: str, key: str, title: str, goal: str = "clear") -> None:
        self.standing(key, title, goal).played += self._is_new(f"{game_id} start")

    def win_puzzle(self, game_id: str, key: str, title: str, seconds: float | None, goal: str = "clear") -> None:
        """`seconds` is None for a time that does not count."""
        standing = self.standing(key, title, goal)
        standing.won += self._is_new(f"{game_id} win")
        standing.played = max(standing.played, standing.won)
        if seconds is not None and standing.beats(seconds):
            standing.best = seconds

    def rank(self, game_id: str, standing: Standing, result: Result) -> None:
        if self._is_new(f"{game_id} rank {result.value}"):
            standing.add(result)

    def win_stop(self, number: int, stars: int) -> None:
        self.stars[number] = self.stars.get(number, 0) | stars

    def remember(self, game: PastGame) -> None:
        self.history = [*(past for past in self.history if past.id != game.id), game][-_PAST_GAMES:]

    # Days

    def clear_daily(self, game: str, day: date, result: DailyResult | None = None, on_time: bool = True) -> None:
        """A day keeps its first result."""
        if on_time:
            self.late.discard(day)
        elif not any(day in days for days in self.dailies.values()):
            self.late.add(day)
        self.dailies.setdefault(game, set()).add(day)
        if result:
            self.daily_results.setdefault(game, {}).setdefault(day, result)

    def streak(self, today: date) -> int:
        """Days in a row with a daily deal cleared on the day. Today's may still be to come."""
        kept = self._days_on_time()
        day, length = today if today in kept else today - _DAY, 0
        while day in kept:
            day, length = day - _DAY, length + 1
        return length

    def longest_streak(self) -> int:
        lengths: dict[int, int] = {}
        for day in sorted(map(date.toordinal, self._days_on_time())):
            lengths[day] = lengths.get(day - 1, 0) + 1
        return max(lengths.values(), default=0)

    def seals(self) -> list[date]:
        """The months, by their first days, in which every day is cleared, on the day or later."""
        months = Counter((day.year, day.month) for day in self._days_cleared())
        return sorted(date(*month, 1) for month, days in months.items() if days == monthrange(*month)[1])

    def _days_cleared(self) -> set[date]:
        return set().union(*self.dailies.values())

    def _days_on_time(self) -> set[date]:
        return self._days_cleared() - self.late

    # World Mahjong

    def start_match(self, match_id: str, level: str) -> None:
        self.world.setdefault(level, Standing()).played += self._is_new(f"{match_id} start")

    def win_match(self, match_id: str, level: str) -> None:
        self.world.setdefault(level, Standing()).won += self._is_new(f"{match_id} win")

    def end_match(self, match_id: str, won: bool) -> None:
        if self._is_new(f"{match_id} end"):
            self.hands.streak = self.hands.streak + 1 if won else 0
            self.hands.longest_streak = max(self.hands.longest_streak, self.hands.streak)

    def end_hand(self, hand_id: str, won: bool, dealt_in: bool) -> None:
        if self._is_new(f"{hand_id} end"):
            self.hands.played += 1
            self.hands.won += won
            self.hands.dealt_in += dealt_in

    def win_hand(
        self, hand_id: str, yaku: tuple[str, ...], points: int, tiles: str = "", countries: Iterable[str] = ()
    ) -> None:
        if self._is_new(hand_id):
            if points >= self.best_hand:
                self.best_hand, self.best_tiles = points, tiles
            self.yaku |= {name: self.yaku.get(name, 0) + 1 for name in yaku}
            self.passport.update(countries)

    def merge(self, other: "Records") -> None:
        """Takes in another device's records. A count becomes the larger of the two, so that twice adds nothing."""
        tables = [(self.goals.setdefault(goal, {}), theirs) for goal, theirs in other.goals.items()]
        for mine, theirs in ((self.boards, other.boards), (self.world, other.world), *tables):
            for key, standing in theirs.items():
                mine.setdefault(key, Standing()).merge(standing)
        for key, numbers in other.assisted.items():
            self.assisted.setdefault(key, set()).update(numbers)
        self._merge_days(other)
        for number, stars in other.stars.items():
            self.win_stop(number, stars)
        games = {game.id: game for game in (*other.history, *self.history)}
        self.history = sorted(games.values(), key=lambda game: game.day)[-_PAST_GAMES:]
        self.yaku |= {name: max(count, self.yaku.get(name, 0)) for name, count in other.yaku.items()}
        self.best_hand, self.best_tiles = max((self.best_hand, self.best_tiles), (other.best_hand, other.best_tiles))
        self.hands.merge(other.hands)
        self.favourites, self.feats = self.favourites | other.favourites, self.feats | other.feats
        self.passport = self.passport | other.passport
        self.counted = list(dict.fromkeys((*other.counted, *self.counted)))[-_REMEMBERED_EVENTS:]

    def _merge_days(self, other: "Records") -> None:
        self.late = (self.late | other.late) - self._days_on_time() - other._days_on_time()
        for game, days in other.dailies.items():
            self.dailies.setdefault(game, set()).update(days)
        for game, results in other.daily_results.items():
            self.daily_results[game] = results | self.daily_results.get(game, {})

    def _is_new(self, event: str) -> bool:
        if event in self.counted:
            return False
        self.counted = [*self.counted[1 - _REMEMBERED_EVENTS :], event]
        return True


RECORDS = Format(2, Records, lambda records: records, (only_additions,))
