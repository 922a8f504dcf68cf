"""What surrounds a game: midnight, replays, goals' own results, Relaxed, and reloads at awkward moments."""

from datetime import timedelta

import pytest

from game.dealing.deals import daily_number, deal
from game.layouts.codes import read_code
from game.layouts.shipped import shipped
from game.page.links import follow_link
from game.play.journey.progress import next_stops
from game.play.journey.stops import stop_numbered
from game.scenes import places
from game.solver.search import solve
from game.storage.match_records import end_match
from game.system.desktop import clipboard
from game.system.desktop.devices import DesktopDevices
from tools.driver import play_layout, play_world
from tools.tour import play_at_once

HILL = shipped("hill")


@pytest.fixture
def driver(drive):
    return drive(guides_offered=("solitaire", "goal-hourglass", "goal-combo", "goal-fork"), less_motion=True)


@pytest.fixture
def copied(monkeypatch):
    texts = []
    monkeypatch.setattr(clipboard, "copy_text", lambda text: texts.append(text) or True)
    monkeypatch.setattr(DesktopDevices, "link", lambda _self, query: f"?{query}")
    return texts


def win(driver, seconds=0.0):
    """From wherever the dealer's line has come to."""
    play = driver.scene.play
    driver.clock += seconds
    play_at_once(driver, deal(play.board, play.game.number).line[play.session.index :])
    assert driver.screen == "win"


@pytest.mark.parametrize(("days_later", "streak"), [(1, 2), (2, 0)])
def test_a_daily_counts_on_its_day_or_the_next_whatever_happens_between(driver, days_later, streak):
    day, records = driver.date, driver.app.profile.records
    driver.app.profile.record(lambda records: records.days.clear("world", day - timedelta(1)))
    driver.press("calendar", "daily-shisen")
    play_at_once(driver, deal(driver.scene.play.board, daily_number(day)).line[:1])
    driver.date += timedelta(days_later)
    driver.reopen()
    assert records.days.streak(driver.date) == (1 if streak else 0)
    driver.press(f"continue-daily-shisen-{day}")
    win(driver)
    assert driver.app.profile.records.days.streak(driver.date) == streak


def test_a_days_result_stays_and_a_replay_says_that_it_is_one(driver, copied):
    follow_link(driver.app, f"?play=medium&number={daily_number(driver.date)}")
    win(driver, 100)
    driver.press("home")
    assert "Cleared in 1:40" in driver.items["calendar"].label
    driver.press("calendar", "daily-shisen", "again")
    assert "Played before" in driver.items["about"].label
    play_at_once(driver, deal(driver.scene.play.board, daily_number(driver.date)).line[:1])
    driver.press("menu", "home", "calendar", "daily-shisen")
    assert driver.items["result"].label == "1:40"
    driver.press("continue")
    win(driver, 30)
    driver.press("copy", "home", "calendar", "daily-shisen", "copy")
    assert ["Played before" in text for text in copied] == [True, False] and "1:40" in copied[1]


def test_playing_on_from_a_won_games_review_is_another_game(driver):
    play_layout(driver.app, HILL, 2)
    win(driver)
    driver.press("review", "next", "play-on")
    play_layout(driver.app, HILL, 3)
    records = driver.app.profile.records
    assert [past.won for past in records.history] == [True, False]
    assert (records.boards[HILL.key].played, records.boards[HILL.key].won) == (2, 1)


@pytest.mark.parametrize("ending", ["End match", "another match"])
def test_there_is_one_way_to_give_up_a_match(driver, ending):
    driver.app.profile.record(lambda records: end_match(records, "earlier", won=True))
    play_world(driver.app, 4)
    driver.await_choice()
    driver.choose(driver.scene.play.choices[-1])
    if ending == "End match":
        driver.press("gear", "end", "answer-1")
    else:
        play_world(driver.app, 5)
    records = driver.app.profile.records
    assert (records.hands.streak, [past.won for past in records.history], records.world["normal"].played) == (
        0,
        [False],
        1,
    )


def test_the_review_of_a_lost_hourglass_spoils_its_deal_from_the_table_too(driver):
    driver.app.go(places.Deal(HILL, None, 2, "hourglass"))
    driver.tick(70)
    driver.wait(0.2)
    driver.press("review", "back", "again")
    win(driver)
    assert "help on this deal before" in driver.text and "Second thoughts" in driver.text


def test_a_goals_own_result_shows_everywhere(driver, copied):
    driver.app.go(places.Deal(HILL, None, 2, "combo"))
    win(driver)
    driver.press("copy", "new")
    assert "Best 1,160" in driver.items["facts"].label
    code = read_code(copied[0])
    assert "Score: 1,160" in copied[0] and (code.goal, code.number, code.runs[0].tenths) == ("combo", 2, 11600)
    driver.app.return_to(None)
    driver.press("records", "tab-games")
    assert "Score: 1,160" in driver.items["past-0"].label
    follow_link(driver.app, "?play=hill&number=2&goal=combo")
    driver.press("hint")
    driver.press("menu")
    assert "No best score" in driver.items["about"].label


def test_a_first_time_and_a_best_time_are_told_truly(driver):
    told = []
    for number, seconds in ((1, 5), (2, 6.65), (3, 6.45), (4, 6.41)):
        play_layout(driver.app, HILL, number)
        if number == 1:
            driver.press("hint")
        win(driver, seconds)
        told.append(driver.text)
    assert "first time without help" in told[1]
    assert "0:06.4\nA new best time!\nYour best before: 0:06.6" in told[2]
    assert "Cleared!\n0:06.4\nBest time: 0:06.4" in told[3]


def test_nobody_is_shut_out_by_being_slow(driver):
    driver.app.profile.record(lambda records: records.stars.update(dict.fromkeys(range(1, 17), 1)))
    driver.press("journey", "stop-17")
    assert "relaxed" in driver.buttons
    driver.press("play")
    driver.tick(200)
    driver.wait(0.2)
    driver.press("relaxed")
    driver.tick(1000)
    driver.reopen()
    driver.press("journey", "stop-17", "relaxed")
    assert "Relaxed" in driver.items["about"].label and "16:" not in driver.items["counts"].label
    play_at_once(driver, stop_numbered(17).line)
    assert (driver.app.profile.records.stars[17], next_stops(driver.app.profile.records)) == (1, [18, 19, 20])


def test_a_stop_that_ended_with_no_moves_opens_on_a_fresh_try(driver):
    number = next(number for number in range(1, 20) if stop_numbered(number).goal == "fork")
    driver.app.go(places.Stop(number))
    play = driver.scene.play
    while not play.position.is_stuck:
        losing = (move for move in play.position.legal_moves if solve(play.position.without(move)) is None)
        play_at_once(driver, [next(losing)])
    driver.reopen()
    driver.app.go(places.Stop(number))
    assert (driver.screen, driver.scene.play.session.index) == ("puzzle", 0)


@pytest.mark.parametrize(("game", "slot"), [("solitaire", "solitaire"), ("world", "lesson-world")])
def test_a_guided_game_keeps_its_lessons_through_a_reload(driver, game, slot):
    def lesson():
        driver.settle()
        return driver.items["prompt" if game == "world" else "caption"].label

    driver.app.go(places.FirstGame(game, True))
    if game == "world":
        driver.await_choice()
        driver.settle()
        driver.choose(driver.scene.play.advised)
        driver.await_choice()
    else:
        play_at_once(driver, driver.scene.play.position.legal_moves[:1])
    before = lesson()
    driver.reopen()
    driver.press(f"continue-{slot}")
    assert lesson() == before
    driver.press("back" if game == "world" else "skip")
    driver.reopen()
    assert driver.app.profile.has_save(slot) == (game != "world") and not driver.app.profile.records.world
