"""The ways in which a hand might become three sets, and how likely each is to get there in time.

A plan gives each set still to be made a *piece* of the hand: three tiles, two, one or none. Its chance comes from a
race, in which each unseen tile that grows a piece competes with a `hazard`: the other player's win or the wall's end,
counted as so many tiles.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from game.rules.world.hands import is_set
from game.rules.world.scoring import POINTS, Occasion, yaku_of
from game.rules.world.tiles import GLOBE, Tiles, country_of, route_of

Growth = tuple[int, float, float]  # a piece's size, the tiles that grow it, and those that would grow it once more

USUAL_PATTERN = 3.0  # points
_CALLABLE = 0.8  # a tile in the other's river helps a little less than a draw: calling it skips that draw
_FRESH_PIECE: Growth = (0, 120.0, 0.0)
_COUNTED_IN_THE_RACE = ("closed", "no_globe")  # yaku whose points `race` already includes


def plans(tiles: Tiles, sets: int) -> Iterator[tuple[int, tuple[Tiles, ...]]]:
    """Yields each maximal choice of up to `sets` pieces from sorted tiles, with the places that it uses."""
    places = [place for place, tile in enumerate(tiles) if tile != GLOBE]
    pieces = []
    for size in (3, 2, 1):
        for chosen in combinations(places, size):
            if tiles[chosen[0]] // 3 == tiles[chosen[-1]] // 3:
                piece = tuple(tiles[place] for place in chosen)
                if size < 3 or is_set(piece):
                    pieces.append((sum(1 << place for place in chosen), piece))

    def extend(start: int, used: int, chosen: tuple[Tiles, ...]) -> Iterator[tuple[int, tuple[Tiles, ...]]]:
        if len(chosen) == sets or used.bit_count() == len(places):
            yield used, chosen
            return
        for index in range(start, len(pieces)):
            mask, piece = pieces[index]
            if not mask & used:
                yield from extend(index + 1, used | mask, (*chosen, piece))

    return extend(0, 0, ())


def growth_of(piece: Tiles, unseen: list[int]) -> Growth:
    if len(piece) == 3:
        return 3, 0.0, 0.0
    route = route_of(piece[0])
    if len(piece) == 2:
        return 2, unseen[piece[0] if piece[0] == piece[1] else sum(route) - sum(piece)], 0.0
    own = unseen[piece[0]]
    (a, b) = (unseen[tile] for tile in route if tile != piece[0])
    outs = own + a + b
    return 1, outs, round(2 * (2 * a * b + own * (own - 1)) / max(1, outs)) / 2


@lru_cache(maxsize=20_000)
def race(
    pieces: tuple[Growth, ...], sets: int, globes: int, unseen_globes: int, closed: bool, hazard: int
) -> tuple[float, float]:
    """Returns the chance of finishing, and the expected points from Tsumo, Closed Hand and No Globe when it does."""
    pieces = (*(_FRESH_PIECE,) * (sets - len(pieces)), *pieces)
    unfinished = sum(size < 3 for size, _, _ in pieces)
    needed = sum(3 - size for size, _, _ in pieces) - min(globes, unfinished)
    if not needed:
        return 1.0, 0.6 + POINTS["closed"] * closed + POINTS["no_globe"] * (not unfinished)
    steps = []
    if unfinished > globes and unseen_globes:
        steps.append((float(unseen_globes), race(pieces, sets, globes + 1, unseen_globes - 1, closed, hazard)))
    for index, (size, outs, next_outs) in enumerate(pieces):
        if outs and (size < 2 or unfinished > globes):
            grown = (1, 8.0, 2.5) if size == 0 else (size + 1, next_outs, 0.0)
            after = tuple(sorted((*pieces[:index], grown, *pieces[index + 1 :])))
            steps.append((outs * (2 if needed == 1 else 1), race(after, sets, globes, unseen_globes, closed, hazard)))
            if size == 2 and needed > 1:
                steps.append((outs * _CALLABLE, race(after, sets, globes, unseen_globes, False, hazard)))
    total = hazard + sum(rate for rate, _ in steps)
    chance = sum(rate * ahead[0] for rate, ahead in steps) / total
    return chance, sum(rate * ahead[1] for rate, ahead in steps) / total


def pattern_yaku(pieces: tuple[Tiles, ...], closed: bool) -> tuple[str, ...]:
    """Returns the yaku that the countries and triplets would score. A lone tile is taken to grow into a Route."""
    if len(pieces) < 3:
        return ()
    sets = tuple(piece[:1] * 3 if len(piece) > 1 and piece[0] == piece[1] else route_of(piece[0]) for piece in pieces)
    return tuple(name for name in yaku_of(sets, closed, Occasion()) if name not in _COUNTED_IN_THE_RACE)


@lru_cache(maxsize=20_000)
def pattern_points(pieces: tuple[Tiles, ...], closed: bool) -> float:
    yaku = pattern_yaku(pieces, closed)
    if not yaku:
        return USUAL_PATTERN
    points = float(sum(POINTS[name] for name in yaku))
    if "three_summits" in yaku or "grand_tour" in yaku:
        points -= 12  # a Globe or a call would spoil these
    lone_countries = [country_of(piece[0]) for piece in pieces if len(piece) == 1]
    return points - 2 * (len(lone_countries) - len(set(lone_countries)))
