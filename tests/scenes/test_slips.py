"""A slip of the finger never costs the player anything."""

from itertools import pairwise
from random import Random

import pygame
import pytest
from pygame import FINGERDOWN, FINGERUP, MOUSEBUTTONDOWN, MOUSEBUTTONUP

from game.dealing.deals import daily_number, deal
from game.layouts.shipped import shipped
from game.rules.bits import members
from game.ui.widgets.buttons import Pressable
from game.ui.widgets.form import Form
from tests.positions import careless_game
from tools.driver import play_layout, play_world
from tools.tour import careless_line, play_at_once

SIZES = [(1024, 768), (800, 1280), (412, 915), (480, 360), (1920, 1080)]
HILL = deal(shipped("hill").board(), 2)


def index_of(driver):
    return driver.app.profile.load("solitaire").session.index


@pytest.mark.sampled(2)
@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.usefixtures("undrawn")
def test_a_double_tap_on_the_last_pair_of_a_dead_end_only_takes_it(drive, size, thorough):
    driver, board, under_a_button = drive(size), shipped("shell").board(), 0
    games = ((number, careless_game(deal(board, number).position, Random(number))) for number in range(1, 999))
    for _, (number, past) in zip(range(80 if thorough else 5), (g for g in games if g[1][-1].is_stuck), strict=False):
        *line, last = (members(before.left ^ after.left) for before, after in pairwise(past))
        play_layout(driver.app, shipped("shell"), number)
        play_at_once(driver, line)
        first, second = sorted(last, key=lambda tile: abs(driver.centre_of(tile).y - size[1] / 2))
        driver.pick(first)
        at = driver.centre_of(second)
        driver.double_tap(at)
        under_a_button += driver.scene.form.key_at(at) is not None
        assert (driver.screen, index_of(driver)) == ("puzzle", len(past) - 1), number
        assert "No moves left." in driver.text
    assert under_a_button or not thorough or size != (1024, 768)


def presses_of_a_double_tap(driver, key, monkeypatch):
    pressed, press = [], Form.press
    at = driver.centre_of(key)
    with monkeypatch.context() as patch:
        patch.setattr(Form, "press", lambda form, key: (pressed.append((id(form), key)), press(form, key)))
        driver.clock += 1
        driver.tap(at)
        driver.settle()
        driver.wait(0.1)
        once = driver.app.describe()
        driver.tap(at)
    return pressed, once


def _stuck(driver):
    play_layout(driver.app, shipped("hill"), 2)
    play_at_once(driver, careless_line("hill", 2))


def _won(driver):
    play_layout(driver.app, shipped("hill"), 2)
    play_at_once(driver, HILL.line)
    driver.wait(0.6)


def _playing(driver):
    play_layout(driver.app, shipped("hill"), 2)
    play_at_once(driver, HILL.line[:2])


def _match(driver):
    play_world(driver.app, 5)
    driver.await_choice()


def _hand_over(driver):
    play_world(driver.app, 5)
    play = driver.scene.play
    while not play.match.hand.ending:
        play.act(play.match.legal_actions[0])
    while driver.await_choice():
        pass
    driver.wait(8)


WAYS = {
    "home": (None,),
    "offer": (None, "solitaire"),
    "table": (_playing,),
    "pause": (_playing, "menu"),
    "restart": (_playing, "menu", "restart"),
    "new game": (_playing, "menu", "new"),
    "options": (_playing, "menu", "new", "options"),
    "looks": (_playing, "menu", "looks"),
    "replace": (_playing, "menu", "new", "play"),
    "number": (_playing, "menu", "new", "more", "number"),
    "picker": (_playing, "menu", "home", "solitaire", "boards"),
    "next board": (_playing, "menu", "home", "solitaire"),
    "more": (_playing, "menu", "new", "more"),
    "search": (_playing, "menu", "home", "solitaire", "boards", "more", "search"),
    "stuck": (_stuck,),
    "review": (_stuck, "review"),
    "win": (_won,),
    "settings": (None, "settings"),
    "records": (_won, "home", "records"),
    "calendar": (None, "calendar"),
    "help": (None, "help"),
    "topic": (None, "help", "yaku"),
    "match setup": (_match, "back", "world"),
    "match": (_match,),
    "gear": (_match, "gear"),
    "end match": (_match, "gear", "end"),
    "hand result": (_hand_over,),
    "editor": (_playing, "menu", "home", "solitaire", "boards", "more", "shelf-own", "draw"),
    "opponents": (_playing, "menu", "new", "turns"),
    "journey": (None, "journey"),
    "stop": (None, "journey", "stop-1"),
    "last games": (_won, "home", "records", "tab-games", "past-0"),
}


@pytest.mark.parametrize(
    ("way", "size"),
    [
        pytest.param(way, size, marks=() if size == SIZES[at % 4] else pytest.mark.thorough, id=f"{way}-{size}")
        for at, way in enumerate(WAYS)
        for size in SIZES
    ],
)
@pytest.mark.usefixtures("undrawn")
def test_the_sweep_double_taps_every_button(drive, way, size, monkeypatch, thorough, no_desktop):
    driver, (start, *path) = drive(size, less_motion=True), WAYS[way]
    settings = driver.app.settings

    def arrive():
        driver.app.return_to(None)
        driver.app.change_settings(**{name: getattr(settings, name) for name in settings.__struct_fields__})
        driver.window.set_fullscreen(False)
        driver.tick()
        for slot in driver.app.profile.saved_slots():
            driver.app.profile.delete_save(slot)
        if start:
            start(driver)
        driver.press(*path)
        driver.settle()

    arrive()
    in_sight = [key for key, item in driver.items.items() if isinstance(driver.scene.form.buttons.get(key), Pressable)]
    for key in in_sight if way in ("picker", "search", "calendar", "topic", "settings") else driver.buttons:
        arrive()
        if key == "big_and_simple" and key not in driver.buttons:
            continue  # an earlier button has begun a game, and Home offers it only before the first
        pressed, once = presses_of_a_double_tap(driver, key, monkeypatch)
        assert set(pressed) == set(pressed[:1]), (key, pressed)
        if len(pressed) == 1 and driver.screen != "world":
            assert [item.state for item in driver.app.describe().items] == [item.state for item in once.items], key


def test_repeated_taps_on_one_button_or_on_its_neighbour_all_count(table):
    driver = table()
    driver.take(*HILL.line[:3])
    driver.double_tap(driver.centre_of("undo"))
    assert index_of(driver) == 1
    driver.press("menu", "new", "more", "number")
    one, two = (driver.items[key].rect for key in ("key-1", "key-2"))
    driver.clock += 1
    for at in (one.move(-4, 0).midright, two.move(4, 0).midleft, two.move(4, 0).midleft):
        driver.tap(at)
    assert driver.items["field"].label == "122|"


def test_every_way_to_drop_moves_asks_first(table):
    driver, line = table(), careless_line("hill", 2)
    driver.take(*line)
    for way in (["restart"], ["new", "play"], ["menu", "restart"], ["menu", "help", "guide-solitaire"], [pygame.K_n]):
        for step in way:
            driver.press(step) if isinstance(step, str) else driver.key(step)
        assert (driver.screen, index_of(driver)) == ("question", len(line)), way
        while driver.screen != "puzzle":
            driver.key(pygame.K_ESCAPE)


def test_enter_twice_in_haste_does_not_answer_its_own_question(table):
    driver = table("hill", 2, (800, 600), "keys")
    driver.take(HILL.line[0])
    driver.press("menu", "restart")
    driver.key(pygame.K_RETURN)
    assert (driver.screen, index_of(driver)) == ("question", 1)
    driver.wait(0.5)
    driver.key(pygame.K_RETURN)
    assert (driver.screen, index_of(driver)) == ("puzzle", 0)


@pytest.mark.parametrize(("device", "slide"), [("mouse", 12), ("finger", 24)])
def test_where_nothing_can_be_dragged_a_slide_within_one_target_is_a_tap(table, device, slide):
    driver, tile = table("hill", 2, (1024, 768), device), HILL.line[0][0]
    at = driver.centre_of(tile)
    driver.tap(at, (at.x, at.y + 300))
    assert driver.tiles("selected") == set()
    driver.tap(at, (at.x + slide, at.y))
    assert driver.tiles("selected") == {tile}
    at = driver.centre_of("menu")
    driver.tap(at, (at.x + slide, at.y))
    assert driver.screen == "pause"


@pytest.mark.parametrize("order", ["FfMm", "MmFf", "FMfm", "MFmf", "FMmf", "MFfm"])
def test_a_touch_that_also_arrives_as_a_plain_mouse_click_acts_once(table, order):
    driver = table()
    driver.take(*HILL.line[:4])
    driver.wait(1)
    at, kinds = driver.centre_of("undo"), {"F": FINGERDOWN, "f": FINGERUP, "M": MOUSEBUTTONDOWN, "m": MOUSEBUTTONUP}
    for expected in (3, 2):
        for letter in order:
            (driver.finger if letter in "Ff" else driver.mouse)(kinds[letter], at)
            driver.tick()
        assert index_of(driver) == expected


def test_a_refusal_clears_the_selection(table):
    driver = table("large", 5)
    for tile in (17 + 6, 2):
        driver.pick(tile)
    assert "message" in driver.items
    assert driver.tiles("selected") == set()
    driver.take((2, 7))
    assert len(driver.tiles()) == 134


def test_tapping_a_hinted_tile_keeps_its_safe_partner_marked(table):
    driver = table()
    for _ in range(20):
        driver.press("hint")
        driver.settle()
        if crowded := [tile for tile in driver.tiles("hinted") if len(HILL.position.partners(tile)) > 1]:
            break
    pair = driver.tiles("hinted")
    driver.pick(crowded[0])
    assert driver.tiles("hinted") == pair - {crowded[0]} < driver.tiles("partner")
    driver.key(pygame.K_RETURN)
    assert not pair & driver.tiles()


@pytest.mark.parametrize("key", [pygame.K_ESCAPE, pygame.K_AC_BACK])
def test_back_clears_a_selection_or_a_hint_and_else_pauses(table, key):
    driver = table()
    for show, state in ((lambda: driver.pick(HILL.line[0][0]), "selected"), (lambda: driver.press("hint"), "hinted")):
        show()
        assert driver.tiles(state)
        driver.key(key)
        assert (driver.screen, driver.tiles(state)) == ("puzzle", set())
    driver.key(key)
    assert driver.screen == "pause"


def test_a_free_tile_can_be_selected_while_the_deal_is_being_laid(drive):
    driver = drive()
    play_layout(driver.app, shipped("shell"), 1)
    driver.tick()
    driver.tap(driver.centre_of("tile-143"))
    assert driver.tiles("selected") == {143}


def test_home_left_open_past_midnight_deals_the_new_day(drive):
    driver = drive()
    driver.date = driver.date.replace(day=16)
    driver.press("calendar", "daily-solitaire")
    assert "16 January" in driver.items["about"].label


def test_home_left_open_past_midnight_stops_showing_yesterdays_result(drive):
    driver = drive(guides_offered=("shisen",))
    driver.press("calendar", "daily-shisen")
    play_at_once(driver, deal(shipped("medium").board(), daily_number(driver.date)).line)
    driver.app.return_to(None)
    driver.tick()
    assert "Cleared in" in driver.items["calendar"].label
    driver.date = driver.date.replace(day=16)
    driver.tick()
    assert "Cleared" not in driver.items["calendar"].label


def test_a_screen_that_comes_by_itself_ignores_a_tap_that_was_already_on_its_way(drive):
    driver = drive(guides_offered=("solitaire",))
    play_layout(driver.app, shipped("hill"), 2)
    play_at_once(driver, HILL.line[:-1])
    driver.take(HILL.line[-1])
    for _ in range(600):
        if (result := driver.screen) != "puzzle":
            break
        driver.tick()
    driver.tap(driver.centre_of("home"))
    assert driver.screen == result != "puzzle"
    driver.press("home")
    assert driver.screen == "home"
