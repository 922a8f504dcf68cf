import json
import os
import re
import shutil
import zipfile
from pathlib import Path
from random import Random

import pytest

from game.dealing.deals import deal
from game.layouts.own_files import files_to_add, files_to_carry
from game.layouts.shipped import shipped
from game.scenes import places, routes, starting
from game.solver.search import never_stop
from game.storage.match_records import start_match
from tests import pictures
from tests.households import back_up, play, restore
from tests.layouts.samples import mah
from tools.driver import play_layout, play_world
from tools.tour import play_at_once

FIXTURES = Path(__file__).parents[1] / "fixtures"
HILL = deal(shipped("hill").board(), 2)


@pytest.fixture
def backup(table, no_desktop):
    driver = table()
    play_at_once(driver, HILL.line)
    play_layout(driver.app, shipped("hill"), 2)
    play_at_once(driver, HILL.line[:3])
    play_world(driver.app, 5)
    driver.app.shelf.folder.mkdir()
    (driver.app.shelf.folder / "mine.mah").write_text(mah(), encoding="utf-8")
    routes.open_settings(driver.app)
    driver.press("back-up")
    driver.settle()
    (path,) = no_desktop.iterdir()
    assert str(path) in driver.text
    return path


def test_a_backup_carries_games_records_and_layouts_and_twice_adds_nothing(backup, drive, tmp_path):
    driver = drive(folder=tmp_path / "other")
    driver.app.profile.record(lambda records: start_match(records, "own", "hard"))
    for is_first in (True, False):
        driver.press("settings", "restore")
        driver.settle()
        driver.press("backup-0")
        driver.settle()
        driver.press(*driver.buttons[:is_first])
        driver.press("restore")
        driver.settle()
    driver.reopen()
    profile = driver.app.profile
    standing = profile.records.boards[HILL.position.board.key]
    assert (standing.played, standing.won, profile.records.world["hard"].played) == (2, 1, 1)
    assert (profile.saved_slots(), profile.load("solitaire").session.index) == (["world", "solitaire"], 3)
    assert [path.name for path in driver.app.shelf.folder.iterdir()] == ["mine.mah"]


@pytest.mark.parametrize(("answer", "number"), [("cancel", 9), ("keep", 9), ("replace", 2)])
def test_restoring_asks_before_it_replaces_a_game(backup, drive, tmp_path, answer, number):
    driver = drive(folder=tmp_path / "other")
    play_layout(driver.app, shipped("hill"), 9)
    play_at_once(driver, deal(shipped("hill").board(), 9).line[:1])
    driver.drop(backup)
    driver.press(driver.buttons[0])
    assert "two different games" in driver.text
    driver.press(*{"cancel": ["cancel"] * 2, "keep": ["restore"], "replace": [driver.buttons[0], "restore"]}[answer])
    driver.settle()
    driver.reopen()
    assert driver.app.profile.load("solitaire").number == number
    assert driver.app.profile.has_save("world") == (answer != "cancel")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda stored: stored["players"][0]["saves"]["solitaire"].update(index=99), "damaged"),
        (lambda stored: (saves := stored["players"][0]["saves"]).update({"../x": saves["world"]}), "damaged"),
        (lambda stored: stored["players"][0].update(id="../../x"), "damaged"),
        (lambda stored: stored["players"].append(stored["players"][0]), "damaged"),
        (lambda stored: stored["players"].clear(), "damaged"),
        (lambda stored: stored["players"][0]["records"].update(version=99), "newer release"),
        (lambda stored: stored.clear(), "not a Three Sparrows backup"),
    ],
)
def test_a_bad_backup_is_refused_with_nothing_changed(backup, drive, tmp_path, spoil, cause):
    spoil(stored := json.loads(backup.read_text()))
    backup.write_text(json.dumps(stored))
    driver = drive(folder=tmp_path / "other")
    driver.drop(backup)
    assert cause in driver.text
    assert (driver.app.profile.saved_slots(), driver.app.profile.records.boards) == ([], {})


def test_a_layouts_name_in_a_backup_is_never_a_path(backup, drive, tmp_path):
    backup.write_text(backup.read_text().replace("mine.mah", "../../evil.mah"))
    driver = drive(folder=tmp_path / "other")
    driver.drop(backup)
    driver.press("restore")
    driver.settle()
    assert list(tmp_path.rglob("evil*")) == [driver.app.shelf.folder / "evil.mah"]


def restore_as_oneself(driver, path, *keys):
    driver.drop(path)
    driver.press(*driver.buttons[: driver.screen == "restore-who"], *keys, "restore")
    driver.settle()


@pytest.fixture
def two(drive, tmp_path):
    return [drive((640, 480), folder=tmp_path / name, less_motion=True) for name in "ab"]


@pytest.mark.parametrize("is_a_copy", [False, True])
def test_five_wins_and_three_make_eight_however_often_they_are_restored(two, no_desktop, is_a_copy):
    a, b = two
    for number in range(1, 6):
        play(a, number)
        if is_a_copy and number == 1:
            a.app.household.store.flush()
            shutil.copytree(a.folder, b.folder, dirs_exist_ok=True)
            b.reopen()
    for number in range(6, 9):
        play(b, number)
    for source, target in ((a, b), (b, a)) * 2:
        restore_as_oneself(target, back_up(source, no_desktop))
        target.reopen()
    standing = a.app.profile.records.boards[HILL.position.board.key]
    assert (standing.played, standing.won, len(standing.recent)) == (8, 8, 8)
    assert a.app.profile.records == b.app.profile.records


def test_finished_games_and_removed_favourites_do_not_come_back(two, no_desktop, tmp_path):
    a, b = two
    play(a, 2, pairs=3)
    a.app.profile.record(lambda records: records.set_favourite("hill", True))
    first = shutil.copy(back_up(a, no_desktop), tmp_path)
    restore(b, first)
    b.app.profile.record(lambda records: records.set_favourite("hill", False))
    starting.resume(b.app, "solitaire")
    play_at_once(b, HILL.line[3:])
    restore(b, first)
    restore(a, back_up(b, no_desktop))
    for profile in (a.app.profile, b.app.profile):
        standing = profile.records.boards[HILL.position.board.key]
        assert (profile.saved_slots(), profile.records.favourites, standing.played, standing.won) == ([], set(), 1, 1)


def test_the_question_shows_both_games_and_offers_the_settings(two, no_desktop):
    a, b = two
    a.app.change_settings(theme="night")
    play(a, 2, pairs=3)
    play(b, 9, pairs=15)
    b.drop(back_up(a, no_desktop))
    b.press(b.buttons[0])
    assert re.search("Here: Hill · Deal 9.* 6 tiles left.*\nIn the backup: Hill · Deal 2.* 30 tiles left", b.text)
    b.press(f"take-{a.app.profile.id}-solitaire", f"take-{a.app.profile.id}-settings", "restore")
    b.settle()
    assert (b.app.settings.theme, [past.won for past in b.app.profile.records.history]) == ("night", [False])


def test_an_empty_profile_takes_settings_pictures_and_players_but_not_the_windows_place(two, no_desktop):
    a, b = two
    a.app.profile.change_settings(tile_set="garden", language="de", larger_text=True, window_position=(5, 5))
    a.app.household.rename(a.app.profile.id, "Ann")
    table = a.app.household.pictures.add(pictures.good()["plain.jpg"])
    gran = a.app.household.profile_of(a.app.household.add("Gran"))
    gran.record(lambda records: records.win_stop(1, 7))
    restore(b, back_up(a, no_desktop))
    assert (b.app.look.tile_set, b.app.look.language, b.app.look.larger_text) == ("garden", "de", True)
    assert (b.app.settings.window_position, b.app.household.pictures.tables) == (None, [table])
    other = b.app.household.profile_of(gran.id)
    assert (other.settings.name, other.records.stars) == ("Gran", {1: 7})


def test_layouts_keep_their_folders_names_and_companions_and_are_never_doubled(two, no_desktop):
    a, b = two
    files = {
        "Gran's cat.mah": b"1",
        "x/a.layout": b"2",
        "x/a.desktop": b"3",
        "y/a.layout": b"2",
        "y/b.mah": b"4",
        "z/b.mah": b"4",
    }
    for name, data in files.items():
        (a.app.shelf.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (a.app.shelf.folder / name).write_bytes(data)
    path = back_up(a, no_desktop)
    for driver in (a, b, b):
        restore(driver, path)
        assert dict(files_to_carry(driver.app.shelf.folder)) == files


def test_many_layouts_of_one_name_are_restored_in_linear_time(tmp_path, monkeypatch):
    looks, lexists = [], os.path.lexists
    monkeypatch.setattr(os.path, "lexists", lambda path: looks.append(path) or lexists(path))
    for _ in range(2):
        files = (("same.mah", b"%d" % number) for number in range(200))
        for name, data in files_to_add(files, tmp_path, never_stop).items():
            (tmp_path / name).write_bytes(data)
    assert len(list(tmp_path.iterdir())) == 200 and len(looks) < 5 * 200


def test_what_came_with_a_layout_is_not_kept_and_the_records_can_always_be_backed_up(
    two, no_desktop, tmp_path, monkeypatch
):
    a, b = two
    with zipfile.ZipFile(tmp_path / "pack.zip", "w") as archive:
        for name, data in (("mine.mah", mah()), ("photo.png", Random(1).randbytes(99_000)), ("notes.bmp", "hello")):
            archive.writestr(name, data)
    a.drop(tmp_path / "pack.zip")
    assert zipfile.ZipFile(a.app.shelf.folder / "pack.zip").namelist() == ["mine.mah"]
    (a.app.shelf.folder / "zz.mah").write_bytes(bytes(99_000))
    play(a, 1)
    monkeypatch.setattr("game.backups.making.MOST_BACKUP_BYTES", 50_000)
    a.app.go(places.Menu.BACKING_UP)
    a.settle()
    assert "left out: zz.mah" in a.text
    restore(b, next(no_desktop.iterdir()))
    assert ([path.name for path in b.app.shelf.folder.iterdir()], len(b.app.profile.records.history)) == (
        ["pack.zip"],
        1,
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("version", [2, 3])
def test_a_pinned_backup_opens_whole_however_it_was_saved_again(drive, tmp_path, version, encoding):
    stored = json.loads((FIXTURES / f"version-{version}" / "backup.json").read_bytes())
    (tmp_path / "copy.txt").write_text(json.dumps(stored, sort_keys=True, indent=2), encoding=encoding, newline="\r\n")
    driver = drive((640, 480))
    for _ in range(2):
        restore(driver, tmp_path / "copy.txt")
    profile = driver.app.profile
    standing = profile.records.boards[HILL.position.board.key]
    assert (standing.played, standing.won, len(standing.recent), profile.records.stars) == (4, 3, 3, {1: 7})
    assert (profile.records.days.streak(driver.date), len(profile.records.history)) == (1, 6)
    assert (profile.load("solitaire").session.index, profile.records.favourites) == (3, {HILL.position.board.key})
    assert [path.name for path in driver.app.shelf.folder.rglob("*.mah")] == ["Gran's cat.mah"]


def test_restore_takes_a_photo_for_no_backup(drive, no_desktop, tmp_path):
    (tmp_path / "photo.jpg").write_bytes(b"\xff\xd8\xff" + bytes(99))
    driver = drive()
    driver.press("settings", "restore")
    driver.drop(tmp_path / "photo.jpg")
    assert "not a Three Sparrows backup" in driver.text


def test_a_layout_is_removed_and_undo_brings_it_back(drive, tmp_path):
    (tmp_path / "mine.mah").write_text(mah(), encoding="utf-8")
    driver = drive()
    driver.drop(tmp_path / "mine.mah")
    for keys, left in (
        (["more", "remove", "answer-0"], 1),
        ([f"{driver.app.shelf.folder / 'mine.mah'}:0", "more", "remove", "answer-1"], 0),
    ):
        driver.press(*keys)
        for _ in range(2):
            driver.wait(0.5)
            driver.settle()
        assert (len(driver.app.shelf.entries), len(list(files_to_carry(driver.app.shelf.folder)))) == (left, left)
