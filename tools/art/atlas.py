"""Draw SVG sprites and pack them into the atlases that the game loads."""

import io
import json
import math
from pathlib import Path

import numpy as np
import resvg_py
from PIL import Image

ASSETS = Path(__file__).resolve().parents[2] / "assets"
GAP = 2
BLEED_REACH = 16
OUTLINE_BROWN = (120, 60, 30)

Size = tuple[int, int]
Box = tuple[int, int, int, int]


def bake(name: str, sprites: dict[str, str], scales: dict[str, float]) -> None:
    """Write assets/atlases/<name>-<suffix>.png and .json for each suffix and scale, from SVG documents by name."""
    folder = ASSETS / "atlases"
    folder.mkdir(parents=True, exist_ok=True)
    for suffix, scale in scales.items():
        images = {key: bleed(render(svg, scale)) for key, svg in sprites.items()}
        size, boxes = pack({key: image.size for key, image in images.items()})
        sheet = Image.new("RGBA", size)
        for key, image in images.items():
            sheet.paste(image, boxes[key][:2])
        sheet.save(folder / f"{name}-{suffix}.png", optimize=True)
        index = json.dumps({"sprites": {key: boxes[key] for key in sprites}})
        (folder / f"{name}-{suffix}.json").write_text(index + "\n", encoding="utf-8")


def coarsen(name: str, step: int) -> None:
    """Save a baked atlas again, smaller. It stays RGBA, since the game cannot scale a picture with a palette."""
    for file in (ASSETS / "atlases").glob(f"{name}-*.png"):
        with Image.open(file) as sheet:
            smaller = coarsened(sheet, step)
        smaller.save(file, optimize=True)


def coarsened(image: Image.Image, step: int) -> Image.Image:
    """Round each channel to a step that divides 255. For art with a brown outline, which then stands in for a bleed."""
    pixels = (np.round(np.array(image) / step) * step).astype(np.uint8)
    pixels[pixels[..., 3] == 0, :3] = OUTLINE_BROWN
    return Image.fromarray(pixels)


def render(svg: str, scale: float = 1.0) -> Image.Image:
    """Draw an SVG document as RGBA with straight alpha."""
    png = resvg_py.svg_to_bytes(svg_string=svg, zoom=scale, skip_system_fonts="<text" not in svg)
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def bleed(image: Image.Image) -> Image.Image:
    """Give transparent pixels the colour of the nearest ink, so that scaling straight alpha leaves no dark fringe."""
    pixels = np.array(image)
    colours = pixels[..., :3]
    known = pixels[..., 3] > 0
    if not known.any():
        colours[:] = 255
        return Image.fromarray(pixels)
    # Beyond the reach of any scaling filter one flat colour does, and it compresses better.
    colours[~known] = colours[known].mean(axis=0)
    head = slice(None, -1)
    tail = slice(1, None)
    whole = slice(None)
    steps = [((head, whole), (tail, whole)), ((whole, head), (whole, tail))]
    steps += [(target, source) for source, target in steps]
    for _ in range(BLEED_REACH):
        for source, target in steps:
            reached = known[source] & ~known[target]
            colours[target][reached] = colours[source][reached]
            known[target] |= reached
    return Image.fromarray(pixels)


def pack(sizes: dict[str, Size]) -> tuple[Size, dict[str, Box]]:
    """Lay sprites on shelves, in the smallest sheet that is roughly square."""
    widest = max(width for width, _ in sizes.values())
    side = math.sqrt(sum((width + GAP) * (height + GAP) for width, height in sizes.values()))
    layouts = [_shelve(sizes, max(widest, round(side * percent / 100))) for percent in range(75, 150, 2)]
    return min(layouts, key=lambda layout: layout[0][0] * layout[0][1])


def _shelve(sizes: dict[str, Size], limit: int) -> tuple[Size, dict[str, Box]]:
    boxes: dict[str, Box] = {}
    x = y = right = bottom = 0
    for key, (width, height) in sorted(sizes.items(), key=lambda item: -item[1][1]):
        if x + width > limit:
            x, y = 0, bottom + GAP
        boxes[key] = (x, y, width, height)
        right = max(right, x + width)
        bottom = max(bottom, y + height)
        x += width + GAP
    return (right, bottom), boxes
