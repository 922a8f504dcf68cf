"""A day's deal, the same for everyone."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import ClassVar, Self

from game.common.phrases import N_, Phrase, Plural, Words
from game.dealing.deals import daily_number
from game.layouts.codes import Code
from game.layouts.specials import special_of
from game.play.games.table import row_named
from game.play.purpose import GameRequest, NextAction, NextActions, Purpose
from game.play.result import GameResult
from game.storage.records import Records
from game.storage.slot import SPECIAL, Slot
from game.storage.standing import DailyResult, counts_for_the_streak


@dataclass(frozen=True)
class Daily(Purpose):
    day: date

    @classmethod
    def read(cls, slot: Slot, terms: Mapping[str, int | str]) -> Self | None:
        return cls(slot.day) if slot.day and not slot.purpose else None

    def request(self, game: str) -> GameRequest | None:
        """Returns the request for this day's deal, or None for a game that has no daily deal."""
        request = row_named(game).daily_request(game, self.day)
        return request and replace(request, purpose=self)

    def slot(self, game: str) -> Slot:
        return Slot(game, self.day)

    def carries_on(self, saved: GameResult) -> bool:
        return True

    def day_slot(self, game: str) -> Slot:
        return self.slot(game)

    def name(self, game_name: str) -> tuple[Words, ...]:
        return game_name, self.day

    def title(self, result: GameResult) -> tuple[Words, ...]:
        first, *rest = super().title(result)
        return first, self.day, *rest

    def coded(self, code: Code) -> Code:
        return replace(code, day=self.day)

    def has_been_played(self, game: str, records: Records) -> bool:
        return self.day in records.dailies.get(self.series(game), ())

    def series(self, game: str) -> str:
        """Returns the name under which the records keep these days."""
        return game

    def count(self, result: GameResult, records: Records) -> None:
        """A day's result is its first win."""
        game = result.name
        if result.won:
            first = DailyResult(not result.is_unaided, result.measure, result.day, result.was_played_before)
            is_on_time = counts_for_the_streak(self.day, result.day)
            records.days.clear(
                self.series(game), self.day, None if self.has_been_played(game, records) else first, is_on_time
            )

    def remark(self, result: GameResult, records: Records) -> Phrase | None:
        if not (result.won and counts_for_the_streak(self.day, result.day)):
            return None
        if records.days.needs_yesterday(result.day):
            return Phrase("Win yesterday's to keep your streak.")
        streak = records.days.streak(result.day)
        return Plural("{count} day in a row", "{count} days in a row", streak) if streak else None

    def onward(self, result: GameResult, records: Records, actions: NextActions) -> list[NextAction]:
        return super().onward(result, records, actions) if result.won else [actions.another, actions.again]


@dataclass(frozen=True)
class Special(Daily):
    """This is the day's fourth deal, whose board is seldom seen again."""

    sets_bests: ClassVar = False

    @classmethod
    def read(cls, slot: Slot, terms: Mapping[str, int | str]) -> Self | None:
        return cls(slot.day) if slot.day and slot.purpose == SPECIAL else None

    def request(self, game: str = "") -> GameRequest:
        layout, _sort, goal, fall = special_of(self.day)
        return GameRequest(layout.game, self, daily_number(self.day), layout, fall, goal)

    def slot(self, game: str) -> Slot:
        return Slot(game, self.day, purpose=SPECIAL)

    def series(self, game: str) -> str:
        return SPECIAL

    def name(self, game_name: str) -> tuple[Words, ...]:
        return Phrase("Special"), self.day

    def title(self, result: GameResult) -> tuple[Words, ...]:
        again = [Phrase("Played before")] if result.was_played_before else []
        return *self.name(""), Phrase(special_of(self.day).sort), *again

    def standing_key(self, result: GameResult) -> str:
        return SPECIAL

    @classmethod
    def records_title(cls, key: str) -> tuple[Words, Words] | None:
        return (Phrase("Specials"), "") if key == SPECIAL else None

    def elsewhere(self, actions: NextActions) -> NextAction:
        return NextAction("calendar", N_("Today"), "calendar")

    def another(self, actions: NextActions) -> None:
        return None

    def onward(self, result: GameResult, records: Records, actions: NextActions) -> list[NextAction]:
        return [actions.again, self.elsewhere(actions)] if result.won else [self.elsewhere(actions), actions.again]


def daily_request(series: str, day: date) -> GameRequest | None:
    return (Special if series == SPECIAL else Daily)(day).request(series)


def as_daily(request: GameRequest, today: date, named: date | None = None) -> GameRequest:
    """Turns a request for today's or yesterday's deal into that daily, however the player came by its number.

    So is that of a day which is `named`, up to tomorrow: a friend may live where that has begun.
    """
    if type(request.purpose) is not Purpose or not request.number or request.no_guess:
        return request
    for day in (today, today - timedelta(1), *([named] if named and named <= today + timedelta(1) else [])):
        for series in (request.game, SPECIAL) if request.number == daily_number(day) else ():
            if (daily := daily_request(series, day)) and _is_the_same(request, daily):
                return daily
    return request


def _is_the_same(request: GameRequest, daily: GameRequest) -> bool:
    """Returns whether a request is for the daily's game. Whatever the request leaves open counts as the same."""
    boards = [(it.layout and it.layout.key, it.fall, it.goal, bool(it.is_short)) for it in (request, daily)]
    is_same_match = request.level in (None, daily.level) and request.renchan_once in (None, daily.renchan_once)
    return boards[0] == boards[1] and is_same_match
