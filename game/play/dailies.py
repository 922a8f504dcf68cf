"""Gives the game and the result of a day that has been cleared."""

from dataclasses import replace
from datetime import date

from game.play import life
from game.play.games.day_words import day_words
from game.play.games.table import row_named
from game.play.purposes.daily import daily_request
from game.play.purposes.table import purpose_of
from game.play.result import GameResult
from game.storage.history import AnyGame, game_of
from game.storage.records import Records
from game.storage.slot import RACE, SPECIAL, Slot


def cleared_daily(records: Records, game: str, day: date) -> AnyGame:
    """Returns the day's own win while it is among the last games, and after that the deal as its dealer plays it."""
    kept = records.daily_results.get(game, {}).get(day)
    request = daily_request(game, day)
    slots = (request.slot, Slot(request.game, purpose=RACE).name) if request else ()
    for win in filter(None, (game_of(past) for past in records.history if past.won and past.slot in slots)):
        is_that_day = request and purpose_of(win).day_slot(request.game) == request.purpose.slot(request.game)
        if is_that_day and (kept is None or abs(life.result_of(win, day).measure - kept.value) < 0.1):
            return win
    return _dealers_game(game, day)


def daily_result(records: Records, game: AnyGame, day: date) -> GameResult | None:
    """Returns the result of the game that `cleared_daily` gave, or None for a day of format 1, which kept none."""
    result = life.result_of(game, day)
    slot = purpose_of(game).day_slot(result.name) or result.slot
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


def _dealers_game(name: str, day: date) -> AnyGame:
    request = daily_request(name, day) or row_named(name).first_request(name, is_guided=False)
    game: AnyGame = row_named(request.game).played_by_dealer(request)
    game.purpose = request.purpose
    return game
