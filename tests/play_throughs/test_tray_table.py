"""The tray, played through the real screens."""

import pygame
import pytest

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.page.links import follow_link
from game.puzzles.tray.board import waiting
from game.scenes import places
from game.system.desktop import clipboard
from tests.households import QUIET, back_up, restore, wins
from tools.driver import play_layout

PHONE = (390, 844)
SEEN = QUIET | {"guides_offered": ("tray",)}


def start(driver, game="tray", name="hill", number=3):
    layout = shipped(name).played_as(game)
    play_layout(driver.app, layout, number)
    driver.wait(0.6)
    return deal(layout.board(), number)


def in_the_rack(driver):
    return len(driver.scene.display.sideboard._tiles)


@pytest.mark.parametrize(("device", "mode"), [("finger", "tray"), ("keys", "triples")])
def test_it_is_chosen_won_after_a_restart_and_counted(drive, device, mode):
    driver = drive(PHONE, device, **SEEN)
    driver.press("tray", "options", f"mode-{mode}", "options", "more", "number", "key-7", "ok")
    line = deal(shipped("hill").played_as(mode).board(), 7).line
    driver.take(*line[:5])
    before = driver.items["sideboard"].label
    driver.reopen()
    driver.press(f"continue-{mode}")
    assert sorted(driver.items["sideboard"].label) == sorted(before)
    driver.take(*line[5:])
    driver.wait(1)
    driver.press("next-board")
    driver.settle()
    assert (driver.scene.play.board.game, driver.scene.play.position.count) == (mode, 24)
    driver.press("menu", "home", "records")
    assert "Tile Tray" in driver.text and "Played 1, won 1" in driver.text


@pytest.mark.parametrize("mode", ["tray", "triples"])
def test_no_tap_is_dropped_while_tiles_fly(drive, mode):
    driver = drive((820, 1180), **SEEN | {"less_motion": False})
    dealt = start(driver, mode, "terraces")
    for made, (tile,) in enumerate(dealt.line[:-1], 1):
        driver.pick(tile)
        driver.tick(0.15)
        assert driver.scene.play.session.index == made
    driver.wait(1)
    assert in_the_rack(driver) == sum(waiting(driver.scene.play.position).values()) > 0


def test_the_guided_game_teaches_by_doing(drive):
    driver = drive(PHONE)
    driver.press("tray", "answer-1")
    for left_in_the_tray in (1, 0):
        driver.wait(0.6)
        driver.take(driver.tiles("hinted"))
        driver.wait(0.8)
        assert in_the_rack(driver) == left_in_the_tray
    driver.take([min(driver.tiles("free"))])
    driver.press("undo")
    while driver.tiles():
        driver.settle()
        driver.press("hint")
        assert "Now clear the table" in driver.text
        driver.take(driver.tiles("hinted"))
    driver.wait(2)
    assert driver.screen == "win"


def fill_but_for_one_place(driver):
    """Returns a tile that would fill the tray."""
    play = driver.scene.play
    while True:
        (tile,) = next(it for it in play.position.legal_moves if not play.board.completes_a_set(play.position, it))
        if play.board.spare_room(play.position) == 1:
            return tile
        driver.take([tile])


def test_a_full_tray_offers_the_way_back_and_a_review_but_no_shuffle(drive):
    driver = drive(**SEEN)
    start(driver, name="shell")
    driver.take([fill_but_for_one_place(driver)])
    driver.settle()
    assert "The tray is full." in driver.text and "prompt-shuffle" not in driver.buttons
    driver.press("review")
    driver.settle()
    assert "taking the tile marked × lost the game" in driver.text and "pair" not in driver.text
    driver.press("back", "prompt-undo")
    driver.settle()
    driver.press("hint")
    assert len(driver.tiles("hinted")) == 1


def test_the_safety_net_refuses_the_tap_that_would_fill_the_tray_once(drive):
    driver = drive(**SEEN)
    start(driver, name="shell")
    tile = fill_but_for_one_place(driver)
    driver.press("menu", "settings", "safety_net", "back", "resume")
    assert "1 place left" in driver.items["sideboard"].label
    driver.take([tile])
    assert "would fill the tray" in driver.text and tile in driver.tiles()
    driver.take([tile])
    assert tile not in driver.tiles()


def test_it_is_raced_by_a_code_and_carried_through_a_backup(drive, tmp_path, no_desktop, monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy_text", lambda text: copied.append(text) or True)
    driver = drive(name="Ann", **SEEN)
    line = start(driver, "triples").line
    driver.take(*line)
    driver.wait(1)
    driver.press("copy")
    friend = drive(folder=tmp_path / "friend", name="Ben", **SEEN)
    friend.app.go(places.Message(copied[0]))
    friend.press("play")
    friend.take(*line[:4])
    assert "You: 4 of 36 tiles" in friend.text
    start(driver, "tray")
    driver.take(driver.scene.play.position.legal_moves[0])
    elsewhere = drive(folder=tmp_path / "elsewhere")
    restore(elsewhere, back_up(driver, no_desktop))
    assert wins(elsewhere) == {"Ann": 1} and elsewhere.app.profile.load("tray").session.index == 1


def test_a_link_names_the_mode_and_a_board_that_has_no_triples_is_refused(drive):
    driver = drive(**SEEN)
    follow_link(driver.app, "?play=hill&tray=triples&number=4")
    assert driver.scene.play.position == deal(shipped("hill").played_as("triples").board(), 4).position
    follow_link(driver.app, "?play=cat&tray=triples")
    assert "play=cat&tray=triples cannot be played" in driver.text


def test_a_board_that_is_drawn_for_the_tray_is_tried_with_it_and_stored_for_solitaire(drive):
    driver = drive(**SEEN)
    driver.press("tray", "more", "edit")
    driver.settle()
    driver.press("try")
    assert driver.scene.play.board.game == "tray"
    driver.key(pygame.K_ESCAPE)
    assert driver.scene.bench.drawing.game == "solitaire"
