"""Birdsong made of gliding whistles. Each song is a sketch of the bird that it is named after."""

import numpy as np
from numpy.random import Generator

from tools.audio.effects import RATE, clock, mix, noise
from tools.audio.samples import Samples, fade


def whistle(rng: Generator, seconds: float, *pitches: float, waver: float = 0.004, overtone: float = 0.06) -> Samples:
    """Glide through the pitches. The waver keeps it from sounding like a beep."""
    time = clock(seconds)
    pitch = np.interp(time, np.linspace(0, seconds, len(pitches)), pitches) * rng.uniform(0.985, 1.015)
    phase = 2 * np.pi * np.cumsum(pitch * (1 + waver * noise(rng, seconds, 20, 120))) / RATE
    return fade(np.sin(phase) + overtone * np.sin(2 * phase), RATE, seconds * 0.25, seconds * 0.5)


def sparrow(rng: Generator) -> Samples:
    starts = np.cumsum(rng.uniform(0.22, 0.5, rng.integers(2, 6)))
    pitch = rng.uniform(2700, 3300)
    shapes = np.array([(0.85, 1.3, 1.0, 1.2, 0.9), (1.35, 1.0, 1.15, 1.2, 0.85)])
    chirps = [whistle(rng, rng.uniform(0.09, 0.14), *pitch * rng.choice(shapes), waver=0.025) for _ in starts]
    return mix(*[(start, rng.uniform(0.6, 1) * chirp) for start, chirp in zip(starts, chirps, strict=True)])


def bush_warbler(rng: Generator) -> Samples:
    return mix(
        (0, 0.55 * whistle(rng, 1.1, 1130, 1170, 1190)),
        (1.17, 0.7 * whistle(rng, 0.1, 1900, 2300)),
        (1.31, 0.7 * whistle(rng, 0.08, 3300, 2700)),
        (1.42, whistle(rng, 0.26, 2900, 2200, 1950)),
    )


def bellbird(rng: Generator) -> Samples:
    pitches = rng.permutation([1175, 1480, 1760, 1975, 2350])[:4]
    return mix(*[(0.27 * n, whistle(rng, 0.2, pitch * 1.04, pitch, pitch, pitch)) for n, pitch in enumerate(pitches)])


def blackbird(rng: Generator) -> Samples:
    """A few fluted notes end in a thin twitter."""
    lengths = rng.uniform(0.14, 0.3, rng.integers(4, 7))
    ends = np.cumsum(lengths + 0.04)
    fluted = [
        (end - length, whistle(rng, length, *rng.uniform(1600, 2400) * rng.uniform(0.88, 1.12, 3), waver=0.008))
        for end, length in zip(ends, lengths, strict=True)
    ]
    twitter = [(ends[-1] + 0.05 + 0.07 * n, 0.3 * whistle(rng, 0.05, *rng.uniform(3200, 5000, 3))) for n in range(4)]
    return mix(*fluted, *twitter)


def cuckoo(rng: Generator) -> Samples:
    high = [(1.2 * n, whistle(rng, 0.17, 690, 745, 720)) for n in range(3)]
    return mix(*high, *[(start + 0.33, whistle(rng, 0.3, 580, 592, 580)) for start, _ in high])


def dove(rng: Generator) -> Samples:
    coos = ((0, 0.22), (0.34, 0.5), (0.95, 0.26))
    call = [(start, whistle(rng, length, 520, 610, 590, 520, waver=0.015, overtone=0.15)) for start, length in coos]
    return mix(*[(1.6 * n + start, coo) for n in range(2) for start, coo in call])


def bulbul(rng: Generator) -> Samples:
    glides = ((1700, 2500, 2200), (2600, 1900, 1800), (1800, 2100, 2800), (2400, 2700, 1700))
    order = rng.permutation(len(glides))[: rng.integers(3, 5)]
    return mix(*[(0.2 * n, whistle(rng, 0.14, *glides[index], waver=0.012)) for n, index in enumerate(order)])


def chickadee(rng: Generator) -> Samples:
    return mix((0, whistle(rng, 0.38, 3950, 3800, 3750)), (0.48, 0.85 * whistle(rng, 0.42, 3320, 3300)))


def cardinal(rng: Generator) -> Samples:
    slurs = [(0.5 * n, whistle(rng, 0.34, 3700, 2500, 1900, 1700)) for n in range(2)]
    return mix(
        *slurs, *[(1.1 + 0.19 * n, 0.7 * whistle(rng, 0.12, 1600, 2000, 2900)) for n in range(rng.integers(3, 6))]
    )


def kiskadee(rng: Generator) -> Samples:
    return mix(
        (0, 0.8 * whistle(rng, 0.12, 2200, 3200, 2600, waver=0.015)),
        (0.19, 0.6 * whistle(rng, 0.09, 2100, 2700, 2300, waver=0.015)),
        (0.35, whistle(rng, 0.36, 2300, 3200, 3000, 2400, waver=0.015)),
    )


def antshrike(rng: Generator) -> Samples:
    """Its notes quicken and fall, like a bouncing ball."""
    starts = np.cumsum(np.geomspace(0.24, 0.09, 12))
    pitches = np.linspace(1550, 1250, 12)
    return mix(*[(at, whistle(rng, 0.08, top * 0.85, top, top * 0.9)) for at, top in zip(starts, pitches, strict=True)])
