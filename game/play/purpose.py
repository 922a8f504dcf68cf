"""Why a game is played, and what is asked for when one is started."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import ClassVar, NamedTuple, Self

import msgspec

from game.common.phrases import N_, Phrase, Words
from game.layouts.codes import Code, Run
from game.layouts.layout import Layout
from game.play.result import GameResult
from game.rules.falls import Fall
from game.rules.puzzle import Move
from game.storage.history import AnyGame
from game.storage.records import Records
from game.storage.settings import CpuLevel
from game.storage.slot import Slot, Terms
from game.system.jobs import Checkpoint


@dataclass(frozen=True)
class Purpose:
    """It owns a game's slot, its title, what it counts for and what comes next. As it stands here, it is free play."""

    is_counted: ClassVar = True
    sets_bests: ClassVar = True
    is_rated: ClassVar = True
    remembers_help: ClassVar = True  # on a deal, beyond the attempt
    shows_clock: ClassVar = True

    @classmethod
    def read(cls, slot: Slot, terms: Mapping[str, int | str]) -> Self | None:
        """From a save, if it is one of this kind's."""
        return cls() if slot == Slot(slot.game) else None

    @classmethod
    def from_terms(cls, terms: Mapping[str, int | str]) -> Self | None:
        """For a kind whose terms are its fields."""
        try:
            return msgspec.convert(terms, cls)
        except msgspec.ValidationError:
            return None

    def slot(self, game: str) -> Slot:
        return Slot(game)

    def terms(self) -> Terms:
        """What `read` needs besides the slot."""
        return {}

    def carries_on(self, saved: GameResult) -> bool:
        """Whether going there opens this saved game, instead of starting another."""
        return False

    def day_slot(self, game: str) -> Slot | None:
        """Returns the slot of the daily deal that this game counts as, if any."""
        return None

    # Its title

    def name(self, game_name: str) -> tuple[Words, ...]:
        """Of its slot."""
        return (game_name,)

    def title(self, result: GameResult) -> tuple[Words, ...]:
        return *result.about, *([Phrase("Played before")] if result.was_played_before else [])

    def aim(self) -> Phrase | None:
        """What it asks for beyond the goal."""
        return None

    def retold(self, result: GameResult) -> GameResult:
        """With words of its own, where the goal's will not do."""
        return result

    def coded(self, code: Code) -> Code | None:
        """What is shared of a game, given the code of its deal and run."""
        return code

    def rival(self) -> Run | None:
        """Whose run it is played against."""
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
        """Whatever a finished game adds to the records for this purpose alone. It may be called twice."""

    def stars(self, result: GameResult) -> int:
        return 0

    def remark(self, result: GameResult, records: Records) -> Phrase | None:
        """For its result, once that is counted."""
        return None

    # What comes next

    def likely_next(self, records: Records, today: date) -> list["Order"]:
        """Worth preparing while this is played."""
        return []

    def elsewhere(self, ways: "Ways") -> "Way | None":
        """Offered during the game."""
        return ways.choose

    def another(self, ways: "Ways") -> "Way | None":
        return ways.another

    def onward(self, result: GameResult, records: Records, ways: "Ways") -> list["Way"]:
        """The last is the one that a player most likely wants."""
        if result.won or not ways.choose:
            return [*filter(None, [ways.choose]), ways.another]
        return [ways.another, ways.again]


@dataclass(frozen=True)
class Lesson(Purpose):
    """World Mahjong's guided hand, which is no whole game."""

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
    is_as_asked: bool = True  # or else only the nearest to the difficulty that was asked for


@dataclass(frozen=True)
class Order:
    """A game that is asked for. What is left out is by chance, or as the settings have it."""

    game: str
    purpose: Purpose = Purpose()
    number: int | None = None  # a deal's, or a match's seed
    layout: Layout | None = None
    fall: Fall | None = None
    goal: str = "clear"
    is_guided: bool = False
    level: CpuLevel | None = None
    renchan_once: bool | None = None
    is_short: bool | None = None
    dealt: Dealt | None = None  # where the tiles are known already. They are laid out afresh
    is_again: bool = False  # so it never carries a saved game on
    preparation: "Callable[[Checkpoint], Order] | None" = None  # a job's work, where even the game is not yet known

    @property
    def slot(self) -> str:
        return self.purpose.slot(self.game).name


class Way(NamedTuple):
    """Something to do next."""

    key: str
    label: str
    icon: str
    order: Order | None = None  # None leads to the screen that its key names
    is_a_choice: bool = False  # the order is only where New game starts from


class Ways(NamedTuple):
    """What any game can lead to. Its purpose picks among them, or offers its own."""

    again: Way
    another: Way
    choose: Way | None


TO_THE_MAP = Way("map", N_("Map"), "map")
