"""A puzzle in progress, and its save. The save holds the places and tiles themselves, so it needs no layout file."""

from dataclasses import dataclass, field
from datetime import date
from os import urandom
from typing import Annotated

import msgspec

from game.dealing import LAST_NUMBER
from game.rules.puzzle import Game, Move, Position
from game.rules.session import Session, Stopwatch
from game.rules.shapes import MOST_HALF_TILES, check_position, make_board
from game.storage.formats import Format
from game.storage.records import Seconds

_Coordinate = Annotated[int, msgspec.Meta(ge=0, le=MOST_HALF_TILES)]


def slot_for(game: Game, daily: date | None = None) -> str:
    return f"daily-{game}-{daily.isoformat()}" if daily else game


@dataclass
class PuzzleGame:
    session: Session
    title: str
    number: int
    daily: date | None = None
    assisted: bool = False
    started: bool = False  # counted as played, which the first move does
    id: str = field(default_factory=lambda: urandom(8).hex())

    @property
    def slot(self) -> str:
        return slot_for(self.session.position.board.game, self.daily)

    def stored(self, now: float) -> "PuzzleSave":
        session, deal = self.session, self.session.positions[0]
        steps = zip(session.moves, session.positions[1:], strict=True)
        return PuzzleSave(
            id=self.id,
            game=deal.board.game,
            title=self.title,
            number=self.number,
            daily=self.daily,
            gravity=deal.board.gravity,
            places=deal.board.places,
            faces=" ".join(deal.faces),
            steps=[move or Shuffled(" ".join(position.faces)) for move, position in steps],
            index=session.index,
            seconds=round(session.clock.read(now), 3),
            assisted=self.assisted,
            started=self.started,
        )


class Shuffled(msgspec.Struct):
    faces: str


class PuzzleSave(msgspec.Struct):
    id: str
    game: Game
    title: Annotated[str, msgspec.Meta(max_length=200)]
    number: Annotated[int, msgspec.Meta(ge=1, le=LAST_NUMBER)]
    daily: date | None
    gravity: bool
    places: tuple[tuple[_Coordinate, _Coordinate, _Coordinate], ...]
    faces: str
    steps: list[Move | Shuffled]
    index: int
    seconds: Seconds
    assisted: bool
    started: bool


def _revive(save: PuzzleSave) -> PuzzleGame:
    """Replays every step, so that only a position that play can reach is ever loaded."""
    deal = Position.dealt(make_board(save.game, save.places, save.gravity), save.faces.split())
    check_position(deal)
    if deal.is_won or list(save.places) != sorted(save.places, key=lambda place: place[::-1]):
        raise ValueError("the places are not a layout's")
    session = Session([deal], clock=Stopwatch(save.seconds))
    _check_pairs(deal)
    for step in save.steps:
        if isinstance(step, Shuffled):
            session.shuffle(tuple(step.faces.split()))
            check_position(session.position)
            _check_pairs(session.position)
        else:
            session.play(step)
    if not 0 <= save.index <= len(save.steps):
        raise ValueError("the present position is not in the history")
    session.go_to(save.index)
    if session.position.is_won:
        raise ValueError("a won game is never saved")
    return PuzzleGame(session, save.title, save.number, save.daily, save.assisted, save.started, save.id)


def _check_pairs(position: Position) -> None:
    if not all(len(tiles) % 2 == 0 for tiles in position.board.rivals(position.kinds())):
        raise ValueError("a tile has no partner")


PUZZLE = Format(1, PuzzleSave, _revive)
