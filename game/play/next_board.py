"""Chooses the board and the band that the main button leads to. All that it knows is in the records."""

from dataclasses import replace
from itertools import count

from game.layouts import patterns
from game.layouts.catalogue import SUPERSEDED
from game.layouts.layout import Layout
from game.layouts.patterns import SIZES, TILES, Pattern, pattern_layout
from game.layouts.shipped import listings_of, shipped
from game.play.achievements import cleared_boards
from game.play.purpose import GameRequest, Suits
from game.puzzles.table import PUZZLES
from game.rules.puzzle import Game
from game.solver.rating import BANDS, Band
from game.storage.history import had_help
from game.storage.records import Records
from game.storage.slot import Slot

_JUST_PLAYED = 8  # games
_WINS_TO_RISE = 4
_SETBACKS_TO_FALL = 2


def cleared_keys(records: Records) -> set[str]:
    """Returns the keys of the boards that have been cleared, with any gravity or none."""
    return {str(key._replace(fall=None)) for key in cleared_boards(records)}


def next_layout(game: Game, records: Records, suits: Suits) -> Layout:
    """Returns the smallest board that suits the window, is not yet cleared, and was not just played.

    After the shipped boards come patterns. A puzzle with none goes back to the board that was played longest ago.
    """
    cleared = cleared_keys(records)
    first = PUZZLES[game].first_board

    def games_since(key: str) -> int:
        ages = (age for age, past in enumerate(reversed(records.history)) if past.deal.startswith(key))
        return next(ages, len(records.history) + _JUST_PLAYED)

    def is_due(key: str) -> bool:
        return key not in cleared and games_since(key) >= _JUST_PLAYED

    listings = sorted(listings_of(game), key=lambda it: (it.id != first, it.tiles))
    listings = [it for it in listings if it.group != SUPERSEDED]
    if due := next((it for it in listings if is_due(it.key) and suits(it.outline)), None):
        return shipped(due.id).played_as(game)
    if PUZZLES[game].layout_game != patterns.GAME:
        suited = [it for it in listings if suits(it.outline)]
        return shipped(max(suited or listings[:1], key=lambda it: games_since(it.key)).id).played_as(game)
    # Each new board adds a standing, so the count of those leads straight to a number that is still fresh.
    drawn = (_pattern(game, number, suits).played_as(game) for number in count(len(records.boards) + 1))
    return next(layout for layout in drawn if is_due(layout.key))


def _pattern(game: Game, number: int, suits: Suits) -> Layout:
    """Returns the pattern with this number, in each of the frames that suit the window in turn."""

    def fits(pattern: Pattern) -> bool:
        cols, rows = pattern.frame
        return suits([(0, 0, 0), (2 * cols - 2, 2 * rows - 2, 0)]) and suits(pattern_layout(pattern).slots)

    sizes = (size for size in SIZES if PUZZLES[game].takes(patterns.GAME, TILES[size]))
    every = [Pattern(upright, size, number) for size in sizes for upright in (False, True)]
    turn = number % len(every)
    return pattern_layout(next(filter(fits, every[turn:] + every[:turn]), every[0]))


def next_band(game: Game, records: Records) -> Band:
    """Returns Gentle at first. A run of unaided wins raises the band, and a run of other endings lowers it."""
    level = run = 0  # the run is negative for setbacks
    for past in records.history:
        if past.slot == Slot(game).name:
            run = max(0, run) + 1 if past.won and not had_help(past) else min(0, run) - 1
            if run in (_WINS_TO_RISE, -_SETBACKS_TO_FALL):
                level = max(0, min(len(BANDS) - 1, level + (1 if run > 0 else -1)))
                run = 0
    return BANDS[level]


def on_the_next_board(request: GameRequest, records: Records, suits: Suits) -> GameRequest:
    """Returns a request like this one for the next board. It keeps the gravity where that board can have it."""
    layout = next_layout(request.game, records, suits)
    fall = request.fall if request.fall in layout.falls else None
    return replace(request, layout=layout, fall=fall, suggested_band=next_band(request.game, records))
