"""Restore: who is who, the plan, all or nothing, and Undo."""

import os
import shutil
from dataclasses import replace
from datetime import timedelta
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from game.backups.undoing import forget_an_old_restore
from game.layouts.drawing import Drawing
from game.layouts.drawn import drawing_in, new_path, store_drawing
from game.layouts.shipped import shipped
from game.play.purposes.turns import tally
from game.scenes import places
from game.storage import paths
from game.storage.backup import read_backup
from game.storage.household import Household
from game.storage.pictures import StoredSet
from tests import pictures
from tests.households import (
    QUIET,
    add_player,
    back_up,
    become,
    files_in,
    full_disk,
    play,
    remove,
    rename,
    restore,
    take_turns,
    wins,
)


@pytest.fixture
def device(drive, tmp_path):
    return lambda place, **settings: drive((640, 480), folder=tmp_path / place, **QUIET | settings)


@pytest.fixture
def tablet(device):
    """Ann has won once and Ben twice. Ben is three pairs into another game, and Ann is playing."""
    driver = device("tablet")
    play(driver, 1)
    driver.ann, driver.ben = driver.app.household.playing, add_player(driver, "Ben")
    become(driver, driver.ben)
    driver.app.change_settings(theme="night", **QUIET)
    play(driver, 2)
    play(driver, 3)
    play(driver, 4, 3)
    become(driver, driver.ann)
    return driver


def test_a_nameless_player_is_asked_which_they_are_and_only_once(tablet, device, no_desktop):
    phone = device("phone")
    play(phone, 9)
    phone.drop(backup := back_up(tablet, no_desktop))
    assert "Which of these are you?" in phone.text and "Most likely" not in phone.text
    phone.press(f"who-{tablet.ben}")
    assert "Ann\nNew player · Wins added: 1" in phone.text and "Ben\nWins added: 2" in phone.text
    phone.press("restore")
    phone.settle()
    assert wins(phone) == {"Ben": 3, "Ann": 1}
    phone.reopen()
    restore(phone, backup)
    restore(tablet, back_up(phone, no_desktop))
    assert wins(tablet) == wins(phone) == {"Ben": 3, "Ann": 1}


def test_a_namesake_is_only_suggested_and_may_stay_someone_else(tablet, device, no_desktop):
    other = device("other")
    other_ben = add_player(other, "Ben", own_name="Cy")
    other.drop(back_up(tablet, no_desktop))
    other.press("who-new")
    assert "Who is Ben" in other.text and "Most likely" in other.items[f"who-{other_ben}"].label
    other.press("who-new", "restore")
    other.settle()
    assert wins(other) == {"Cy": 0, "Ben": 0, "Ann": 1, "Ben 2": 2}


def test_a_backup_of_an_unplayed_device_ties_its_later_player_to_nobody(tablet, device, no_desktop):
    phone = device("phone")
    restore(tablet, back_up(phone, no_desktop))
    play(phone, 9)
    restore(tablet, back_up(phone, no_desktop), "who-new")
    assert wins(tablet) == {"Ann": 1, "Ben": 2, "": 1}


def test_nothing_changes_until_the_plan_is_accepted(tablet, device, no_desktop):
    phone = device("phone")
    play(phone, 9)
    backup = back_up(tablet, no_desktop)
    phone.app.return_to(None)
    phone.app.household.store.flush()
    before = files_in(phone.folder)
    phone.drop(backup)
    phone.press(f"who-{tablet.ben}", "cancel", "who-new", "cancel", "cancel")
    phone.app.household.store.flush()
    assert (phone.screen, files_in(phone.folder), wins(phone)) == ("home", before, {"": 1})


def test_a_player_who_is_not_playing_gets_their_further_game_and_their_settings(tablet, device, no_desktop):
    phone = device("phone")
    restore(phone, back_up(tablet, no_desktop))
    assert phone.screen == "players"
    phone.press(f"player-{tablet.ben}", "continue-solitaire")
    phone.take(*[phone.scene.play.position.legal_moves[0]])
    phone.app.change_settings(markers=True)
    tablet.drop(back_up(phone, no_desktop))
    assert "further on is kept" in "".join(item.label for item in tablet.app.describe_beyond(9).items)
    tablet.press(f"take-{tablet.ben}-settings", "restore")
    tablet.settle()
    tablet.reopen()
    ben = tablet.app.household.profile_of(tablet.ben)
    assert (tablet.app.profile.id, ben.load("solitaire").session.index, ben.settings.markers) == (tablet.ann, 4, True)


def test_a_tally_a_save_and_a_new_name_follow_the_person(tablet, device, no_desktop):
    become(tablet, tablet.ben)
    take_turns(tablet, tablet.ann)
    take_turns(tablet, tablet.ann, 3)
    score = tally(tablet.app.household, tablet.ann)
    phone = device("phone", name="Cy")
    restore(phone, back_up(tablet, no_desktop), "who-new")
    rename(tablet, tablet.ann, "Annie")
    restore(phone, back_up(tablet, no_desktop))
    cy = phone.app.household.playing
    become(phone, tablet.ben)
    assert (tally(phone.app.household, tablet.ann), tally(phone.app.household, cy)) == (score, (0, 0)) != ((0, 0),) * 2
    phone.app.go(places.Saved("turns-solitaire"))
    assert "Annie" in phone.items["counts"].label


def test_a_full_household_says_whom_it_leaves_out(tablet, device, no_desktop):
    full = device("full", name="Cy")
    for number in range(6):
        full.app.household.add(f"Guest {number}")
    full.drop(back_up(tablet, no_desktop))
    full.press("who-new", "who-new")
    assert "left out: Ben" in "".join(item.label for item in full.app.describe_beyond(9).items)
    full.press("restore")
    full.settle()
    assert len(wins(full)) == 8 and wins(full)["Ann"] == 1


def test_on_a_full_disk_nothing_is_restored_and_nothing_held_is_dropped(tablet, device, no_desktop):
    backup, phone = back_up(tablet, no_desktop), device("phone", name="Cy")
    phone.app.household.store.flush()
    with full_disk(phone.folder):
        restore(phone, backup, "who-new")
        assert "Nothing was changed" in phone.text and wins(phone) == {"Cy": 0}
        cy, dee = phone.app.household.playing, add_player(phone, "Dee")
        assert "nothing of theirs is saved" in phone.text
        play(phone, 1)
        become(phone, dee)
        become(phone, cy)
        restore(phone, backup, "who-new", "who-new")
        assert "disk is full" in phone.text and "Nothing was changed" in phone.text
    phone.reopen()
    assert wins(phone) == {"Cy": 1, "Dee": 0}


def test_a_restore_that_is_killed_after_any_file_operation_is_whole_or_not_at_all(
    tablet, device, no_desktop, tmp_path, monkeypatch
):
    tablet.app.household.pictures.add(pictures.good()["plain.jpg"])
    backup, phone = back_up(tablet, no_desktop), device("phone", name="Cy")
    phone.drop(backup)
    phone.press("who-new")
    phone.app.household.store.flush()
    stops = []

    def watched(operation):
        def run(*arguments, **options):
            operation(*arguments, **options)
            stops.append(shutil.copytree(phone.folder, tmp_path / f"stop-{len(stops)}"))

        return run

    with monkeypatch.context() as patch:
        for name in ("fsync", "replace", "rename"):
            patch.setattr(os, name, watched(getattr(os, name)))
        phone.press("restore")
        phone.settle()
        phone.app.household.store.flush()
    outcomes = []
    for stop in stops:
        household = Household(stop)
        people = [(it.settings.name, it.records.wins, len(it.games())) for it in household.profiles()]
        outcomes.append((people, len(household.pictures.tables)))
        household.store.close()
    before, after = ([("Cy", 0, 0)], 0), ([("Cy", 0, 0), ("Ann", 1, 0), ("Ben", 2, 1)], 1)
    assert outcomes == [before] * outcomes.count(before) + [after] * outcomes.count(after)
    assert min(outcomes.count(before), outcomes.count(after)) > 5


def undo(driver):
    driver.app.return_to(None)
    driver.press("settings", "undo-restore", "answer-1")
    driver.settle()


def test_undo_takes_out_a_wrong_answer_and_keeps_what_was_played_since(tablet, device, no_desktop):
    tablet.app.household.pictures.add(pictures.good()["plain.jpg"])
    backup, phone = back_up(tablet, no_desktop), device("phone")
    play(phone, 9)
    play(phone, 10, 2)
    restore(phone, backup, f"who-{tablet.ben}", f"take-{tablet.ben}-solitaire", f"take-{tablet.ben}-settings")
    assert (wins(phone), phone.app.settings.theme) == ({"Ben": 3, "Ann": 1}, "night")
    phone.app.go(places.Stop(1))
    phone.take(phone.scene.play.position.legal_moves[0])
    phone.reopen()
    undo(phone)
    phone.reopen()
    profile = phone.app.profile
    assert (wins(phone), profile.settings.theme, profile.load("solitaire").number) == ({"": 1}, "jade", 10)
    assert profile.records.boards["journey"].played == 1 and profile.has_save("stop-solitaire-1")
    assert not phone.app.household.pictures.tables and not any(it.startswith("undo") for it in files_in(phone.folder))
    restore(phone, backup, f"who-{tablet.ann}")
    assert wins(phone) == {"Ann": 2, "Ben": 2}


def test_undo_keeps_a_new_player_who_has_played_since_and_lapses_after_thirty_days(tablet, device, no_desktop):
    backup, phone = back_up(tablet, no_desktop), device("phone", name="Cy")
    restore(phone, backup, "who-new")
    become(phone, tablet.ann)
    play(phone, 8)
    undo(phone)
    assert wins(phone) == {"Cy": 0, "Ann": 2}
    restore(phone, backup, "who-new")
    for days, is_offered in ((30, True), (31, False)):
        forget_an_old_restore(phone.app.household, phone.date + timedelta(days))
        phone.app.return_to(None)
        phone.press("settings")
        assert ("undo-restore" in phone.buttons) == is_offered


@pytest.mark.parametrize(("content", "cause"), [(b"{", "damaged"), (b'{"version": 99}', "newer release")])
@pytest.mark.parametrize("file", ["records", "household"])
def test_trouble_with_anyones_file_is_told_and_back_up_says_what_it_lacks(tablet, no_desktop, file, content, cause):
    tablet.app.close()
    path = tablet.folder / (paths.records_of(tablet.ben) if file == "records" else paths.ROSTER)
    path.write_bytes(content)
    path.with_suffix(".bak").unlink(missing_ok=True)
    tablet.reopen()
    tablet.wait(1)
    assert cause in tablet.items["notice"].label and ("Ben" in tablet.items["notice"].label) == (file == "records")
    backup = back_up(tablet, no_desktop)
    assert sorted(person.name for person in read_backup(backup.read_bytes()).people) == ["Ann", "Ben"]
    assert "lacks" in tablet.items["question"].label and path.name in tablet.items["question"].label


def test_a_restore_never_writes_over_a_file_from_a_newer_release(tablet, no_desktop):
    backup = back_up(tablet, no_desktop)
    tablet.app.close()
    (path := tablet.folder / paths.records_of(tablet.ben)).write_bytes(b'{"version": 99}')
    tablet.reopen()
    restore(tablet, backup)
    assert "Nothing was changed" in tablet.text and path.read_bytes() == b'{"version": 99}'


def test_a_damaged_picture_is_repaired(device, no_desktop):
    driver = device("one")
    folder = driver.app.household.pictures
    names = [folder.add(pictures.good()["plain.jpg"], about) for about in (None, StoredSet(("Rex",)))]
    backup, whole = back_up(driver, no_desktop), files_in(folder.folder)
    for name in names:
        folder.path_of(name).write_bytes(b"rubbish")
    restore(driver, backup)
    assert files_in(folder.folder) == whole


def test_a_drawn_board_stays_one_board_and_its_later_version_wins(device, no_desktop):
    here, there = device("here"), device("there")
    drawing, path = Drawing.of(shipped("hill"), ""), new_path(here.app.shelf.folder)

    def name_on(driver):
        (file,) = driver.app.shelf.folder.rglob("*.tmx")
        return drawing_in(file, driver.app.shelf.folder).name

    backups = []
    for name in ("One", "Two", "Three"):
        store_drawing(replace(drawing, name=name), path)
        backups.append(back_up(here, no_desktop))
        restore(there, backups[-1])
        assert name_on(there) == name
    restore(there, backups[0])
    assert name_on(there) == "Three"
    store_drawing(replace(drawing, name="Mine"), there.app.shelf.folder / "drawn" / path.name)
    store_drawing(replace(drawing, name="Four"), path)
    restore(there, backup := back_up(here, no_desktop))
    assert name_on(there) == "Mine"
    restore(there, backup, f"take-drawn/{path.name}")
    assert name_on(there) == "Four"


def test_photo_sets_of_format_1_are_compressed_to_fit_and_what_still_does_not_is_named(device, no_desktop, monkeypatch):
    here, there = device("here"), device("there")
    (folder := here.folder / "pictures").mkdir()
    for number in range(3):
        noise = Image.frombytes("RGB", (60, 80), Random(number).randbytes(60 * 80 * 3)).resize((240, 320))
        noise.save(file := BytesIO(), "PNG")
        (folder / f"set-{number:012}.png").write_bytes(file.getvalue())
        (folder / f"set-{number:012}.json").write_text('{"version": 1, "names": ["Rex"]}')
    here.reopen()
    monkeypatch.setattr("game.backups.making.MOST_BACKUP_BYTES", 2 * len(file.getvalue()))
    restore(there, back_up(here, no_desktop))
    assert (
        "left out" not in here.text
        and there.app.household.pictures.sets.keys() == here.app.household.pictures.sets.keys()
    )
    monkeypatch.setattr("game.backups.making.MOST_BACKUP_BYTES", 20_000)
    back_up(here, no_desktop)
    assert "left out: Your photos 1, Your photos 2, Your photos 3" in here.text


def test_removing_a_player_leaves_nothing_of_theirs_behind(tablet, no_desktop):
    restore(tablet, back_up(tablet, no_desktop))
    remove(tablet, tablet.ben)
    tablet.reopen()
    assert not any(tablet.ben in name for name in files_in(tablet.folder)) and wins(tablet) == {"Ann": 1}
