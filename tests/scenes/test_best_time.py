import pygame
import pytest

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.solver.search import solve
from tools.driver import play_layout
from tools.tour import careless_line

HILL = deal(shipped("hill").board(), 2)


def win(driver):
    """What the win screen says, and the best time afterwards."""
    driver.take(*solve(driver.scene.play.position))
    driver.wait(1)
    return driver.items["verdict"].label, driver.app.profile.records.boards[HILL.position.board.key].best


def is_spoiled(driver):
    driver.press("menu")
    said = driver.items["about"].label
    driver.press("resume")
    return "No best time" in said


def test_undo_alone_does_no_harm(table):
    driver = table()
    driver.take(HILL.line[0])
    driver.press("undo")
    assert not is_spoiled(driver)
    assert win(driver)[1] > 0
    assert driver.items["record"].label == "A new best time!"


def test_a_shuffle_spoils_only_the_attempt(table):
    driver = table()
    driver.press("shuffle", "undo")
    driver.reopen()
    driver.press("continue-solitaire")
    assert is_spoiled(driver)
    driver.press("menu", "restart", "answer-1")
    assert not is_spoiled(driver)
    assert win(driver)[1] > 0


@pytest.mark.parametrize(("help_", "reason"), [("hint", "a hint"), ("shuffle", "a shuffle")])
def test_the_table_says_so_at_once_and_the_win_gives_the_reason(table, help_, reason):
    driver = table()
    driver.press(help_)
    assert is_spoiled(driver)
    verdict, best = win(driver)
    assert (reason in verdict, best) == (True, None)


def test_the_safety_net_is_named_as_the_reason(table):
    driver = table(safety_net=True)
    assert is_spoiled(driver)
    assert win(driver) == ("The safety net was on, so the time does not count.", None)


def test_a_review_of_an_unfinished_game_spoils_the_deal(table):
    driver = table()
    driver.take(*careless_line("hill", 2))
    driver.press("review", "back", "restart", "answer-1")
    assert "reviewed" in win(driver)[0]


def test_a_hint_spoils_the_deal_for_good(table):
    driver = table()
    driver.key(pygame.K_h)
    driver.reopen()
    play_layout(driver.app, shipped("hill"), 2)
    assert is_spoiled(driver)
    assert win(driver) == ("You had help on this deal before, so the time does not count.", None)
