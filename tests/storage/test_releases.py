"""What each release wrote opens whole, and today's formats are written as they were pinned."""

import json
import shutil
from pathlib import Path

import pytest

from game.backups.undoing import day_of_last_restore
from game.layouts.shipped import shipped
from game.play.purposes.turns import tally
from game.storage import transaction
from game.storage.backup import encode_backup, read_backup
from game.storage.household import Household
from game.storage.records import RECORDS
from game.storage.settings import SETTINGS
from game.storage.store import Store
from tests.households import QUIET, add_player, back_up, become, files_in, play, remove, restore, wins

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASED = FIXTURES / "released"
HILL = shipped("hill").board().key


def copy_of(release, tmp_path):
    return Path(shutil.copytree(RELEASED / release / "data", tmp_path / release))


def assert_whole(driver, release, has_settings=True):
    expected = json.loads((RELEASED / release / "facts.json").read_bytes())
    household = driver.app.household
    assert [player.name for player in household.players()] == list(expected)
    first = household.profiles()[0]
    for profile, facts in zip(household.profiles(), expected.values(), strict=True):
        standing = profile.records.boards[HILL]
        found = {"played": standing.played, "won": standing.won, "moves": profile.load("solitaire").session.index}
        found["times"] = len(standing.recent)
        if "tally" in facts:
            driver.app.switch_player(profile.id)
            found["tally"] = list(tally(household, first.id))
            assert profile.load("turns-solitaire").purpose.terms()["against"] in (first.id, *household.roster.aliases)
        assert found == facts
    assert first.load("world").match.seed == 5
    assert first.settings.theme == "night" or not has_settings
    assert len(household.pictures.sets) == (release == "00646a2")
    assert not household.store.problems.untold


@pytest.mark.parametrize("release", ["4c85c5f", "8587be2", "00646a2"])
def test_a_releases_data_folder_opens_whole_and_again_after_its_upgrade(drive, tmp_path, release):
    driver = drive(folder=copy_of(release, tmp_path))
    for _start in range(2):
        assert_whole(driver, release)
        driver.reopen()
    assert not {"records.json", "settings.json"} & files_in(driver.folder).keys()


@pytest.mark.parametrize("release", ["8587be2", "00646a2"])
def test_a_releases_backup_opens_whole_however_often_it_is_restored(drive, release):
    driver = drive()
    for _time in range(2):
        restore(driver, RELEASED / release / "backup.json")
        assert_whole(driver, release, has_settings=release != "8587be2")  # whose backups held none


@pytest.mark.parametrize("release", ["8587be2", "00646a2"])
def test_a_releases_backup_adds_nothing_to_the_folder_that_it_was_made_from(drive, tmp_path, release):
    driver = drive(folder=copy_of(release, tmp_path))
    driver.drop(RELEASED / release / "backup.json")
    (suggested,) = [key for key, item in driver.items.items() if "Most likely" in item.label]
    driver.press(suggested, "restore")
    driver.settle()
    assert_whole(driver, release)


def test_an_old_tally_is_never_against_another_devices_first_player(drive):
    driver = drive(name="Cy", **QUIET)
    play(driver, 1)
    restore(driver, RELEASED / "00646a2" / "backup.json", "who-new")
    household = driver.app.household
    cy, ann, ben = (player.id for player in household.players())
    become(driver, ben)
    assert (tally(household, ann), tally(household, cy)) == ((1, 2), (0, 0))


def test_an_old_tally_comes_back_with_a_first_player_who_was_removed(drive, tmp_path, no_desktop):
    driver = drive(folder=copy_of("00646a2", tmp_path))
    backup = back_up(driver, no_desktop)
    ann = driver.app.household.named("Ann").id
    remove(driver, ann)
    add_player(driver, "Cy")
    restore(driver, backup, "who-new")
    assert tally(driver.app.household, ann) == (1, 2)


def test_an_upgrade_that_is_killed_after_any_write_loses_nothing(tmp_path, drive, monkeypatch):
    folder, stops, write = copy_of("00646a2", tmp_path), [], Store._write_unsaved
    with monkeypatch.context() as patch:

        def watched(store):
            original = store._files.write

            def and_stop(*arguments):
                is_written = original(*arguments)
                stops.append(shutil.copytree(folder, tmp_path / f"stop-{len(stops)}"))
                return is_written

            store._files.write = and_stop
            try:
                return write(store)
            finally:
                store._files.write = original

        patch.setattr(Store, "_write_unsaved", watched)
        Household(folder).store.close()
    assert len(stops) >= 8
    for stop in stops:
        assert_whole(drive(folder=stop), "00646a2")


def unordered(value):
    if isinstance(value, list):
        return sorted(map(repr, map(unordered, value)))
    return {name: unordered(part) for name, part in value.items()} if isinstance(value, dict) else value


def test_todays_formats_are_read_and_written_as_they_were_pinned(drive, tmp_path):
    pinned = FIXTURES / "version-4"
    for format_, name in ((SETTINGS, "settings.json"), (RECORDS, "records.json")):
        for data in map(Path.read_bytes, pinned.rglob(name)):
            assert unordered(json.loads(format_.encode(format_.decode(data)))) == unordered(json.loads(data))
    backup = read_backup(data := (pinned / "backup.json").read_bytes())
    again = encode_backup(backup.made, [it.packed() for it in backup.people], backup.layouts, backup.pictures)
    assert [unordered(it) for it in json.loads(again)["players"]] == [
        unordered(it) for it in json.loads(data)["players"]
    ]
    assert json.loads(again) | {"players": 0} == json.loads(data) | {"players": 0}

    driver = drive(folder=Path(shutil.copytree(pinned / "data", tmp_path / "pinned")))
    household = driver.app.household
    assert not transaction.is_unfinished(driver.folder) and day_of_last_restore(household) == driver.date
    assert (wins(driver), len(household.roster.aliases), len(household.roster.drawings)) == (
        {"Cy": 1, "Annie": 5, "Ben": 1},
        0,
        1,
    )
    assert [path.suffix for path in map(household.pictures.path_of, sorted(household.pictures.sets))].count(".jpg") == 1
    driver.press("settings", "undo-restore", "answer-1")
    driver.settle()
    assert wins(driver) == {"Cy": 1}
