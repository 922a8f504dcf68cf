"""Saves a picture of every screen.

`python -m tools.tour FOLDER [WxH [LANGUAGE [large|plain [THEME [TILE-SET]]]]]`
"""

import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from random import Random
from typing import TypeVar, cast

import pygame

from game.backups.making import people_of
from game.common.folders import ASSETS
from game.dealing.deals import daily_number, deal
from game.layouts.codes import Code, Run
from game.layouts.shipped import shipped
from game.play.commands import Pick
from game.play.journey.stops import PuzzleStop, stop_numbered
from game.play.purpose import GameRequest
from game.rules.puzzle import Move
from game.rules.world.hand import Action, Call
from game.rules.world.view import View
from game.scenes import places, routes
from game.scenes.help.pages import topics
from game.solver.search import solve
from game.solver.world.cpu import decide
from game.storage.backup import encode_backup, read_backup
from game.storage.settings import Settings
from game.storage.slot import SPECIAL
from tools.driver import Driver, play_layout, play_world

T = TypeVar("T")
_ODD_LAYOUT = '{"mah": "1.0", "boards": [{"name": "Odd", "map": [[0, [[0, [[0, 4]]], [1, 3]]]]}]}'
_OWN_LAYOUT = '{"mah": "1.0", "boards": [{"name": "Row", "by": "Me", "map": [[0, [[0, [[0, 6]]], [2, [[0, 6]]]]]]}]}'


def careless_line(board: str, number: int) -> list[Move]:
    """Random moves that get a deal stuck."""
    for seed in range(1000):
        position = deal(shipped(board).board(), number).position
        line = []
        random = Random(seed)
        while position.legal_moves:
            line.append(random.choice(position.legal_moves))
            position = position.without(line[-1])
        if position.is_stuck:
            return line
    raise ValueError("this deal is hard to lose")


def play_at_once(driver: Driver, moves: Iterable[Move]) -> None:
    for move in moves:
        for tile in move:
            driver.scene.play.apply(Pick(tile))
    driver.wait(0.6)


def draw_a_heart(point_at: Callable[[int, int, int], T], drag: Callable[[T, T], None], tap: Callable[[T], None]) -> int:
    """Three levels, on an upright sheet with Mirror across. Gives the number of touches."""
    rows = [
        (2, 1, 2, 0),
        (3, 0, 3, 0),
        (4, 0, 4, 0),
        (5, 0, 4, 0),
        (6, 1, 4, 0),
        (7, 2, 4, 0),
        (8, 3, 4, 0),
        (9, 4, 4, 0),
    ]
    rows += [(3, 1, 2, 1), (4, 1, 3, 1), (5, 1, 4, 1), (6, 2, 4, 1), (4, 2, 2, 2), (5, 2, 4, 2), (7, 4, 4, 1)]
    for row, first, last, level in rows:
        start, end = (point_at(2 * column, 2 * row, max(0, level - 1)) for column in (first, last))
        tap(start) if first == last else drag(start, end)
    return len(rows)


def tour(driver: Driver) -> Iterator[str]:
    """Yields each screen's name while it shows."""
    for part in (_guides, _puzzles, _tray, _pickers, _world, _journey, _problems, _together, _making, _menus):
        for name in part(driver):
            driver.tick()
            yield name
        driver.app.return_to(None)


def _guides(driver: Driver) -> Iterator[str]:
    yield "home-fresh"
    for game in ("solitaire", "shisen"):
        driver.press(game)
        yield f"offer-{game}"
        driver.press("answer-1")
        driver.wait(0.5)
        for lesson in range(6):
            yield f"guide-{game}-{lesson}"
            driver.scene.guide.saw(driver.scene.guide.lesson.deed)
            driver.scene.refresh()
        driver.app.return_to(None)
    driver.app.go(places.SurePairLesson("solitaire"))
    for lesson in range(3):
        driver.wait(0.6)
        yield f"guide-sure-{lesson}"
        driver.take(sorted(driver.tiles("hinted")))
    driver.press("hint")
    yield "hint-sure"
    driver.app.return_to(None)
    driver.app.profile.delete_save("solitaire")
    driver.press("world", "answer-1")
    while driver.await_choice():
        driver.settle()
        driver.wait(0.6)
        yield f"guide-world-{len(driver.scene.play.game.actions)}"
        driver.choose(driver.scene.play.advised)


def _puzzles(driver: Driver) -> Iterator[str]:
    app = driver.app
    for board in ("shell", "large", "step-pyramid"):
        play_layout(app, shipped(board), 987654321)
        driver.wait(0.5)
        driver.settle()
        driver.pick(driver.scene.play.position.legal_moves[0][0])
        yield f"board-{board}"
    driver.press("hint")
    yield "hint"
    play_layout(app, shipped("large"), 1, "inward")
    driver.wait(0.5)
    driver.press("hint", "zoom")
    driver.wait(3)
    yield "zoomed"
    driver.press("zoom")
    driver.wait(2)
    yield "gravity"
    driver.press("menu")
    yield "pause"
    driver.press("looks")
    yield "looks"
    play_layout(app, shipped("hill"), 2)
    driver.wait(0.5)
    driver.pick(min(driver.tiles() - driver.tiles("free")))
    yield "refusal"
    play_at_once(driver, careless_line("hill", 2))
    yield "stuck"
    driver.key(pygame.K_h)
    driver.settle()
    yield "lost"
    driver.press("review")
    driver.settle()
    yield "review"
    driver.press("better")
    yield "review-better"
    driver.press("next")
    yield "review-trap"
    driver.press("show-me")
    driver.wait(10)
    yield "review-shown"
    app.go(places.Board(shipped("hill"), after_a_game=True))
    driver.press("play")
    yield "replace"
    play_layout(app, shipped("hill"), 3)
    play_at_once(driver, deal(shipped("hill").board(), 3).line)
    driver.wait(3)
    yield "win"
    app.change_settings(**app.settings.switching_big_and_simple(True))
    driver.press("next-board")
    driver.settle()
    driver.wait(0.5)
    yield "big-and-simple"
    driver.press("menu")
    yield "big-and-simple-menu"
    app.change_settings(**app.settings.switching_big_and_simple(False))


def _tray(driver: Driver) -> Iterator[str]:
    driver.press("tray", "answer-1")
    for lesson in range(3):
        driver.wait(0.6)
        yield f"guide-tray-{lesson}"
        driver.take(sorted(driver.tiles("hinted")))
    driver.app.return_to(None)
    driver.press("tray", "options", "mode-triples")
    yield "tray-options"
    play_layout(driver.app, shipped("shell").played_as("triples"), 3)
    play = driver.scene.play
    play_at_once(driver, deal(play.board, 3).line[:5])
    driver.settle()
    driver.press("hint")
    yield "tray-hint"
    while moves := play.position.legal_moves:
        play_at_once(driver, moves[:1])
    driver.settle()
    yield "tray-full"
    driver.press("review")
    driver.settle()
    yield "tray-review"


def _pickers(driver: Driver) -> Iterator[str]:
    folder = driver.app.shelf.folder
    folder.mkdir(exist_ok=True)
    for name, text in (("odd.mah", _ODD_LAYOUT), ("row.mah", _OWN_LAYOUT), ("notes.txt", "hello")):
        (folder / name).write_text(text)
    driver.press("solitaire")
    yield "next-board"
    driver.press("options")
    yield "next-board-options"
    driver.press("options", "boards")
    driver.settle()
    yield "picker-solitaire"
    driver.press("more")
    yield "picker-more"
    driver.press("shelf-own")
    yield "picker-own"
    driver.press(f"{folder / 'odd.mah'}:0")
    yield "refused"
    driver.press("cancel", f"{folder / 'row.mah'}:0")
    yield "new-game-own"
    driver.press("more")
    yield "new-game-own-more"
    driver.press("remove")
    yield "removed"
    driver.press("answer-0", "shelf-favourites")
    yield "picker-favourites"
    driver.press("search")
    yield "search"
    routes.choose_game(driver.app, "shisen")
    yield "picker-shisen"
    driver.press("more", "shelf-big")
    yield "picker-big"
    driver.press("shelf-all", "Large")
    yield "new-game"
    driver.press("options", "gravity")
    yield "new-game-gravity"
    driver.press("fall-down")
    yield "new-game-options"
    driver.press("options", "more", "number")
    yield "number"
    routes.choose_game(driver.app, "solitaire")
    driver.press("more", "patterns")
    yield "pattern"
    driver.press("more")
    yield "pattern-more"


def _world(driver: Driver) -> Iterator[str]:
    app = driver.app
    driver.press("world")
    yield "setup"
    driver.press("options")
    yield "setup-options"
    app.change_settings(coach=True, cpu_level="normal", short_trip=False)
    play_world(app, 4)
    seen = set()
    while driver.await_choice():
        view = driver.scene.play.view
        name = "call" if Call.PASS in view.actions else f"discard-{len(view.mine.river) // 8}"
        driver.settle()
        if name not in seen:
            seen.add(name)
            driver.wait(0.3)
            yield f"table-{name}"
        driver.choose(decide("normal", view))
        if driver.scene.play.view.mine.in_riichi and "riichi" not in seen:
            seen.add("riichi")
            driver.wait(0.3)
            yield "table-riichi"
    driver.tap((1, 1))
    yield "hand-result"
    driver.wait(0.3)
    driver.press("table")
    yield "table-after"
    driver.press("result")
    driver.tap((1, 1))
    driver.wait(0.3)
    driver.press("next", "unseen")
    yield "unseen"
    driver.press("close", "gear")
    yield "gear"
    driver.press("end")
    yield "end-match"
    driver.press("answer-0", "cancel")
    finish_match(driver)
    yield "match-result"
    driver.press("replay")
    driver.settle()
    driver.press("mark")
    driver.wait(0.6)
    yield "replay"


def finish_match(driver: Driver, choose: Callable[[View], Action] = lambda view: decide("easy", view)) -> None:
    """With no pause, and no hand counted up."""
    play = driver.scene.play
    while actions := play.match.legal_actions:
        view = View.of(play.match, play.match.hand.turn)
        if len(actions) > 1:
            actions = (decide(play.game.level, view) if play.match.hand.turn else choose(view),)
        play.act(actions[0])
    driver.await_choice()
    driver.tap((1, 1))
    driver.wait(0.3)
    driver.press("next")


def _journey(driver: Driver) -> Iterator[str]:
    app = driver.app
    app.profile.record(lambda records: records.stars.update(dict.fromkeys(range(1, 8), 3)))
    driver.press("journey")
    yield "journey"
    driver.press("stop-8")
    yield "stop"
    driver.press("cancel", "next", "stop-10")
    yield "stop-timed"
    for number in (3, 4, 6, 10, 8):
        app.go(places.Stop(number))
        if driver.screen == "question":
            yield f"goal-{number}"
            driver.press("answer-0")
        driver.wait(0.6)
        yield f"stop-{number}"
        if number == 10:
            driver.clock += 100
            driver.wait(0.2)
            yield "loss"
    play_at_once(driver, cast("PuzzleStop", stop_numbered(8)).line)
    driver.wait(2.5)
    yield "arrival"
    driver.wait(4.5)
    yield "flight"
    driver.press("continue")
    driver.wait(2)
    yield "stop-won"
    driver.press("map", "previous", "postcard")
    yield "postcard"
    driver.press("close", "album")
    yield "album"
    app.go(places.Daily("solitaire"))
    play_at_once(driver, deal(shipped("shell").board(), daily_number(driver.date)).line)
    driver.wait(1.5)
    driver.press("home", "calendar", "daily-solitaire")
    yield "daily-result"


def _problems(driver: Driver) -> Iterator[str]:
    driver.press("problems")
    driver.settle()
    if driver.screen == "question":
        driver.press("answer-0")
    driver.wait(0.5)
    yield "problem"
    driver.press("hint")
    yield "problem-warning"
    driver.press("answer-0")
    position = driver.scene.play.position
    driver.take(next(move for move in position.legal_moves if solve(position.without(move)) is None))
    while driver.screen == "puzzle" and (moves := driver.scene.play.position.legal_moves):
        driver.take(moves[0])
    driver.wait(1)
    yield "problem-failed"
    driver.press("answer")
    driver.settle()
    yield "answer"
    driver.press("back", "level")
    yield "level"
    driver.app.go(places.Daily(SPECIAL))
    if driver.screen == "question":
        driver.press("answer-0")
    driver.wait(0.5)
    yield "special"


def _together(driver: Driver) -> Iterator[str]:
    app = driver.app
    driver.press("settings", "add-player")
    driver.type("Margarethe")
    yield "name"
    driver.press("ok")
    driver.type("Grandfather")
    driver.press("ok", f"player-{app.household.playing}")
    yield "player"
    driver.press("remove")
    yield "remove-player"
    app.return_to(None)
    yield "home-shared"
    driver.press("player")
    yield "players"
    hill = shipped("hill")
    app.go(places.TakingTurns(GameRequest(hill.game, number=2, layout=hill)))
    yield "opponents"
    driver.press(f"against-{app.household.others()[0].id}", "answer-0")
    play_at_once(driver, deal(hill.board(), 2).line[:5])
    yield "turns"
    play_at_once(driver, deal(hill.board(), 2).line[5:])
    driver.wait(1.5)
    yield "turns-over"
    run = Run("Bartholomew", 423, tuple(range(20, 380, 20)), had_help=True, had_played_before=True)
    app.go(places.Message(Code(hill.game, hill.id, number=3, runs=(run,)).text))
    yield "invitation"
    driver.press("play")
    driver.clock += 12
    play_at_once(driver, deal(hill.board(), 3).line[:4])
    yield "race"
    play_at_once(driver, deal(hill.board(), 3).line[4:])
    driver.wait(2)
    yield "race-over"
    app.go(places.Message("3Sp1"))
    yield "broken-code"


def _making(driver: Driver) -> Iterator[str]:
    driver.app.go(places.Editor("solitaire"))
    yield "editor-empty"
    driver.press("mirror-across")
    for row in (2, 4, 6):
        driver.drag(*(driver.scene.sheet.rect_of((column, row), 0).center for column in (2, 6)))
    driver.tap(driver.scene.sheet.rect_of((4, 4), 0).center)
    driver.press("mirror-across")
    driver.tap(driver.scene.sheet.rect_of((4, 4), 1).center)
    driver.settle()
    yield "editor"
    driver.app.return_to(None)
    photo = ASSETS / "journey" / "postcards" / "it.png"
    driver.drop(photo)
    yield "picture-use"
    driver.press("use-sheet")
    yield "sheet-preview"
    driver.press("cancel")
    driver.press("use-photos")
    yield "framing"
    driver.press("done")


def _menus(driver: Driver) -> Iterator[str]:
    yield "home"
    play_layout(driver.app, shipped("shell"), 1)
    play_at_once(driver, deal(shipped("shell").board(), 1).line[:20])
    driver.app.return_to(None)
    yield "home-puzzle"
    for name in ("settings", "records", "calendar", "help"):
        driver.app.return_to(None)
        driver.press(name)
        yield name
        for tab in ("world", "games", "achievements") if name == "records" else ():
            driver.press(f"tab-{tab}")
            yield f"records-{tab}"
            if tab == "games":
                driver.press("past-0")
                yield "past-game"
                driver.press("close")
    for topic in (topic for group in topics().values() for topic in group):
        driver.press(topic)
        yield f"help-{topic}"
        if topic == "yaku":
            driver.press("yaku-americas")
            yield "yaku"
            driver.press("close")
        driver.press("back")
    driver.app.go(places.Menu.RECORDS)
    driver.press(f"clear-{shipped('hill').board().key}")
    yield "standing"
    driver.app.go(places.Menu.BACKUPS)
    yield "backups"
    yield from _restoring(driver)
    routes.report_error(driver.app, Path("three-sparrows/error.log"))
    yield "error"


def _restoring(driver: Driver) -> Iterator[str]:
    app = driver.app
    known, stranger = people_of(app.household)
    people = [known._replace(settings=Settings(theme="night", name=known.name)), stranger._replace(id="0123abcd")]
    backup = read_backup(encode_backup(driver.date, [person.packed() for person in people]))
    play_layout(app, shipped("hill"), 5)
    play_at_once(driver, deal(shipped("hill").board(), 5).line[:2])
    app.go(places.Restoring(backup))
    driver.settle()
    yield "restore-who"
    driver.press(f"who-{stranger.id}")
    yield "restore"
    driver.press("restore")
    driver.settle()
    yield "restored"
    driver.press("settings", "undo-restore")
    yield "undo-restore"
    app.return_to(None)
    app.push(routes.elsewhere(app, lambda: None))
    yield "elsewhere"
    app.return_to(None)


def main(
    folder: str,
    size: str = "1024x768",
    language: str = "en",
    text: str = "plain",
    theme: str = "jade",
    tiles: str = "classic",
) -> None:
    Path(folder).mkdir(parents=True, exist_ok=True)
    width, height = map(int, size.split("x"))
    with tempfile.TemporaryDirectory() as data:
        driver = Driver(
            Path(data), (width, height), language=language, larger_text=text == "large", theme=theme, tile_set=tiles
        )
        for name in tour(driver):
            driver.wait(1 if name.startswith("picker") else 0)
            pygame.image.save(driver.window.surface, Path(folder) / f"{name}.png")
        driver.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
