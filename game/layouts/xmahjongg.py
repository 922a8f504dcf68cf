"""xmahjongg's layouts: a line for each tile, with its row, column and level."""

import re
from collections.abc import Iterator
from itertools import islice

from game.layouts.layout import Draft, LayoutError
from game.rules.puzzle import MOST_TILES

_TILE = re.compile(r"(-?[0-9]{1,9})\s+(-?[0-9]{1,9})\s+(-?[0-9]{1,9})")


def _lines(text: str) -> Iterator[tuple[int, str]]:
    lines = (line.partition("#")[0].strip(" \t\x1a") for line in re.split(r"\r\n|\r|\n", text))
    return ((number, line) for number, line in enumerate(lines, 1) if line)


def is_one(text: str) -> bool:
    return any(_TILE.fullmatch(line) for _number, line in islice(_lines(text), 1))


def read(text: str) -> list[Draft]:
    places = []
    for number, line in islice(_lines(text), MOST_TILES + 1):
        if not (found := _TILE.fullmatch(line)):
            raise LayoutError("line {number} is not a row, a column and a level", number=number)
        row, column, level = map(int, found.groups())
        places.append((column, row, level))
    return [Draft(places)]
