"""How a board lies in the window, and that the short cuts in drawing it change no pixel."""

import pygame
import pytest

from game.dealing.deals import deal
from game.layouts.catalogue import catalogue
from game.layouts.patterns import SIZES, Pattern, pattern_layout
from game.layouts.shipped import shipped
from game.solver.search import solve
from tools.driver import play_layout, play_world
from tools.tour import play_at_once

PHONE = (412, 915)


def pixels(driver):
    return pygame.image.tobytes(driver.window.surface, "RGB")


def short_side(driver, prefix="tile-"):
    return min(min(item.rect.size) for key, item in driver.items.items() if key.startswith(prefix))


def test_tiles_are_large_enough_for_fingers_on_an_upright_phone(drive):
    driver = drive(PHONE, less_motion=True)
    upright = [shipped(board.id) for board in catalogue().values() if board.upright]
    patterns = [pattern_layout(Pattern(True, size, number)) for size in SIZES for number in range(1, 8)]
    cases = [(layout, None, 42) for layout in (*map(shipped, ("small", "medium", "hill")), *upright, *patterns)]
    for layout, fall, least in (*cases, (shipped("large"), None, 34), (shipped("large"), "down", 34)):
        play_layout(driver.app, layout, 1, fall)
        assert short_side(driver) >= least, layout.id
    play_world(driver.app, 1)
    assert short_side(driver, "hand-") >= 56


def test_on_a_phone_the_tools_are_one_row_and_the_rest_are_in_the_menu(table):
    driver = table("hill", 2, PHONE)
    buttons = {key: item.rect for key, item in driver.items.items() if item.role in ("button", "switch")}
    assert set(buttons) == {"menu", "sound", "zoom", "undo", "hint", "shuffle"}
    assert len({rect.top for rect in buttons.values()}) == 1
    driver.press("shuffle", "undo", "menu", "redo")
    assert (driver.screen, driver.scene.play.session.index) == ("puzzle", 1)


@pytest.mark.parametrize("fall", [None, "down"])
def test_the_board_turns_with_the_window_in_mid_game(table, fall):
    driver, line = table("large", 1, fall=fall), deal(shipped("large").variant(fall), 1).line
    driver.take(line[0])
    driver.wait(0.6)
    driver.pick(line[1][0])
    driver.resize((600, 960))
    assert len({item.rect.x for key, item in driver.items.items() if key.startswith("tile-")}) == 8
    assert {arrow for _, arrow in driver.scene.display.arrangement.fall_arrows()} == ({"back"} if fall else set())
    driver.pick(line[1][1])
    assert len(driver.tiles()) == 132


@pytest.mark.parametrize("size", [(480, 360), PHONE, (1920, 1080)])
@pytest.mark.parametrize("name", ["small", "large", "step-pyramid"])
def test_the_lane_is_always_on_screen(table, name, size):
    display = table(name, 1, size).scene.display
    board, view = display.board, display.view
    for corner in ((-1, -1), (board.cols, board.rows)):
        for level in (0, board.places[-1][2]):
            assert view.camera.viewport.collidepoint(
                view.rect_at(*display.arrangement.line_point(corner, level)).center
            )


def test_the_view_closes_in_on_what_is_left_but_never_under_a_finger_or_a_selection(table):
    driver, line = table("shell", 1, PHONE, follow_tiles=True), deal(shipped("shell").board(), 1).line
    whole = short_side(driver)
    driver.finger(pygame.FINGERDOWN, (200, 70))
    play_at_once(driver, line[:-3])
    driver.wait(2)
    assert short_side(driver) == whole
    driver.finger(pygame.FINGERUP, (200, 70))
    driver.pick(line[-3][0])
    driver.wait(2)
    assert short_side(driver) == whole
    driver.key(pygame.K_ESCAPE)
    driver.wait(2)
    assert short_side(driver) > 1.2 * whole
    driver.key(*[pygame.K_z] * 69)
    assert (short_side(driver), len(driver.tiles())) == (whole, 88)


def test_a_still_board_draws_once_a_second(table, monkeypatch):
    driver, frames = table("shell"), []
    driver.settle()
    monkeypatch.setattr(driver.scene, "draw", lambda *_, draw=driver.scene.draw: frames.append(draw(*_)))
    driver.wait(3)
    assert len(frames) == 3


@pytest.mark.parametrize(("name", "fall"), [("hill", None), ("shell", None), ("small", None), ("small", "down")])
def test_a_frame_drawn_only_where_pairs_leave_equals_a_whole_one(table, name, fall):
    driver, partial_frames = table(name, fall=fall, hide_clock=True), 0
    for index, move in enumerate(solve(driver.scene.play.position)[:6]):
        driver.take(move)
        driver.settle()
        for _ in range(30 if index % 2 else 4):
            partial_frames += driver.scene.changing_area is not None
            driver.tick()
            patched = pixels(driver)
            driver.post(pygame.WINDOWEXPOSED)
            driver.tick(0)
            assert pixels(driver) == patched
    assert partial_frames or fall


@pytest.mark.parametrize("zoomed", [False, True])
def test_painting_only_what_changed_or_came_into_view_gives_the_same_picture(table, zoomed):
    driver = table("shell", hide_clock=True)
    play_at_once(driver, solve(driver.scene.play.position)[:12])
    if zoomed:
        driver.press("zoom")
        driver.wait(6)
        driver.drag((500, 400), (640, 310), 9)
    driver.settle()
    patched = pixels(driver)
    driver.scene.display.view.release()
    driver.tick(0)
    assert pixels(driver) == patched


def test_the_tools_keep_their_edge_and_a_turned_board_names_the_fall_that_is_seen(drive):
    driver, spots = drive((1180, 820)), set()
    for name in ("shell", "large", "ladder", "ring"):
        play_layout(driver.app, shipped(name), 1)
        spots.add(driver.items["hint"].rect.topleft)
    assert len(spots) == 1
    driver.resize((390, 844))
    play_layout(driver.app, shipped("large"), 1, "left")
    assert "(Up)" in driver.items["about"].label
    for is_told in (True, False):
        play_layout(driver.app, shipped("glasses"), 1)
        assert ("Turn the device" in driver.text) == is_told


def test_in_a_quick_run_the_note_climbs(table, monkeypatch):
    driver, sounds = table(), []
    monkeypatch.setattr(driver.app.speaker, "play", sounds.append)
    line = deal(shipped("hill").board(), 2).line
    driver.take(*line[:3])
    driver.clock += 5
    driver.take(line[3])
    assert [it for it in sounds if it.startswith("pair")] == ["pair-1", "pair-2", "pair-3", "pair-1"]
