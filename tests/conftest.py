import importlib.util
import json
import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from tools.driver import Driver

SHARED = Path(__file__).resolve().parents[2] / "shared"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    if not (SHARED / "referee.py").exists():
        pytest.skip("the independent checks in ../shared are absent")
    return SHARED


@pytest.fixture(scope="session")
def referee(shared):
    spec = importlib.util.spec_from_file_location("referee", shared / "referee.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.fixture(scope="session")
def shared_lines(shared):
    return lambda name: [json.loads(line) for line in (shared / "data" / name).read_text().splitlines()]


@pytest.fixture
def drive(tmp_path):
    """Opens the game, and closes it after the test."""
    drivers = []

    def start(*arguments, folder=tmp_path / "data", **settings):
        drivers.append(Driver(folder, *arguments, **settings))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.close()
