import gc
import weakref

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.ui.board.tile_art import Tone
from tools.driver import play_layout
from tools.tour import play_at_once


def test_a_replaced_game_is_freed_without_waiting_for_the_collector(drive):
    driver, scenes = drive(), []
    gc.disable()
    try:
        for number in range(1, 6):
            play_layout(driver.app, shipped("hill"), number)
            driver.tick()
            scenes.append(weakref.ref(driver.scene))
        assert [scene() for scene in scenes[:2]] == [None, None]
    finally:
        gc.enable()


def test_a_win_frees_the_zoomed_tiles_before_its_dialog_opens(table):
    driver = table("hill", 2)
    driver.press("zoom")
    driver.wait(1)
    view = driver.scene.display.view
    art, ink = view.art, view.pieces[0].ink
    art.tile(ink, Tone.KIN)
    play_at_once(driver, deal(shipped("hill").board(), 2).line)
    driver.wait(2)
    assert driver.screen == "win"
    assert not art.has(ink, Tone.KIN)
