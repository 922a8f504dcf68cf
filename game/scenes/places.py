"""The names of the places that a screen can lead to. `routes.py` knows the way to each."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    from pathlib import Path

    from game.arrivals.sorting import Arrivals
    from game.layouts.codes import Code
    from game.layouts.layout import Layout
    from game.layouts.library import Entry
    from game.play.purpose import GameRequest
    from game.play.puzzle import PuzzlePlay
    from game.rules.falls import Fall
    from game.rules.puzzle import Move
    from game.solver.rating import Band
    from game.storage.backup import Backup
    from game.storage.puzzle_save import PuzzleGame
    from game.storage.world_save import WorldGame


class Menu(Enum):
    SETTINGS = auto()
    RECORDS = auto()
    CALENDAR = auto()
    JOURNEY = auto()
    BACKING_UP = auto()
    BACKUPS = auto()
    PLAYERS = auto()
    PROBLEMS = auto()
    LATEST_GAME = auto()
    LEVEL = auto()
    PICTURES = auto()
    UNDOING_RESTORE = auto()
    FRESH_HOME = auto()  # after the household's files have changed


class Game(Struct):
    """Opens one of the games from Home. The first time, this offers the guided game."""

    game: str


class NextBoard(Struct):
    """Opens New game on the board that a puzzle has next for this player."""

    game: str


class Choices(Struct):
    """Opens a puzzle's picker, or the choices before a match."""

    game: str


class FirstGame(Struct):
    game: str
    guided: bool


class SurePairLesson(Struct):
    game: str


class Saved(Struct):
    slot: str


class Daily(Struct):
    game: str
    day: date | None = None  # None is today, as it is when the player goes there


class Board(Struct):
    """Opens a board's own dialog."""

    board: Layout | Entry
    fall: Fall | None = None
    after_a_game: bool = False
    goal: str = "clear"
    game: str = ""  # the puzzle that it is for, if not the one that its file names
    is_next: bool = False  # so it offers the other boards, and any unfinished game
    is_sent: bool = False  # so it opens with its fall, and not with the one last chosen


class Editor(Struct):
    """Opens the editor on a copy, a file, or else an empty sheet."""

    game: str
    copy_of: Layout | None = None
    path: Path | None = None


class Pictures(Struct):
    paths: list[Path]
    passed_over: list[Path] = []  # files that came with them, and are no pictures


class Arrived(Struct):
    """Leads on from files that have been dropped or chosen, and sorted."""

    arrivals: Arrivals
    added: list[Entry]  # the layouts among them


class PhotoSet(Struct):
    """Opens a finished set of photos for changing."""

    name: str


class Deal(Struct):
    """Starts a deal, of the chosen difficulty if it has no number. It asks before it replaces a game."""

    layout: Layout
    fall: Fall | None = None
    number: int | None = None
    goal: str = "clear"
    no_guess: bool | None = None
    suggested_band: Band | None = None


class Stop(Struct):
    """Starts or resumes a stop of the Journey."""

    number: int


class Arrival(Struct):
    """Shows the end of a country of the Journey."""

    country: str


class Play(Struct):
    """Starts any game at all. It asks before it replaces one."""

    request: GameRequest


class Answer(Struct):
    """Shows the answer to a problem."""

    game: PuzzleGame


class TakingTurns(Struct):
    """Opens the choice of an opponent for this deal."""

    request: GameRequest


class Race(Struct):
    """Starts a race against a run that was made on this device."""

    code: Code
    player: str = ""  # whose run it is; empty for one's own


class Message(Struct):
    """Opens text from outside, which may hold a code."""

    text: str


class AsPlayer(Struct):
    player: str


class Past(Struct):
    """Opens the review of a game that is over."""

    game: PuzzleGame | WorldGame


class Again(Struct):
    """Plays the same deal, or the same walls, again."""

    game: PuzzleGame | WorldGame


class Match(Struct):
    """Starts a match. It asks before it replaces one."""

    seed: int | None = None


class Review(Struct):
    play: PuzzlePlay
    play_on: Callable[[int], None] | None = None  # from the position at that index
    supposed: Move | None = None  # a losing pair that has not been taken


class Help(Struct):
    game: str | None = None


class Rules(Struct):
    game: str
    topic: str | None = None


class Imported(Struct):
    entries: list[Entry]


class Restoring(Struct):
    backup: Backup
    restored: Callable[[], None] | None = None


Destination = (
    Menu
    | Game
    | NextBoard
    | Choices
    | FirstGame
    | SurePairLesson
    | Saved
    | Daily
    | Board
    | Editor
    | Pictures
    | Arrived
    | PhotoSet
    | Deal
    | Stop
    | Arrival
    | Play
    | TakingTurns
    | Answer
    | Race
    | Message
    | AsPlayer
    | Past
    | Again
    | Match
    | Review
    | Help
    | Rules
    | Imported
    | Restoring
)
