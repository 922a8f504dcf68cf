"""All that can happen in a puzzle. An event is told once the game is in the state that follows it."""

from msgspec import Struct

from game.rules.puzzle import Move, Position, Refusal
from game.solver.advice import Advice
from game.storage.puzzle_save import Assistance


class Selected(Struct, frozen=True):
    tile: int | None


class Refused(Struct, frozen=True):
    refusal: Refusal


class Taken(Struct, frozen=True):
    move: Move
    before: Position
    order: int = 0  # among the pairs that one command took, as Finish takes many


class Went(Struct, frozen=True):
    """The player has moved through the history. `steps` is negative for Undo."""

    steps: int


class Shuffled(Struct, frozen=True):
    pass


class ShuffleRefused(Struct, frozen=True):
    pass


class Restarting(Struct, frozen=True):
    """The game is about to restart. The attempt that is being given up still stands."""


class Restarted(Struct, frozen=True):
    pass


class HintAsked(Struct, frozen=True):
    pass


class Advised(Struct, frozen=True):
    advice: Advice
    is_kind_only: bool = False  # the first step of a hint in steps


class Foreseen(Struct, frozen=True):
    """The solver has more to say of a lost game: how far back it could be won, or whose fault that was."""


class NoOtherPair(Struct, frozen=True):
    proved: bool  # or else, not found in time
    is_of_sure_pairs: bool = False


class Dismissed(Struct, frozen=True):
    pass


class Assisted(Struct, frozen=True):
    spoiler: Assistance


class Rated(Struct, frozen=True):
    pass


class Won(Struct, frozen=True):
    pass


class Lost(Struct, frozen=True):
    """The game is lost for good, as when the sand runs out."""


PositionChanged = Taken | Went | Shuffled | Restarted
Event = (
    Selected
    | Refused
    | PositionChanged
    | Restarting
    | ShuffleRefused
    | Advised
    | NoOtherPair
    | Dismissed
    | Assisted
    | Rated
    | Foreseen
    | Won
    | Lost
    | HintAsked
)
