"""What the player has achieved. Every change may safely be applied twice."""

from collections import Counter
from datetime import date
from functools import cached_property
from os import urandom
from typing import Annotated

import msgspec

from game.storage.counts import Counted, HandCount, MatchCount, PuzzleCount, YakuCount, count_named, name_of
from game.storage.days import Days
from game.storage.formats import Format
from game.storage.ladder import Ladder
from game.storage.record_migrations import MIGRATIONS
from game.storage.slot import WORLD_GAME, Slot
from game.storage.standing import Count, DailyResult, HandFigures, PastGame, Result, Standing, TurnsTally
from game.storage.tallies import Tallies

_REMEMBERED_EVENTS = 400
_PAST_GAMES = 50


class Records(msgspec.Struct, dict=True):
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
    late: set[date] = set()  # days that were cleared too late for the streak
    stars: dict[int, Annotated[int, msgspec.Meta(ge=1, le=7)]] = {}  # by stop, a bit for each
    feats: set[str] = set()  # what an achievement asks for that nothing else here shows
    history: list[PastGame] = []  # the latest last
    hands: HandFigures = msgspec.field(default_factory=HandFigures)
    best_tiles: str = ""  # of the best hand, in sets
    passport: set[str] = set()  # the countries won with
    tallies: Tallies = msgspec.field(default_factory=Tallies)
    favourite_changes: dict[str, Count] = {}  # how often each has changed: of two devices, the one with more is right
    reviewed: set[str] = set()  # deals, as `PastGame.deal` names them
    counts: dict[str, Count] = {}  # of any other purpose, by names of its own
    ladder: Ladder = msgspec.field(default_factory=Ladder)
    best_short_hand: Count = 0  # the Short trip's other figures are among `counts`
    turns: dict[str, TurnsTally] = {}  # by game; those from format 3 are summed by device and opponent
    cleared: set[str] = set()  # board keys of problems and raced positions, as far as the achievements need them

    @cached_property
    def device(self) -> str:
        """Returns the device that changes are counted under. It is not stored here: a profile sets it."""
        return new_device()

    @property
    def days(self) -> Days:
        return Days(self.dailies, self.daily_results, self.late)

    @property
    def is_empty(self) -> bool:
        return not (self.boards or self.goals or self.world)

    @property
    def has_been_used(self) -> bool:
        return not self.is_empty or bool(self.dailies or self.stars or self.favourites or self.history or self.turns)

    @property
    def latest_game(self) -> str:
        """Returns the id of the game that was played last. The records of format 1 listed none, so it is a guess."""
        slot = Slot.named(self.history[-1].slot) if self.history else None
        return slot.game if slot else WORLD_GAME if self.world and not (self.boards or self.goals) else "solitaire"

    def copy(self) -> "Records":
        return RECORDS.decode(RECORDS.encode(self))

    @property
    def wins(self) -> int:
        tables = (self.boards, self.world, *self.goals.values())
        return sum(standing.won for table in tables for standing in table.values())

    def is_assisted(self, key: str, number: int) -> bool:
        return number in self.assisted.get(key, ())

    def mark_assisted(self, key: str, number: int) -> None:
        self.assisted.setdefault(key, set()).add(number)

    def set_favourite(self, key: str, liked: bool) -> None:
        if liked != (key in self.favourites):
            self.favourite_changes[key] = self._changes_of(key) + 1
            self.favourites = self.favourites ^ {key}

    def _changes_of(self, key: str) -> int:
        """Returns how often a board has been marked or unmarked. The count is odd for a favourite."""
        return self.favourite_changes.get(key, int(key in self.favourites))

    # Any game

    def count(self, game_id: str, event: str, *counts: Counted) -> bool:
        """Adds one to each count, unless this event of this game has been counted. Says whether it was new."""
        names = list(map(name_of, counts))
        if not (self._is_new(f"{game_id} {event}") and self.tallies.add(self.device, game_id, event, names)):
            return False
        for counted in counts:
            self._set_count(counted, self._count(counted) + 1)
        return True

    def has_happened(self, game_id: str, event: str) -> bool:
        """Returns whether an event was counted. That is known for recent games, and for all that went into a backup."""
        return f"{game_id} {event}" in self.counted or event in self.tallies.travelled.get(game_id, ())

    def mark_travelling(self, game_id: str) -> None:
        """Marks a game that is about to go into a backup. What has been counted of it stays where it is."""
        earlier = (event.removeprefix(f"{game_id} ") for event in self.counted if event.startswith(f"{game_id} "))
        events = self.tallies.travelled.setdefault(game_id, {})
        events |= {event: () for event in earlier if event not in events}

    def remember(self, game: PastGame) -> None:
        """Adds a finished game to the last games.

        One that is listed changes only if it has since been won elsewhere.
        """
        if not any(past.id == game.id and past.won >= game.won for past in self.history):
            order = max((past.order for past in self.history if past.day == game.day), default=0) + 1
            others = (past for past in self.history if past.id != game.id)
            self.history = [*others, msgspec.structs.replace(game, order=order)][-_PAST_GAMES:]

    def win_stop(self, number: int, stars: int) -> None:
        self.stars[number] = self.stars.get(number, 0) | stars

    # Puzzles

    def standings(self, goal: str) -> dict[str, Standing]:
        return self.boards if goal == "clear" else self.goals.get(goal, {})

    def standing(self, key: str, title: str, goal: str = "clear") -> Standing:
        standings = self.boards if goal == "clear" else self.goals.setdefault(goal, {})
        return standings.setdefault(key, Standing(title))

    def start_puzzle(self, game_id: str, key: str, title: str, goal: str = "clear") -> None:
        self.standing(key, title, goal)
        self.count(game_id, "start", PuzzleCount("played", goal, key))

    def win_puzzle(self, game_id: str, key: str, title: str, seconds: float | None, goal: str = "clear") -> None:
        """Counts a win. `seconds` is None for a time that does not count."""
        standing = self.standing(key, title, goal)
        self.count(game_id, "win", PuzzleCount("won", goal, key))
        if standing.played < standing.won:
            self.start_puzzle(game_id, key, title, goal)
        if seconds is not None and standing.beats(seconds):
            standing.best = seconds
            standing.best_moves = ""

    def rank(self, game_id: str, standing: Standing, result: Result) -> None:
        if self._is_new(f"{game_id} rank {result.value}"):
            standing.add(result)

    # Two devices

    def merge(self, other: "Records") -> None:
        """Takes in another device's records. In any order and however often, devices that have met end alike."""
        ours = self.tallies.totals()
        theirs = other.tallies.totals()
        counts = {name: count_named(name) for name in ours | theirs}
        unowned = {
            name: max(self._count(it) - ours[name], other._count(it) - theirs[name], 0) for name, it in counts.items()
        }
        self._merge_largest(other)
        self.tallies.merge(other.tallies)
        for name, count in self.tallies.totals().items():
            self._set_count(counts[name], unowned[name] + count)
        self.days.merge(other.days)
        self._merge_history(other)
        self._merge_favourites(other)
        for key, numbers in other.assisted.items():
            self.assisted.setdefault(key, set()).update(numbers)
        for number, stars in other.stars.items():
            self.win_stop(number, stars)
        self.best_hand, self.best_tiles = max((self.best_hand, self.best_tiles), (other.best_hand, other.best_tiles))
        self.best_short_hand = max(self.best_short_hand, other.best_short_hand)
        self.ladder.merge(other.ladder)
        self.turns = self.turns | {key: it.merged(self.turns.get(key, it)) for key, it in other.turns.items()}
        self.cleared = self.cleared | other.cleared
        self.feats = self.feats | other.feats
        self.passport = self.passport | other.passport
        self.reviewed = self.reviewed | other.reviewed
        self.counted = sorted({*other.counted, *self.counted})[-_REMEMBERED_EVENTS:]

    def _merge_largest(self, other: "Records") -> None:
        tables = [(self.goals.setdefault(goal, {}), theirs) for goal, theirs in other.goals.items()]
        for mine, theirs in ((self.boards, other.boards), (self.world, other.world), *tables):
            for key in mine | theirs:
                mine.setdefault(key, Standing()).merge(theirs.get(key) or Standing())
        self.yaku = dict(Counter(self.yaku) | Counter(other.yaku))
        self.counts = dict(Counter(self.counts) | Counter(other.counts))
        self.hands.merge(other.hands)

    def _merge_history(self, other: "Records") -> None:
        """Joins two lists of past games. Of two endings of one game a win stands, and otherwise the earlier."""
        every = sorted(
            {*self.history, *other.history}, key=lambda game: (not game.won, game.day, game.order, game.save)
        )
        games = {game.id: game for game in reversed(every)}
        self.history = sorted(games.values(), key=lambda game: (game.day, game.order, game.id))[-_PAST_GAMES:]

    def _merge_favourites(self, other: "Records") -> None:
        keys = {*self.favourites, *other.favourites, *self.favourite_changes, *other.favourite_changes}
        self.favourite_changes = {key: max(self._changes_of(key), other._changes_of(key)) for key in keys}
        self.favourites = {key for key, changes in self.favourite_changes.items() if changes % 2}

    # Counts

    def _count(self, counted: Counted) -> int:
        match counted:
            case PuzzleCount(figure, goal, key):
                return int(getattr(self.standings(goal).get(key), figure, 0))
            case MatchCount(figure, level):
                return int(getattr(self.world.get(level), figure, 0))
            case HandCount(figure):
                return int(getattr(self.hands, figure))
            case YakuCount(yaku):
                return self.yaku.get(yaku, 0)
        return self.counts.get(counted, 0)

    def _set_count(self, counted: Counted, count: int) -> None:
        match counted:
            case PuzzleCount(figure, goal, key):
                setattr(self.standing(key, "", goal), figure, count)
            case MatchCount(figure, level):
                setattr(self.world.setdefault(level, Standing()), figure, count)
            case HandCount(figure):
                setattr(self.hands, figure, count)
            case YakuCount(yaku):
                self.yaku[yaku] = count
            case _:
                self.counts[counted] = count

    def _is_new(self, event: str) -> bool:
        if event in self.counted:
            return False
        self.counted = [*self.counted[1 - _REMEMBERED_EVENTS :], event]
        return True


def new_device() -> str:
    return urandom(4).hex()


RECORDS = Format(4, Records, lambda records: records, MIGRATIONS)
