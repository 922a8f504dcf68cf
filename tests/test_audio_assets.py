"""The committed music and ambience are checked as the game's own mixer decodes them."""

import math
import statistics
import sys
from array import array
from contextlib import contextmanager
from itertools import pairwise

import pygame
import pytest

from game.common.folders import ASSETS

RATE = 22_050
EFFECTS_RATE = GAME_RATE = 44_100
FULL_SCALE = 32_768
PIECES = [f"music/piece-{number}" for number in range(1, 7)]
PLACES = ("garden", "asia", "south_pacific", "europe", "africa", "north_america", "south_america")
LOOPS = [f"ambience/{place}" for place in PLACES]


@contextmanager
def mono_mixer(rate: int):
    """Opens the mixer in a known format, and then puts it back as it was."""
    before = pygame.mixer.get_init()
    channels = before and pygame.mixer.get_num_channels()
    pygame.mixer.quit()
    pygame.mixer.init(rate, -16, 1, allowedchanges=0)
    try:
        yield
    finally:
        pygame.mixer.quit()
        if before:
            pygame.mixer.init(*before, allowedchanges=0)
            pygame.mixer.set_num_channels(channels)


def decode(names: list[str], rate: int = RATE) -> dict[str, array]:
    with mono_mixer(rate):
        return {name: array("h", pygame.mixer.Sound(ASSETS / f"{name}.ogg").get_raw()) for name in names}


def loudness(samples: array, rate: int = RATE) -> float:
    """Returns the RMS of the loudest 400 ms, in dB of full scale. The window moves by 20 ms."""
    hop, hops = rate // 50, 20
    blocks = [math.hypot(*samples[start : start + hop]) for start in range(0, len(samples), hop)]
    loudest = max(math.hypot(*blocks[start : start + hops]) for start in range(len(blocks)))
    return 20 * math.log10(loudest / math.sqrt(hop * hops) / FULL_SCALE)


def seam_ratio(samples: array, rate: int) -> float:
    """Compares the step from the last sample to the first with the RMS step in the 100 ms on either side."""
    sides = (samples[-rate // 10 :], samples[: rate // 10])
    ordinary = math.sqrt(statistics.fmean((b - a) ** 2 for side in sides for a, b in pairwise(side)))
    return abs(samples[0] - samples[-1]) / ordinary


@pytest.fixture(scope="module")
def decoded():
    return decode(PIECES + LOOPS)


@pytest.fixture(scope="module")
def effects_loudness():
    # At half their rate, SDL decodes some of the effects to nothing.
    effects = decode([f"sounds/{path.stem}" for path in (ASSETS / "sounds").glob("*.ogg")], EFFECTS_RATE)
    return statistics.median(loudness(samples, EFFECTS_RATE) for samples in effects.values())


def test_the_music_lasts_over_ten_and_a_half_minutes(decoded):
    assert sum(len(decoded[name]) for name in PIECES) / RATE > 10.5 * 60


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_lasts_forty_seconds(decoded, name):
    assert len(decoded[name]) / RATE == pytest.approx(40, abs=1)


@pytest.mark.parametrize(("folder", "limit"), [("music", 2_200_000), ("ambience", 1_100_000)])
def test_the_files_are_small(folder, limit):
    assert sum(path.stat().st_size for path in (ASSETS / folder).iterdir()) <= limit


@pytest.mark.parametrize("name", PIECES + LOOPS)
def test_the_peak_is_under_an_eighth_of_full_scale(decoded, name):
    # Looking only at the high bytes spares making an int of each of twenty million samples.
    high_bytes = decoded[name].tobytes()[sys.byteorder == "little" :: 2]
    small = bytes(value % 256 for value in range(-16, 16))
    assert len(high_bytes.translate(None, delete=small)) == 0


@pytest.mark.parametrize("name", PIECES + LOOPS)
def test_the_loudest_moment_is_well_under_the_effects(decoded, effects_loudness, name):
    assert 12 <= effects_loudness - loudness(decoded[name]) <= 16


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_begins_and_ends_in_silence(decoded, name):
    quarter = RATE // 4
    assert set(decoded[name][:quarter]) == set(decoded[name][-quarter:]) == {0}


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_wraps_round_without_a_click(decoded, name):
    assert seam_ratio(decoded[name], RATE) < 2
    assert seam_ratio(decode([name], GAME_RATE)[name], GAME_RATE) < 2
