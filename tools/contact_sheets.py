"""Pictures of all the boards and tile sets, for looking at: `python -m tools.contact_sheets FOLDER`.

The boards are numbered, not named, so that someone else can try to name them; `key.txt` has the answers.
"""

import sys
from collections.abc import Sequence
from math import ceil
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.layouts.layout import Layout
from game.layouts.patterns import SIZES, Pattern, pattern_layout
from game.layouts.shipped import shipped_layouts
from game.rules.seeded_random import SeededRandom
from game.rules.tiles import FLOWERS, REGULAR, SEASONS
from game.ui.board.silhouettes import silhouette
from game.ui.board.tile_art import art_for
from game.ui.board.tile_faces import TileFace
from game.ui.style import IVORY, THEMES, Look
from game.ui.text import Face, rendered
from game.ui.tile_sets import TILE_SETS

_PICTURE_GROUPS = ("animals", "nature", "buildings", "things", "shaped")
_COLUMNS = 6
_ON_A_SHEET = 30
_THEME = THEMES["jade"]


def board_sheet(layouts: Sequence[Layout], first_number: int, cell: int) -> Surface:
    sheet = Surface((_COLUMNS * cell, ceil(len(layouts) / _COLUMNS) * cell))
    sheet.fill(_THEME.panel)
    for index, layout in enumerate(layouts):
        box = Rect(index % _COLUMNS * cell, index // _COLUMNS * cell, cell, cell)
        span = layout.board().span
        places = [(x / span, y / span, z) for x, y, z in layout.slots]
        image = silhouette(_THEME, box.inflate(-cell // 8, -cell // 6).size, places, cell)
        sheet.blit(image, image.get_rect(center=box.center))
        sheet.blit(rendered(str(first_number + index), Face(14, "bold", "en"), IVORY), box)
    return sheet


def tile_sheet(width: int) -> Surface:
    """Each set in three rows."""
    pitch = (width * 9 // 8 + 2, width * 3 // 2 + 2)
    sheet = Surface((14 * pitch[0], 3 * len(TILE_SETS) * pitch[1]))
    sheet.fill(_THEME.table)
    for row, name in enumerate(TILE_SETS):
        art = art_for(Look(_THEME, tile_set=name), width)
        for index, face in enumerate((*REGULAR, *FLOWERS, *SEASONS)):
            sheet.blit(art.tile(TileFace(face)), (index % 14 * pitch[0], (3 * row + index // 14) * pitch[1]))
    return sheet


def main(name: str) -> None:
    folder = Path(name)
    folder.mkdir(parents=True, exist_ok=True)
    pygame.font.init()
    pictures = SeededRandom("sheets").shuffled(
        layout for layout in shipped_layouts() if layout.group in _PICTURE_GROUPS
    )
    others = [layout for layout in shipped_layouts() if layout.group not in _PICTURE_GROUPS]
    patterns = [pattern_layout(Pattern(up, size, n)) for up in (False, True) for size in SIZES for n in range(1, 6)]
    key: list[str] = []
    for title, layouts in (("pictures", pictures), ("others", others), ("patterns", patterns)):
        for start in range(0, len(layouts), _ON_A_SHEET):
            part = layouts[start : start + _ON_A_SHEET]
            for size, cell in (("large", 250), ("small", 150)):
                pygame.image.save(board_sheet(part, len(key) + 1, cell), folder / f"{title}-{start}-{size}.png")
            key += [layout.id for layout in part]
    (folder / "key.txt").write_text("".join(f"{number} {board}\n" for number, board in enumerate(key, 1)))
    pygame.image.save(tile_sheet(84), folder / "tiles-large.png")
    pygame.image.save(small := tile_sheet(34), folder / "tiles-small.png")
    pygame.image.save(pygame.transform.grayscale(small), folder / "tiles-grey.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
