"""What a hand in Riichi wins on."""

from typing import NamedTuple

from game.rules.world.hands import helpful_tiles
from game.rules.world.scoring import Occasion, score
from game.rules.world.tiles import without
from game.rules.world.view import View


class Wait(NamedTuple):
    tile: int
    unseen: int
    points: int  # by Ron, before any yaku of luck


def waits_of(view: View, discard: int | None = None) -> list[Wait]:
    """Returns the tiles that would win, as the hand stands in Riichi or after the discard that would declare it."""
    seat = view.mine
    tiles = seat.tiles if discard is None else without(view.held, discard)
    declared = len(seat.river) + 1 if seat.riichi_after is None else seat.riichi_after
    occasion = Occasion(double_riichi=declared <= 1 and not seat.calls)
    scores = {tile: score((*tiles, tile), seat.calls, occasion) for tile in helpful_tiles(tiles)}
    return [Wait(tile, view.unseen[tile], won.points) for tile, won in scores.items() if won]
