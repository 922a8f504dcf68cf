"""A disk that stops, stalls or stumbles."""

import builtins
import errno
import io
import os
import shutil
import threading
from itertools import count

import pytest

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.rules.world.hand import Call
from game.storage.error_log import MOST_LOG_BYTES, log_error
from game.storage.files import Files
from game.storage.match_records import start_match
from game.storage.profile import Profile
from game.system.desktop.writer import Writer
from tools.driver import play_layout, play_world
from tools.tour import play_at_once

HILL = deal(shipped("hill").board(), 2)


@pytest.fixture
def snapshots(monkeypatch, tmp_path):
    """Holds the writer back during a deed, so its queue fills; then copies the folder after each file operation."""

    def during(driver, deed):
        folders, names, released = [], count(), threading.Event()

        def watched(operation):
            def run(*arguments, **options):
                result = operation(*arguments, **options)
                if threading.current_thread().name == "saves" and not copying:
                    copying.append(True)
                    folders.append(shutil.copytree(driver.folder, tmp_path / f"stop-{next(names)}"))
                    copying.clear()
                return result

            return run

        copying = []
        driver.app.household.store.flush()
        with monkeypatch.context() as patch:
            patch.setattr("game.system.desktop.writer._INPUT_WAIT", 0)
            driver.app.household.store.queue("held", lambda: released.wait(30))
            deed()
            for module, name in ((io, "open"), (builtins, "open"), (os, "fsync"), (os, "replace"), (os, "unlink")):
                patch.setattr(module, name, watched(getattr(module, name)))
            released.set()
            driver.app.household.store.flush()
        assert len(folders) >= 5
        for folder in folders:
            profile = Profile(folder)
            yield profile
            assert not profile.store.problems.untold
            profile.close()

    return during


def then_play_on(driver):
    """A new game and its first record queue up behind the win's."""
    play_layout(driver.app, shipped("hill"), 3)
    play_at_once(driver, deal(shipped("hill").board(), 3).line[:1])


@pytest.mark.parametrize("deed", ["move", "win", "finish", "win and play on"])
def test_a_stop_after_any_file_operation_loses_at_most_the_last_move(table, snapshots, deed):
    driver = table()
    made = {"move": 3, "finish": 16}.get(deed, 17)
    play_at_once(driver, HILL.line[:made])

    def act():
        driver.press("finish") if deed == "finish" else driver.take(HILL.line[made])
        if deed == "win and play on":
            then_play_on(driver)

    wins = []
    for profile in snapshots(driver, act):
        game, won = profile.load("solitaire"), profile.records.boards[HILL.position.board.key].won
        assert won or (game.number, game.session.index >= made) == (2, True)
        wins.append(won)
    assert wins[-1] == (deed != "move")
    if deed == "move":
        assert game.session.index == 4
    else:
        assert (game is not None) == (deed == "win and play on")


def test_a_match_and_its_win_are_never_both_gone(drive, snapshots):
    driver = drive()
    for seed in count(1):
        play_world(driver.app, seed)
        play = driver.scene.play
        while not (after := play.match.after(action := play.match.legal_actions[0])).is_over:
            play.act(action)
        if after.leader == 0 and action is not Call.NEXT:
            break
    for profile in snapshots(driver, lambda: play.act(action)):
        assert profile.load("world") or profile.records.world["normal"].won == 1


def test_a_won_game_stays_on_disk_while_its_win_cannot_be_written(table, monkeypatch):
    driver, write = table(), Files.write
    play_at_once(driver, HILL.line[:-1])
    driver.app.household.store.flush()
    monkeypatch.setattr(Files, "write", lambda files, name, *rest: "records" not in name and write(files, name, *rest))
    driver.take(HILL.line[-1])
    driver.app.household.store.flush()
    assert Profile(driver.folder).load("solitaire").session.index == 17


def test_continue_works_while_the_disk_is_stalled(table, monkeypatch):
    driver, stalled, recovered = table(), threading.Event(), threading.Event()
    driver.take(HILL.line[0])
    driver.reopen()
    monkeypatch.setattr("os.fsync", lambda _: stalled.set() or recovered.wait(20) or pytest.fail("it was waited for"))
    driver.app.change_settings(markers=True)
    assert stalled.wait(30)
    driver.press("continue-solitaire")
    recovered.set()
    assert "Tiles: 34" in driver.text


def test_a_replaced_write_takes_a_new_place_in_the_queue():
    writer, written, free = Writer(), [], threading.Event()
    writer.put("slow", lambda: free.wait(30))
    for name, content in (("save", "a move"), ("records", "the win"), ("save", "nothing")):
        writer.put(name, lambda content=content: written.append(content) or True)
    free.set()
    writer.close()
    assert written == ["the win", "nothing"]


@pytest.mark.parametrize("operation", ["io.open", "os.replace", "os.stat"])
def test_one_permission_error_is_tried_again(table, monkeypatch, operation):
    driver, failed = table(), set()
    driver.take(HILL.line[0])
    driver.app.close()
    module, name = operation.split(".")
    real = getattr({"io": io, "os": os}[module], name)

    def stumble(path, *arguments, **options):
        if str(path).endswith((".json", ".new")) and str(driver.folder) in str(path) and path not in failed:
            failed.add(path)
            raise PermissionError(errno.EACCES, "held by a scanner")
        return real(path, *arguments, **options)

    monkeypatch.setattr(operation, stumble)
    profile = Profile(driver.folder)
    game = profile.load("solitaire")
    game.session.undo()
    profile.save_puzzle(game, 0)
    profile.close()
    assert failed and not profile.store.problems.untold
    assert not list(driver.folder.rglob("*damaged*"))
    assert Profile(driver.folder).load("solitaire").session.index == 0


def test_files_that_cannot_be_read_for_a_while_lose_nothing(table, monkeypatch):
    def refuse(_path):
        raise PermissionError(errno.EACCES, "no")

    driver = table(theme="night")
    driver.take(HILL.line[0])
    driver.app.close()
    with monkeypatch.context() as patch:
        patch.setattr("game.storage.files._RETRY_PAUSES", ())
        patch.setattr("pathlib.Path.read_bytes", refuse)
        profile = Profile(driver.folder)
        assert profile.is_unfinished("solitaire")
        profile.record(lambda records: start_match(records, "id", "easy"))
        profile.change_settings(volume=1)
        profile.store.flush()
        assert "cannot be read just now" in str(profile.store.problems.untold[0].words)
    profile.close()
    again = Profile(driver.folder)
    assert (again.settings.theme, again.settings.volume) == ("night", 1)
    assert (len(again.records.boards), again.records.world["easy"].played) == (1, 1)
    assert again.load("solitaire").session.index == 1


def test_the_error_log_is_capped_and_keeps_the_newest(tmp_path):
    for number in range(80):
        log = log_error(tmp_path, ValueError("x" * (10**6 if number == 5 else 9000) + f" error {number}"))
    assert log.stat().st_size <= MOST_LOG_BYTES
    assert log.read_text().endswith("error 79\n\n") and "error 70" in log.read_text()
