"""The sample rate and the level that music and ambience share."""

from pathlib import Path

import numpy as np

from tools.audio.effects import RATE
from tools.audio.samples import Samples, gain, loudness, save

SAVED_RATE = RATE // 2
WINDOW = 0.4
# Over that window, this is 14 dB under the median effect.
LOUDNESS_DB = -42.0


def halve_rate(sound: Samples) -> Samples:
    """Resample to `SAVED_RATE`. The transform treats the sound as a circle, so a loop stays seamless."""
    count = len(sound) // 2
    return np.asarray(np.fft.irfft(np.fft.rfft(sound)[: count // 2 + 1], count) / 2)


def quieten(sound: Samples) -> Samples:
    """Put the loudest moment of a sound at `SAVED_RATE` well under the effects."""
    return sound * gain(LOUDNESS_DB - loudness(sound, SAVED_RATE, WINDOW))


def save_and_report(path: Path, sound: Samples, compression: float) -> None:
    save(path, sound, SAVED_RATE, compression)
    peak = 20 * np.log10(np.max(np.abs(sound)))
    print(f"{path.stem:14}{len(sound) / SAVED_RATE:6.1f} s  peak {peak:5.1f} dB  {path.stat().st_size:7} bytes")
