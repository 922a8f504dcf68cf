"""Achievements are read off the records, so that earlier records earn what they can."""

from collections.abc import Callable
from typing import NamedTuple

from game.dealing.deals import DAILY_BOARDS
from game.phrases import N_
from game.play.journey.progress import postcards, star_count, stops_in
from game.rules.board_key import BoardKey
from game.rules.falls import FALLS
from game.rules.world.scoring import POINTS, YAKUMAN
from game.rules.world.tiles import COUNTRIES
from game.storage.records import Records
from game.storage.slot import STOP_COUNT

Test = Callable[[Records], object]


class Achievement(NamedTuple):
    name: str
    about: str
    is_earned: Test


def _won(records: Records) -> list[BoardKey]:
    keys = (BoardKey.parse(key) for key, standing in records.boards.items() if standing.won)
    return [key for key in keys if key]


def _feat(name: str) -> Test:
    return lambda records: name in records.feats


def _goal(name: str) -> Test:
    return lambda records: any(standing.won for standing in records.standings(name).values())


def _beat(level: str) -> Test:
    return lambda records: level in records.world and records.world[level].won


def _has_perfect_country(records: Records) -> bool:
    return any(star_count(records, stops_in(country)) == 3 * len(stops_in(country)) for country in COUNTRIES)


ACHIEVEMENTS = (
    Achievement(
        N_("On your own"),
        N_("Clear a board with no help."),
        lambda records: any(standing.best is not None for standing in records.boards.values()),
    ),
    Achievement(
        N_("Three sparrows"),
        N_("Win at all three games."),
        lambda records: len({key.game for key in _won(records)}) > 1 and any(it.won for it in records.world.values()),
    ),
    Achievement(
        N_("Sightseer"),
        N_("Clear ten different boards."),
        lambda records: len({key.shape for key in _won(records)}) >= 10,
    ),
    Achievement(
        N_("Windfall"), N_("Clear a board with gravity."), lambda records: any(key.fall for key in _won(records))
    ),
    Achievement(
        N_("Every which way"),
        N_("Clear a board with each of the six falls."),
        lambda records: {key.fall for key in _won(records)} >= set(FALLS),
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
    Achievement(N_("Unveiled"), N_("Win a Veil game."), _goal("veil")),
    Achievement(N_("Prospector"), N_("Take the golden tile on par, with no help."), _feat("par")),
    Achievement(N_("Clear thinker"), N_("Solve a Fork with no help and no Undo."), _feat("fork")),
    Achievement(N_("Wish you were here"), N_("Earn a postcard."), postcards),
    Achievement(N_("Connoisseur"), N_("Earn every star of one country."), _has_perfect_country),
    Achievement(N_("Home again"), N_("Finish the Journey."), lambda records: len(records.stars) >= STOP_COUNT),
    Achievement(
        N_("Both at once"),
        N_("Clear both daily puzzles of one day."),
        lambda records: set.intersection(*(records.dailies.get(game, set()) for game in DAILY_BOARDS)),
    ),
    Achievement(N_("Sealed"), N_("Clear a daily deal for every day of a month."), Records.seals),
    Achievement(N_("A match for Hazel"), N_("Win a match at the Normal level."), _beat("normal")),
    Achievement(N_("A match for Sage"), N_("Win a match at the Hard level."), _beat("hard")),
    Achievement(N_("Hat trick"), N_("Win three matches in a row."), lambda records: records.hands.longest_streak >= 3),
    Achievement(N_("Comeback"), N_("Win a match after trailing by 2,000 or more."), _feat("comeback")),
    Achievement(N_("A fine hand"), N_("Win a hand of 15 points or more."), lambda records: records.best_hand >= 15),
    Achievement(
        N_("Once in a blue moon"),
        N_("Win with a yakuman."),
        lambda records: any(POINTS.get(name) == YAKUMAN for name in records.yaku),
    ),
    Achievement(N_("Collector"), N_("Win with twelve different yaku."), lambda records: len(records.yaku) >= 12),
    Achievement(
        N_("Full passport"),
        N_("Win with a set from every country."),
        lambda records: records.passport >= set(COUNTRIES),
    ),
)


def earned(records: Records) -> list[Achievement]:
    return [achievement for achievement in ACHIEVEMENTS if achievement.is_earned(records)]
