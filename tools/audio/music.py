"""Synthesise the music into assets/music: python -m tools.audio.music [NUMBER ...]

The scores keep to the effects' pentatonic scale, so an effect never clashes with the music.
"""

import re
import sys
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from tools.audio.background import SAVED_RATE, halve_rate, quieten, save_and_report
from tools.audio.effects import RATE, mix, note, ring, room
from tools.audio.samples import ASSETS, Samples, fade
from tools.audio.scores import HARP, SCORES, Score

SECONDS = 110
SILENCE = 0.5
LAST_RING = 6.0
DEGREES = "12356"


class Note(NamedTuple):
    beat: float
    step: int
    force: float
    is_low: bool


def steps(word: str) -> list[int]:
    """Read one beat of a score as steps of the scale."""
    return [
        DEGREES.index(digit) + len(DEGREES) * (marks.count("'") - marks.count(","))
        for digit, marks in re.findall(r"(\d)([',]*)", word)
    ]


def notes(score: Score) -> Iterator[Note]:
    """Lay the phrases end to end. Each swells towards its middle, and a beat's breath follows it."""
    beat = 0
    for letter in score.form:
        tune, bass = score.phrases[letter]
        for bar, low, swell in zip(tune.split("|"), bass.split(), (0.85, 1, 0.95, 0.8), strict=True):
            force = swell * (0.8 if letter == "E" else 1)
            yield from (Note(beat, step, 0.4 * force, True) for step in steps(low))
            for place, word in enumerate(bar.split()):
                shared = steps(word)
                stress = 1 if place == 0 else 0.8 if len(shared) == 1 else 0.65
                yield from (Note(beat + n / len(shared), step, stress * force, False) for n, step in enumerate(shared))
                beat += 1
        beat += 1


def start_times(beats: Samples) -> Samples:
    """Spread the beats over the piece, slowing by a third through the last eight."""
    slowed = beats + np.maximum(beats - beats.max() + 8, 0) ** 2 / 48
    return np.asarray(slowed / slowed.max() * (SECONDS - 2 * SILENCE - LAST_RING))


def pluck(rng: Generator, score: Score, played: Note) -> Samples:
    pitch = note(played.step)
    if played.is_low:
        return played.force * ring(HARP, pitch, 0.03, 1.5)
    # High notes die sooner, as on a real instrument, and are played softer, since the ear favours them.
    height = pitch / note(3)
    return (
        played.force
        * rng.uniform(0.92, 1)
        * ring(score.voice, pitch, 0.012, score.sustain / height**0.3)
        / height**0.25
    )


def render(number: int) -> Samples:
    rng = np.random.default_rng(number)
    score = SCORES[number - 1]
    played = list(notes(score))
    starts = start_times(np.array([each.beat for each in played], dtype=np.float64))
    # The tune comes a little after the low note, and never quite on time, as under a hand.
    parts = [
        (start + (0 if each.is_low else rng.uniform(0.02, 0.05)), pluck(rng, score, each))
        for start, each in zip(starts, played, strict=True)
    ]
    length = SECONDS * RATE
    dry = np.pad(mix(*parts), (0, length))[:length]
    sound = halve_rate(room(rng, dry, 1 / 3, 0.25)[:length])
    margin = round(SILENCE * SAVED_RATE)
    return quieten(np.pad(fade(sound[: -2 * margin], SAVED_RATE, 0.005, 2.5), margin))


def main() -> None:
    for number in [int(word) for word in sys.argv[1:]] or range(1, len(SCORES) + 1):
        save_and_report(ASSETS / "music" / f"piece-{number}.ogg", render(number), compression=0.4)


if __name__ == "__main__":
    main()
