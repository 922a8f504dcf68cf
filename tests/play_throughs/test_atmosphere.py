"""Music, ambience, vibration and the system's file dialog, through the real screens."""

import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from game.common.folders import LEVELS
from game.scenes import places
from game.system.desktop.devices import DesktopDevices
from game.system.desktop.sound_device import open_mixer
from game.ui.atmosphere import AMBIENCE_CHANNEL
from tests.households import QUIET, play


@pytest.fixture
def loaded(monkeypatch):
    """Lists the music and ambience that is loaded. The sound device opens at once."""
    names, load, sound = [], pygame.mixer.music.load, pygame.mixer.Sound

    def noted(use):
        def use_and_note(path):
            names.extend([Path(path).stem] * (Path(path).parent.name in ("music", "ambience")))
            return use(path)

        return use_and_note

    monkeypatch.setattr(DesktopDevices, "open_sound", lambda _self, opened: open_mixer() and opened())
    monkeypatch.setattr(pygame.mixer.music, "load", noted(load))
    monkeypatch.setattr(pygame.mixer, "Sound", noted(sound))
    yield names
    pygame.mixer.quit()


def test_sound_is_offered_once_and_nothing_is_loaded_until_then(loaded, drive):
    driver = drive(**QUIET)
    play(driver, 1)
    assert driver.screen == "win" and loaded == []
    driver.press("sound")
    driver.tick()
    assert pygame.mixer.music.get_busy() and loaded[1:] == ["garden"]
    driver.press("sound")
    play(driver, 2)
    assert driver.screen == "win" and "sound" not in driver.buttons and not pygame.mixer.music.get_busy()


def test_it_stops_with_the_focus_follows_the_region_and_plays_every_piece_before_any_again(loaded, drive):
    driver = drive(sound=True, **QUIET)
    driver.tick()
    for event, is_heard in ((pygame.WINDOWFOCUSLOST, False), (pygame.WINDOWFOCUSGAINED, True)):
        driver.post(event)
        driver.tick()
        assert pygame.mixer.music.get_busy() == is_heard
    driver.app.go(places.Stop(1))
    driver.tick()
    assert loaded[1:] == ["garden", "asia"]
    for _piece in range(6):
        pygame.mixer.music.stop()
        driver.tick()
    pieces = [name for name in loaded if name.startswith("piece")]
    assert len(set(pieces[:6])) == 6 and pieces[6] == pieces[0]


def test_music_and_ambience_have_volumes_of_their_own_under_the_main_one(loaded, drive):
    driver = drive(sound=True, volume=4, music=10, **QUIET)
    driver.press("settings", *["ambience-quieter"] * 3)
    assert pygame.mixer.music.get_volume() == pytest.approx(0.4**1.5, abs=0.01)
    assert pygame.mixer.Channel(AMBIENCE_CHANNEL).get_sound().get_volume() == pytest.approx(0.2**1.5, abs=0.01)


@pytest.mark.parametrize("is_on", [True, False])
def test_each_pair_vibrates_unless_that_is_switched_off(drive, monkeypatch, is_on):
    pulses = []
    monkeypatch.setattr(DesktopDevices, "vibrate", lambda _self, seconds: pulses.append(seconds))
    play(drive(vibration=is_on, **QUIET), 2, pairs=3)
    assert len(pulses) == 3 * is_on


def test_files_come_from_the_systems_dialog_but_a_gamepad_gets_a_list(drive, monkeypatch):
    monkeypatch.setattr(DesktopDevices, "has_file_dialog", True)
    chosen = [str(LEVELS / "hill.tmx")]
    monkeypatch.setitem(sys.modules, "xdialog", SimpleNamespace(open_file=lambda _title, multiple: chosen))
    driver = drive(**QUIET)
    driver.press("solitaire", "boards", "more", "add")
    for thread in (it for it in threading.enumerate() if it.name == "file dialog"):
        thread.join(30)
    driver.settle()
    assert driver.screen == "new-game" and (driver.app.shelf.folder / "hill.tmx").exists()
    driver.app.input.is_by_gamepad = True
    driver.app.go(places.Menu.PICTURES)
    assert driver.screen == "pictures"
