"""What became of a game. Records, stars, the streak, achievements, the win screen and shared text all read this."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Literal

from game.common.phrases import Phrase, Words
from game.storage.puzzle_save import Assistance
from game.storage.saved_game import StorablePurpose
from game.storage.slot import Slot

Help = Assistance | Literal["coach"]


@dataclass(frozen=True, kw_only=True)
class GameResult:
    """Says how a game ended, or how an unfinished one stands."""

    id: str
    name: str  # of the game, such as "solitaire"
    purpose: StorablePurpose
    day: date
    won: bool
    is_over: bool  # won, or lost by the rules; one that is given up is neither
    goal: str
    measure: float  # the goal's own: seconds to a tenth, a score, moves or a margin
    helps: tuple[Help, ...]  # the one that counts against it comes first
    was_played_before: bool
    move_times: tuple[int, ...]  # in tenths of a second

    key: str  # of its board or its walls
    number: int
    no_guess: bool = False
    title: str  # its board's name, or its opponent's level, as the records keep it
    facts: Mapping[str, float]  # what stars and achievements ask about: `seconds`, `pairs`, `undone`, and so on
    band: str = ""
    board_id: str = ""

    about: tuple[Words, ...]  # the deal
    goal_name: Phrase
    verdict: Phrase
    measure_words: Words
    summary: tuple[Words, ...]  # the measure in a sentence, or how far it came
    progress: float  # from 0 to 1

    @property
    def slot(self) -> Slot:
        return self.purpose.slot(self.name)

    @property
    def series(self) -> str:
        """Returns the name that, with `number`, tells its deal from every other."""
        return f"{self.key} no-guess" if self.no_guess else self.key

    @property
    def is_a_run(self) -> bool:
        """Returns whether its measure can be raced against: a puzzle must be won, and a match played to its end."""
        return self.won or (self.is_over and self.slot.is_match)

    @property
    def is_unaided(self) -> bool:
        return not self.helps
