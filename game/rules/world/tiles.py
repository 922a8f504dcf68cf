"""The 166 tiles. A tile is a number: three for each country, in the order below, and then the Globe."""

from game.common.phrases import quoted

ZONES = ("asia_pacific", "meridian", "americas")
REGIONS = ("asia", "south_pacific", "europe", "africa", "north_america", "south_america")
COUNTRIES = (
    *("jp", "cn", "in", "au", "nz", "fj"),
    *("fr", "it", "gb", "eg", "mg", "ml"),
    *("us", "ca", "mx", "br", "pe", "cl"),
)
GLOBE = 3 * len(COUNTRIES)
NAMES = (*(f"{country}{number}" for country in COUNTRIES for number in (1, 2, 3)), "globe")
COPIES = (3,) * GLOBE + (4,)

Tiles = tuple[int, ...]


def tile_named(name: str) -> int:
    """
    >>> tile_named("cn2"), country_of(4), number_of(4)
    (4, 1, 2)
    """
    if name not in NAMES:
        raise ValueError(f"unknown tile {quoted(name)}")
    return NAMES.index(name)


def tiles_named(names: str) -> Tiles:
    return tuple(map(tile_named, names.split()))


def country_of(tile: int) -> int:
    return tile // 3


def number_of(tile: int) -> int:
    return tile % 3 + 1


def region_of(tile: int) -> int:
    return tile // 9


def zone_of(tile: int) -> int:
    return tile // 18


def route_of(tile: int) -> Tiles:
    first = tile - tile % 3
    return first, first + 1, first + 2


def without(tiles: Tiles, *removed: int) -> Tiles:
    rest = list(tiles)
    for tile in removed:
        rest.remove(tile)
    return tuple(rest)
