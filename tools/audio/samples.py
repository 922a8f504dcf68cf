"""Shaping, measuring and saving mono audio."""

from pathlib import Path
from typing import TypeAlias

import numpy as np
import soundfile
from numpy.typing import NDArray

Samples: TypeAlias = NDArray[np.float64]

ASSETS = Path(__file__).resolve().parents[2] / "assets"
# Vorbis overshoots a little, and the decoded peak must stay under -3 dB.
PEAK_DB = -4.0


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def fade(sound: Samples, rate: int, rise: float, fall: float) -> Samples:
    """Ease both ends to zero, over the given seconds, so that neither clicks."""
    time = np.arange(len(sound)) / rate
    ramp = np.minimum(time / rise, 1) * np.minimum(time[::-1] / fall, 1)
    return np.asarray(sound * np.sin(ramp * np.pi / 2) ** 2)


def loudness(sound: Samples, rate: int, seconds: float = 0.2) -> float:
    """RMS of the loudest stretch, in dB. The ear sums over about 200 ms, so clicks and chimes compare fairly."""
    window = round(seconds * rate)
    energy = np.cumsum(np.pad(sound, window) ** 2)
    return float(10 * np.log10(np.max(energy[window:] - energy[:-window]) / window))


def level(sound: Samples, rate: int, decibels: float) -> Samples:
    """Scale to a loudness, or as near to it as the peak limit allows."""
    return sound * min(gain(decibels - loudness(sound, rate)), gain(PEAK_DB) / float(np.max(np.abs(sound))))


def save(path: Path, sound: Samples, rate: int, compression: float) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", rate, 1, "VORBIS", format="OGG", compression_level=compression) as file:
        # The encoder copies what it is given onto the stack, which a whole piece of music would overflow.
        for start in range(0, len(sound), 10 * rate):
            file.write(sound[start : start + 10 * rate])
