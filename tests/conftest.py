import gc
import importlib.util
import json
import os
import sys
from collections import Counter
from pathlib import Path
from random import Random, SystemRandom

import pytest
from hypothesis import settings

from game.scenes.parts.frames import Dialog
from game.scenes.puzzle.table.puzzle_scene import PuzzleScene
from game.scenes.scene import Scene
from game.scenes.world.table.table_scene import TableScene
from tools.driver import play_layout

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from game.layouts.shipped import shipped
from game.system.desktop.devices import DesktopDevices
from game.system.devices import devices
from tools.driver import Driver

SHARED = Path(__file__).resolve().parents[2] / "shared"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="every size, language and deal")
    parser.addoption("--kills", type=int, default=4, help="how often the browser's tab is killed")
    parser.addoption("--browser", action="store_true", help="the page too, once it is built")


def pytest_ignore_collect(collection_path, config):
    return True if collection_path.name == "browser" and not config.getoption("--browser") else None


def pytest_collection_modifyitems(config, items):
    """Cases for --thorough are left out without it, so that a skip always means that something is missing."""
    if config.getoption("--thorough"):
        return
    seen, quick = Counter(), []
    for item in items:
        is_quick = not item.get_closest_marker("thorough")
        if mark := item.get_closest_marker("sampled"):
            is_quick = not seen[item.function] % mark.args[0]
            seen[item.function] += 1
        quick += [item] * is_quick
    items[:] = quick


@pytest.fixture(autouse=True)
def quick_disk(monkeypatch):
    """Only a power cut could tell. The tests of kills start processes of their own."""
    monkeypatch.setattr(os, "fsync", lambda _: None)


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    """A game that is started with no number gets the same deal in every run."""
    luck = Random(1)
    monkeypatch.setattr(SystemRandom, "getrandbits", lambda _, bits: luck.getrandbits(bits))


@pytest.fixture(autouse=True)
def small_heap():
    """Each new game collects garbage, and should no more walk pytest's objects than it does the launcher's."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def fresh_speech(monkeypatch):
    """The devices outlive a test, and would tell the next one what this one found out about the system's voice."""
    monkeypatch.setattr(devices(), "_speech", None)


@pytest.fixture(autouse=True)
def no_file_dialog(monkeypatch):
    """The tests see the same screens whether or not this machine has one."""
    monkeypatch.setattr(DesktopDevices, "has_file_dialog", False)


@pytest.fixture(scope="session")
def thorough(request):
    return request.config.getoption("--thorough")


@pytest.fixture(scope="session")
def shared():
    if not (SHARED / "referee.py").exists():
        pytest.skip("the independent checks in ../shared are absent")
    return SHARED


def _check_named(shared, name):
    """The checks import one another by their bare names."""
    spec = importlib.util.spec_from_file_location(name, shared / f"{name}.py")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.fixture(scope="session")
def referee(shared):
    return _check_named(shared, "referee")


@pytest.fixture(scope="session")
def sight(shared, referee):
    return _check_named(shared, "sight")


@pytest.fixture(scope="session")
def tray_rules(shared, referee):
    return _check_named(shared, "tray")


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


@pytest.fixture
def table(drive):
    """The game, open on a deal."""

    def start(name="hill", number=2, *arguments, fall=None, **settings):
        driver = drive(*arguments, **settings)
        play_layout(driver.app, shipped(name), number, fall)
        driver.wait(0.5)
        return driver

    return start


@pytest.fixture
def no_desktop(monkeypatch, tmp_path):
    """No file manager is started, and downloads go to the folder that this returns."""
    (downloads := tmp_path / "downloads").mkdir()
    monkeypatch.setattr(DesktopDevices, "open_folder", lambda *_: True)
    monkeypatch.setattr(DesktopDevices, "download_folders", lambda _: [downloads])
    return downloads


@pytest.fixture
def undrawn(monkeypatch):
    """For long tests that look at no pixel. Drawing is much of their time, and the tour's other tests do it."""
    for scene in (Scene, Dialog, PuzzleScene, TableScene):
        monkeypatch.setattr(scene, "draw", lambda *_: None)
    monkeypatch.setattr(DesktopDevices, "give_back_memory", lambda _: None)
