"""Which discards the other player is likely to want, judged from the rivers and the unseen tiles."""

from game.rules.world.tiles import COUNTRIES, GLOBE, country_of, route_of
from game.rules.world.view import View

_SHED_COUNTRY = 0.12  # a player seldom waits on a country that they threw away
_LONE_TILE = 1.4  # the weight of "one tile and a Globe" beside "two tiles"
_WAITS = 1.25  # some hands wait in two countries


def dangers(view: View) -> list[float]:
    """Returns, for each tile, the chance that it completes the set that the other player is waiting on."""
    other = view.other
    unseen = view.unseen
    chosen = other.river[: other.riichi_after]
    safe = _passed_in_riichi(view) if other.in_riichi else set()
    shed = {country_of(tile) for tile in chosen}
    weights = [0.0] * (GLOBE + 1)
    total = 1e-9
    for country in range(len(COUNTRIES)):
        tiles = range(3 * country, 3 * country + 3)
        a, b, c = (unseen[tile] for tile in tiles)
        likely = _SHED_COUNTRY if country in shed else 1.0
        lone = likely * _LONE_TILE * (a + b + c) * unseen[GLOBE] / 12 if safe.isdisjoint(tiles) else 0.0
        total += lone
        for tile, routes, own in zip(tiles, (b * c, a * c, a * b), (a, b, c), strict=True):
            pairs = 0.0 if tile in safe else likely * (routes + own * (own - 1) / 4)
            weights[tile] = pairs + lone
            total += pairs
    return [*(min(1.0, _WAITS * weight / total) for weight in weights[:GLOBE]), 0.0 if GLOBE in safe else 0.8]


def may_be_called(view: View, tile: int) -> bool:
    """Returns whether the tiles for a Pon or a Chi could be in the other hand."""
    if tile == GLOBE or view.other.in_riichi or not view.wall_count:
        return False
    return view.unseen[tile] >= 2 or all(view.unseen[other] for other in route_of(tile) if other != tile)


def _passed_in_riichi(view: View) -> set[int]:
    """Returns the tiles discarded since the Riichi. Turns alternate strictly, which lines the two rivers up."""
    declared = view.other.riichi_after or 0
    mine_before = declared if view.is_dealer else max(0, declared - 1)
    return {*view.other.river[declared:], *view.mine.river[mine_before:]}
