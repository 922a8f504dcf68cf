"""Where each tile of a hand lies on the table."""

from collections import Counter
from itertools import accumulate, groupby, pairwise
from math import ceil
from typing import NamedTuple

from pygame import Rect

from game.rules.world.hand import Hand, Seat
from game.rules.world.tiles import Tiles, country_of
from game.scenes.world.cards import GROUP_GAP
from game.scenes.world.table.areas import ROW_WIDTHS, SHORT_ROW, SHORT_ROW_WIDTHS, TableAreas
from game.ui.board.tile_art import ASPECT, DEPTH, art_for
from game.ui.style import Look

_RIVER_SIZES = (12, 18, 24, 36)  # tiles that a river makes room for; it shrinks them as it fills
_RIVER_ROWS = (6, 8, 9, 12, 18, 24, 36)  # tiles in each
_ENOUGH = 0.75  # a river's tile may shrink to this share of the largest
_LEGIBLE = 56  # but not below so many pixels
_SET_GAP = 0.3  # tile widths
_OPEN_SCALE = 0.74


class PlacedTile(NamedTuple):
    key: tuple[str | int, ...]  # the same for as long as the tile stays in its part of the table
    seat: int
    tile: int | None  # None is face down
    rect: Rect  # wider than high for one that lies sideways

    @property
    def part(self) -> str:
        """It is "river", "trace" for a discard that was called, "held", or "open"."""
        return str(self.key[0])

    def is_held_by(self, seat: int) -> bool:
        return self.part == "held" and self.seat == seat


def lay(hand: Hand, table: TableAreas, look: Look, both_open: bool) -> list[PlacedTile]:
    longest = max(len(seat.river) for seat in hand.seats)
    capacity = next((size for size in _RIVER_SIZES if size >= longest), longest)
    tiles = [placed for seat in (0, 1) for placed in _river(seat, hand.seats[seat], capacity, table, look)]
    for seat in (0, 1):
        tiles += _held(hand, seat, seat == 0 or both_open, table, look) + _open_sets(hand, seat, table, look)
    return tiles


def _river(number: int, seat: Seat, capacity: int, table: TableAreas, look: Look) -> list[PlacedTile]:
    """Places a seat's discards, in rows of six as at a riichi table if that leaves the tiles large enough."""
    area = table.rivers[number]

    def width_with(columns: int) -> int:
        rows = ceil(capacity / columns)
        return int(min(area.width / (columns + 0.5), area.height / (rows * ASPECT + DEPTH), 0.8 * table.tile))

    widest = max(map(width_with, _RIVER_ROWS))
    enough = min(widest, max(_ENOUGH * widest, look.px(_LEGIBLE)))
    columns = next(columns for columns in _RIVER_ROWS if width_with(columns) >= enough)
    art = art_for(look, width_with(columns))
    left = x = area.centerx - (min(columns, capacity) * art.width + art.depth) // 2
    top = area.y if number == 0 else area.bottom - ceil(capacity / columns) * art.height - art.depth
    found = []
    for at, tile in enumerate(seat.river):
        x = x if at % columns else left
        rect = Rect(x, top + at // columns * art.height, art.width, art.height)
        if seat.riichi_after is not None and at == max(0, seat.riichi_after - 1):
            rect = Rect(x, 0, art.height, art.width).move_to(bottom=rect.bottom)
        found.append(PlacedTile(("trace" if at in seat.claimed else "river", number, at), number, tile, rect))
        x = rect.right
    return found


def _frame(number: int, table: TableAreas) -> tuple[int, int, Rect]:
    """Returns a hand's tile width, its number of rows, and the room that they take."""
    area = table.hands[number]
    width, rows = (table.tile, table.rows) if number == 0 else (int(area.height / (ASPECT + DEPTH)), 1)
    across = round(width * (SHORT_ROW_WIDTHS - 0.2 if rows > 1 else ROW_WIDTHS - 0.2))
    return width, rows, area.inflate(across - area.width, 0)


def _groups_in(tiles: Tiles) -> list[Tiles]:
    """Returns sorted tiles by country. Any two of one country are a set but for one tile."""
    return [tuple(group) for _country, group in groupby(tiles, key=country_of)]


def _places(groups: list[Tiles], has_drawn: bool, rows: int) -> list[tuple[int, float]]:
    """Returns each tile's row and how many tile widths along it lies. A gap sets off each set and near-set."""
    starts = list(accumulate(map(len, groups), initial=0))
    gaps = {at: _SET_GAP for start, end in pairwise(starts) if end - start > 1 for at in (start, end)}
    gaps[starts[-1]] = GROUP_GAP
    count = starts[-1] + has_drawn
    # The upper row ends early, if that keeps a group together.
    turn = count if rows == 1 else SHORT_ROW if SHORT_ROW in starts or SHORT_ROW - 1 not in starts else SHORT_ROW - 1
    places: list[tuple[int, float]] = []
    for at in range(count):
        places.append((int(at >= turn), 0 if at in (0, turn) else places[-1][1] + 1 + gaps.get(at, 0)))
    return places


def _held(hand: Hand, number: int, shown: bool, table: TableAreas, look: Look) -> list[PlacedTile]:
    seat = hand.seats[number]
    (width, rows, area) = _frame(number, table)
    art = art_for(look, width)
    copies = Counter[int]()
    found = []
    drawn = [hand.drawn] if hand.turn == number and hand.drawn is not None else []
    groups = _groups_in(seat.tiles) if shown else [seat.tiles]
    places = _places(groups, bool(drawn), rows)
    for at, (tile, (row, across)) in enumerate(zip((*seat.tiles, *drawn), places, strict=True)):
        x = area.x + round(art.width * across)
        bottom = area.y + area.height * (row + 1) // rows - art.depth
        key = ("held", number, tile, copies[tile]) if shown else ("held", number, at)
        found.append(
            PlacedTile(key, number, tile if shown else None, Rect(x, bottom - art.height, art.width, art.height))
        )
        copies[tile] += 1
    return found


def _open_sets(hand: Hand, number: int, table: TableAreas, look: Look) -> list[PlacedTile]:
    """Places a seat's called sets at the right. The tile that was called lies sideways."""
    seat = hand.seats[number]
    other = hand.seats[1 - number]
    (width, _rows, area) = _frame(number, table)
    art = art_for(look, int(width * _OPEN_SCALE))
    found = []
    for index, tiles in enumerate(seat.calls):
        called = tiles.index(other.river[other.claimed[index]])
        x = area.right - (index + 1) * (2 * art.width + art.height + art.depth) - index * art.depth
        for at, tile in enumerate(tiles):
            size = (art.height, art.width) if at == called else (art.width, art.height)
            rect = Rect((x, 0), size).move_to(bottom=area.bottom - art.depth)
            found.append(PlacedTile(("open", number, index, at), number, tile, rect))
            x = rect.right
    return sorted(found, key=lambda placed: placed.rect.x)
