"""The Journey and the goals, through the real input queue."""

import shutil

import pygame
import pytest

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.play.commands import Pick
from game.play.journey.progress import next_stops, postcards
from game.play.journey.stops import MatchStop, stop_numbered, stops
from game.scenes import places
from game.storage.profile import Profile
from game.storage.world_save import action_named
from tools.tour import finish_match

FIRST_OF = {"clear": 1, "gold": 3, "combo": 4, "fork": 5, "veil": 6, "hourglass": 10}


def enter(driver, place):
    driver.app.go(place)
    if driver.screen == "question":
        driver.press("answer-0")
    driver.wait(0.5)


def closing(driver):
    driver.wait(1.5)
    return driver.screen


def stuck_line(stop):
    """Moves after which no pair is left, and the goal has not been reached."""
    gold, seen, paths = stop.terms.get("gold"), set(), [(stop.position, ())]
    while paths and len(seen) < 2000:
        position, line = paths.pop()
        if position.is_stuck:
            return line
        for move in position.legal_moves:
            if gold not in move and (after := position.without(move)).left not in seen:
                seen.add(after.left)
                paths.append((after, (*line, move)))
    return None


@pytest.mark.usefixtures("undrawn")
def test_from_the_first_stop_to_the_last_postcard(drive):
    driver = drive((412, 915), less_motion=True, guides_offered=tuple(f"goal-{goal}" for goal in FIRST_OF))
    driver.press("journey", "next-stop")
    for stop in stops():
        if isinstance(stop, MatchStop):
            choices = map(action_named, stop.line.split())
            finish_match(driver, lambda _view, choices=choices: next(choices))
        else:
            for tile in sum(stop.line, ()):
                driver.scene.play.apply(Pick(tile))
            while driver.screen == "puzzle":
                driver.wait(0.1)
        assert (driver.screen == "arrival") == (stop.number % 8 == 0)
        if driver.screen == "arrival":
            assert "A postcard from" in driver.text
            driver.tap(driver.app.area.center)
            assert ("home again" if stop.number == 144 else "Next country") in driver.text
            driver.press("continue")
        assert driver.app.profile.records.stars[stop.number] == 0b111
        driver.press("next" if stop.number < 144 else "map")
    driver.press("postcard", "table-picture")
    driver.reopen()
    assert driver.app.look.theme.picture == "cl"
    assert len(postcards(driver.app.profile.records)) == 18
    assert "next-stop" not in driver.buttons


def resume_if_timed(driver, goal):
    """A clock that counts waits for the player."""
    assert (driver.screen == "pause") == (goal in ("hourglass", "combo"))
    if driver.screen == "pause":
        driver.press("resume")


@pytest.mark.parametrize("goal", FIRST_OF)
def test_each_goal_is_won_across_a_restart_and_then_lost(drive, goal):
    driver, stop = drive(), stop_numbered(FIRST_OF[goal])
    enter(driver, places.Stop(stop.number))
    driver.take(*stop.line[:2])
    ledger = dict(driver.scene.play.game.ledger)
    driver.reopen()
    driver.press(f"continue-stop-{stop.game}-{stop.number}")
    resume_if_timed(driver, goal)
    driver.wait(0.5)
    assert (driver.scene.play.goal.id, driver.scene.play.game.ledger) == (goal, ledger)
    driver.take(*stop.line[2:])
    assert closing(driver) == "win"
    assert driver.app.profile.records.stars == {stop.number: 0b111}

    losable = next(it for it in stops()[stop.number + 8 :] if getattr(it, "goal", "") == goal and stuck_line(it))
    line = stuck_line(losable)
    enter(driver, places.Stop(losable.number))
    driver.take(*line[:1])
    driver.reopen()
    enter(driver, places.Stop(losable.number))
    resume_if_timed(driver, goal)
    if goal == "hourglass":
        driver.wait(0.1)
        driver.tick(70)
        assert closing(driver) == "loss"
        assert not driver.app.profile.has_save(f"stop-{losable.game}-{losable.number}")
    else:
        driver.take(*line[1:])
        assert "No moves left." in driver.text
        assert ("prompt-shuffle" in driver.buttons) == (goal not in ("gold", "fork"))
    assert losable.number not in driver.app.profile.records.stars


def test_a_hint_and_an_undo_each_cost_their_star_until_the_stop_is_played_again(drive):
    driver, stop = drive(), stop_numbered(5)
    enter(driver, places.Stop(5))
    driver.take(stop.line[0])
    driver.press("undo", "hint")
    driver.settle()
    driver.take(*stop.line)
    assert (closing(driver), driver.app.profile.records.stars) == ("win", {5: 0b001})
    driver.press("again")
    driver.wait(0.5)
    driver.take(*stop.line)
    assert driver.app.profile.records.stars == {5: 0b111}


def test_the_key_for_the_next_deal_does_nothing_once_no_stop_is_left(drive):
    driver = drive()
    driver.app.profile.record(lambda records: records.stars.update({stop.number: 1 for stop in stops()}))
    enter(driver, places.Stop(5))
    driver.take(*stop_numbered(5).line)
    assert closing(driver) == "win"
    driver.key(pygame.K_n)
    assert driver.screen == "win"


def test_the_next_three_stops_are_open_and_no_more(drive):
    driver = drive()
    driver.app.profile.record(lambda records: records.stars.update({1: 1, 3: 1}))
    assert next_stops(driver.app.profile.records) == [2, 4, 5]
    driver.scene.refresh()
    driver.press("journey", "stop-6")
    assert "disabled" in driver.items["play"].state
    driver.press("cancel", "stop-5", "play")
    assert "Find the safe pair" in driver.text


def test_pausing_looking_away_or_a_kill_gains_a_timed_game_nothing(drive, tmp_path):
    driver = drive()
    enter(driver, places.Deal(shipped("hill"), None, 2, "hourglass"))
    play = driver.scene.play
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.tick()
    assert {item.label.partition(",")[0] for item in driver.items.values() if item.role == "tile"} == {"Face down"}
    driver.post(pygame.WINDOWFOCUSGAINED)
    for _ in range(9):
        driver.wait(0.7)
        driver.app.household.store.flush()
        shutil.copytree(driver.folder, tmp_path / "killed", dirs_exist_ok=True)
        killed = Profile(tmp_path / "killed")
        assert play.seconds <= killed.load("solitaire").session.clock.banked <= play.seconds + 2
        killed.close()
    assert not play.can_review
    driver.take(deal(play.board, 2).line[0])
    driver.key(pygame.K_z)
    assert play.position.count == 34


def test_no_combo_score_is_farmed_by_undoing(drive):
    driver, line = drive(), deal(shipped("hill").board(), 2).line
    enter(driver, places.Deal(shipped("hill"), None, 2, "combo"))
    driver.take(*line[:3])
    assert "Score: 60, next ×4" in driver.text
    driver.press("undo", "undo")
    driver.take(*line[1:3])
    assert "Score: 60, next ×1" in driver.text
    driver.take(*line[3:5])
    driver.wait(7)
    assert "Score: 90, next ×1" in driver.text
    driver.take(*line[5:])
    records = driver.app.profile.records
    assert (records.boards, records.goals["combo"][shipped("hill").board().key].best) == ({}, 850)


def test_a_veil_shows_and_names_only_free_tiles(drive):
    driver = drive()
    enter(driver, places.Deal(shipped("hill"), None, 2, "veil"))
    tiles = [item for item in driver.items.values() if item.role == "tile"]
    assert {("free" in item.state, item.label.startswith("Face down")) for item in tiles} == {
        (True, False),
        (False, True),
    }
