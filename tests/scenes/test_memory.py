import gc
import weakref

from game.layouts.shipped import shipped
from game.scenes import routes


def test_a_replaced_game_is_freed_without_waiting_for_the_collector(drive):
    driver, scenes = drive(), []
    gc.disable()
    try:
        for number in range(1, 6):
            routes.play_layout(driver.app, shipped("hill"), False, number)
            driver.tick()
            scenes.append(weakref.ref(driver.scene))
        assert [scene() for scene in scenes[:2]] == [None, None]
    finally:
        gc.enable()
