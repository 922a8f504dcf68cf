"""Visits every screen. `python -m tools.tour FOLDER [WxH [LANGUAGE [large]]]` saves a picture of each."""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random

import pygame

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.rules.puzzle import Move
from game.rules.world.hand import Call
from game.scenes import routes
from game.scenes.help.pages import TOPICS
from game.scenes.world.results import MatchResult
from game.solver.world.cpu import decide
from tools.driver import Driver

_ODD_LAYOUT = '{"mah": "1.0", "boards": [{"name": "Odd", "map": [[0, [[0, [[0, 4]]], [1, 3]]]]}]}'
_OWN_LAYOUT = '{"mah": "1.0", "boards": [{"name": "Row", "by": "Me", "map": [[0, [[0, [[0, 6]]], [2, [[0, 6]]]]]]}]}'


def careless_line(board: str, number: int) -> list[Move]:
    """Random moves that get a deal stuck."""
    for seed in range(1000):
        position, line, random = deal(shipped(board).board(), number).position, [], Random(seed)
        while position.legal_moves:
            line.append(random.choice(position.legal_moves))
            position = position.without(line[-1])
        if position.is_stuck:
            return line
    raise ValueError("this deal is hard to lose")


def tour(driver: Driver) -> Iterator[str]:
    """Yields each screen's name while it shows."""
    for part in (_guides, _puzzles, _pickers, _world, _menus):
        for name in part(driver):
            driver.tick()
            yield name
        driver.app.return_to(None)


def _guides(driver: Driver) -> Iterator[str]:
    yield "start-fresh"
    for game in ("solitaire", "shisen"):
        driver.press(game)
        yield f"offer-{game}"
        driver.press("answer-1")
        driver.wait(0.5)
        for lesson in range(6):
            yield f"guide-{game}-{lesson}"
            driver.scene.guide.saw(driver.scene.guide.awaited)
            driver.scene.refresh()
        driver.app.return_to(None)
    driver.press("world", "answer-1")
    while driver.await_choice():
        driver.settle()
        yield f"guide-world-{len(driver.scene.flow.game.actions)}"
        driver.choose(driver.scene.flow.advised)


def _puzzles(driver: Driver) -> Iterator[str]:
    app = driver.app
    for board in ("shell", "large", "step-pyramid"):
        routes.play_layout(app, shipped(board), False, 987654321)
        driver.wait(0.5)
        driver.settle()
        driver.pick(driver.scene.play.position.legal_moves[0][0])
        yield f"board-{board}"
    driver.press("hint")
    yield "hint"
    driver.press("menu")
    yield "pause"
    routes.play_layout(app, shipped("hill"), False, 2)
    driver.wait(0.5)
    driver.pick(7)
    yield "refusal"
    for move in careless_line("hill", 2):
        driver.scene.play.take(move)
    driver.scene.go_to(99)
    yield "stuck"
    driver.key(pygame.K_h)
    driver.settle()
    yield "lost"
    driver.press("review")
    driver.settle()
    yield "review"
    driver.press("next")
    yield "review-reason"
    routes.new_game(app, shipped("hill"), False)
    driver.press("play")
    yield "replace"
    routes.play_layout(app, shipped("hill"), False, 3)
    for move in deal(shipped("hill").board(), 3).line:
        driver.scene.play.take(move)
    driver.wait(1.2)
    yield "win"


def _pickers(driver: Driver) -> Iterator[str]:
    folder = driver.app.shelf.folder
    folder.mkdir(exist_ok=True)
    for name, text in (("odd.mah", _ODD_LAYOUT), ("row.mah", _OWN_LAYOUT), ("notes.txt", "hello")):
        (folder / name).write_text(text)
    driver.press("solitaire")
    driver.settle()
    yield "picker-solitaire"
    driver.press("shelf-own")
    yield "picker-own"
    driver.press(f"{folder / 'odd.mah'}:0")
    yield "refused"
    driver.press("cancel", "shelf-favourites")
    yield "picker-favourites"
    driver.press("search")
    yield "search"
    routes.choose_game(driver.app, "shisen")
    yield "picker-shisen"
    driver.press("Large")
    yield "new-game"
    driver.press("number")
    yield "number"


def _world(driver: Driver) -> Iterator[str]:
    app = driver.app
    driver.press("world")
    yield "setup"
    app.change_settings(coach=True, cpu_level="normal")
    routes.play_world(app, 4)
    seen = set()
    while driver.await_choice():
        view = driver.scene.flow.view
        name = "call" if Call.PASS in view.actions else f"discard-{len(view.mine.river) // 8}"
        driver.settle()
        if name not in seen:
            seen.add(name)
            driver.wait(0.3)
            yield f"table-{name}"
        driver.choose(decide("normal", view))
        if driver.scene.flow.view.mine.in_riichi and "riichi" not in seen:
            seen.add("riichi")
            driver.wait(0.3)
            yield "table-riichi"
    driver.tap((1, 1))
    yield "hand-result"
    match = driver.scene.match
    driver.wait(0.3)
    driver.press("next", "gear")
    yield "gear"
    driver.press("end")
    yield "end-match"
    app.push(MatchResult(app, match))
    yield "match-result"


def _menus(driver: Driver) -> Iterator[str]:
    yield "start"
    for name in ("settings", "records", "calendar", "help"):
        driver.app.return_to(None)
        driver.press(name)
        yield name
    for topic in (topic for topics in TOPICS.values() for topic in topics):
        driver.press(topic)
        yield f"help-{topic}"
        driver.press("back")
    routes.report_error(driver.app, Path("three-sparrows/error.log"))
    yield "error"


def main(folder: str, size: str = "1024x768", language: str = "en", large: str = "") -> None:
    Path(folder).mkdir(parents=True, exist_ok=True)
    width, height = map(int, size.split("x"))
    with tempfile.TemporaryDirectory() as data:
        driver = Driver(Path(data), (width, height), language=language, larger_text=bool(large))
        for name in tour(driver):
            driver.wait(1 if name.startswith("picker") else 0)
            pygame.image.save(driver.window.surface, Path(folder) / f"{name}.png")
        driver.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
