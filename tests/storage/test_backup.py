import json

import pytest

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.scenes import routes
from tests.layouts.samples import mah
from tools.tour import play_at_once

HILL = deal(shipped("hill").board(), 2)


@pytest.fixture
def backup(table, no_desktop):
    driver = table()
    play_at_once(driver, HILL.line)
    routes.play_layout(driver.app, shipped("hill"), False, 2)
    play_at_once(driver, HILL.line[:3])
    routes.play_world(driver.app, 5)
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
    driver.app.profile.record(lambda records: records.start_match("own", "hard"))
    for _ in range(2):
        driver.press("settings", "restore")
        driver.settle()
        driver.press("backup-0")
        driver.settle()
        driver.press("restore")
        driver.settle()
    driver.reopen()
    profile = driver.app.profile
    standing = profile.records.boards[HILL.position.board.key]
    assert (standing.played, standing.won, profile.records.world["hard"].played) == (2, 1, 1)
    assert (profile.saved_slots(), profile.load_puzzle("solitaire").session.index) == (["world", "solitaire"], 3)
    assert [path.name for path in driver.app.shelf.folder.iterdir()] == ["mine.mah"]


@pytest.mark.parametrize(("answer", "number"), [("cancel", 9), ("restore", 9), ("replace", 2)])
def test_restoring_asks_before_it_replaces_a_game(backup, drive, tmp_path, answer, number):
    driver = drive(folder=tmp_path / "other")
    routes.play_layout(driver.app, shipped("hill"), False, 9)
    play_at_once(driver, deal(shipped("hill").board(), 9).line[:1])
    driver.drop(backup)
    assert "unfinished games here: Mahjong Solitaire" in driver.text
    driver.press(answer)
    driver.reopen()
    assert driver.app.profile.load_puzzle("solitaire").number == number
    assert driver.app.profile.has_save("world") == (answer != "cancel")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda stored: stored["saves"]["solitaire"].update(index=99), "damaged"),
        (lambda stored: stored["saves"].update({"../x": stored["saves"]["world"]}), "damaged"),
        (lambda stored: stored["records"].update(version=99), "newer release"),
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
