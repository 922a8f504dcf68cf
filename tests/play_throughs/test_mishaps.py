"""Random input, kills, and a machine that is not as it should be."""

import inspect
import json
import threading
import time
from datetime import timedelta

import pygame
import pytest

from game.app.guard import Guard
from game.app.launch import run_guarded
from game.app.loop import App
from game.layouts.shipped import shipped
from game.scenes.parts.frames import Question
from game.storage import paths
from game.storage.file_problems import FileProblems
from game.storage.files import Files
from game.storage.puzzle_save import PUZZLE
from tools.driver import play_layout
from tools.kills import kill_often
from tools.monkey import Monkey


def save_of(driver):
    return paths.save_of(driver.app.profile.id, "solitaire")


def play_a_move(driver):
    play_layout(driver.app, shipped("hill"), 1)
    driver.wait(0.5)
    driver.take(driver.scene.play.position.legal_moves[0])
    return driver.scene.play


@pytest.mark.sampled(2)
@pytest.mark.parametrize("seed", [1, 2])
def test_the_monkey_breaks_nothing(tmp_path, seed, thorough):
    monkey = Monkey(tmp_path, seed)
    monkey.run(1500 if thorough else 800, share_drawn=0.25)
    monkey.driver.close()
    assert len(monkey.visits) >= 8


def test_a_kill_leaves_a_whole_save_and_loses_at_most_the_last_move(tmp_path):
    losses = kill_often(tmp_path, 4, 1)
    assert losses[0] + losses[1] == 4


def test_on_a_slow_disk_only_the_last_move_is_ever_unsaved(drive, monkeypatch):
    driver = drive()
    play, write = play_a_move(driver), Files.write
    monkeypatch.setattr(Files, "write", lambda *arguments: time.sleep(0.15) or write(*arguments))
    monkeypatch.setattr("game.system.desktop.writer._INPUT_WAIT", 60)
    for _ in range(5):
        driver.take(play.position.legal_moves[0])
        stored = Files(driver.folder, FileProblems(driver.folder)).read(save_of(driver), PUZZLE, may_set_aside=False)
        assert play.session.index - stored.session.index <= 1


def test_play_goes_on_while_the_disk_hangs(drive, monkeypatch):
    driver, recovered = drive(), threading.Event()
    monkeypatch.setattr("os.fsync", lambda _: recovered.wait(60))
    play_layout(driver.app, shipped("hill"), 1)
    driver.wait(0.5)
    for _ in range(3):
        driver.take(driver.scene.play.position.legal_moves[0])
    assert not (driver.folder / save_of(driver)).exists()
    recovered.set()
    driver.reopen()
    assert driver.app.profile.load("solitaire").session.index == 3


def test_no_sound_device(drive, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    driver = drive(sound=True, voice=True)
    assert play_a_move(driver).position.count == 34
    driver.app.speaker.close()
    assert driver.app.speaker.say("ron") == 0


def test_a_folder_that_cannot_be_written_is_reported_and_play_goes_on(drive, tmp_path):
    (tmp_path / "file").touch()
    driver = drive(folder=tmp_path / "file" / "data")
    assert "nothing will be saved" in driver.app.notices.toast.text
    play_a_move(driver)
    driver.press("menu", "home", "continue-solitaire")
    assert driver.scene.play.position.count == 34


def test_a_folder_named_in_japanese(drive, tmp_path):
    driver = drive(folder=tmp_path / "三羽の雀" / "保存")
    play_a_move(driver)
    driver.reopen()
    driver.press("continue-solitaire")
    assert driver.scene.play.position.count == 34


def test_a_system_clock_that_jumps_changes_neither_time_played_nor_the_day_of_a_daily(drive, monkeypatch):
    driver = drive()
    assert time.get_clock_info(inspect.signature(App).parameters["now"].default.__name__).monotonic
    driver.press("calendar", "daily-shisen")
    day, play = driver.date, driver.scene.play
    driver.date -= timedelta(5000)
    monkeypatch.setattr("time.time", lambda: 0.0)
    driver.tick(3)
    assert 3 <= play.seconds < 3.5
    play_a_move(driver)
    driver.reopen()
    assert driver.app.profile.saved_slots() == ["solitaire", f"daily-shisen-{day}"]


def test_the_jobs_of_a_scene_end_with_it_after_an_error_too(drive, monkeypatch):
    driver, went_on = drive(difficulty="tricky", guides_offered=("solitaire",)), []
    begun, failed = threading.Event(), threading.Event()

    def pick_number(_board, _band, _first, checkpoint, _no_guess):
        begun.set()
        failed.wait(30)
        checkpoint()
        went_on.append(True)
        return 1, True

    monkeypatch.setattr("game.play.games.puzzles.pick_number", pick_number)
    driver.press("solitaire", "boards", "Hill", "play")
    assert begun.wait(30)
    Guard(driver.app, print).attempt(lambda: 1 / 0)
    failed.set()
    driver.settle()
    assert "Something went wrong" in driver.text and not went_on


@pytest.mark.parametrize(("seconds_apart", "status"), [(3600, 0), (1, 1)])
def test_only_a_rapid_run_of_errors_ends_the_game_and_it_says_so(drive, monkeypatch, seconds_apart, status):
    driver, complaints = drive(), []

    def run():
        driver.clock += seconds_apart
        if len(complaints) < 8:
            raise ValueError

    monkeypatch.setattr(driver.app, "run", run)
    assert run_guarded(driver.app, lambda: None, complaints.append) == status
    assert ("too many errors" in complaints[-1]) == bool(status)


def test_an_unexpected_error_saves_logs_and_says_where(drive):
    driver, complaints = drive(), []
    play_a_move(driver)
    driver.clock += 60
    driver.post(pygame.QUIT)
    assert run_guarded(driver.app, lambda: 1 / 0, complaints.append) == 0
    assert isinstance(driver.scene, Question)
    assert "ZeroDivisionError" in (driver.folder / "error.log").read_text()
    assert str(driver.folder / "error.log") in complaints[0]
    assert json.loads((driver.folder / save_of(driver)).read_text())["seconds"] > 60
