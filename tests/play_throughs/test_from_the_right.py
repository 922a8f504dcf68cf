"""Whole games in Arabic, and what is mirrored there and what is not."""

import pygame
import pytest

from game.layouts.shipped import shipped
from tests.households import QUIET
from tools.driver import play_layout, play_world
from tools.follower import ENDINGS, SETTINGS, SHORT_WIN, next_key, next_taps


@pytest.mark.usefixtures("undrawn")
@pytest.mark.parametrize("device", ["finger", "keys"])
@pytest.mark.parametrize("game", ["solitaire", "shisen", "tray", "world"])
def test_each_game_is_won_in_arabic(drive, game, device):
    driver = drive(device=device, language="ar", **(QUIET | SETTINGS))
    if game == "world":
        play_world(driver.app, SHORT_WIN)
    else:
        play_layout(driver.app, shipped("small") if game == "shisen" else shipped("hill").played_as(game), 1)
    for _ in range(2000):
        driver.settle()
        driver.wait(0.4)
        if driver.screen in ENDINGS:
            break
        if device == "keys":
            driver.key(pygame.key.key_code(next_key(driver.screen, driver.items)))
        for key in next_taps(driver.screen, driver.items) if device == "finger" else ():
            driver.tap(driver.items[key].rect.center)
    assert [it.won for it in driver.app.profile.records.history] == [True]


def test_the_buttons_change_sides_and_the_tiles_do_not(drive, tmp_path):
    def seen(language):
        driver = drive((820, 1180), folder=tmp_path / language, language=language, **QUIET)
        play_layout(driver.app, shipped("hill"), 1)
        driver.settle()
        order = sorted(driver.items, key=lambda key: driver.items[key].rect.centerx)
        return [key for key in order if key in driver.buttons], [key for key in order if key.startswith("tile-")]

    (buttons, tiles), (mirrored_buttons, mirrored_tiles) = seen("en"), seen("he")
    assert (mirrored_buttons, mirrored_tiles) == (buttons[::-1], tiles)


def test_a_review_s_timeline_runs_from_the_right_and_follows_the_arrow_keys(drive):
    driver = drive(language="ar", **QUIET)
    play_layout(driver.app, shipped("hill"), 1)
    while driver.screen != "win":
        driver.settle()
        driver.key(pygame.key.key_code(next_key(driver.screen, driver.items) if driver.screen == "puzzle" else "f"))
        driver.wait(0.4)
    driver.press("review")
    review = driver.scene
    driver.tap((review.timeline.x_of(5), review.timeline.rect.centery))
    knob = review.timeline.x_of(review.index)
    driver.key(pygame.K_LEFT)
    assert review.index == 6 and review.timeline.x_of(6) < knob
