"""Every game that was played is in Records, under a true name, and counts for what its words say."""

import re
from dataclasses import replace
from datetime import date, timedelta
from math import inf

import pygame
import pytest

from game.dealing.deals import daily_number
from game.dealing.problems import compose
from game.layouts.codes import Code, Run, read_code
from game.layouts.drawing import Drawing
from game.layouts.drawn import new_path, store_drawing
from game.layouts.layout import Layout
from game.layouts.shipped import shipped
from game.layouts.specials import special_key, special_of
from game.play import life
from game.play.achievements import earned
from game.play.journey.stops import stop_numbered
from game.play.purpose import GameRequest, Lesson, Purpose
from game.play.purposes.daily import Daily, Special
from game.play.purposes.problem import AtProblem
from game.play.purposes.race import Racing, RacingAPosition, RacingASpecial, request_for
from game.play.purposes.stop import AtStop, Relaxed
from game.play.purposes.table import PURPOSES
from game.play.purposes.trial import Trial
from game.play.purposes.turns import InTurns
from game.scenes import places, starting
from game.solver.search import never_stop, solve
from game.storage.ladder import Ladder
from game.storage.match_records import end_short_hand, win_match
from game.storage.records import Records
from game.storage.slot import SPECIAL
from game.system.desktop import clipboard
from tests.households import QUIET, add_player, become, play, rename
from tools.driver import play_layout, play_world
from tools.tour import careless_line, finish_match, play_at_once

DAY = date(2027, 1, 19)  # whose special has gravity
HILL = GameRequest("solitaire", number=2, layout=shipped("hill"))
RUN = (Run("Eve", 300),)
ORDERS = {
    Purpose: lambda: HILL,
    Daily: lambda: Daily(DAY).request("shisen"),
    Special: lambda: Special(DAY).request(),
    AtProblem: lambda: AtProblem(1, 1).request().preparation(never_stop),
    Relaxed: lambda: Relaxed(17).request(),
    AtStop: lambda: AtStop(1).request(),
    Lesson: lambda: GameRequest("world", Lesson(), 1283),
    Racing: lambda: request_for(Code("solitaire", "hill", number=2, runs=RUN), DAY),
    RacingASpecial: lambda: request_for(specials_code(), DAY),
    RacingAPosition: lambda: request_for(Code("solitaire", stop=1, runs=RUN), DAY),
    InTurns: lambda: replace(HILL, purpose=InTurns(), goal="turns"),
    Trial: lambda: replace(HILL, purpose=Trial()),
}


def specials_code():
    special = special_of(DAY)
    return replace(Code.of_board(special.layout), number=daily_number(DAY), fall=special.fall, day=DAY, runs=RUN)


@pytest.fixture
def driver(drive):
    driver = drive(**QUIET)
    driver.date = DAY
    return driver


@pytest.fixture
def copied(monkeypatch):
    texts = []
    monkeypatch.setattr(clipboard, "copy_text", lambda text: texts.append(text) or True)
    return texts


def win(driver):
    play_at_once(driver, solve(driver.scene.play.position))
    driver.wait(1)


def whole_text(driver):
    return "\n".join(item.label for item in driver.app.describe_beyond(inf).items)


def records_text(driver, *keys):
    driver.app.return_to(None)
    driver.press("records", *keys)
    for _look in range(2):
        driver.wait(0.1)
        driver.settle()
    return whole_text(driver)


@pytest.mark.parametrize("purpose", PURPOSES, ids=lambda purpose: purpose.__name__)
def test_records_accounts_for_every_game_in_last_games(driver, purpose):
    order = ORDERS[purpose]()
    assert type(order.purpose) is purpose
    for is_finished in (False, True):
        starting.start(driver.app, order)
        if order.game != "world":
            play_at_once(driver, solve(driver.scene.play.position)[: None if is_finished else 1])
    history = driver.app.profile.records.history
    assert len(history) == (2 if purpose.is_counted else 0)
    shown = records_text(driver, "tab-puzzles")
    figures = [tuple(map(int, found)) for found in re.findall(r"Played (\d+), won (\d+)", shown)]
    assert figures == ([(2, sum(past.won for past in history))] if history else [])
    assert "\nMore\n" not in shown, "a purpose with a standing key of its own needs a title for it"


def names_earned(records):
    return {achievement.name for achievement in earned(records)}


def test_specials_and_problems_count_for_achievements(driver):
    for day in range(9):
        driver.app.profile.record(lambda records, day=day: records.days.clear(SPECIAL, DAY + timedelta(day)))
    assert names_earned(driver.app.profile.records) & {"Windfall", "Sightseer"} == {"Windfall"}
    starting.start(driver.app, ORDERS[AtProblem]())
    win(driver)
    assert "Sightseer" in names_earned(driver.app.profile.records)


def test_a_specials_key_has_its_game_and_fall():
    for day in (DAY + timedelta(days) for days in range(14)):
        special = special_of(day)
        assert (special_key(day).game, special_key(day).fall) == (special.layout.game, special.fall)


def test_a_short_trip_counts_for_achievements():
    records = Records()
    win_match(records, "id", "short-normal")
    end_short_hand(records, "id 1", ("riichi",), 15, False, ["jp"])
    assert {"A match for Hazel", "A fine hand"} <= names_earned(records) and records.passport == {"jp"}


def test_play_at_a_stop_is_timed_even_after_relaxed(driver):
    driver.app.go(places.Play(Relaxed(17).request()))
    driver.app.go(places.Stop(17))
    while driver.screen == "question":
        driver.press("answer-0")
    assert driver.scene.play.goal.is_timed


def test_a_level_that_is_set_in_mid_problem_stands(driver):
    driver.press("problems")
    driver.settle()
    driver.take(compose(1, 1).line[0])
    driver.press("menu", "level", "level-7", "play")
    driver.settle()
    driver.press(*{"answer-1"} & set(driver.buttons))
    assert driver.scene.play.purpose.level == 7
    starting.start(driver.app, ORDERS[AtProblem]())  # which gives the first one up, if that has not happened
    assert driver.app.profile.records.ladder.level == 7 and driver.app.profile.records.ladder.has_tried(1, 1)


def test_a_wrong_date_holds_no_problem_back():
    ladder = Ladder()
    ladder.note(DAY + timedelta(365), 1, 1, True)
    ladder.note(DAY, 1, 2, False)
    assert [ladder.next_problem(DAY + timedelta(days)) for days in (2, 3)] == [(1, 3), (1, 2)]


def test_a_streak_in_danger_says_so_and_a_late_win_claims_none(driver):
    for back in range(2, 7):
        driver.app.profile.record(lambda records, back=back: records.days.clear("shisen", DAY - timedelta(back)))
    for back, remark in ((0, "Win yesterday's to keep your streak."), (1, "7 days in a row"), (20, None)):
        driver.app.go(places.Daily("shisen", DAY - timedelta(back)))
        win(driver)
        assert getattr(driver.items.get("remark"), "label", None) == remark


def daily_race():
    return Code("shisen", "medium", number=daily_number(DAY), day=DAY, runs=RUN).text


def test_a_day_that_is_begun_and_then_raced_is_one_game_and_says_played_before(driver, copied):
    driver.app.go(places.Daily("shisen"))
    play_at_once(driver, solve(driver.scene.play.position)[:5])
    driver.app.go(places.Message(daily_race()))
    driver.press("play", "answer-1")
    assert driver.app.profile.saved_slots() == ["race-shisen"]
    driver.app.go(places.Daily("shisen"))
    assert driver.scene.play.game.slot == "race-shisen"
    line = solve(driver.scene.play.position)
    win(driver)
    driver.app.return_to(None)
    for key in ("calendar", "daily-shisen"):
        assert "Played before" in driver.items[key].label
        driver.press(key)
    assert "Played before" in driver.text
    driver.press("copy")
    assert [run.name for run in read_code(copied[0]).runs] == ["", "Eve"], "it is the answer"
    driver.press("review")
    assert driver.scene.past[1] == driver.scene.past[0].without(line[0])


def test_a_restart_gives_the_attempt_up_as_any_other_way_out_does(driver):
    play_layout(driver.app, shipped("hill"), 2)
    play_at_once(driver, careless_line("hill", 2))
    driver.press("restart", "answer-1")
    win(driver)
    assert "Played 2, won 1" in records_text(driver)
    assert [past.won for past in driver.app.profile.records.history] == [False, True]


def test_records_give_a_board_its_present_name_and_a_shipped_board_its_own(driver):
    own = Drawing.of(Layout("solitaire", shipped("hill").slots[:10], ""), "My board")
    store_drawing(own, path := new_path(driver.app.shelf.folder))
    for layout in (own.layout(), Drawing.of(shipped("small"), "Copy of Small").layout()):
        play_layout(driver.app, layout, 1)
        win(driver)
    store_drawing(replace(own, name="Garden"), path)
    shown = records_text(driver)
    assert "Garden" in shown and "Small" in shown and "My board" not in shown and "Copy of" not in shown
    assert "Garden" in records_text(driver, "tab-games")


def test_a_fall_is_named_as_it_is_seen_on_every_screen(drive, copied):
    driver = drive((390, 844), **QUIET)
    play_layout(driver.app, shipped("large"), 1, "up")
    driver.take(driver.scene.play.position.legal_moves[0])
    driver.app.return_to(None)
    assert "(Right)" in driver.text and "(Right)" in records_text(driver)
    driver.app.go(places.Board(shipped("large"), "inward", after_a_game=True))
    driver.press("options", "gravity")
    assert driver.scene.form.buttons["fall-inward"].icon_name == "fall-inward-turned"
    driver.press("fall-up", "options", "more", "share")
    assert "(Right)" in copied[0]


def test_a_shared_board_opens_as_the_sender_had_it(driver, drive, tmp_path, copied):
    driver.app.go(places.Board(shipped("small")))
    driver.press("options", "gravity", "fall-left", "goal-combo", "options", "more", "share")
    friend = drive(folder=tmp_path / "friend", guides_offered=("goal-combo",))
    friend.app.go(places.Message(copied[0]))
    friend.press("play")
    assert (friend.scene.play.board.fall, friend.scene.play.game.goal) == ("left", "combo")


@pytest.mark.parametrize("key", ["keep", "favourite"])
def test_a_sent_board_can_be_kept_after_a_game_and_only_once(driver, key):
    def look():
        for _look in range(3):
            driver.wait(0.1)
            driver.settle()

    code = Code("solitaire", places=shipped("hill").slots[:10], title="From Eve")
    driver.app.go(places.Message(code.text))
    driver.press("play")
    win(driver)
    driver.press("new")
    look()
    driver.press(*([] if key == "keep" else ["more"]), key)
    driver.app.go(places.Message(code.text))
    look()
    assert "keep" not in driver.buttons and len(list(driver.app.shelf.folder.glob("drawn/*.tmx"))) == 1


def test_records_open_on_the_short_trip_and_a_rematch_is_against_the_same_sparrow(driver):
    code = Code("world", number=5, opponent="hard", renchan_once=True, is_short=True, runs=RUN)
    driver.app.go(places.Message(code.text))
    assert "Sage · Hard · Short trip" in driver.text
    driver.press("play")
    finish_match(driver)
    driver.press("new")
    assert (driver.scene.play.game.level, driver.scene.play.match.is_short) == ("hard", True)
    shown = records_text(driver)
    assert "Short trip" in shown and "Sage · Hard\n1\n" in shown and "Full match" not in shown


def test_today_follows_the_month_and_shows_a_specials_result(driver):
    driver.press("calendar", "daily-special")
    driver.clock += 83
    win(driver)
    driver.press("calendar")
    assert "1:23" in driver.items[DAY.isoformat()].label
    driver.press("2027-01-18")
    assert "Today's special" not in driver.text
    driver.press(DAY.isoformat())
    driver.date = date(2027, 2, 1)
    driver.tick()
    assert "February 2027" in driver.text


def test_a_reload_during_a_postcard_still_shows_the_result(driver):
    driver.app.profile.record(lambda records: records.stars.update(dict.fromkeys(range(1, 8), 1)))
    driver.app.change_settings(guides_offered=(f"goal-{stop_numbered(8).goal}",))
    driver.app.go(places.Stop(8))
    play_at_once(driver, stop_numbered(8).line)
    driver.wait(1)
    assert driver.screen == "arrival"
    driver.reopen()
    assert driver.screen == "win"


def test_a_race_follows_a_housemates_sparrow_and_name(driver):
    play(driver, 2)
    ann, ben = driver.app.profile.id, add_player(driver, "Ben")
    driver.app.profile.change_settings(sparrow=5)
    become(driver, ben)
    play(driver, 3, 1)
    driver.app.return_to(None)
    driver.press("records", f"clear-{shipped('hill').board().key}", f"race-{ann}")
    assert driver.scene._keeper.rivals_sparrow == 5
    rename(driver, ann, "Annie")
    driver.app.go(places.Saved("race-solitaire"))
    assert "Annie" in driver.items["race"].label


def test_with_the_coach_a_phone_still_says_to_tap_again(drive):
    driver = drive((390, 844), coach=True)
    play_world(driver.app, 5)
    driver.await_choice()
    driver.settle()
    driver.clock += 1
    driver.tap(driver.scene.held[0][1].center)
    assert "again to discard" in driver.items["prompt"].label


def test_back_in_a_trial_leads_to_the_editor(driver):
    driver.app.go(places.Editor("solitaire", copy_of=shipped("hill")))
    driver.settle()
    driver.press("try")
    driver.key(pygame.K_ESCAPE)
    assert driver.screen == "editor"


def test_a_game_keeps_its_purpose_and_never_reads_it_back(driver, monkeypatch):
    request = ORDERS[AtStop]()
    monkeypatch.setattr(AtStop, "read", None)
    starting.start(driver.app, request)
    assert driver.scene.play.game.purpose is request.purpose
    play_at_once(driver, solve(driver.scene.play.position)[:2])
    assert life.status_of(driver.scene.play.game).purpose is request.purpose
