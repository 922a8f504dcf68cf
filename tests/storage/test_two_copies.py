"""One copy of the game at a time holds a data folder."""

import subprocess
import sys
from pathlib import Path

import pytest

from game.app.launch import Launch, open_first_scene
from game.layouts.shipped import shipped
from game.storage.profile import Profile
from tests.households import QUIET, files_in, full_disk, play, wins

HOLDER = """
import sys, time
from pathlib import Path
from game.storage.household import Household
household = Household(Path(sys.argv[1]))
print(household.store.is_held, flush=True)
time.sleep(600)
"""


def take_over(first, second):
    second.press("play-here")
    for driver in (second, first, second):
        driver.tick(0.3)


def test_a_second_copy_writes_nothing_until_it_takes_over_and_the_first_saves_and_steps_aside(drive):
    first = drive(**QUIET)
    play(first, 1, 2)
    first.app.household.store.flush()
    before, second = files_in(first.folder), drive(theme="night")
    assert (second.screen, files_in(first.folder)) == ("elsewhere", before)
    first.take(first.scene.play.position.legal_moves[0])
    take_over(first, second)
    assert (first.screen, second.screen, second.app.profile.load("solitaire").session.index) == ("elsewhere", "home", 3)
    play(second, 2)
    take_over(second, first)
    assert (second.screen, wins(first), first.app.profile.saved_slots()) == ("elsewhere", {"": 1}, [])


def test_a_copy_that_cannot_save_keeps_the_folder(drive):
    first = drive(**QUIET)
    with full_disk(first.folder):
        play(first, 1)
        take_over(first, second := drive())
        second.tick(11)
        assert second.screen == "elsewhere" and "did not let go" in second.text
    first.tick(1)
    assert first.screen != "elsewhere"
    take_over(first, second)
    assert wins(second) == {"": 1}


def test_a_second_copys_options_wait_until_it_has_the_folder(drive):
    first, second = drive(name="Ann", **QUIET), drive()
    open_first_scene(second.app, Launch(layout=shipped("hill"), number=7, player="Ben"))
    assert second.screen == "elsewhere"
    take_over(first, second)
    assert (second.app.settings.name, second.scene.play.game.number) == ("Ben", 7)


def test_a_crash_leaves_no_lock_behind(drive, tmp_path):
    command = [sys.executable, "-c", HOLDER, tmp_path / "data"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as holder:
        try:
            assert holder.stdout.readline().strip() == b"True"
            assert drive().screen == "elsewhere"
        finally:
            holder.kill()
    assert drive().screen == "home"


def test_a_program_that_cannot_write_beside_the_game_is_told_so(drive):
    driver = drive(**QUIET)
    play(driver, 1)
    driver.app.household.store.flush()
    profile = Profile(driver.folder)
    assert profile.records.wins == 1
    profile.change_settings(theme="night")
    with pytest.raises(OSError, match="the game is running"):
        profile.close()


@pytest.mark.parametrize(("number", "screen"), [(1, "puzzle"), (2, "question")])
def test_play_carries_the_same_deal_on_and_asks_before_it_replaces_another(drive, number, screen):
    driver = drive(**QUIET)
    play(driver, 1, 6)
    driver.reopen()
    open_first_scene(driver.app, Launch(layout=shipped("hill"), number=number))
    saved = driver.app.profile.load("solitaire")
    assert (driver.screen, saved.number, saved.session.index, driver.app.profile.records.history) == (screen, 1, 6, [])
