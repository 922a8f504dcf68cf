"""A layout, and the one validator that every format's draft must pass to become one."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from game.common.phrases import Phrase
from game.puzzles.table import PUZZLES, puzzle_of
from game.rules.falls import Fall
from game.rules.puzzle import MOST_HALF_TILES, MOST_LEVELS, MOST_TILES, Board, Game, Place
from game.rules.shapes import first_overlap

MOST_BYTES = 5 * 1024 * 1024
_UPRIGHT_COLUMNS = 9
_UPRIGHT_ROWS = 13  # what a phone held upright shows at a size for fingers


class LayoutError(ValueError):
    """Says why a file or one of its layouts is refused.

    Where it has a shape, `sketch` and `culprits` show the fault.
    """

    def __init__(self, template: str, **values: object) -> None:
        self.phrase = Phrase(template, **values)
        super().__init__(str(self.phrase))
        self.layout_name = ""
        self.sketch: Board | None = None
        self.culprits: tuple[int, ...] = ()


@dataclass
class Draft:
    """Holds what a reader found, unchecked. A fault in one layout of several is noted in `fault`."""

    places: list[Place] = field(default_factory=list)
    name: str = ""
    author: str = ""
    description: str = ""
    game: Game = "solitaire"
    fault: LayoutError | None = None
    group: str = ""


@dataclass(frozen=True)
class Layout:
    """`slots` start at 0 and are sorted by level, row and column, so that a file's own order never matters."""

    game: Game
    slots: tuple[Place, ...]
    name: str
    author: str = ""
    description: str = ""
    id: str = field(default="", compare=False)  # a shipped board's or a pattern's; a player's layout has none
    group: str = field(default="", compare=False)

    def can_be_played_as(self, game: Game) -> bool:
        return PUZZLES[game].takes(PUZZLES[self.game].layout_game, len(self.slots))

    def played_as(self, game: Game) -> "Layout":
        """Returns the same shape for a puzzle that shares its layouts."""
        return self if game == self.game else replace(self, game=game)

    def board(self) -> Board:
        return self.variant(None)

    def variant(self, fall: Fall | None) -> Board:
        return PUZZLES[self.game].board.on(self.slots, fall)

    @cached_property
    def key(self) -> str:
        return self.board().key

    @cached_property
    def levels(self) -> int:
        return self.slots[-1][2] + 1

    @cached_property
    def falls(self) -> tuple[Fall, ...]:
        """Returns the ways of gravity that are offered on it."""
        return PUZZLES[self.game].falls(self.slots)

    @cached_property
    def is_upright(self) -> bool:
        span = PUZZLES[self.game].board.span
        cols, rows = (max(slot[axis] for slot in self.slots) / span + 1 for axis in (0, 1))
        return cols <= min(rows, _UPRIGHT_COLUMNS) and rows <= _UPRIGHT_ROWS


def too_many_tiles() -> LayoutError:
    return LayoutError("more than 1,000 tiles")


def too_wide() -> LayoutError:
    return LayoutError("more than 200 half tiles across")


def too_large() -> LayoutError:
    return LayoutError("more than 5 MB, packed or unpacked")


def damaged(detail: object) -> LayoutError:
    return LayoutError("the file is cut off or damaged ({detail})", detail=plain_text(str(detail), 120))


def plain_text(text: str, longest: int) -> str:
    """Returns text from a file, made safe to show on one line."""
    kept = "".join(" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in text[: 4 * longest])
    spaced = re.sub(r"[^\S\u3000]+", " ", kept).strip()  # the wide space of Chinese and Japanese names stays
    return unicodedata.normalize("NFC", spaced)[:longest]  # macOS parts accents from their letters


def validate(draft: Draft, fallback_name: str, board_id: str = "") -> Layout:
    if draft.fault:
        raise draft.fault
    if not draft.places:
        raise LayoutError("there are no tiles")
    if len(draft.places) > MOST_TILES:
        raise too_many_tiles()
    x0, y0, z0 = (min(axis) for axis in zip(*draft.places, strict=True))
    places = sorted(draft.places, key=lambda place: place[::-1])
    slots = tuple(_shared((x - x0, y - y0, z - z0)) for x, y, z in places)
    if slots[-1][2] >= MOST_LEVELS:
        raise LayoutError("more than 20 levels")
    board = PUZZLES[draft.game].board.on(slots)
    if (max(max(x, y) for x, y, _ in slots) + board.span) * 2 // board.span > MOST_HALF_TILES:
        raise too_wide()
    if fault := _fault_in(board, places):
        fault.sketch = board
        raise fault
    name = plain_text(draft.name, 80) or plain_text(fallback_name, 80)
    author = plain_text(draft.author, 80)
    description = plain_text(draft.description, 160)
    return Layout(draft.game, slots, name, author, description, board_id, plain_text(draft.group, 20))


@lru_cache(maxsize=1 << 15)
def _shared(place: Place) -> Place:
    """Thousands of layouts use the same few places, and need not each hold a copy."""
    return place


def _fault_in(board: Board, as_written: Sequence[Place]) -> LayoutError | None:
    """Places are named as the file gives them, with levels counted from 1."""
    if overlap := first_overlap(as_written, board.span):
        (x, y, z), (u, v, _) = overlap
        fault = LayoutError("two tiles overlap on level {level}, at {a} and {b}", level=z + 1, a=(x, y), b=(u, v))
        fault.culprits = tuple(tile for tile, place in enumerate(as_written) if place in overlap)
        return fault
    if found := puzzle_of(board).shape_fault(board, as_written):
        fault = LayoutError(found.reason.template, **found.reason.values)
        fault.culprits = found.culprits
        return fault
    return None
