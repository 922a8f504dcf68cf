"""The six ways in which tiles can fall."""

from typing import Literal, get_args

Fall = Literal["down", "up", "left", "right", "inward", "outward"]
FALLS: tuple[Fall, ...] = get_args(Fall)
Chute = list[tuple[int, int]]  # cells that tiles slide along, from the wall that stops them outwards


def chutes(fall: Fall, rows: int, cols: int) -> list[Chute]:
    """Returns the lines of cells along which tiles slide. Neighbouring chutes of one wall are next to each other.

    >>> chutes("inward", 1, 5)
    [[(1, 0), (0, 0)], [(2, 0), (3, 0), (4, 0)]]
    """
    if fall in ("down", "up"):
        ys = range(rows)[::-1] if fall == "down" else range(rows)
        return [[(x, y) for y in ys] for x in range(cols)]
    row = range(cols)
    left, right = row[: cols // 2], row[cols // 2 :]
    parts = {"left": [row], "right": [row[::-1]], "inward": [left[::-1], right], "outward": [left, right[::-1]]}
    return [[(x, y) for x in xs] for xs in parts[fall] for y in range(rows)]
