"""Takes the screenshots in docs/images: `python -m tools.doc_pictures`."""

import json
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.play.purpose import GameRequest
from game.scenes import places
from game.solver.world.cpu import decide
from game.ui.style import WHITE
from tools.driver import Driver, play_layout, play_world
from tools.tour import draw_a_heart, play_at_once

_FOLDER = Path(__file__).parents[1] / "docs" / "images"
_PHONE = (412, 915)
_GAP = 16


def _tray(driver: Driver) -> None:
    layout = shipped("terraces").played_as("triples")
    play_layout(driver.app, layout, 7)
    play_at_once(driver, deal(layout.board(), 7).line[:7])


def _hint(board: str, driver: Driver) -> None:
    layout = shipped(board)
    driver.app.change_settings(guides_offered=("solitaire", "sure-pairs"))
    driver.app.go(places.Deal(layout, number=7, no_guess=layout.game == "solitaire"))
    driver.settle()
    driver.wait(2)
    driver.press("hint")


def _journey(driver: Driver) -> None:
    stars = {number: 0b111 if number % 3 else 0b011 for number in range(1, 53)}
    driver.app.profile.record(lambda records: records.stars.update(stars))
    driver.app.go(places.Menu.JOURNEY)
    driver.press(*["previous"] * 4)


def _gold(driver: Driver) -> None:
    driver.app.go(places.Stop(7))
    driver.press("answer-0")


def _match(driver: Driver) -> None:
    driver.app.change_settings(coach=True)
    play_world(driver.app, 4)
    while driver.await_choice() and len((view := driver.scene.play.view).mine.river) < 8:
        driver.choose(decide("normal", view))


def _heart(driver: Driver) -> None:
    driver.app.go(places.Editor("solitaire"))
    driver.press("mirror-across")
    draw_a_heart(lambda x, y, z: driver.scene.sheet.rect_of((x, y), z).center, driver.drag, driver.tap)


def _turns(driver: Driver) -> None:
    driver.app.change_settings(name="Ann")
    board = shipped("butterfly")
    driver.app.go(places.TakingTurns(GameRequest(board.game, number=7, layout=board)))
    driver.press("against-guest", "answer-0")
    play_at_once(driver, deal(board.board(), 7).line[:13])


def _fault(driver: Driver) -> None:
    slots = shipped("teapot").slots
    x, y, z = slots[0]
    levels = [[z, [[y, x]]] for x, y, z in (*slots, (x + 1, y, z))]
    path = driver.folder / "teapot.mah"
    path.write_text(json.dumps({"mah": "1.0", "boards": [{"name": "Teapot", "map": levels}]}))
    driver.drop(path)


def _shot(size: tuple[int, int], set_up: Callable[[Driver], None]) -> pygame.Surface:
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder), size)
        set_up(driver)
        driver.settle()
        driver.wait(1)
        image = driver.window.surface.copy()
        driver.close()
    return image


def _phones() -> pygame.Surface:
    set_ups: list[Callable[[Driver], None]] = [Driver.settle, partial(_hint, "medium"), _tray, _gold, _match]
    image = pygame.Surface((len(set_ups) * (_PHONE[0] + _GAP) - _GAP, _PHONE[1]))
    image.fill(WHITE)
    for at, set_up in enumerate(set_ups):
        image.blit(_shot(_PHONE, set_up), (at * (_PHONE[0] + _GAP), 0))
    return image


if __name__ == "__main__":
    pygame.image.save(_shot((1600, 1000), partial(_hint, "shell")), _FOLDER / "solitaire.jpg")
    pygame.image.save(_shot((1200, 750), _journey), _FOLDER / "journey.jpg")
    pygame.image.save(_shot((1200, 750), _match), _FOLDER / "world.jpg")
    pygame.image.save(_shot((1200, 750), _turns), _FOLDER / "turns.jpg")
    pygame.image.save(_shot((1200, 750), lambda driver: driver.press("calendar")), _FOLDER / "today.jpg")
    pygame.image.save(_shot((750, 900), _heart), _FOLDER / "editor.jpg")
    pygame.image.save(_phones(), _FOLDER / "phones.jpg")
    pygame.image.save(_shot((720, 540), _fault), _FOLDER / "fault.jpg")
