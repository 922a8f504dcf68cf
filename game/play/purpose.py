"""Why a game is played, and what is asked for when one is started."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import ClassVar, NamedTuple, Self

import msgspec

from game.common.phrases import N_, Phrase, Words
from game.layouts.codes import Code, Run
from game.layouts.layout import Layout
from game.play.result import GameResult
from game.rules.falls import Fall
from game.rules.puzzle import Move, Place
from game.solver.rating import Band
from game.storage.history import AnyGame
from game.storage.records import Records
from game.storage.settings import CpuLevel
from game.storage.slot import Slot, Terms
from game.system.jobs import Checkpoint

Suits = Callable[[Sequence[Place]], bool]  # says whether tiles on these places are comfortable in the window


@dataclass(frozen=True)
class Purpose:
    """A purpose owns a game's slot, its title, what it counts for and what comes next. This base class is free play."""

    is_counted: ClassVar = True
    sets_bests: ClassVar = True
    is_rated: ClassVar = True
    remembers_help: ClassVar = True  # on a deal, beyond the attempt
    shows_clock: ClassVar = True

    @classmethod
    def read(cls, slot: Slot, terms: Mapping[str, int | str]) -> Self | None:
        """Returns the purpose of a saved game, or None if it is not of this kind."""
        return cls() if slot == Slot(slot.game) else None

    @classmethod
    def from_terms(cls, terms: Mapping[str, int | str]) -> Self | None:
        try:
            return msgspec.convert(terms, cls)
        except msgspec.ValidationError:
            return None

    def slot(self, game: str) -> Slot:
        return Slot(game)

    def terms(self) -> Terms:
        """Returns what `read` needs besides the slot."""
        return {}

    def carries_on(self, saved: GameResult) -> bool:
        """Returns whether going there opens this saved game, instead of starting another."""
        return False

    def day_slot(self, game: str) -> Slot | None:
        """Returns the slot of the daily deal that this game counts as, if any."""
        return None

    # Its title

    def name(self, game_name: str) -> tuple[Words, ...]:
        """Returns the label of this purpose's save slot."""
        return (game_name,)

    def title(self, result: GameResult) -> tuple[Words, ...]:
        return *result.about, *([Phrase("Played before")] if result.was_played_before else [])

    def aim(self) -> Phrase | None:
        """Returns what it asks for beyond the goal."""
        return None

    def with_own_wording(self, result: GameResult) -> GameResult:
        """Returns the result in this purpose's own words, where the goal's would not do."""
        return result

    def coded(self, code: Code) -> Code | None:
        """Returns what is shared of a game, given the code of its deal and run."""
        return code

    def rival(self) -> Run | None:
        """Returns the run that the game is raced against, if any."""
        return None

    # What it counts for

    def standing_key(self, result: GameResult) -> str:
        """Returns the key under which the game is counted. Any but its board's needs a `records_title`."""
        return result.key

    @classmethod
    def records_title(cls, key: str) -> tuple[Words, Words] | None:
        """Returns the heading and the title under which Records shows a standing key of this purpose's own."""
        return None

    def opponents_copy(self, game: AnyGame, player: str) -> tuple[str, AnyGame] | None:
        """Returns the id of someone else who has played in this game, and the game as they saw it."""
        return None

    def warning_before_help(self, game: AnyGame) -> Phrase | None:
        """Returns what a hint or a restart would cost, beyond a best time."""
        return None

    def has_been_played(self, game: str, records: Records) -> bool:
        return False

    def count(self, result: GameResult, records: Records) -> None:
        """Adds whatever a finished game brings to the records for this purpose alone. It may be called twice."""

    def stars(self, result: GameResult) -> int:
        return 0

    def remark(self, result: GameResult, records: Records) -> Phrase | None:
        """Returns a line for the result's screen, once the result has been counted."""
        return None

    # What comes next

    def likely_next(self, records: Records, today: date) -> list["GameRequest"]:
        """Returns the games that are worth preparing while this one is played."""
        return []

    def elsewhere(self, actions: "NextActions") -> "NextAction | None":
        """Returns the way out to another screen that is offered during the game."""
        return actions.choose

    def another(self, actions: "NextActions") -> "NextAction | None":
        return actions.another

    def onward(self, result: GameResult, records: Records, actions: "NextActions") -> list["NextAction"]:
        """Returns the actions to offer after a game. The last is the one that a player most likely wants."""
        if result.won or not actions.choose:
            return [*filter(None, (actions.choose, actions.another, actions.next_board))]
        return [actions.another, actions.again]


@dataclass(frozen=True)
class Lesson(Purpose):
    """This is World Mahjong's guided hand, which is not a whole game."""

    is_counted: ClassVar = False

    @classmethod
    def read(cls, slot: Slot, terms: Mapping[str, int | str]) -> Self | None:
        return cls() if slot.purpose == "lesson" else None

    def slot(self, game: str) -> Slot:
        return Slot(game, purpose="lesson")

    def name(self, game_name: str) -> tuple[Words, ...]:
        return game_name, Phrase("Guided game")

    def carries_on(self, saved: GameResult) -> bool:
        return not saved.is_over


class Dealt(NamedTuple):
    game: AnyGame
    line: tuple[Move, ...] = ()  # it reaches a puzzle's goal, where that is known
    shortfall: str = ""  # says how it differs from what was asked for


@dataclass(frozen=True)
class GameRequest:
    """Says which game is wanted. Whatever is left out is chosen at random, or taken from the settings."""

    game: str
    purpose: Purpose = Purpose()
    number: int | None = None  # a deal's, or a match's seed
    layout: Layout | None = None
    fall: Fall | None = None
    goal: str = "clear"
    no_guess: bool | None = None  # None: as the settings say, but never for a deal that is asked for by number
    suggested_band: Band | None = None  # for a player who has not chosen one
    is_guided: bool = False
    level: CpuLevel | None = None
    renchan_once: bool | None = None
    is_short: bool | None = None
    dealt: Dealt | None = None  # where the tiles are known already. They are laid out afresh
    is_again: bool = False  # so it never carries a saved game on
    preparation: "Callable[[Checkpoint], GameRequest] | None" = (
        None  # a job's work, where even the game is not yet known
    )

    @property
    def slot(self) -> str:
        return self.purpose.slot(self.game).name


class NextAction(NamedTuple):
    """Describes a button that leads on from a game."""

    key: str
    label: str
    icon: str
    request: GameRequest | None = None  # None leads to the screen that its key names
    is_a_choice: bool = False  # the request is only where New game starts from
    for_window: Callable[[Suits], GameRequest] | None = None  # settles the request, once the window is known


class NextActions(NamedTuple):
    """Holds the actions that can follow any game. Its purpose picks among them, or offers its own."""

    again: NextAction
    another: NextAction
    choose: NextAction | None
    next_board: NextAction | None = None


TO_THE_MAP = NextAction("map", N_("Map"), "map")
