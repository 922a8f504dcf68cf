"""The player's own pictures: photos on the table and on tiles, and tile sheets."""

import io
from functools import lru_cache
from pathlib import Path
from typing import Literal

import pygame
from pygame import Rect, Surface

from game.ui.images.shapes import rounded
from game.ui.style import WHITE, Colour
from game.ui.tile_sets import OwnTiles

PHOTO_SIZE = (240, 320)  # of each in a strip
_SHEET = (
    "1p 2p 3p 4p 5p 6p 7p 8p 9p",
    "1s 2s 3s 4s 5s 6s 7s 8s 9s",
    "1m 2m 3m 4m 5m 6m 7m 8m 9m",
    "4e 1e 2e 3e 4z 2z 1z 3z",
    "4f 1f 2f 3f 6z 5z 7z",
)
SHEET_FACES = {face: (column, row) for row, faces in enumerate(_SHEET) for column, face in enumerate(faces.split())}
_RIMS: tuple[Colour, ...] = (
    *((214, 48, 44), (250, 214, 60), (24, 86, 200), (250, 250, 250)),
    *((30, 140, 70), (30, 26, 34), (244, 140, 30), (140, 210, 240), (140, 60, 180)),
)


@lru_cache(maxsize=2)
def read_own(path: Path) -> Surface | None:
    """Returns one of the player's pictures, or None if it has gone or is damaged."""
    try:
        return pygame.image.load(path).convert(Surface((1, 1), pygame.SRCALPHA))
    except (OSError, pygame.error):
        return None


def encoded(image: Surface, kind: Literal["png", "jpg"]) -> bytes:
    """Returns a picture file that holds only the pixels, and none of what a camera notes."""
    file = io.BytesIO()
    pygame.image.save(image, file, f"picture.{kind}")
    return file.getvalue()


def as_jpeg(png: bytes) -> bytes | None:
    """Returns None for a damaged picture."""
    try:
        return encoded(pygame.image.load(io.BytesIO(png)), "jpg")
    except pygame.error:
        return None


def cell_of(source: Surface, column: int, row: int, across: int, down: int) -> Surface:
    corner = column * source.width // across, row * source.height // down
    return source.subsurface(Rect(corner, (source.width // across, source.height // down)))


def on_ground(image: Surface, colour: Colour) -> Surface:
    """Returns the image on a coloured ground, with nothing transparent left."""
    flat = Surface(image.get_size(), depth=32)
    flat.fill(colour)
    flat.blit(image, (0, 0))
    return flat


def filling(image: Surface, size: tuple[int, int]) -> Surface:
    """Returns the image cropped about its middle to fill the size. It is never stretched."""
    scale = min(image.width / size[0], image.height / size[1])
    part = Rect(0, 0, max(1, size[0] * scale), max(1, size[1] * scale)).move_to(center=image.get_rect().center)
    return pygame.transform.smoothscale(image.subsurface(part.clip(image.get_rect())), size)


def own_face(tiles: OwnTiles, face: str, photo: int | None, size: tuple[int, int]) -> Surface | None:
    """Returns the player's own picture for a face, or None if the classic face is to be shown."""
    source = read_own(tiles.path)
    if source is None or (tiles.names and photo is None):
        return None
    across, down = (len(tiles.names), 1) if tiles.names else (9, 5)
    column, row = SHEET_FACES[face] if photo is None or not tiles.names else (photo, 0)
    image = Surface(size, pygame.SRCALPHA)
    room = image.get_rect().inflate(-2 * (size[0] // 24), -2 * (size[0] // 24)).move(size[0] // 40, size[0] // 40)
    rounded(image, room, WHITE, size[0] // 12)
    part = cell_of(source, column, row, across, down)
    image.blit(
        filling(part, room.size) if tiles.names else pygame.transform.smoothscale(part, room.size),
        room,
        None,
        pygame.BLEND_RGBA_MULT,
    )
    if tiles.names and photo is not None:
        draw_rim(image, room, photo)
    return image


def draw_rim(surface: Surface, rect: Rect, photo: int) -> None:
    """Neighbours in the order differ in lightness too. After nine, the lower half has a second colour."""
    round_, turn = divmod(photo, len(_RIMS))
    thickness = max(2, rect.width // 11)
    rounded(surface, rect, _RIMS[turn], rect.width // 10 + 1, thickness)
    clip = surface.get_clip()
    surface.set_clip(clip.clip(rect.move(0, rect.height // 2)))
    rounded(surface, rect, _RIMS[(turn + round_) % len(_RIMS)], rect.width // 10 + 1, thickness)
    surface.set_clip(clip)
