"""A puzzle in progress, and its save. The save holds the places and tiles themselves, so it needs no layout file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

import msgspec

from game.dealing import LAST_NUMBER
from game.puzzles.goal_terms import GOAL_TERMS
from game.puzzles.table import puzzle_named
from game.rules.board_key import BoardKey
from game.rules.falls import Fall
from game.rules.puzzle import MOST_HALF_TILES, Game, Move, Position
from game.rules.session import Session, Stopwatch
from game.rules.shapes import check_position
from game.storage.formats import Document, Format, only_additions
from game.storage.saved_game import GameInProgress, GameNotes, GameSave
from game.storage.standing import Seconds

_Coordinate = Annotated[int, msgspec.Meta(ge=0, le=MOST_HALF_TILES)]
# What keeps a time from counting. "earlier" is help on this deal in another game, or of a kind that was not noted.
Assistance = Literal["hint", "safety net", "review", "shuffle", "earlier"]
GoalState = dict[str, Annotated[float, msgspec.Meta(ge=0, le=1e9)]]  # a goal's terms, and what it remembers


@dataclass(kw_only=True)
class PuzzleNotes(GameNotes):
    title: Annotated[str, msgspec.Meta(max_length=200)]
    number: Annotated[int, msgspec.Meta(ge=1, le=LAST_NUMBER)]
    board_id: Annotated[str, msgspec.Meta(max_length=200)] = ""  # a BOARD of the command line, if it is ours
    no_guess: bool = False  # which dealer the number is of
    goal: str = "clear"
    ledger: GoalState = field(default_factory=dict)
    started: bool = False  # counted as played, which the first move does
    has_undone: bool = False
    spoiler: Assistance | None = None  # a shuffle spoils only this attempt, and leaves `assisted` as it is
    helps: tuple[Assistance, ...] = ()  # every kind that this attempt has had
    band: Annotated[str, msgspec.Meta(pattern="^(gentle|tricky|fiendish)?$")] = ""  # once the deal is rated
    lesson: Annotated[int, msgspec.Meta(ge=0)] | None = None  # how far the guided game has come


@dataclass
class PuzzleGame(PuzzleNotes, GameInProgress):
    session: Session

    @property
    def has_moves(self) -> bool:
        return bool(self.session.moves)

    @property
    def moves_made(self) -> int:
        return self.session.index

    @property
    def name(self) -> str:
        return self.session.position.board.game

    def rename(self, names: Mapping[str, str]) -> None:
        if self.title and not self.board_id:
            self.title = names.get(BoardKey.shape_in(self.session.position.board.key), self.title)

    def begin_anew(self, game_id: str) -> None:
        """Makes this a new game with a new id, since a finished game never changes."""
        self.id = game_id
        self.started = False
        self.was_played_before = True

    def stored(self, now: float = 0.0) -> "PuzzleSave":
        """`now` matters only while the clock runs."""
        session = self.session
        deal = self.session.positions[0]
        steps = zip(session.moves, session.positions[1:], strict=True)
        return PuzzleSave(
            game=deal.board.game,
            gravity=deal.board.fall is not None,
            fall=deal.board.fall or "down",
            places=deal.board.places,
            faces=" ".join(deal.faces),
            steps=[move or ShuffleStep(" ".join(position.faces)) for move, position in steps],
            index=session.index,
            seconds=round(session.clock.read(now), 3),
            **self.written(),
            **self.notes(PuzzleNotes),
        )


class ShuffleStep(msgspec.Struct):
    faces: str


@dataclass(kw_only=True)
class PuzzleSave(PuzzleNotes, GameSave):
    game: Game
    gravity: bool
    fall: Fall = "down"
    places: tuple[tuple[_Coordinate, _Coordinate, _Coordinate], ...]
    faces: str
    steps: list[Move | ShuffleStep]
    index: int
    seconds: Seconds


def _revive(save: PuzzleSave) -> PuzzleGame:
    game = replayed(save)
    position = game.session.position
    if position.is_won or ("gold" in game.ledger and not position.has(int(game.ledger["gold"]))):
        raise ValueError("a won game is never saved")
    return game


def replayed(save: PuzzleSave) -> PuzzleGame:
    """Replays every step, so that only a position that play can reach is ever loaded."""
    board = puzzle_named(save.game).board.on(save.places, save.fall if save.gravity else None)
    deal = Position.dealt(board, save.faces.split())
    check_position(deal)
    if deal.is_won or list(save.places) != sorted(save.places, key=lambda place: place[::-1]):
        raise ValueError("the places are not a layout's")
    if save.no_guess and not puzzle_named(save.game).no_guess_dealer:
        raise ValueError("its puzzle has no such deals")
    if save.goal not in GOAL_TERMS or not GOAL_TERMS[save.goal](save.ledger, deal):
        raise ValueError("its goal cannot be played")
    session = Session([deal], clock=Stopwatch(save.seconds))
    _check_clearable(deal)
    for step in save.steps:
        if isinstance(step, ShuffleStep):
            session.shuffle(tuple(step.faces.split()))
            check_position(session.position)
            _check_clearable(session.position)
        else:
            session.play(step)
    if not 0 <= save.index <= len(save.steps):
        raise ValueError("the present position is not in the history")
    session.go_to(save.index)
    return PuzzleGame(session, **save.revived(), **save.notes(PuzzleNotes))


def _check_clearable(position: Position) -> None:
    if position.board.is_plainly_lost(position):
        raise ValueError("its tiles can never be cleared")


def _note_the_spoiler(save: Document) -> Document:
    """Version 1 knew that there had been help, but not of what kind."""
    return save | {"spoiler": "earlier" if save["assisted"] else None}


def _list_the_help(save: Document) -> Document:
    """Version 2 kept only the help that spoiled the time."""
    return save | {"helps": [save["spoiler"]] if save.get("spoiler") else []}


PUZZLE = Format(4, PuzzleSave, _revive, (_note_the_spoiler, _list_the_help, only_additions))
