"""Shrink a baked atlas by dropping differences of colour that are too small to see."""

from PIL import Image

from tools.art.atlas import ASSETS

STEP = 3  # divides 255, so that clear stays clear and opaque stays opaque


def posterise(atlas: str) -> None:
    """Move each channel by one level at most. Many-coloured edges then compress about a sixth better."""
    for file in (ASSETS / "atlases").glob(f"{atlas}-*.png"):
        with Image.open(file) as sheet:
            rounded = sheet.point(lambda level: round(level / STEP) * STEP)
        rounded.save(file, optimize=True)
