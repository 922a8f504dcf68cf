"""Achievements are read off the records, so that earlier records earn what they can."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from game.common.phrases import N_
from game.layouts.catalogue import catalogue
from game.layouts.specials import special_key
from game.play.games.matches import short_standing
from game.play.goals.table import GOALS, goal_named
from game.play.journey.progress import postcards, star_count, stops_in
from game.play.journey.stars import Stars
from game.play.journey.stops import PuzzleStop, stop_numbered
from game.play.result import GameResult
from game.puzzles.table import PUZZLES
from game.rules.board_key import BoardKey
from game.rules.falls import FALLS
from game.rules.world.scoring import POINTS, YAKUMAN
from game.rules.world.tiles import COUNTRIES
from game.storage.match_records import short_yaku
from game.storage.records import Records
from game.storage.slot import SPECIAL, STOP_COUNT

Test = Callable[[Records], object]
_SIGHTS = 10  # different boards


class Achievement(NamedTuple):
    name: str
    about: str
    is_earned: Test


def cleared_boards(records: Records) -> list[BoardKey]:
    """Returns the boards that have been cleared, for any goal and any purpose."""
    tables = (records.standings(goal.id) for goal in GOALS.values() if goal.clears_the_board)
    keys = [key for table in tables for key, standing in table.items() if standing.won]
    keys += [*records.cleared, *(_key_of(stop.number) for stop in _cleared_stops(records, Stars.GOAL))]
    return [*filter(None, map(BoardKey.parse, keys)), *set(map(special_key, records.dailies.get(SPECIAL, ())))]


def note_cleared(result: GameResult, records: Records) -> None:
    """Notes a cleared position that has no standing of its own, if an achievement may still want it."""
    if result.facts.get("cleared") and (key := BoardKey.parse(result.key)):
        known = cleared_boards(records)
        if len({it.shape for it in known}) < _SIGHTS or key.fall not in {it.fall for it in known}:
            records.cleared.add(result.key)


def _cleared_stops(records: Records, star: Stars) -> list[PuzzleStop]:
    won = (
        stop_numbered(number) for number, stars in records.stars.items() if stars & star and 0 < number <= STOP_COUNT
    )
    return [stop for stop in won if isinstance(stop, PuzzleStop) and goal_named(stop.goal).clears_the_board]


@cache
def _key_of(number: int) -> str:
    stop = stop_numbered(number)
    assert isinstance(stop, PuzzleStop)
    shape = BoardKey.parse(catalogue()[stop.board].key) if stop.board else None
    return str(shape._replace(fall=stop.fall)) if shape else stop.position.board.key


def _has_cleared_unaided(records: Records) -> bool:
    """Returns whether a board was ever cleared with no help.

    Format 2 noted no such feat, but it set no best and gave no second star after any help.
    """
    standings = (standing for goal in GOALS for standing in records.standings(goal).values())
    if "unaided" in records.feats or any(standing.best is not None for standing in standings):
        return True
    return "stars-of-format-2" in records.feats and bool(_cleared_stops(records, Stars.UNAIDED))


def _has_won_all_three(records: Records) -> bool:
    stops = (stop_numbered(number) for number in records.stars if 0 < number <= STOP_COUNT)
    puzzles = {key.game for key in cleared_boards(records)} | {it.game for it in stops if isinstance(it, PuzzleStop)}
    puzzles |= {game for game in PUZZLES if f"won-{game}" in records.feats}
    return puzzles >= {"solitaire", "shisen"} and any(standing.won for standing in records.world.values())


def _feat(name: str) -> Test:
    return lambda records: name in records.feats


def _goal(name: str) -> Test:
    return lambda records: any(standing.won for standing in records.standings(name).values())


def _beat(level: str) -> Test:
    return lambda records: any(it.won for key, it in records.world.items() if key in (level, short_standing(level)))


def _yaku(records: Records) -> set[str]:
    return {*records.yaku, *short_yaku(records)}


def _has_cleared_both_dailies(records: Records) -> bool:
    days = (records.dailies.get(game, set()) for game, puzzle in PUZZLES.items() if puzzle.daily_board)
    return bool(set.intersection(*days))


def _has_perfect_country(records: Records) -> bool:
    return any(star_count(records, stops_in(country)) == 3 * len(stops_in(country)) for country in COUNTRIES)


ACHIEVEMENTS = (
    Achievement(
        N_("On your own"),
        N_("Clear a board with no help."),
        _has_cleared_unaided,
    ),
    Achievement(
        N_("Three sparrows"),
        N_("Win at Solitaire, Shisen-Sho and World Mahjong."),
        _has_won_all_three,
    ),
    Achievement(
        N_("Sightseer"),
        N_("Clear ten different boards."),
        lambda records: len({key.shape for key in cleared_boards(records)}) >= _SIGHTS,
    ),
    Achievement(
        N_("Windfall"),
        N_("Clear a board with gravity."),
        lambda records: any(key.fall for key in cleared_boards(records)),
    ),
    Achievement(
        N_("Every which way"),
        N_("Clear a board with each of the six falls."),
        lambda records: {key.fall for key in cleared_boards(records)} >= set(FALLS),
    ),
    Achievement(N_("Sure-footed"), N_("Clear 136 tiles or more with no help and no Undo."), _feat("no-undo")),
    Achievement(N_("Swift"), N_("Clear 136 tiles or more in under five minutes, with no help."), _feat("swift")),
    Achievement(N_("Far-sighted"), N_("Clear a Fiendish deal with no help."), _feat("fiendish")),
    Achievement(N_("Giant's work"), N_("Clear a board of 200 tiles or more."), _feat("giant")),
    Achievement(N_("Second thoughts"), N_("Win a game after reviewing it."), _feat("reviewed")),
    Achievement(N_("Architect"), N_("Clear a layout of your own."), _feat("own")),
    Achievement(N_("Pattern seeker"), N_("Clear a numbered pattern."), _feat("pattern")),
    Achievement(N_("Grain by grain"), N_("Win an Hourglass game."), _goal("hourglass")),
    Achievement(N_("In full flight"), N_("Reach the highest multiplier in a Combo game."), _feat("multiplier")),
    Achievement(N_("Unveiled"), N_("Win a game of Face down."), _goal("veil")),
    Achievement(N_("Prospector"), N_("Take the golden tile on par, with no help."), _feat("par")),
    Achievement(N_("Clear thinker"), N_("Win a game of Find the safe pair, with no help and no Undo."), _feat("fork")),
    Achievement(N_("Wish you were here"), N_("Earn a postcard."), postcards),
    Achievement(N_("Connoisseur"), N_("Earn every star of one country."), _has_perfect_country),
    Achievement(N_("Home again"), N_("Finish the Journey."), lambda records: len(records.stars) >= STOP_COUNT),
    Achievement(
        N_("Both at once"),
        N_("Clear both daily puzzles of one day."),
        _has_cleared_both_dailies,
    ),
    Achievement(N_("Sealed"), N_("Clear a daily deal for every day of a month."), lambda records: records.days.seals()),
    Achievement(N_("A match for Hazel"), N_("Win a match at the Normal level."), _beat("normal")),
    Achievement(N_("A match for Sage"), N_("Win a match at the Hard level."), _beat("hard")),
    Achievement(N_("Hat trick"), N_("Win three matches in a row."), lambda records: records.hands.longest_streak >= 3),
    Achievement(N_("Comeback"), N_("Win a match after trailing by 2,000 or more."), _feat("comeback")),
    Achievement(
        N_("A fine hand"),
        N_("Win a hand of 15 points or more."),
        lambda records: max(records.best_hand, records.best_short_hand) >= 15,
    ),
    Achievement(
        N_("Once in a blue moon"),
        N_("Win with a yakuman."),
        lambda records: any(POINTS.get(name) == YAKUMAN for name in _yaku(records)),
    ),
    Achievement(N_("Collector"), N_("Win with twelve different yaku."), lambda records: len(_yaku(records)) >= 12),
    Achievement(
        N_("Full passport"),
        N_("Win with a set from every country."),
        lambda records: records.passport >= set(COUNTRIES),
    ),
)


def earned(records: Records) -> list[Achievement]:
    return [achievement for achievement in ACHIEVEMENTS if achievement.is_earned(records)]
