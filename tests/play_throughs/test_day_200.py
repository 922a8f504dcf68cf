"""Problems, Today's special, hints that teach, and the Short trip."""

import re
from collections import Counter
from datetime import timedelta

import pytest

from game.dealing.deals import daily_number, deal
from game.dealing.problems import compose
from game.layouts.shipped import shipped
from game.layouts.specials import special_of
from game.play.commands import TakeHint
from game.rules.world.match import Match
from game.rules.world.tiles import GLOBE, region_of
from game.rules.world.view import View
from game.scenes.world.cards import name_of
from game.solver import tasks
from game.solver.search import solve
from tools.driver import play_layout, play_world
from tools.tour import play_at_once

MET = {
    "less_motion": True,
    "guides_offered": tuple(f"goal-{it}" for it in ("fork", "gold", "combo", "veil", "hourglass")),
}


def problem_on(driver):
    driver.settle()
    purpose = driver.scene.play.purpose
    return purpose.level, purpose.number


def fail(driver):
    while driver.screen == "puzzle":
        play = driver.scene.play
        moves = play.position.legal_moves
        wrong = (it for it in moves if play.goal.golden_tile not in it and solve(play.position.without(it)) is None)
        play_at_once(driver, [next(wrong, moves[0])])


def test_the_level_follows_first_tries_and_a_failed_problem_shows_its_answer_and_comes_back(drive):
    driver = drive(**MET)
    driver.press("problems")
    assert problem_on(driver) == (1, 1) and "disabled" in driver.items["undo"].state
    fail(driver)
    assert "come back in a few days" in driver.text
    driver.press("answer")
    driver.settle()
    while "Solved!" not in driver.text:
        assert len(driver.tiles("hinted")) == 2 and driver.items["caption"].label
        driver.press("next")
    driver.press("back", "next")
    for expected in ((1, 2), (1, 3), (1, 4), (2, 1)):
        assert problem_on(driver) == expected
        assert expected in tasks._composed
        line = compose(*expected).line
        driver.take(line[0])
        driver.reopen()
        driver.press("problems")
        play_at_once(driver, line[1:])
        assert "Solved!" in driver.text
        driver.date += timedelta(3 * (expected == (2, 1)))
        driver.press("home", "problems")
    assert problem_on(driver) == (1, 1)
    height = driver.app.profile.records.ladder.height
    play_at_once(driver, compose(1, 1).line)
    driver.press("level")
    assert driver.app.profile.records.ladder.height == height and "first try: 4" in driver.text
    driver.press("level-7", "play")
    assert problem_on(driver) == (7, 1)


@pytest.mark.parametrize("help_", [("hint", "answer-1"), ("menu", "restart", "answer-1")])
def test_a_hint_or_a_restart_is_no_first_try(drive, help_):
    driver = drive(**MET)
    driver.press("problems")
    line = compose(*problem_on(driver)).line
    driver.take(line[0])
    driver.press(*help_[:-1])
    assert "Your level would go down" in driver.text
    driver.press(help_[-1])
    driver.settle()
    play_at_once(driver, line[driver.scene.play.session.index :])
    assert [it.is_solved for it in driver.app.profile.records.ladder.tries] == [False]
    assert "Solved!" not in driver.text and "Your level goes down" in driver.text


def test_a_week_of_specials_is_won_and_counts_for_the_streak(drive):
    driver = drive((640, 480), **MET)
    for days in range(1, 8):
        special = special_of(driver.date)
        driver.press("calendar", "daily-special")
        assert driver.scene.play.goal.id == special.goal
        play_at_once(driver, deal(special.layout.variant(special.fall), daily_number(driver.date)).line)
        driver.press("calendar")
        assert f"Streak: {days}." in driver.text
        assert ("Score" if special.goal == "combo" else "Cleared in") in driver.items["daily-special"].label
        driver.press("daily-special", "review")
        driver.app.return_to(None)
        driver.date += timedelta(1)
    assert "own" not in driver.app.profile.records.feats


def test_a_hint_says_why_and_show_me_shows_the_pairing_that_would_lose(drive):
    driver = drive(**MET)
    texts = set()
    for number in range(1, 30):
        play_layout(driver.app, shipped("hill"), number)
        while driver.scene.play.position.count > 16 and "show-me" not in driver.buttons:
            driver.settle()
            driver.press("hint")
            texts.add(driver.items["message"].label)
            if "show-me" not in driver.buttons:
                driver.scene.play.apply(TakeHint())
        if "show-me" in driver.buttons:
            break
    assert {
        "The last two of their kind: taking them can do no harm.",
        "All four can go: the dotted two, and then the two marked with an eye.",
    } < texts
    before = driver.scene.play.position
    driver.press("show-me")
    driver.settle()
    assert "would lose" in driver.text
    driver.press("back")
    assert driver.scene.play.position == before


def test_the_short_trip_has_one_region_of_each_zone_and_a_wall_of_36():
    regions = set()
    for seed in range(1, 80):
        match = Match.begin(seed, is_short=True)
        present = sorted({region_of(tile) for tile in range(GLOBE) if match.copies[tile]})
        tiles = Counter((*match.hand.wall, match.hand.drawn, *match.hand.seats[0].tiles, *match.hand.seats[1].tiles))
        assert ([it // 2 for it in present], sum(match.copies), len(match.hand.wall)) == ([0, 1, 2], 85, 35)
        assert all(count <= match.copies[tile] for tile, count in tiles.items())
        assert sum(View.of(match, match.dealer).unseen) == 85 - 9
        regions.add(tuple(present))
    assert len(regions) == 8


def test_the_chart_counts_the_unseen_with_the_hands_countries_first(drive):
    driver = drive((1180, 820))
    play_world(driver.app, 5)
    driver.await_choice()
    view = driver.scene.play.view
    driver.press("unseen")
    counts = re.findall(r"([\w ]+): (\d) unseen", driver.text)
    assert (len(counts), sum(int(count) for _name, count in counts)) == (55, sum(view.unseen))
    most_held = Counter(name_of(tile)[:-2] for tile in view.held if tile != GLOBE)
    assert most_held[counts[0][0][:-2]] == max(most_held.values())
