"""The stops, as `tools/journey` made them. Frozen: once released, a stop never changes."""

from functools import cache
from typing import Literal

import msgspec

from game.common.folders import ASSETS
from game.layouts.shipped import shipped
from game.puzzles.table import PUZZLES
from game.rules.falls import Fall
from game.rules.puzzle import Move, Place, Position
from game.storage.settings import CpuLevel

STOPS_FILE = ASSETS / "journey" / "stops.json"
Mark = Literal["par", "no-undo", "time", "score", "margin"]  # what the third star asks for


class PuzzleStop(msgspec.Struct, tag="puzzle", frozen=True, omit_defaults=True):
    number: int
    goal: str
    mark: Mark
    game: str
    faces: str
    line: tuple[Move, ...]  # it reaches the goal
    board: str = ""  # a shipped one; or else the stop has `places` of its own
    places: tuple[Place, ...] = ()
    fall: Fall | None = None
    terms: dict[str, float] = {}  # what the goal's ledger starts with
    target: int = 0  # the mark's moves, seconds or points

    @property
    def position(self) -> Position:
        places = shipped(self.board).slots if self.board else self.places
        return Position.dealt(PUZZLES[self.game].board.on(places, self.fall), self.faces.split())


class MatchStop(msgspec.Struct, tag="match", frozen=True):
    number: int
    level: CpuLevel
    seed: int
    line: str  # the player's choices in a match that earns the mark
    target: int
    mark: Mark = "margin"


Stop = PuzzleStop | MatchStop


@cache
def stops() -> tuple[Stop, ...]:
    return msgspec.json.decode(STOPS_FILE.read_bytes(), type=tuple[Stop, ...])


def stop_numbered(number: int) -> Stop:
    return stops()[number - 1]
