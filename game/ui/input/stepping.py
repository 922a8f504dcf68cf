"""Where an arrow key leads, among things scattered over the screen."""

from collections.abc import Hashable, Mapping
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def step(places: Mapping[T, tuple[float, float]], start: T, direction: tuple[int, int]) -> T | None:
    """Returns the nearest thing that way, if there is one.

    Nearness alone can leave some things out of reach, so two rules come first. Left and right keep to the row while
    it lasts. And the two closest members of neighbouring rows always lead to one another.
    """
    (x, y) = places[start]
    (dx, dy) = direction
    ahead = {thing: at for thing, at in places.items() if (at[0] - x) * dx + (at[1] - y) * dy > 0}
    if not ahead:
        return None
    if dx:
        ahead = {thing: at for thing, at in ahead.items() if at[1] == y} or ahead
    else:
        next_y = min((at[1] for at in ahead.values()), key=lambda other: abs(other - y))
        row, next_row = ([thing for thing, at in places.items() if at[1] == height] for height in (y, next_y))
        here, there = min(((a, b) for a in row for b in next_row), key=lambda p: abs(places[p[0]][0] - places[p[1]][0]))
        if here == start:
            return there
    return min(ahead, key=lambda t: abs(ahead[t][0] - x) * (1 + abs(dy)) + abs(ahead[t][1] - y) * (1 + abs(dx)))
