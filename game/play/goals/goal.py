"""What a goal is. As it stands here, it is the plain game."""

from enum import Enum, auto
from typing import ClassVar

from game.common.clock import whole_tenths
from game.common.phrases import N_, Duration, ExactDuration, Phrase, Words
from game.play import events
from game.play.hints import Hints
from game.rules.puzzle import Game, Position
from game.storage.puzzle_save import GoalState


class Verdict(Enum):
    GO_ON = auto()
    WON = auto()
    LOST = auto()  # for good. With no moves left a game is only stuck, since Undo or Shuffle may save it


class Goal:
    """A goal judges a game. All that it must remember goes in its ledger, which is saved with the game."""

    id: ClassVar = "clear"
    name: ClassVar = N_("Clear the board")
    about: ClassVar = N_("Take every tile off the board.")
    icon: ClassVar = "tiles"
    is_timed: ClassVar = False  # so the tiles are never in sight while the clock stands
    is_scored: ClassVar = False  # its records hold scores, not times
    allows_shuffle: ClassVar = True
    allows_hint: ClassVar = True
    allows_no_guess: ClassVar = True
    clears_the_board: ClassVar = True
    term_names: ClassVar[tuple[str, ...]] = ()  # what its ledger starts with; the rest is memory

    won_words: ClassVar = N_("Cleared!")
    lost_words: ClassVar = N_("No moves left.")
    dead_end_words: ClassVar = ""  # where Hint finds it out of reach, unless that is a board that cannot be cleared
    no_best_words: ClassVar = N_("No best time: help was used")
    new_best_words: ClassVar = N_("A new best time!")
    first_best_words: ClassVar = N_("Your first time on this board.")
    first_unaided_words: ClassVar = N_("Your first time without help on this board.")

    def __init__(self, ledger: GoalState) -> None:
        self.ledger = ledger

    @classmethod
    def is_offered(cls, game: Game) -> bool:
        """Returns whether New game offers it for any board of this puzzle."""
        return True

    @classmethod
    def terms_in(cls, ledger: GoalState) -> GoalState:
        return {name: value for name, value in ledger.items() if name in cls.term_names}

    @property
    def is_one_try(self) -> bool:
        """Returns whether the game is played as a problem is: with no Undo, and lost at the first dead end."""
        return bool(self.ledger.get("one_try"))

    @property
    def allows_undo(self) -> bool:
        return not self.is_one_try

    def hear(self, event: events.Event, position: Position, seconds: float) -> None:
        """Hears each change of position, and each request for a hint, before any listener does."""

    def verdict(self, position: Position, seconds: float) -> Verdict:
        return Verdict.WON if position.is_won else Verdict.GO_ON

    def result(self, position: Position, seconds: float) -> float:
        """Returns what the records keep."""
        return seconds

    def measure(self, position: Position, seconds: float) -> float:
        """Returns the measure that the game's result holds. Times are kept to a tenth of a second."""
        return whole_tenths(self.result(position, seconds)) / 10

    @classmethod
    def measure_words(cls, measure: float, is_compared: bool = False) -> Words:
        return ExactDuration(measure) if is_compared else Duration(measure)

    @classmethod
    def standing_words(cls, measure: float) -> Words:
        """Returns the measure in words, for a game that is not won."""
        return cls.measure_words(measure)

    @classmethod
    def summary(cls, measure: float) -> Phrase:
        return Phrase("Cleared in {time}", time=Duration(measure))

    @classmethod
    def best_words(cls, best: float, is_beaten: bool) -> Phrase:
        time = ExactDuration(best)
        return Phrase("Your best before: {time}", time=time) if is_beaten else Phrase("Best time: {time}", time=time)

    @classmethod
    def is_better(cls, measure: float, best: float) -> bool:
        """Compares two measures as they are shown. A best of format 2 has more digits than that."""
        return measure > best if cls.is_scored else measure < whole_tenths(best) / 10

    def status(self, position: Position, seconds: float) -> Phrase | None:
        return None

    def gauge(self, position: Position, seconds: float) -> float | None:
        """Returns a share of something that runs out."""
        return None

    def face_down(self, position: Position) -> int:
        return 0

    @property
    def golden_tile(self) -> int | None:
        return None

    def guide(self, hints: Hints) -> None:
        """Tells the hints how this goal differs from the plain game, such as by an end of its own."""
