"""A puzzle from outside the game, whose move is one tile and whose count is odd."""

from dataclasses import dataclass

import pygame
import pytest

from game.dealing.deals import deal
from game.puzzles.dealer import Dealer
from game.puzzles.row import Puzzle
from game.puzzles.table import PUZZLES
from game.rules.bits import members
from game.rules.puzzle import Board, Position, Reason, Refusal
from game.scenes import places
from game.scenes.parts.help_sections import section
from game.scenes.parts.tile_sketches import sketch
from game.scenes.presentations.presentation import Presentation
from game.scenes.presentations.table import PRESENTATIONS
from game.solver.search import solve
from game.system.desktop import clipboard


@dataclass(frozen=True)
class Ends(Board):
    """A tap takes a tile from either end of a row, unless the two ends match."""

    game = "ends"
    span = 1
    tiles_per_move = 1

    def row_of(self, left, tile):
        return [other for other in members(left) if self.places[other][1] == self.places[tile][1]]

    def covers(self, left, tile):
        return 0

    def obstacle(self, left, tile):
        return Refusal(Reason.BOTH_SIDES, (tile,)) if tile in self.row_of(left, tile)[1:-1] else None

    def moves(self, position):
        for tile in position.free_tiles:
            row = self.row_of(position.left, tile)
            if not position.matches(row[0], row[-1]):
                yield (tile,)

    def interpret_tap(self, position, tile, selected, is_double):
        refusal = self.obstacle(position.left, tile) or Refusal(Reason.BLOCKED, (tile,))
        return (tile,) if position.is_legal((tile,)) else refusal


def shuffle_until_clearable(position, faces, chance):
    tiles = members(position.left)
    while True:
        for tile, face in zip(tiles, chance.shuffled(faces[tile] for tile in tiles), strict=True):
            faces[tile] = face
        if (line := solve(Position(position.board, tuple(faces), position.left))) is not None:
            return line


MAP = """<map orientation="orthogonal" width="7" height="3" tilewidth="48" tileheight="64">
<properties><property name="game" value="ends"/><property name="name" value="Three rows"/></properties>
<layer width="7" height="3"><data encoding="csv">1,1,1,1,1,1,1, 1,1,1,1,1,1,1, 1,1,1,1,1,1,1</data></layer></map>"""
PLACES = [(x, y, 0) for y in range(3) for x in range(7)]


@pytest.fixture
def driver(drive, monkeypatch, tmp_path):
    view = Presentation("Ends", "One at a time.", sketch("1p 2p 1p"), lambda _look: [section("Rules", "Ends only.")])
    monkeypatch.setitem(PUZZLES, "ends", Puzzle(Ends, "three-rows", Dealer(shuffle_until_clearable)))
    monkeypatch.setitem(PRESENTATIONS, "ends", view)
    (tmp_path / "data" / "layouts").mkdir(parents=True)
    (tmp_path / "data" / "layouts" / "three-rows.tmx").write_text(MAP)
    return drive(guides_offered=("ends",))


def deal_with_a_mistake():
    """Returns a deal's number, and moves of which only the last loses."""
    for number in range(1, 500):
        dealt = deal(Ends.on(PLACES), number)
        position = dealt.position
        for made, move in enumerate(dealt.line):
            if losing := [other for other in position.legal_moves if solve(position.after(other)) is None]:
                return number, [*dealt.line[:made], losing[0]]
            position = position.after(move)
    raise AssertionError("no deal can be lost")


def test_it_is_dealt_played_hinted_saved_reviewed_and_shared(driver, monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy_text", lambda text: copied.append(text) or True)
    number, moves = deal_with_a_mistake()
    driver.press("ends")
    driver.tick()
    driver.settle()
    driver.press(next(key for key, item in driver.items.items() if "Three rows" in item.label))
    driver.press("more")
    assert "turns" not in driver.items
    driver.press("number")
    driver.type(str(number))
    driver.press("ok")
    driver.settle()
    assert "Tiles: 21" in driver.text and driver.tiles("free") == {0, 6, 7, 13, 14, 20}

    driver.take(*moves)
    assert len(driver.tiles()) == 21 - len(moves)
    before = driver.scene.play.position
    driver.reopen()
    driver.press("continue-ends")
    assert driver.scene.play.position == before
    driver.press("hint")
    driver.settle()
    assert "still winnable 1 move ago" in driver.text

    driver.press("review")
    driver.settle()
    assert "lost the game" in driver.text and driver.scene.index == len(moves) - 1
    driver.press("better")
    (better,) = driver.tiles("hinted")
    assert solve(driver.scene.past[-2].after((better,))) is not None
    driver.press("show-me")
    driver.wait(20)
    assert "Cleared!" in driver.text
    driver.press("play-on")
    while driver.tiles():
        driver.key(pygame.K_h)
        driver.settle()
        assert len(driver.tiles("hinted")) == 1
        driver.key(pygame.K_RETURN)
    driver.wait(1)
    assert driver.scene.name == "win"

    driver.press("copy")
    driver.press("home")
    driver.app.go(places.Message(copied[-1]))
    driver.press("play")
    driver.settle()
    assert driver.scene.play.position == deal(Ends.on(PLACES), number).position
    assert "You: 0 of 21" in driver.text
