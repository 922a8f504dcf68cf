"""Draws levels/tiles.png, the tiles that authors paint with in Tiled: `python -m tools.art.tileset`."""

from pathlib import Path

import resvg_py

TARGET = Path(__file__).resolve().parents[2] / "levels" / "tiles.png"
WIDTH, HEIGHT = 48, 64

# Face, ink and numeral of each level. The numerals are strokes, so the picture depends on no font.
LEVELS = (
    ("#fbf3dc", "#8a7345", "M-4-6 1-10V10M-4 10H6"),
    ("#bfe5c0", "#2c7347", "M-6-5C-5-12 6-12 6-4 6 1-3 5-6 10H6"),
    ("#b5dcf5", "#22638f", "M-5-8C0-12 6-10 5.5-5 5-2 2-.5-1-.5 9-.5 8 10-.5 10Q-4 10-6 8"),
    ("#ffdc7d", "#8f6100", "M3 10V-10L-7 4H7"),
    ("#ffb8a3", "#a63b22", "M5-10H-4L-5-1C9-6 9 10-.5 10Q-4 10-6 8"),
    ("#d8c3f2", "#62409c", "M4-9.5C-3-12-6-5-6 3-6 12.5 6 12 6 4 6-4-5-4-6 3"),
    ("#93e0d8", "#136b66", "M-6-10H6L-2 10"),
    ("#f9b6d6", "#9c2c62", "M0-1C-7-2-7-10 0-10S7-2 0-1C-8 0-8 10 0 10S8 0 0-1Z"),
)


def tile(face: str, ink: str, numeral: str) -> str:
    """One tile. Its thickness stays inside the cell, so neighbours never hide each other."""
    return f"""
        <rect x=".5" y=".5" width="47" height="63" rx="6" fill="{ink}" stroke="#26221c"/>
        <rect x="1" y="1" width="43" height="59" rx="5.5" fill="{face}"/>
        <rect x="1" y="1" width="43" height="59" rx="5.5" fill="url(#light)"/>
        <rect x="5.5" y="5.5" width="34" height="50" rx="3" fill="none" stroke="{ink}" opacity=".3"/>
        <path d="{numeral}" transform="translate(22.5 30.5)" fill="none" stroke="{ink}"
              stroke-width="3.2" stroke-linecap="round" stroke-linejoin="round"/>"""


def sheet() -> str:
    """All the tiles in two rows, which fit Tiled's side panel."""
    columns = len(LEVELS) // 2
    tiles = "".join(
        f'<g transform="translate({index % columns * WIDTH} {index // columns * HEIGHT})">{tile(*level)}</g>'
        for index, level in enumerate(LEVELS)
    )
    return f"""<svg xmlns="http://www.w3.org/2000/svg" width="{columns * WIDTH}" height="{2 * HEIGHT}">
        <linearGradient id="light" x2=".6" y2="1">
            <stop stop-color="#fff" stop-opacity=".55"/>
            <stop offset=".6" stop-color="#fff" stop-opacity="0"/>
        </linearGradient>{tiles}
    </svg>"""


def main() -> None:
    TARGET.write_bytes(bytes(resvg_py.svg_to_bytes(svg_string=sheet())))


if __name__ == "__main__":
    main()
