from itertools import pairwise

import pygame
import pytest

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.ui.input.bindings import KEYMAPS

HILL = deal(shipped("hill").board(), 2)
RUSSIAN = {"z": "я", "h": "р", "s": "ы", "p": "з"}


def strike(driver, place, symbol, mod=0):
    driver.key(ord(symbol), mod=mod, scancode=getattr(pygame, f"KSCAN_{place.upper()}"), unicode=symbol)


def test_shortcuts_work_on_a_russian_keyboard(table):
    driver = table()
    driver.take(*HILL.line[:2])
    strike(driver, "z", RUSSIAN["z"])
    strike(driver, "z", RUSSIAN["z"], pygame.KMOD_LCTRL)
    assert "Tiles: 36" in driver.text
    strike(driver, "h", RUSSIAN["h"])
    assert driver.tiles("hinted")
    strike(driver, "p", RUSSIAN["p"])
    assert driver.screen == "pause"


def test_a_latin_layout_keeps_its_own_letters(table):
    driver = table()
    driver.take(HILL.line[0])
    strike(driver, "z", "w")  # on a French keyboard
    assert "Tiles: 34" in driver.text
    strike(driver, "w", "z")
    assert "Tiles: 36" in driver.text


def test_the_digit_row_and_the_number_pad_type_digits_on_any_layout(table):
    driver = table()
    driver.press("menu", "new", "more", "number")
    for place, symbol in (("1", "&"), ("2", "é"), ("6", "-")):
        strike(driver, place, symbol)
    driver.key(pygame.K_KP_8)
    strike(driver, "7", "7")
    driver.type("7")  # the same key, from a system that reports it twice
    assert driver.items["field"].label == "12687|"


def test_the_number_pads_arrows_move_as_the_others_do(table):
    def visited(*keys):
        driver = table()
        return [driver.key(key) or min(driver.tiles("focused")) for key in (keys[0], *keys)]

    by_pad = visited(pygame.K_KP_6, pygame.K_KP_2, pygame.K_KP_4, pygame.K_KP_8)
    assert by_pad == visited(pygame.K_RIGHT, pygame.K_DOWN, pygame.K_LEFT, pygame.K_UP)
    assert all(before != after for before, after in pairwise(by_pad))


def test_text_input_is_on_only_in_a_field_and_shows_what_is_being_composed(drive, monkeypatch):
    calls = []
    for name in ("start_text_input", "stop_text_input"):
        monkeypatch.setattr(pygame.key, name, lambda name=name: calls.append(name))
    driver = drive(guides_offered=("solitaire",))
    driver.press("solitaire", "boards")
    assert calls == ["stop_text_input"]
    driver.press("more", "search")
    driver.post(pygame.TEXTEDITING, text="すず", start=0, length=2)
    driver.key(pygame.K_RETURN)  # which belongs to the input method
    assert (calls[-1], driver.items["field"].label) == ("start_text_input", "[すず]")
    driver.type("雀")
    driver.key(pygame.K_RETURN)
    assert (calls[-1], driver.items["search"].label) == ("stop_text_input", "雀")


@pytest.mark.parametrize("fractions_arrive", [False, True])
def test_a_precision_touchpad_scrolls_as_far_as_a_wheel(drive, fractions_arrive):
    driver = drive(guides_offered=("solitaire",))
    driver.press("solitaire", "boards")
    for event in range(1, 151):
        if (whole := event % 15 == 0) or fractions_arrive:
            driver.post(pygame.MOUSEWHEEL, x=0, y=-whole, precise_y=-8 / 120)
    driver.tick()
    assert driver.scene.form.scroll.offset == 640


def test_help_is_written_from_the_bindings(drive):
    driver = drive((1024, 2000))
    driver.press("help", "controls")
    assert {binding.about for keymap in KEYMAPS for binding in keymap.bindings} - {""} <= set(driver.text.split("\n"))
    assert "N\nNext deal" in driver.text
