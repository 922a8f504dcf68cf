"""A player who only ever presses the golden button, with and without Big and simple."""

from itertools import product

import pygame
import pytest

from game.layouts.catalogue import catalogue
from game.layouts.shipped import shipped
from game.play.commands import Pick
from game.play.next_board import next_band
from game.scenes import places
from game.scenes.presentations.arrangement import usual_tile_width
from game.scenes.presentations.table import PRESENTATIONS
from game.solver.search import solve
from game.ui.board.tile_art import Tone, art_for
from game.ui.board.tile_faces import TileFace
from game.ui.style import SIZES, THEMES, Look, View
from game.ui.tile_sets import TILE_SETS
from tests.households import QUIET, play
from tools.driver import play_layout

WINDOWS = {(1280, 800): 80, (820, 1180): 80, (390, 844): 56}


def press_the_main_button(driver):
    (key,) = (key for key in driver.buttons if driver.scene.form.buttons[key].primary)
    driver.press(key)
    driver.settle()


def win(driver):
    table = driver.scene.play
    for move in table.hints.advisor.known_line(table.position) or solve(table.position):
        for tile in move:
            table.apply(Pick(tile))
    driver.wait(0.5)
    assert driver.screen == "win"


@pytest.mark.sampled(5)
@pytest.mark.parametrize(("is_big", "size"), list(product((False, True), WINDOWS)), ids=str)
@pytest.mark.usefixtures("undrawn")
def test_the_main_button_alone_plays_60_different_boards(drive, is_big, size):
    driver, games = drive(size, less_motion=True), []
    driver.press(*["big_and_simple"] * is_big)
    while len(games) < 60:
        press_the_main_button(driver)
        if driver.screen == "puzzle":
            games.append(driver.scene.play.game)
            assert driver.scene.display.view.art.width >= (WINDOWS[size] if is_big else 38), games[-1].board_id
            assert not is_big or [tool.key for tool in driver.scene.around.tools] == ["undo", "hint", "menu"]
            win(driver)
            driver.press(*["home"] * (len(games) % 10 == 0))
    assert len({game.session.position.board.key for game in games}) == 60
    counts = [len(game.session.position.faces) for game in games[1:] if game.board_id in catalogue()]
    assert counts == sorted(counts) and len(counts) >= 40
    bands = [game.band for game in games]
    assert set(bands[1:4]) == {"gentle"} and (set(bands[1:]) == {"gentle"}) == is_big


def test_the_band_rises_with_unaided_wins_and_falls_with_setbacks(drive):
    driver, bands = drive(**QUIET), []
    for number, pairs in enumerate([18] * 8 + [2] * 3, 1):
        play(driver, number, pairs)
        bands.append(next_band("solitaire", driver.app.profile.records))
    assert bands == ["gentle"] * 3 + ["tricky"] * 4 + ["fiendish"] * 3 + ["tricky"]


def test_a_games_card_offers_an_unfinished_game_before_the_next_board(drive):
    driver = drive(**QUIET)
    play(driver, 2, pairs=3)
    driver.app.return_to(None)
    driver.press("solitaire")
    assert "boards" in driver.buttons
    press_the_main_button(driver)
    assert driver.scene.play.session.index == 3


def test_a_first_match_is_a_short_trip_against_pip_with_the_coach(drive):
    driver = drive()
    driver.press("world", "answer-0")
    game = driver.scene.play.game
    assert (game.level, game.match.is_short, driver.app.settings.coach) == ("easy", True, True)


def test_big_and_simple_takes_back_only_what_it_switched_on(drive):
    driver = drive(hide_clock=True, tile_set="garden")
    before = driver.app.settings
    driver.press("settings", "big_and_simple")
    assert driver.app.look.tile_set == "contrast" and driver.app.look.larger_text
    driver.press("big_and_simple")
    assert driver.app.look.tile_set == "garden"
    assert (driver.app.settings.larger_text, driver.app.settings.hide_clock) == (before.larger_text, True)


def luminance(colour):
    parts = [part / 255 for part in colour[:3]]
    red, green, blue = (it / 12.92 if it <= 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("tile_set", TILE_SETS)
def test_under_big_and_simple_a_blocked_tile_is_three_times_darker(drive, tile_set):
    drive()
    for theme, face in product(THEMES.values(), ("1p", "9s", "5m", "5z", "7z", "1f")):
        art = art_for(Look(theme, tile_set=tile_set, dims_deeply=True), 80)

        def brightness(tone, art=art, face=face):
            image = art.tile(TileFace(face), tone)
            points = product(range(6, art.width - 6, 4), range(6, art.height - 6, 4))
            values = [luminance(image.get_at(point)) for point in points]
            return sum(values) / len(values) + 0.05

        assert brightness(Tone.PLAIN) / brightness(Tone.DIM) >= 3, face


@pytest.mark.sampled(2)
@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("size", [(1280, 800), (820, 1180), (390, 844), (1920, 1080), (844, 390)], ids=str)
@pytest.mark.usefixtures("undrawn")
def test_no_text_size_shrinks_a_board(drive, size, language):
    driver = drive(size, language=language, **QUIET)
    for place in (*(places.Deal(shipped(name), number=1) for name in ("shell", "large", "hill")), places.Stop(2)):
        driver.app.go(place)
        widths, buttons = [], []
        for percent, larger in SIZES:
            driver.app.change_settings(size_percent=percent, larger_text=larger)
            driver.tick()
            widths.append(driver.scene.display.view.art.width)
            buttons.append(driver.scene.form.buttons["hint"].rect.size)
        assert widths == sorted(widths), place
    assert buttons[-1] > buttons[0] or min(size) < 400


@pytest.mark.parametrize("size", [(1280, 800), (390, 844), (844, 390)], ids=str)
def test_the_picker_has_a_whole_board_in_view_at_every_text_size(drive, size):
    driver = drive(size, **QUIET)
    for percent, larger in SIZES:
        driver.app.change_settings(size_percent=percent, larger_text=larger)
        driver.app.go(places.Choices("solitaire"))
        driver.tick()
        form = driver.scene.form
        assert form.visible_rect("Hill") == form.buttons["Hill"].rect


def test_a_listings_outline_needs_the_same_room_as_its_board():
    for listing, size in product(catalogue().values(), WINDOWS):
        board = shipped(listing.id).board()
        view = View(pygame.Rect((0, 0), size), Look(THEMES["jade"]))
        arrangements = PRESENTATIONS[listing.game].arrangements
        whole, outline = (usual_tile_width(arrangements(it), view) for it in (board, board.on(listing.outline)))
        assert whole == pytest.approx(outline, rel=1e-4), listing.id


def test_redo_comes_without_moving_any_other_button_and_no_best_time_is_said_once(drive):
    driver = drive((1280, 800), **QUIET)
    play(driver, 2, pairs=2)
    before = {key: item.rect for key, item in driver.items.items() if item.role == "button"}
    assert "redo" not in before and "Deal" not in driver.text
    driver.press("undo")
    assert {key: driver.items[key].rect for key in before} == before
    assert "redo" in driver.items
    for count in (1, 0):
        driver.settle()
        driver.press("hint")
        assert driver.text.count("No best time") == count
        driver.take(driver.tiles("hinted"))


def test_a_desktops_habits_hold(drive):
    driver = drive(device="mouse", **QUIET)
    play_layout(driver.app, shipped("hill"), 2)
    driver.wait(0.6)
    position = driver.scene.play.position
    tile = position.legal_moves[0][0]
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.centre_of(tile), button=pygame.BUTTON_RIGHT)
    driver.tick()
    lit = {piece.tile for piece in driver.scene.display.view.pieces if piece.tone is Tone.KIN}
    assert lit == set(position.copies_of(tile)) - {tile}
    driver.key(pygame.K_F1)
    assert driver.screen == "help"
    driver.post(pygame.MOUSEBUTTONDOWN, pos=(0, 0), button=pygame.BUTTON_X1)
    driver.tick()
    assert driver.screen == "puzzle"
    driver.key(pygame.K_n, mod=pygame.KMOD_GUI)
    assert driver.screen == "new-game"
    driver.key(pygame.K_q, mod=pygame.KMOD_CTRL)
    assert not driver.app.running
