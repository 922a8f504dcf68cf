"""A player's picture, decoded by Pillow."""

import warnings
from pathlib import Path

import pygame
from PIL import Image, ImageOps

from game.system.picture_limits import MOST_PICTURE_PIXELS, PictureFault


def decoded(path: Path, most_pixels: int) -> pygame.Surface | PictureFault:
    """Upright, and reduced to so many pixels."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=("JPEG", "PNG", "WEBP")) as opened:
            if opened.width * opened.height > MOST_PICTURE_PIXELS:
                return "too large"
            scale = min(1.0, (most_pixels / (opened.width * opened.height)) ** 0.5)
            size = max(1, int(opened.width * scale)), max(1, int(opened.height * scale))
            opened.draft(None, size)
            image: Image.Image = opened
            if image.mode.startswith("I"):  # sixteen bits of grey, which converting would clip
                image = image.resize(size, Image.Resampling.NEAREST).point(lambda value: value / 257)
            elif image.mode in ("1", "P") or "transparency" in image.info:
                image = image.convert("RGBA")
            image = ImageOps.exif_transpose(image.resize(size, reducing_gap=2)).convert("RGBA")
    except Image.DecompressionBombError:
        return "too large"
    except (OSError, ValueError, SyntaxError, EOFError):
        return "damaged"
    return pygame.image.frombytes(image.tobytes(), image.size, "RGBA")
