import json
import re

import pygame
import pytest

from game.ui.access.screen_file import ScreenFile
from game.ui.language import _
from tools.tour import tour

STATES = {"disabled", "on", "focused", "free", "selected", "partner", "hinted"}


@pytest.mark.usefixtures("undrawn")
def test_every_screen_describes_itself_with_the_same_ids_in_every_language(drive, tmp_path):
    ids = {}
    for language in ("en", "ja"):
        driver = drive((1280, 1280), folder=tmp_path / language, language=language)
        for name in tour(driver):
            described = driver.app.describe().as_json()
            keys = [item["id"] for item in described["items"]]
            assert described["screen"] != "screen"
            assert len(keys) == len(set(keys)) > 0, name
            for item in described["items"]:
                assert item["label"], (name, item)
                assert item["role"] in ("button", "switch", "tile", "text")
                assert set(item["state"]) <= STATES
                assert driver.app.area.contains(item["rect"]), (name, item)
            ids_only = (key for key in driver.buttons if not key.startswith("key-"))  # a key is named by its letter
            buttons = [re.sub(f"/{language}/|[0-9a-f]{{8,}}", "", key) for key in ids_only]
            assert ids.setdefault(name, buttons) == buttons, name


def test_drawing_a_screen_twice_changes_nothing_nor_does_any_pass_that_it_would_rest_through(drive):
    driver, rested = drive((640, 480)), []

    def picture(time):
        driver.scene.draw(driver.window.surface, time)
        return pygame.image.tobytes(driver.window.surface, "RGB")

    for name in tour(driver):
        before = (driver.app.describe(), driver.scene.wants_frame, driver.scene.is_moving)
        first = picture(driver.app.time)
        picture(driver.app.time + 60)
        assert picture(driver.app.time) == first, name
        assert (driver.app.describe(), driver.scene.wants_frame, driver.scene.is_moving) == before, name
        driver.wait(0.1)
        driver.settle()
        if (rest := driver.app.seconds_of_rest()) > 0.5:
            rested.append(name)
            still = driver.app.describe()
            driver.wait(min(rest - 0.1, 1.2))
            assert driver.app.describe() == still, name
    assert len(rested) > 20


def test_the_screen_file_follows_the_screen(table, tmp_path):
    driver, path = table("shell"), tmp_path / "screen.json"
    driver.app.watchers.add(ScreenFile(path).show, in_motion=True)
    driver.pick(143)
    described = json.loads(path.read_text())
    items = {item["id"]: item for item in described["items"]}
    assert (described["screen"], described["size"]) == ("puzzle", [1024, 768])
    assert items["tile-143"]["state"] == ["free", "selected"]
    assert items["tile-143"]["label"].endswith(", level 5, row 4.5, column 7.5")
    assert (items["undo"]["role"], items["undo"]["state"], items["sound"]["role"]) == ("button", ["disabled"], "switch")
    assert sum(item["role"] == "tile" for item in described["items"]) == 88  # the others are wholly hidden
    driver.press("menu")
    assert not any(item["role"] == "tile" for item in json.loads(path.read_text())["items"])
    assert [file.name for file in tmp_path.glob("screen*")] == ["screen.json"]


def test_a_screen_file_that_cannot_be_kept_is_refused(tmp_path):
    for path in (tmp_path, tmp_path / "no" / "where"):
        with pytest.raises(ValueError, match="cannot be"):
            ScreenFile(path)


@pytest.mark.parametrize(("language", "colon"), [("en", ": "), ("fr", "\u00a0: "), ("ja", "\uff1a")])
def test_a_label_takes_its_languages_colon(drive, language, colon):
    driver = drive(language=language, guides_offered=("solitaire",))
    driver.press("solitaire", "boards", "more", "patterns")
    assert driver.items["options"].label.startswith(_("Difficulty and mode") + colon)
