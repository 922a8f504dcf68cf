"""An endless supply of symmetrical Solitaire layouts. Frozen: a pattern's id means the same shape for ever.

A few random hills and hollows make a landscape, mirrored from left to right and often from top to bottom. The first
level takes its highest places. Each further level takes the highest places, in a landscape of its own, that the level
below can bear. All of it is whole numbers, so that every machine agrees.
"""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import count
from typing import Literal, NamedTuple, get_args

from game.dealing import LAST_NUMBER
from game.layouts.layout import Draft, Layout, LayoutError, validate
from game.puzzles.solitaire.board import Solitaire
from game.rules.puzzle import Cell, Place
from game.rules.seeded_random import SeededRandom

Size = Literal["mini", "small", "medium", "large"]
SIZES: tuple[Size, ...] = get_args(Size)
TILES: dict[Size, int] = {"mini": 48, "small": 64, "medium": 104, "large": 144}
GAME = Solitaire.game

_ID = re.compile(rf"pattern-(wide|upright)-({'|'.join(SIZES)})-([1-9][0-9]{{0,8}})")
_WIDE_FRAMES = {"mini": (10, 4), "small": (10, 6), "medium": (13, 7), "large": (16, 8)}  # columns and rows
_UPRIGHT_FRAMES = {"mini": (6, 8), "small": (7, 8), "medium": (8, 11), "large": (9, 13)}
_ACROSS = 1000  # the frame's width and height in the landscape
_MOST_LEVELS = 5


class Pattern(NamedTuple):
    """
    >>> Pattern.named("pattern-upright-small-7")
    Pattern(upright=True, size='small', number=7)
    """

    upright: bool
    size: Size
    number: int

    @classmethod
    def named(cls, name: str) -> "Pattern | None":
        found = _ID.fullmatch(name)
        if not found or int(found[3]) > LAST_NUMBER:
            return None
        return cls(found[1] == "upright", next(size for size in SIZES if size == found[2]), int(found[3]))

    @property
    def frame(self) -> tuple[int, int]:
        """Returns the most columns and rows that it can have."""
        return (_UPRIGHT_FRAMES if self.upright else _WIDE_FRAMES)[self.size]

    @property
    def id(self) -> str:
        return f"pattern-{'upright' if self.upright else 'wide'}-{self.size}-{self.number}"


@lru_cache(maxsize=64)
def pattern_layout(pattern: Pattern) -> Layout:
    for attempt in count():
        places = _Drawing(pattern, SeededRandom(pattern.id, attempt)).places()
        if len(places) == TILES[pattern.size]:
            try:
                layout = validate(Draft(places, f"Pattern {pattern.number}", game=GAME), "", pattern.id)
            except LayoutError:
                continue
            if layout.is_upright == pattern.upright:
                return layout
    raise AssertionError


class _Drawing:
    def __init__(self, pattern: Pattern, rng: SeededRandom) -> None:
        cols, rows = pattern.frame
        self._last = (2 * cols - 2, 2 * rows - 2)  # the furthest place
        self._chance = rng
        self._tiles = TILES[pattern.size]
        self._fourfold = rng.below(3) > 0

    def places(self) -> list[Place]:
        """Returns the pattern's places. There are too few if a level found no room."""
        ground = [(x, y) for y in range(0, self._last[1] + 1, 2) for x in range(0, self._last[0] + 1, 2)]
        level = self._highest(ground, self._tiles * (50 + self._chance.below(10)) // 100, self._landscape(60))
        if any(not {(x - 2, y), (x + 2, y), (x, y - 2), (x, y + 2)} & level for x, y in level):
            return []  # a lone tile looks like a mistake
        places = [(x, y, 0) for x, y in level]
        inner = self._landscape(160)
        for z in range(1, _MOST_LEVELS):
            wanted = self._tiles - len(places)
            level = self._highest(self._borne_by(level), wanted if wanted <= 8 else wanted * 3 // 5, inner)
            places += [(x, y, z) for x, y in level]
        return places

    def _landscape(self, pull: int) -> Callable[[Cell], int]:
        """`pull` is how strongly the middle is raised."""
        below = self._chance.below
        half = _ACROSS // 2
        hills = [
            (below(half), below(half if self._fourfold else _ACROSS), 180 + below(220), (-1, 1)[number % 2])
            for number in range(5)
        ]

        def height(cell: Cell) -> int:
            x, y = (at * _ACROSS // last for at, last in zip(min(self._mirrored(cell)), self._last, strict=True))
            total = -pull * ((x - half) ** 2 + (y - half) ** 2) // half**2
            for u, v, reach, sign in hills:
                total += sign * 200 * max(0, reach**2 - (x - u) ** 2 - (y - v) ** 2) // reach**2
            return total

        return height

    def _mirrored(self, cell: Cell) -> set[Cell]:
        (x, y) = cell
        (last_x, last_y) = self._last
        return {(u, v) for u in (x, last_x - x) for v in ((y, last_y - y) if self._fourfold else (y,))}

    def _highest(self, cells: Iterable[Cell], most: int, height: Callable[[Cell], int]) -> set[Cell]:
        chosen: set[Cell] = set()
        for cell in sorted(cells, key=lambda cell: (-height(cell), cell)):
            if len(more := chosen | self._mirrored(cell)) <= most:
                chosen = more
        return chosen

    def _borne_by(self, level: set[Cell]) -> list[Cell]:
        """Returns the cells where this level would fully support a tile, squarely or shifted by half a tile."""
        dx, dy = self._chance.choice(((0, 0), (0, 0), (1, 0), (0, 1), (1, 1)))
        return [
            (x + dx, y + dy) for x, y in level if {(x + 2 * dx, y), (x, y + 2 * dy), (x + 2 * dx, y + 2 * dy)} <= level
        ]
