"""A player's picture, decoded by Pillow."""

import io
import warnings
from contextlib import suppress
from pathlib import Path

import pygame
from pi_heif import register_heif_opener
from PIL import ExifTags, Image, ImageCms, ImageFile, UnidentifiedImageError

from game.system.picture_limits import MOST_PICTURE_PIXELS, PICTURE_OPENING, PictureFault

register_heif_opener()
_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "HEIF", "GIF", "BMP", "TIFF")
_JPEG_END = b"\xff\xd9"
_FILLER = 128  # the grey that stands in for what a cut-off JPEG lacks
_STRIP_PIXELS = 2_000_000
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_GREY_STEPS = {"L;2": 85, "L;4": 17}  # by Pillow's name for the raw pixels


def decoded(path: Path, most_pixels: int) -> pygame.Surface | PictureFault:
    """Returns the picture upright, in sRGB, and reduced to so many pixels."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = _decoded(path, most_pixels)
    except Image.DecompressionBombError:
        return "too large"
    except MemoryError:
        return "no memory"
    except Exception:  # each decoder has errors of its own
        return "damaged"
    return image if isinstance(image, str) else pygame.image.frombytes(image.tobytes(), image.size, "RGBA")


def _decoded(path: Path, most_pixels: int) -> Image.Image | PictureFault:
    data = path.read_bytes()
    lacks_its_end = data.startswith(b"\xff\xd8") and not data.endswith(_JPEG_END)  # as Samsung's panoramas do
    ImageFile.LOAD_TRUNCATED_IMAGES = lacks_its_end  # whether it is really cut off then shows in its last row
    try:
        opened = Image.open(io.BytesIO(data), formats=_FORMATS)
    except UnidentifiedImageError:
        return "damaged" if PICTURE_OPENING.match(data) else "unknown kind"
    with opened:
        if opened.width * opened.height > MOST_PICTURE_PIXELS:
            return "too large"
        scale = min(1.0, (most_pixels / (opened.width * opened.height)) ** 0.5)
        size = max(1, int(opened.width * scale)), max(1, int(opened.height * scale))
        opened.draft(None, size)
        _mend_transparency(opened)
        image = _reduced(opened, size)
        if lacks_its_end and _is_filler(image, image.height - 1) and not _is_filler(image, 0):
            return "damaged"
        with suppress(Exception):  # a picture is worth having in spite of a bad profile
            image = _in_srgb(image, opened.info["icc_profile"])
        with suppress(Exception):  # or of bad EXIF
            image = image.transpose(_TURNS[opened.getexif()[ExifTags.Base.Orientation]])
        return image


def _mend_transparency(opened: ImageFile.ImageFile) -> None:
    """Scales the transparent grey of a 2-bit or 4-bit PNG to 0–255, as Pillow scales its pixels."""
    clear = opened.info.get("transparency")
    step = _GREY_STEPS.get(str(opened.tile[0].args), 1) if opened.tile else 1
    if isinstance(clear, int) and clear * step < 256:
        opened.info["transparency"] = clear * step


def _reduced(opened: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Converts and shrinks a strip at a time, so that there is never a second copy at full size."""
    factor = max(1, opened.width // size[0])
    rows = factor * max(1, _STRIP_PIXELS // opened.width // factor)
    image = Image.new("RGBA", (-(-opened.width // factor), -(-opened.height // factor)))
    for top in range(0, opened.height, rows):
        strip = opened.crop((0, top, opened.width, min(top + rows, opened.height)))
        if strip.mode.startswith("I"):  # sixteen bits of grey, which converting would clip
            strip = strip.point(lambda value: value / 257)
            strip.info.pop("transparency", None)
        image.paste(strip.convert("RGBA").reduce(factor), (0, top // factor))
    return image.resize(size)


def _is_filler(image: Image.Image, row: int) -> bool:
    values = image.crop((0, row, image.width, row + 1)).convert("RGB").tobytes()
    return all(abs(value - _FILLER) < 2 for value in values)


def _in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    converted = ImageCms.profileToProfile(image, io.BytesIO(profile), ImageCms.createProfile("sRGB"))
    return converted or image
