import os
import shutil
import subprocess
from random import Random

import pygame
import pytest

from game.dealing.deals import deal
from game.layouts.drawing import Drawing
from game.layouts.drawn import as_tiled_map, drawing_in, new_path, store_drawing
from game.layouts.layout import Layout, LayoutError
from game.layouts.reading import read_bytes, read_file
from game.layouts.shipped import shipped, shipped_layouts
from game.scenes import places
from tests.layouts.samples import mah
from tools.tour import draw_a_heart, play_at_once

QUIET = {"less_motion": True, "guides_offered": ("solitaire", "shisen")}


def test_a_heart_is_drawn_tried_renamed_and_edited_again(drive, no_desktop):
    driver = drive((820, 1180), **QUIET)
    driver.press("solitaire", "boards", "more", "shelf-own", "draw", "mirror-across")
    sheet = driver.scene.sheet
    touches = draw_a_heart(lambda x, y, z: sheet.rect_of((x, y), z).center, driver.drag, driver.tap)
    driver.settle()
    layout = driver.scene.bench.drawing.layout()
    assert (touches < 20, layout.levels, driver.items["caption"].label) == (True, 3, "It can be cleared.")
    driver.press("try")
    play_at_once(driver, deal(layout.board(), driver.scene.play.game.number).line)
    driver.press("editor")
    assert driver.screen == "editor" and driver.app.profile.records.is_empty and not driver.app.profile.saved_slots()
    driver.press("back", "rename", "clear")
    driver.type("A <&> heart")
    driver.press("ok", "more", "save-file")
    (own,) = driver.app.shelf.folder.glob("drawn/*.tmx")
    for path in (own, *no_desktop.iterdir()):
        assert [(it.name, it.slots) for it in read_file(path)] == [("A <&> heart", layout.slots)]
    driver.press("answer-0", "more", "edit")
    assert driver.scene.bench.path == own


@pytest.fixture
def editing(drive):
    """The editor, on a saved board of two tiles."""
    driver = drive(device="mouse", **QUIET)
    drawing = Drawing("solitaire", "Pair", (30, 16), frozenset({(4, 4, 0), (10, 4, 0)}))
    store_drawing(drawing, path := new_path(driver.app.shelf.folder))
    driver.app.go(places.Editor("solitaire", path=path))
    driver.settle()
    return driver


def right_click(driver, cell):
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.scene.sheet.rect_of(cell, 0).center, button=pygame.BUTTON_RIGHT)
    driver.settle()


def test_erasing_all_of_a_saved_board_can_be_undone(editing):
    bench = editing.scene.bench
    drawing = bench.drawing
    for cell in ((4, 4), (10, 4)):
        right_click(editing, cell)
    editing.press("back")
    assert "Pair is removed" in editing.text and not bench.path.exists()
    editing.press("answer-0")
    assert drawing_in(bench.path, editing.app.shelf.folder) == drawing


@pytest.mark.parametrize("game", ["solitaire", "shisen"])
def test_an_unfinished_board_keeps_its_name_under_its_own_puzzle(editing, game):
    right_click(editing, (4, 4))
    editing.press("back", game, "boards", "more", "shelf-own")
    for _look in range(2):
        editing.wait(0.5)
        editing.settle()
    assert ("Pair" in editing.text) == ("odd number" in editing.text) == (game == "solitaire")


def test_the_finger_that_is_lifted_last_from_a_pinch_lays_no_tile(editing):
    steps = [(pygame.FINGERDOWN, (400, 400), 1), (pygame.FINGERDOWN, (500, 400), 2)]
    steps += [(pygame.FINGERMOTION, (600, 400), 2), (pygame.FINGERUP, (600, 400), 2)]
    for step in (*steps, (pygame.FINGERMOTION, (360, 440), 1), (pygame.FINGERUP, (360, 440), 1)):
        editing.finger(*step)
        editing.tick()
    assert len(editing.scene.bench.drawing.places) == 2
    editing.drag((400, 400), (440, 400))
    assert len(editing.scene.bench.drawing.places) > 2


@pytest.mark.parametrize("language", ["en", "de", "ru"])
def test_on_a_phone_the_tools_take_two_rows_and_all_can_be_reached(drive, language):
    driver, reached = drive((390, 844), language=language), set()
    driver.app.go(places.Editor("solitaire"))
    for _page in range(4):
        reached |= set(driver.buttons) - {"more"}
        assert len({button.rect.top for button in driver.scene.form.buttons.values()}) == 2
        driver.press(*{"more"} & set(driver.buttons))
    assert len(reached) == 12


def test_every_shipped_board_survives_a_copy_and_saving(tmp_path):
    for layout in shipped_layouts():
        drawing = Drawing.of(layout, layout.name)
        store_drawing(drawing, path := new_path(tmp_path))
        assert drawing_in(path, tmp_path) == drawing
        assert [(it.game, it.slots) for it in read_file(path)] == [(layout.game, layout.slots)]


@pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")
def test_real_tiled_saves_them_with_nothing_lost(tmp_path, thorough):
    for layout in shipped_layouts() if thorough else map(shipped, ("shell", "step-pyramid")):
        store_drawing(Drawing.of(layout, layout.name), path := new_path(tmp_path))
        again = path.with_name("again.tmx")
        subprocess.run(
            ["tiled", "--export-map", "tmx", path, again], check=True, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}
        )
        assert [(it.name, it.game, it.slots) for it in read_file(again)] == [(layout.name, layout.game, layout.slots)]
        assert drawing_in(again, tmp_path) is None


def test_a_file_that_the_player_brought_is_never_rewritten(drive, tmp_path):
    driver = drive(**QUIET)
    (path := tmp_path / "mine.mah").write_text(mah())
    driver.drop(path)
    driver.press("more", "edit")
    driver.key(pygame.K_RIGHT, pygame.K_RETURN)
    driver.reopen()
    assert (driver.app.shelf.folder / "mine.mah").read_text() == mah()
    assert len(list(driver.app.shelf.folder.glob("drawn/*.tmx"))) == 1


@pytest.mark.parametrize("seed", range(4))
def test_random_edits_and_kills_lose_no_stroke_and_the_verdict_is_the_validators(drive, seed):
    driver, random, verdicts = drive((640, 480), **QUIET), Random(seed), set()
    game = ("solitaire", "shisen")[seed % 2]
    driver.app.go(places.Editor(game))
    folder = driver.app.shelf.folder
    for _ in range(70):
        bench = driver.scene.bench
        driver.clock += 1
        here, there = (
            driver.scene.sheet.rect_of((random.randrange(8), random.randrange(6)), 0).center for _ in range(2)
        )
        match random.randrange(9):
            case 0 | 1 | 2:
                driver.tap(here)
            case 3 | 4:
                driver.drag(here, there, 2)
            case 5:
                driver.key(random.choice([pygame.K_LEFT, pygame.K_DOWN, pygame.K_BACKSPACE]), pygame.K_RETURN)
            case _:
                driver.press(
                    random.choice(
                        [key for key in driver.buttons if key not in ("back", "try", "zoom")] + ["draw", "undo"]
                    )
                )
        driver.settle()
        driver.app.household.store.catch_up()  # as the next touch does; a kill from here on finds this on the disk
        if bench.drawing.places or not bench.is_saved_board:
            assert drawing_in(bench.path, folder) == (bench.drawing if bench.drawing.places else None)
        (found,) = read_bytes(as_tiled_map(bench.drawing), "")
        assert str(bench.verdict.fault) == (str(found) if isinstance(found, LayoutError) else "None")
        verdicts.add(isinstance(found, Layout))
        if random.random() < 0.05 and bench.drawing.places:
            driver.reopen()
            driver.app.go(places.Editor(game, path=bench.path))
            assert driver.scene.bench.drawing == bench.drawing
    assert verdicts == {True, False}
