"""Whole games, through the real event queue."""

import pygame
import pytest

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.rules.falls import FALLS

SEEN = {"guides_offered": ("solitaire", "shisen")}
LANDSCAPE, PORTRAIT = (800, 600), (480, 768)


def choose_and_win(driver, name, fall=None):
    layout = shipped(name)
    way = ["options", "gravity", f"fall-{fall}", "options"] if fall else []
    driver.press(layout.game, "boards", layout.name, *way, "more", "number", "key-4", "key-2", "ok")
    driver.settle()
    dealt = deal(layout.variant(fall), 42)
    driver.take(*dealt.line[:3])
    driver.reopen()
    driver.press(f"continue-{layout.game}")
    driver.take(*dealt.line[3:])
    driver.wait(1)
    assert driver.screen == "win"
    standing = driver.app.profile.records.boards[dealt.position.board.key]
    assert (standing.played, standing.won) == (1, 1)
    assert standing.best > 1
    assert not driver.app.profile.saved_slots()


@pytest.mark.sampled(5)
@pytest.mark.parametrize("device", ["finger", "mouse", "keys"])
@pytest.mark.parametrize("name", ["hill", "terraces", "butterfly", "shell"])
def test_solitaire(drive, name, device):
    choose_and_win(drive(LANDSCAPE, device, **SEEN), name)


@pytest.mark.sampled(7)
@pytest.mark.parametrize(("device", "size"), [("finger", PORTRAIT), ("keys", LANDSCAPE), ("keys", PORTRAIT)], ids=str)
@pytest.mark.parametrize(
    ("name", "fall"), [("small", None), ("large", None), ("large", "down"), ("ring", None), ("twin-hills", None)]
)
def test_shisen(drive, name, fall, device, size):
    choose_and_win(drive(size, device, **SEEN), name, fall)


@pytest.mark.sampled(3)
@pytest.mark.parametrize(("name", "fall"), [*(("medium", fall) for fall in FALLS), ("huge", None), ("giant", "left")])
def test_every_fall_and_the_big_boards(drive, name, fall):
    choose_and_win(drive(LANDSCAPE, less_motion=True, **SEEN), name, fall)


@pytest.mark.parametrize("game", ["solitaire", "shisen"])
def test_the_guided_game_is_two_taps_away_teaches_by_doing_and_is_offered_once(drive, game):
    driver = drive(PORTRAIT)
    driver.press(game, "answer-1")
    driver.take(driver.tiles("hinted"))
    driver.wait(0.5)
    for tile in driver.tiles("hinted"):
        driver.pick(tile)
    assert ("Too many turns" if game == "shisen" else "Both sides") in driver.text
    driver.take(driver.scene.play.position.legal_moves[0])
    assert "Press Undo" in driver.text
    driver.press("undo")
    assert "Press Hint" in driver.text
    while driver.tiles():
        driver.press("hint")
        driver.settle()
        assert "Now clear the table" in driver.text
        driver.take(driver.tiles("hinted"))
    driver.wait(1)
    driver.press("home", game)
    assert "Next board" in driver.text


@pytest.mark.sampled(4)
@pytest.mark.parametrize("fall", FALLS)
def test_hint_and_enter_alone_win_a_rated_and_shuffled_deal_with_gravity(drive, fall):
    driver = drive(LANDSCAPE, "keys", gravity=True, fall=fall, difficulty="fiendish", **SEEN)
    driver.press("shisen", "boards", "Medium", "play")
    driver.settle()
    driver.key(pygame.K_s)
    for _ in range(36):
        driver.key(pygame.K_h)
        driver.settle()
        driver.key(pygame.K_RETURN)
    assert driver.scene.play.position.is_won
    assert driver.scene.play.game.spoiler
