"""The yaku, and what a winning hand is worth."""

from dataclasses import dataclass

from game.rules.world.hands import is_triplet, splits
from game.rules.world.tiles import GLOBE, ZONES, Tiles, country_of, number_of, region_of, zone_of

YAKUMAN = 30
POINT = 100  # what the loser pays for each point
POINTS = {
    "riichi": 1,
    "tsumo": 1,
    "all_routes": 1,
    "closed": 2,
    "no_globe": 2,
    "ippatsu": 2,
    "last_tile": 2,
    "neighbours": 2,
    "around_the_world": 2,
    "twin_peaks": 2,
    "asia_pacific": 3,
    "meridian": 3,
    "americas": 3,
    "two_triplets": 3,
    "double_riichi": 4,
    "three_globes": 5,
    "return_visit": 6,
    "one_region": 6,
    "all_triplets": 8,
    "first_light": YAKUMAN,
    "homeland": YAKUMAN,
    "grand_tour": YAKUMAN,
    "same_number": YAKUMAN,
    "three_summits": YAKUMAN,
}


@dataclass(frozen=True)
class Occasion:
    """Holds what the tiles alone do not tell about a win."""

    tsumo: bool = False
    ippatsu: bool = False
    double_riichi: bool = False
    last_tile: bool = False
    first_draw: bool = False


@dataclass(frozen=True)
class Score:
    sets: tuple[Tiles, ...]
    yaku: tuple[str, ...]

    @property
    def points(self) -> int:
        return sum(POINTS[name] for name in self.yaku)


def score(concealed: Tiles, calls: tuple[Tiles, ...], occasion: Occasion) -> Score | None:
    """Returns the split worth most, or None where the tiles are not three sets."""
    if len(concealed) + 3 * len(calls) != 9:
        return None
    every_way = ((*sets, *calls) for sets in splits(tuple(sorted(concealed))))
    scores = (Score(sets, yaku_of(sets, not calls, occasion)) for sets in every_way)
    return max(scores, key=lambda found: found.points, default=None)


def yaku_of(sets: tuple[Tiles, ...], closed: bool, occasion: Occasion) -> tuple[str, ...]:
    """Returns the yaku of three sorted sets, in the order of `POINTS`."""
    firsts = [tiles[0] for tiles in sets]
    countries, regions, zones = ({part(tile) for tile in firsts} for part in (country_of, region_of, zone_of))
    triplets = [number_of(tiles[0]) for tiles in sets if is_triplet(tiles)]
    globes = sum(GLOBE in tiles for tiles in sets)
    met = {
        "first_light": occasion.tsumo and occasion.first_draw,
        "homeland": len(countries) == 1,
        "grand_tour": closed and not triplets and len(countries) == 3 and len(regions) == 1,
        "same_number": len(triplets) == 3 and len(set(triplets)) == 1,
        "three_summits": len(triplets) == 3 and not globes,
    }
    if not any(met.values()):
        met = {
            "riichi": True,
            "tsumo": occasion.tsumo,
            "all_routes": not triplets,
            "closed": closed,
            "no_globe": not globes,
            "ippatsu": occasion.ippatsu,
            "last_tile": occasion.last_tile,
            "neighbours": len(regions) < len(countries),
            "around_the_world": len(zones) == 3,
            "twin_peaks": len(set(triplets)) < len(triplets),
            ZONES[zone_of(firsts[0])]: len(zones) == 1,
            "two_triplets": len(triplets) == 2,
            "double_riichi": occasion.double_riichi,
            "three_globes": globes == 3,
            "return_visit": len(countries) < 3,
            "one_region": len(regions) == 1,
            "all_triplets": len(triplets) == 3,
        }
    return tuple(name for name, is_met in met.items() if is_met)
