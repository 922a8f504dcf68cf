"""Names in any script."""

import pygame
import pytest

from game.layouts.codes import read_code
from game.system.desktop import clipboard
from game.system.desktop.locales import environment_locales
from game.ui.text import Face, rendered
from tests.households import QUIET, play


@pytest.mark.parametrize("name", ["怡君", "雅婷", "Gran 🌷❤️", "முருகன்", "অমিত", "山田\u3000花子", "علی\u200cرضا"])
def test_a_name_is_kept_as_it_was_typed_and_is_drawn(drive, name):
    driver = drive()
    driver.press("settings", "own-name")
    driver.type(name)
    driver.press("ok")
    driver.reopen()
    assert driver.app.settings.name == name

    def pixels(letter):
        return pygame.image.tobytes(rendered(letter, Face(20, "bold", "en"), (0, 0, 0)), "RGBA")

    assert pixels("\ufffd") not in map(pixels, name)


def test_what_cannot_be_drawn_is_refused_while_it_is_typed_and_a_name_can_be_cleared(drive):
    driver = drive(name="Ann")
    driver.press("settings", "own-name")
    driver.type("𓀀e")
    assert driver.items["field"].label == "Anne|" and "cannot draw" in driver.text
    driver.press("clear", "ok")
    assert driver.app.settings.name == ""


@pytest.mark.parametrize("name", ["Ann", ""])
def test_share_offers_a_name_once(drive, monkeypatch, name):
    copied = []
    monkeypatch.setattr(clipboard, "copy_text", lambda text: copied.append(text) or True)
    driver = drive(advice_given=(), **QUIET)
    play(driver, 2)
    driver.press("copy", "answer-0" if name else "answer-1")
    if name:
        driver.type(name)
        driver.press("ok")
    driver.press("copy")
    assert [read_code(text).runs[0].name for text in copied] == [name, name]


def test_the_environments_language_goes_by_posixs_order(monkeypatch):
    for name, value in {"LANGUAGE": "", "LC_ALL": "", "LC_MESSAGES": "C", "LANG": "ru_RU.UTF-8"}.items():
        monkeypatch.setenv(name, value)
    assert environment_locales() == ["en"]
