"""Bake the tables' materials, grey pictures that repeat without a seam: python -m tools.art.tables"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from tools.art.atlas import ASSETS

Field: TypeAlias = NDArray[np.float64]  # 0 is the mean; the game multiplies its lamp by 0.8 × (1 + this)
Shape = tuple[int, int]


def noise(shape: Shape, across: float, down: float, seed: int) -> Field:
    """Blurred by so many pixels each way, in the frequency domain, so that it wraps round. Its deviation is 1."""
    rows, cols = np.meshgrid(np.fft.fftfreq(shape[0]), np.fft.fftfreq(shape[1]), indexing="ij")
    blur = np.exp(-2 * np.pi**2 * ((cols * across) ** 2 + (rows * down) ** 2))
    field = np.fft.ifft2(np.fft.fft2(np.random.default_rng(seed).normal(size=shape)) * blur).real
    unit: Field = (field - field.mean()) / field.std()
    return unit


def felt() -> Field:
    shape = (384, 384)
    fibres = noise(shape, 2.2, 0.45, 1) + noise(shape, 0.45, 2.2, 2)
    return 0.028 * noise(shape, 0.5, 0.5, 3) + 0.013 * fibres + 0.006 * noise(shape, 5, 5, 4)


def linen() -> Field:
    shape = (384, 384)
    y, x = np.indices(shape)
    over = np.sin(np.pi * (x + 0.5) / 2) * np.sin(np.pi * (y + 0.5) / 2)
    warp = noise(shape, 0.7, 16, 1)
    weft = noise(shape, 16, 0.7, 2)
    return 0.03 * (warp * (1 + over) + weft * (1 - over)) + 0.04 * over + 0.012 * noise(shape, 0.5, 0.5, 3)


def wood() -> Field:
    """Four planks, each cut through its own growth rings."""
    shape = (768, 1280)
    plank = 192
    y = np.indices(shape)[0]
    field = np.zeros(shape)
    for number, tone in enumerate((0.02, -0.04, 0.04, -0.015)):
        depth = y / 17 + 1.5 * noise(shape, 170, 26, number) + 0.05 * noise(shape, 22, 2, 10 + number)
        rings = np.sin(2 * np.pi * depth) + 0.45 * np.sin(4 * np.pi * depth + 1)
        board = tone + 0.032 * rings + 0.04 * noise(shape, 150, 9, 20 + number)
        field = np.where(y // plank == number, board, field)
    joints = np.select([y % plank == 0, y % plank == 1, y % plank == 2], [-0.42, -0.2, 0.09])
    return field + joints + 0.028 * noise(shape, 12, 0.5, 30)


def waves() -> Field:
    """Seigaiha: overlapping fans of concentric arcs."""
    shape = (384, 384)
    radius = 48
    y, x = np.indices(shape)
    field = np.zeros(shape)
    for row in range(-2, 2 * shape[0] // radius + 3):
        distance = np.hypot((x + row % 2 * radius) % (2 * radius) - radius, y - row * radius / 2)
        arcs = np.exp(-((distance % 12 - 10) ** 2) / 1.6)
        field = np.where(distance < radius, arcs, field)
    return 0.17 * (field - field.mean()) + 0.03 * noise(shape, 0.5, 0.5, 1)


def main() -> None:
    (ASSETS / "tables").mkdir(exist_ok=True)
    for material in (felt, linen, wood, waves):
        shades = 2 * np.round(np.clip(204 * (1 + material()), 0, 254) / 2)  # half the shades pack far smaller
        Image.fromarray(shades.astype(np.uint8)).save(ASSETS / "tables" / f"{material.__name__}.png", optimize=True)


if __name__ == "__main__":
    main()
