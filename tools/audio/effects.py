"""Synthesise the sound effects into assets/sounds: python -m tools.audio.effects [NAME ...]

A struck object rings in a few modes, each a decaying sine. Every chime is in the pentatonic scale on D,
so effects that overlap never clash.
"""

import sys
import zlib
from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.random import Generator

from tools.audio.samples import ASSETS, Samples, fade, gain, level, loudness, save

RATE = 44_100

# (frequency as a multiple of the pitch, amplitude, seconds to decay to 1/e)
Modes = tuple[tuple[float, float, float], ...]

BONE: Modes = ((1, 1, 0.007), (1.47, 0.6, 0.005), (2.09, 0.35, 0.0035), (2.83, 0.15, 0.002), (3.9, 0.05, 0.0012))
BAMBOO: Modes = ((1, 1, 0.014), (1.62, 0.5, 0.009), (2.76, 0.3, 0.005), (4.1, 0.1, 0.003))
TABLE: Modes = ((1, 1, 0.024), (1.59, 0.7, 0.017), (2.3, 0.45, 0.011), (3.4, 0.2, 0.007))
BLOCK: Modes = ((1, 1, 0.036), (1.51, 0.25, 0.016), (2.57, 0.22, 0.011), (4.2, 0.06, 0.005))
# The near-unison pairs beat slowly, as real metal does.
CHIME: Modes = ((1, 1, 0.3), (1.003, 0.25, 0.34), (2, 0.16, 0.17), (3, 0.05, 0.09), (5.4, 0.02, 0.03))
BELL: Modes = ((1, 1, 0.11), (1.004, 0.3, 0.13), (2, 0.2, 0.07), (2.76, 0.14, 0.045), (5.4, 0.03, 0.015))
BAR: Modes = ((1, 1, 0.2), (2, 0.3, 0.13), (3, 0.1, 0.08), (4, 0.14, 0.045))

Recipe = Callable[[Generator], Samples]

PENTATONIC = (0, 2, 4, 7, 9)
D4 = 293.66


def note(step: int) -> float:
    """The pitch so many steps up the scale from D4; five steps make an octave."""
    octave, degree = divmod(step, len(PENTATONIC))
    return float(D4 * 2 ** (octave + PENTATONIC[degree] / 12))


def clock(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def mix(*parts: tuple[float, Samples]) -> Samples:
    """Add sounds, each from its own start time."""
    placed = [(round(start * RATE), sound) for start, sound in parts]
    total = np.zeros(max(start + len(sound) for start, sound in placed))
    for start, sound in placed:
        total[start : start + len(sound)] += sound
    return total


def ring(modes: Modes, pitch: float, attack: float, sustain: float = 1) -> Samples:
    """A longer attack is a softer mallet."""
    time = clock(7 * sustain * max(decay for _, _, decay in modes))
    sound = np.zeros_like(time)
    for ratio, amplitude, decay in modes:
        sound += amplitude * np.sin(2 * np.pi * pitch * ratio * time) * np.exp(-time / (decay * sustain))
    return fade(sound, RATE, attack, 0.005)


def noise(rng: Generator, seconds: float, low: float, high: float) -> Samples:
    """Noise of unit power, rolled off gently outside a band."""
    count = round(seconds * RATE)
    hertz = np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1)
    shape = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 8))
    sound = np.fft.irfft(np.fft.rfft(rng.standard_normal(count)) * shape, count)
    return np.asarray(sound / sound.std())


def strike(rng: Generator, modes: Modes, pitch: float, attack: float = 0.0004) -> Samples:
    """One knock. No two are alike, and the burst of noise at contact keeps it from sounding like a beep."""
    varied = tuple(
        (ratio * rng.uniform(0.97, 1.03), amplitude * rng.uniform(0.8, 1.2), decay) for ratio, amplitude, decay in modes
    )
    contact = noise(rng, 0.03, pitch * 0.6, pitch * 2.5) * np.exp(-clock(0.03) / 0.003)
    return mix((0, ring(varied, pitch, attack)), (0, 0.35 * fade(contact, RATE, attack, 0.005)))


def tile(rng: Generator, pitch: float = 1, weight: float = 0) -> Samples:
    """A bone face on a bamboo back; `weight` is how much the table sounds under it."""
    return mix(
        (0, strike(rng, BONE, 1900 * pitch)),
        (0, 0.5 * strike(rng, BAMBOO, 820 * pitch)),
        (0, weight * strike(rng, TABLE, 210, attack=0.0015)),
    )


def slide(rng: Generator, seconds: float) -> Samples:
    """A tile pushed over felt."""
    grain = 1 + 0.25 * noise(rng, seconds, 25, 90)
    return fade(noise(rng, seconds, 500, 2200) * grain, RATE, 0.012, seconds * 0.7)


def chime(step: int, sustain: float = 1) -> Samples:
    return ring(CHIME, note(step), 0.005, sustain)


def bar(step: int, sustain: float = 1) -> Samples:
    return ring(BAR, note(step), 0.008, sustain)


def room(rng: Generator, sound: Samples, decay: float, wet: float) -> Samples:
    tail = noise(rng, 6 * decay, 250, 3200) * np.exp(-clock(6 * decay) / decay)
    count = len(sound) + len(tail)
    echo = np.fft.irfft(np.fft.rfft(sound, count) * np.fft.rfft(tail / np.linalg.norm(tail), count), count)
    return mix((0, sound), (0.008, wet * echo))


def select(rng: Generator) -> Samples:
    return tile(rng, 1.12, 0.05)


def match(rng: Generator) -> Samples:
    return mix(
        (0, 0.75 * tile(rng, 1.05, 0.1)),
        (0.042, tile(rng, 0.92, 0.2)),
        (0.05, 0.1 * chime(8, 0.55)),
        (0.11, 0.08 * chime(10, 0.55)),
    )


def refuse(rng: Generator) -> Samples:
    # The bamboo carries the knock on laptop speakers, which lose the table's low note.
    return mix((0, strike(rng, TABLE, 185, attack=0.003)), (0, 0.6 * strike(rng, BAMBOO, 390, attack=0.003)))


def undo(rng: Generator) -> Samples:
    return mix(
        (0, 0.7 * strike(rng, BAMBOO, note(8), attack=0.001)),
        (0.01, 0.05 * slide(rng, 0.1)),
        (0.085, strike(rng, BAMBOO, note(5), attack=0.001)),
    )


def shuffle(rng: Generator) -> Samples:
    starts = np.linspace(0, 0.6, 46) + rng.uniform(0, 0.02, 46)
    swell = 0.35 + 0.65 * np.sin(np.linspace(0.3, np.pi, 46))
    clicks = [
        (start - starts.min(), force * rng.uniform(0.35, 1) * tile(rng, rng.uniform(0.72, 1.2), 0.08))
        for start, force in zip(starts, swell, strict=True)
    ]
    return mix((0, 0.05 * slide(rng, 0.68)), *clicks)


def deal(rng: Generator) -> Samples:
    ripple = [(0.043 * n, rng.uniform(0.5, 0.7) * tile(rng, 0.82 + 0.03 * n, 0.15)) for n in range(9)]
    return mix(*ripple, (0.4, 0.85 * tile(rng, 0.95, 0.35)))


def hint(rng: Generator) -> Samples:
    return room(rng, mix((0, 0.7 * chime(8, 0.6)), (0.09, chime(11, 0.7))), 0.12, 0.15)


def stuck(rng: Generator) -> Samples:
    return room(rng, mix((0, bar(1)), (0.27, bar(-1, 1.2))), 0.12, 0.15)


def win(rng: Generator) -> Samples:
    run = [(0.095 * n, (0.5 + 0.02 * n) * chime(step, 0.8)) for n, step in enumerate((3, 4, 5, 6, 7, 8, 9))]
    chord = [(0.74 + 0.025 * n, 0.5 * chime(step, 1.6)) for n, step in enumerate((10, 8, 7, 5))]
    bass = [(0, 0.45 * bar(0, 1.5)), (0.38, 0.35 * bar(-2, 1.5)), (0.74, 0.55 * bar(0, 2.4))]
    sparkle = [(1.16, 0.16 * chime(12)), (1.33, 0.13 * chime(13)), (1.5, 0.1 * chime(15))]
    return room(rng, mix(*run, *chord, *bass, *sparkle), 0.2, 0.2)


def lose(rng: Generator) -> Samples:
    descent = [(0.23 * n, (0.8 - 0.07 * n) * bar(step, 1.1)) for n, step in enumerate((4, 2, 1))]
    return room(rng, mix(*descent, (0.74, 0.7 * bar(-1, 1.7)), (0.76, 0.25 * bar(2, 1.5))), 0.16, 0.18)


def button(rng: Generator) -> Samples:
    return strike(rng, BONE, 1500, attack=0.0007)


def draw(rng: Generator) -> Samples:
    return mix((0, 0.2 * slide(rng, 0.19)), (0.14, 0.4 * tile(rng, 1.05, 0.1)))


def discard(rng: Generator) -> Samples:
    # One edge lands just before the other.
    return mix((0, tile(rng, 0.85, 0.5)), (0.016, 0.6 * tile(rng, 0.95, 0.15)))


def call(rng: Generator) -> Samples:
    return mix((0, ring(BLOCK, note(7), 0.0006)), (0, 0.4 * strike(rng, BAMBOO, 1100)))


def count(rng: Generator) -> Samples:
    return room(rng, ring(BELL, note(10), 0.002), 0.06, 0.1)


def fall(rng: Generator) -> Samples:
    landings = ((0, 1), (0.034, 0.7), (0.083, 0.8), (0.135, 0.35), (0.168, 0.16))
    return mix(*[(start, force * tile(rng, rng.uniform(0.68, 0.88), 0.55)) for start, force in landings])


def pair(rng: Generator, run: int) -> Samples:
    """Two tiles swing together and meet. The note is a step higher for each pair of a quick run."""
    meeting = 0.12
    return mix(
        (0, 0.025 * slide(rng, meeting)),
        (meeting, tile(rng, 0.9, 0.2)),
        (meeting + 0.011, 0.55 * tile(rng, 1.04, 0.05)),
        (meeting + 0.012, 0.15 * chime(3 + run, 0.5)),
    )


def star(rng: Generator) -> Samples:
    return room(rng, mix((0, 0.45 * ring(BELL, note(10), 0.002)), (0.045, chime(13, 0.45))), 0.08, 0.14)


def stamp(rng: Generator) -> Samples:
    # The handle's knock and the paper's slap carry the thud on small speakers.
    slap = fade(noise(rng, 0.06, 350, 1600) * np.exp(-clock(0.06) / 0.011), RATE, 0.001, 0.01)
    return mix(
        (0, strike(rng, TABLE, 125, attack=0.002)),
        (0, 0.6 * strike(rng, BAMBOO, 330, attack=0.0015)),
        (0, 0.4 * slap),
        (0.075, 0.14 * strike(rng, BAMBOO, 470, attack=0.002)),
    )


# name: (recipe, seconds, loudness in dB). What is heard most often is quietest, and all sit under the voice.
EFFECTS: dict[str, tuple[Recipe, float, float]] = {
    "select": (select, 0.1, -30),
    "match": (match, 0.7, -25),
    "refuse": (refuse, 0.16, -27),
    "undo": (undo, 0.2, -28),
    "shuffle": (shuffle, 0.72, -24),
    "deal": (deal, 0.52, -25),
    "hint": (hint, 1.0, -25),
    "stuck": (stuck, 1.3, -22),
    "win": (win, 2.5, -19),
    "lose": (lose, 2.0, -22),
    "button": (button, 0.05, -34),
    "draw": (draw, 0.24, -31),
    "discard": (discard, 0.16, -24),
    "call": (call, 0.22, -22),
    "count": (count, 0.5, -26),
    "fall": (fall, 0.3, -26),
    "star": (star, 0.6, -26),
    "stamp": (stamp, 0.25, -23),
    **{f"pair-{run}": (partial(pair, run=run), 0.7, -25) for run in range(1, 9)},
}


def render(name: str, recipe: Recipe, seconds: float, decibels: float) -> Samples:
    # Seeded by name, so that changing one effect leaves the others as they are.
    rng = np.random.default_rng(zlib.crc32(name.encode()))
    length = round(seconds * RATE)
    sound = np.pad(room(rng, recipe(rng), 0.018, gain(-18)), (0, length))[:length]
    # The millisecond in front keeps the encoder's pre-echo off the first sample.
    sound = np.pad(fade(sound, RATE, 0.0003, min(seconds * 0.2, 0.5)), (RATE // 1000, 0))
    return level(sound, RATE, decibels)


def main() -> None:
    # The encoder never writes the same bytes twice, so naming effects spares the other files a needless change.
    for name in sys.argv[1:] or EFFECTS:
        recipe, seconds, decibels = EFFECTS[name]
        sound = render(name, recipe, seconds, decibels)
        save(ASSETS / "sounds" / f"{name}.ogg", sound, RATE, compression=0.3)
        peak = 20 * np.log10(np.max(np.abs(sound)))
        print(f"{name:9}{seconds:5.2f} s  loudness {loudness(sound, RATE):5.1f} dB  peak {peak:5.1f} dB")


if __name__ == "__main__":
    main()
