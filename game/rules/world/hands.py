"""How concealed tiles form sets, and how far they are from doing so."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product

from game.rules.world.tiles import COUNTRIES, GLOBE, Tiles, country_of, route_of, without


def is_set(tiles: Tiles) -> bool:
    """Returns whether three tiles make a set. Any two of one country lack just one more, so a Globe completes them."""
    if len(tiles) != 3:
        return False
    a, b, c = sorted(tiles)
    if b == GLOBE or country_of(a) != country_of(b):
        return False
    return c == GLOBE or a == b == c or (a, b, c) == route_of(a)


def is_triplet(tiles: Tiles) -> bool:
    return tiles[0] == tiles[1]


def splits(tiles: Tiles) -> Iterator[tuple[Tiles, ...]]:
    """Yields every way to part sorted tiles into sets."""
    if not tiles:
        yield ()
        return
    for others in dict.fromkeys(combinations(tiles[1:], 2)):
        if is_set(first := (tiles[0], *others)):
            for rest in splits(without(tiles, *first)):
                yield first, *rest


def distance(tiles: Tiles) -> int:
    """Returns how many more tiles a win needs: 1 is "one tile away", and a complete hand is 0."""
    counts, globes = _tally(tiles)
    return _distance(_shapes(counts), globes, (len(tiles) + 1) // 3)


def helpful_tiles(tiles: Tiles) -> list[int]:
    """Returns the tiles that would bring a waiting hand nearer a win, whether or not any copy is left."""
    counts, globes = _tally(tiles)
    sets = (len(tiles) + 1) // 3
    shapes = _shapes(counts)
    now = _distance(shapes, globes, sets)
    found = []
    if _distance(((1, 0), *shapes), globes, sets) < now:
        found += [tile for tile in range(GLOBE) if country_of(tile) not in counts]
    for country, held in counts.items():
        others = list(shapes)
        others.remove(_SHAPE[held])
        for number, step in enumerate(_STEPS):
            if _distance(tuple(sorted([*others, _SHAPE[held + step]])), globes, sets) < now:
                found.append(3 * country + number)
    if _distance(shapes, globes + 1, sets) < now:
        found.append(GLOBE)
    return sorted(found)


# A country's tiles are tallied as three decimal digits. All that matters about them is their shape: how many
# there are, and how many whole sets they make.
_STEPS = (1, 10, 100)
_SHAPE = {
    a + 10 * b + 100 * c: (
        a + b + c,
        max(r + (a - r) // 3 + (b - r) // 3 + (c - r) // 3 for r in range(min(a, b, c) + 1)),
    )
    for a, b, c in product(range(5), repeat=3)
}


def _tally(tiles: Tiles) -> tuple[dict[int, int], int]:
    counts: dict[int, int] = {}
    for tile in tiles:
        counts[tile // 3] = counts.get(tile // 3, 0) + _STEPS[tile % 3]
    return counts, counts.pop(len(COUNTRIES), 0)


def _shapes(counts: dict[int, int]) -> tuple[tuple[int, int], ...]:
    return tuple(sorted([_SHAPE[held] for held in counts.values()]))


@lru_cache(maxsize=8192)
def _distance(shapes: tuple[tuple[int, int], ...], globes: int, sets: int) -> int:
    held = sum(count for count, _ in shapes)
    best = 0
    for taken in product(*(range(whole + 1) for _, whole in shapes)):
        if (whole := sum(taken)) <= sets:
            pairs = min(sets - whole, sum((count - 3 * n) // 2 for (count, _), n in zip(shapes, taken, strict=True)))
            singles = min(sets - whole - pairs, held - 3 * whole - 2 * pairs)
            best = max(best, 3 * whole + 2 * pairs + singles + min(globes, sets - whole))
    return 3 * sets - best
