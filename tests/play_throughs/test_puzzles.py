"""Whole games, through the real event queue."""

import pygame
import pytest

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.scenes.puzzle.dialogs import WinDialog

SEEN = {"guides_offered": ("solitaire", "shisen")}
LANDSCAPE, PORTRAIT = (800, 600), (480, 768)


def choose_and_win(driver, name, gravity=False):
    layout = shipped(name)
    driver.press(layout.game, layout.name, *["gravity"] * gravity, "number", "key-4", "key-2", "ok")
    driver.wait(0.5)
    dealt = deal(layout.board(gravity), 42)
    assert driver.scene.play.position == dealt.position
    turned = driver.scene.display.turned
    driver.take(*dealt.line)
    driver.wait(1)
    assert isinstance(driver.scene, WinDialog)
    standing = driver.app.profile.records.boards[dealt.position.board.key]
    assert (standing.played, standing.won) == (1, 1)
    assert standing.best > 1
    assert not driver.app.profile.saved_slots()
    return turned


@pytest.mark.parametrize("device", ["finger", "mouse", "keys"])
@pytest.mark.parametrize("name", ["hill", "terraces", "butterfly", "shell"])
def test_solitaire(drive, name, device):
    assert not choose_and_win(drive(LANDSCAPE, device, **SEEN), name)


@pytest.mark.parametrize("size", [LANDSCAPE, PORTRAIT], ids=["landscape", "portrait"])
@pytest.mark.parametrize("device", ["finger", "keys"])
@pytest.mark.parametrize(
    ("name", "gravity"),
    [("small", False), ("large", False), ("medium", True), ("large", True), ("ring", False), ("twin-hills", False)],
)
def test_shisen(drive, name, gravity, device, size):
    turned = choose_and_win(drive(size, device, **SEEN), name, gravity)
    if name == "large":
        assert turned == (size == PORTRAIT and not gravity)


@pytest.mark.parametrize("game", ["solitaire", "shisen"])
def test_the_guided_game_is_two_taps_away_teaches_by_doing_and_is_offered_once(drive, game):
    driver = drive(PORTRAIT)
    driver.press(game, "answer-1")
    driver.wait(0.5)
    scene = driver.scene
    driver.take(scene.guide.marked(scene.play.position))
    for tile in scene.guide.marked(scene.play.position):
        driver.pick(tile)
    assert scene.guide.awaited == "take"
    assert len(scene.display.refusal.line) == (5 if game == "shisen" else 0)  # one turn too many
    driver.tap((240, 1))
    driver.take(scene.play.position.legal_moves[0])
    driver.press("undo")
    assert scene.guide.awaited == "hint"
    while not scene.play.position.is_won:
        driver.press("hint")
        driver.settle()
        assert scene.guide.awaited == "win"
        driver.take(scene.hints.shown.move)
    driver.wait(1)
    driver.press("home", game)
    assert "Hill" in driver.buttons or "Small" in driver.buttons


def test_hint_and_enter_alone_win_with_gravity(drive):
    driver = drive(LANDSCAPE, "keys", gravity=True, difficulty="fiendish", **SEEN)
    driver.press("shisen", "Medium", "play")
    driver.settle()
    for _ in range(36):
        driver.key(pygame.K_h)
        driver.settle()
        driver.key(pygame.K_RETURN)
    assert driver.scene.play.position.is_won
    assert not driver.scene.play.victory.counts
