"""The one order of marks, so that none hides another or a face.

A tile has one tone, which lies under its face and has its badge in the lower right corner. The hint's beads lie on its
rim, and the cursor outside that. Review draws its lifted tiles last: see `x_ray.py`.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from pygame import Surface

from game.rules.puzzle import Refusal
from game.scenes.puzzle.board.display import Display
from game.ui.board.tile_art import Tone


class Marks(NamedTuple):
    """The tones come in rising order: of two on one tile, the later shows."""

    hovered: int | None = None
    kin: Collection[int] = ()  # copies of the tile that is held, and the tiles that a hint speaks of
    partners: Collection[int] = ()
    selected: int | None = None
    refusal: Refusal | None = None
    hinted: Sequence[int] = ()
    cursor: int | None = None
    dangers: Collection[int] = ()  # tiles that a hint warns of

    def tones(self) -> dict[int, Tone]:
        ranked: dict[Tone, Iterable[int | None]] = {
            Tone.HOVER: [self.hovered],
            Tone.KIN: self.kin,
            Tone.PARTNER: self.partners,
            Tone.SELECTED: [self.selected],
            Tone.FAULT: self.refusal.culprits if self.refusal else self.dangers,
        }
        return {tile: tone for tone, tiles in ranked.items() for tile in tiles if tile is not None}

    def draw(self, surface: Surface, display: Display) -> None:
        if self.refusal:
            display.draw_refusal(surface, self.refusal)
        if self.cursor is not None:
            display.draw_cursor(surface, self.cursor)
        display.draw_marked(surface, self.hinted)
        display.draw_badges(surface, [*self.hinted, *self.kin, self.cursor])
        display.draw_edge_marks(surface, self.hinted)
