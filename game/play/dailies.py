"""A day that is cleared."""

from dataclasses import replace
from datetime import date

from game.play import life
from game.play.games.day_words import day_words
from game.play.games.table import row_named
from game.play.purposes.daily import daily_order
from game.play.purposes.table import purpose_of
from game.play.result import GameResult
from game.storage.history import AnyGame, game_of
from game.storage.records import Records
from game.storage.slot import RACE, SPECIAL, Slot


def cleared_daily(records: Records, game: str, day: date) -> AnyGame:
    """The day's own win, while it is among the last games; after that, the dealer's way through the same deal."""
    kept = records.daily_results.get(game, {}).get(day)
    order = daily_order(game, day)
    slots = (order.slot, Slot(order.game, purpose=RACE).name) if order else ()
    for win in filter(None, (game_of(past) for past in records.history if past.won and past.slot in slots)):
        is_that_day = order and purpose_of(win).day_slot(order.game) == order.purpose.slot(order.game)
        if is_that_day and (kept is None or abs(life.result_of(win, day).measure - kept.value) < 0.1):
            return win
    return _dealers_way(game, day)


def daily_result(records: Records, game: AnyGame, day: date) -> GameResult | None:
    """For what `cleared_daily` gave. None for a day of format 1, which kept no result."""
    result = life.result_of(game, day)
    slot = purpose_of(game).day_slot(result.slot.game) or result.slot
    series = SPECIAL if slot.purpose == SPECIAL else slot.game
    if (kept := records.daily_results.get(series, {}).get(day)) is None:
        return None
    measure_words, summary = day_words(series, kept.value, day)
    return replace(
        result,
        won=True,
        measure=kept.value,
        measure_words=measure_words,
        summary=(summary,),
        helps=(result.helps or ("earlier",)) if kept.helped else (),
        was_played_before=kept.was_played_before,
    )


def _dealers_way(name: str, day: date) -> AnyGame:
    order = daily_order(name, day) or row_named(name).first_order(name, is_guided=False)
    game: AnyGame = row_named(order.game).way_through(order)
    game.purpose = order.purpose.slot(order.game).purpose
    game.daily = day
    return game
