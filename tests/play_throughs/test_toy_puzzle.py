"""A puzzle that the game has never heard of, added from outside: two rows of two tables, and one layout."""

from dataclasses import dataclass
from itertools import count

import pygame
import pytest

from game.puzzles.pairs.board import PairBoard
from game.puzzles.pairs.mending import MENDING_DEALER
from game.puzzles.row import Puzzle
from game.puzzles.table import PUZZLES
from game.rules.bits import members
from game.rules.puzzle import Reason, Refusal
from game.scenes.parts.help_sections import section
from game.scenes.parts.tile_sketches import sketch
from game.scenes.presentations.presentation import Presentation
from game.scenes.presentations.table import PRESENTATIONS
from game.solver.search import solve


@dataclass(frozen=True)
class Queue(PairBoard):
    """Rows close up to the left, and only the first two tiles of a row can be taken."""

    game = "queue"
    span = 1

    def places_of(self, left):
        rows = {}
        for tile in members(left):
            rows.setdefault(self.places[tile][1], []).append(tile)
        return {tile: (x, y, 0) for y, row in rows.items() for x, tile in enumerate(row)}

    def covers(self, left, tile):
        return 0

    def obstacle(self, left, tile):
        return Refusal(Reason.BLOCKED, (tile,)) if self.places_of(left)[tile][0] > 1 else None

    def pair_test(self, left):
        places = self.places_of(left)
        return lambda a, b: places[a][0] <= 1 and places[b][0] <= 1


MAP = """<map orientation="orthogonal" width="8" height="2" tilewidth="48" tileheight="64">
<properties><property name="game" value="queue"/><property name="name" value="Two lines"/></properties>
<layer width="8" height="2"><data encoding="csv">1,1,1,1,1,1,1,1, 1,1,1,1,1,1,1,1</data></layer></map>"""


@pytest.fixture
def driver(drive, monkeypatch, tmp_path):
    view = Presentation(
        "Queue", "Take from the front.", sketch("1p 2p 1p"), lambda _look: [section("Rules", "Front two only.")]
    )
    monkeypatch.setitem(PUZZLES, "queue", Puzzle(Queue, "two-lines", MENDING_DEALER))
    monkeypatch.setitem(PRESENTATIONS, "queue", view)
    (tmp_path / "data" / "layouts").mkdir(parents=True)
    (tmp_path / "data" / "layouts" / "two-lines.tmx").write_text(MAP)
    return drive(guides_offered=("queue",))


def losing_move(driver):
    """Plays on by the hints until there is a move that loses."""
    while not (position := driver.scene.play.position).is_won:
        if losing := [move for move in position.legal_moves if solve(position.without(move)) is None]:
            return losing[0]
        driver.take(solve(position)[0])
    return None


def test_it_is_picked_dealt_hinted_saved_resumed_and_reviewed(driver):
    driver.press("queue")
    driver.tick()
    driver.settle()
    driver.press(next(key for key, item in driver.items.items() if "Two lines" in item.label))
    driver.press("more", "number", "key-1", "ok")
    driver.settle()
    assert "Two lines" in driver.text and driver.scene.play.game.number == 1
    assert driver.tiles("free") == {0, 1, 8, 9}

    numbers = count(2)
    while not (move := losing_move(driver)):
        driver.wait(1)
        driver.press("new", "more", "number")
        driver.type(str(next(numbers)))
        driver.press("ok")
    driver.take(move)
    before = {key: item.label for key, item in driver.items.items() if item.role == "tile"}

    driver.reopen()
    driver.press("continue-queue")
    assert {key: item.label for key, item in driver.items.items() if item.role == "tile"} == before
    driver.press("hint")
    driver.settle()
    assert "still winnable 1 move ago" in driver.text

    driver.press("review")
    driver.settle()
    assert "lost the game" in driver.text
    driver.press("play-on")
    while driver.tiles():
        driver.key(pygame.K_h)
        driver.settle()
        driver.key(pygame.K_RETURN)
    driver.wait(1)
    driver.press("home", "records")
    assert "Two lines" in driver.text
    driver.press("back", "help", "queue")
    assert "Front two only." in driver.text
