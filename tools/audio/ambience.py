"""Synthesise the loops of birds, water and wind into assets/ambience: python -m tools.audio.ambience [NAME ...]

Every layer is made on a circle. The noise and its swells repeat exactly, and what rings past the end is added to the
beginning, so no loop needs a crossfade.
"""

import sys
import zlib
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import soundfile
from numpy.random import Generator

from tools.audio import birds
from tools.audio.background import SAVED_RATE, WINDOW, halve_rate, quieten, save_and_report
from tools.audio.effects import RATE, Recipe, clock, mix, noise, room
from tools.audio.samples import ASSETS, Samples, fade, gain, loudness, save

SECONDS = 40
COMPRESSION = 0.75


def wrap(sound: Samples) -> Samples:
    """Wind a sound of any length round the loop."""
    length = SECONDS * RATE
    return np.asarray(np.pad(sound, (0, -len(sound) % length)).reshape(-1, length).sum(axis=0))


def swell(rng: Generator, slowest: int, fastest: int) -> Samples:
    """Wander between 0 and 1, in waves that each fit the loop a whole number of times."""
    turns = np.arange(slowest, fastest + 1)
    spectrum = np.zeros(fastest + 1, dtype=complex)
    spectrum[slowest:] = np.exp(2j * np.pi * rng.random(len(turns))) / turns
    curve = np.fft.irfft(spectrum, SECONDS * RATE)
    return np.asarray((curve - curve.min()) / np.ptp(curve))


def breeze(rng: Generator, leaves: float = 0.2) -> Samples:
    """Leaves rustle only in the gusts."""
    gusts = swell(rng, 2, 7)
    rustle = noise(rng, SECONDS, 1200, 3800) * (0.6 + 0.4 * swell(rng, 60, 300))
    return np.asarray(noise(rng, SECONDS, 160, 600) * (0.35 + 0.65 * gusts) + leaves * rustle * (0.1 + gusts**2))


def bubble(rng: Generator) -> Samples:
    """A bubble rings briefly, and rises in pitch as it nears the surface."""
    pitch = 450 * 5 ** rng.random()
    decay = 9 / pitch
    time = clock(6 * decay)
    ringing = np.sin(2 * np.pi * pitch * time * (1 + 0.03 * time / decay)) * np.exp(-time / decay)
    return fade(rng.uniform(0.3, 1) ** 2 * ringing, RATE, 0.002, 0.005)


def stream(rng: Generator, bubbles_a_second: int = 70) -> Samples:
    bubbles = wrap(mix(*[(start, bubble(rng)) for start in rng.uniform(0, SECONDS, bubbles_a_second * SECONDS)]))
    return np.asarray(
        (bubbles / bubbles.std() + 0.6 * noise(rng, SECONDS, 300, 2000)) * (0.75 + 0.25 * swell(rng, 3, 12))
    )


def waves(rng: Generator, count: int) -> Samples:
    """Each wave gathers and breaks, and its foam hisses after it."""
    period = SECONDS / count
    time = clock(3 * period) / period
    shape = fade(time**3 * np.exp(-time / 0.1), RATE, 0.1, period)
    starts = period * (np.arange(count) + rng.uniform(0, 0.2, count))
    surge = wrap(mix(*[(start, rng.uniform(0.7, 1) * shape / shape.max()) for start in starts]))
    foam = np.roll(surge, round(0.12 * period * RATE)) ** 2
    return np.asarray(noise(rng, SECONDS, 140, 800) * (0.15 + surge) + 0.4 * noise(rng, SECONDS, 900, 3400) * foam)


def sing(rng: Generator, song: Recipe, times: int) -> Samples:
    """Scatter a song round the loop, now near and now far."""
    starts = SECONDS / times * (np.arange(times) + rng.uniform(0, 0.6, times)) + rng.uniform(0, SECONDS)
    dry = wrap(mix(*[(start, rng.uniform(0.5, 1) * song(rng)) for start in starts]))
    return wrap(room(rng, dry, 1 / 6, 0.35))


def bird(song: Recipe, times: int) -> Recipe:
    return partial(sing, song=song, times=times)


# Each layer is given with the loudness of its loudest moment, in dB against the others.
PLACES: dict[str, tuple[tuple[Recipe, float], ...]] = {
    "garden": ((breeze, -6), (bird(birds.sparrow, 5), 0), (bird(birds.sparrow, 4), -8)),
    "asia": ((stream, -8), (breeze, -11), (bird(birds.bush_warbler, 2), 0), (bird(birds.sparrow, 3), -8)),
    "south_pacific": ((partial(waves, count=4), 0), (breeze, -13), (bird(birds.bellbird, 3), -3)),
    "europe": (
        (partial(breeze, leaves=0.35), -7),
        (stream, -15),
        (bird(birds.blackbird, 4), 0),
        (bird(birds.cuckoo, 1), -7),
    ),
    "africa": ((partial(breeze, leaves=0.1), -5), (bird(birds.dove, 2), -2), (bird(birds.bulbul, 4), 0)),
    "north_america": (
        (partial(waves, count=10), -8),
        (breeze, -9),
        (bird(birds.chickadee, 3), -3),
        (bird(birds.cardinal, 2), 0),
    ),
    "south_america": (
        (partial(stream, bubbles_a_second=160), -6),
        (breeze, -13),
        (bird(birds.kiskadee, 3), 0),
        (bird(birds.antshrike, 2), -4),
    ),
}


def start_within(loop: Samples, second: int) -> Samples:
    """Turn the loop to begin on the smallest samples of that second."""
    first, span = second * SAVED_RATE, 8
    energy = np.convolve(loop[first : first + SAVED_RATE] ** 2, np.ones(span), "valid")
    return np.roll(loop, -(first + int(np.argmin(energy)) + span // 2))


def size_of_ends(loop: Samples) -> float:
    """Measure how far from zero the loop's ends lie once it has been encoded and decoded."""
    with TemporaryDirectory() as folder:
        save(path := Path(folder, "trial.ogg"), loop, SAVED_RATE, COMPRESSION)
        decoded, _ = soundfile.read(path)
    return float(np.linalg.norm(decoded[[-2, -1, 0, 1]]))


def hide_seam(loop: Samples) -> Samples:
    """Try beginning in each of the quietest seconds, and keep the best.

    The encoder errs differently at the two ends, and a player's resampler takes what lies beyond them for silence.
    """
    lulls = np.argsort((loop.reshape(SECONDS, -1) ** 2).sum(axis=1))[:8]
    return min((start_within(loop, int(second)) for second in lulls), key=size_of_ends)


def render(name: str) -> Samples:
    rng = np.random.default_rng(zlib.crc32(name.encode()))
    loop = np.zeros(SECONDS * RATE)
    for recipe, decibels in PLACES[name]:
        layer = recipe(rng)
        loop += layer * gain(decibels - loudness(layer, RATE, WINDOW))
    return hide_seam(quieten(halve_rate(loop)))


def main() -> None:
    for name in sys.argv[1:] or PLACES:
        save_and_report(ASSETS / "ambience" / f"{name}.ogg", render(name), COMPRESSION)


if __name__ == "__main__":
    main()
