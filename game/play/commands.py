"""All that a player can do to a puzzle, by whatever finger, key or button."""

from msgspec import Struct


class Pick(Struct, frozen=True):
    tile: int
    twice: bool = False  # the second tap of a double tap


class Dismiss(Struct, frozen=True):
    """Drops the hint, and the selection too unless it is to be kept."""

    keep_selection: bool = False


class Hint(Struct, frozen=True):
    """Asks for a hint. Asking again shows another move."""


class TakeHint(Struct, frozen=True):
    pass


class Undo(Struct, frozen=True):
    count: int = 1


class GoBack(Struct, frozen=True):
    """Goes back from a dead end to the last position that could be won."""


class Redo(Struct, frozen=True):
    pass


class Shuffle(Struct, frozen=True):
    pass


class Restart(Struct, frozen=True):
    pass


class Finish(Struct, frozen=True):
    pass


class OpenReview(Struct, frozen=True):
    pass


class PlayOnFrom(Struct, frozen=True):
    """Plays on from a position that Review showed."""

    index: int


Command = Pick | Dismiss | Hint | TakeHint | Undo | GoBack | Redo | Shuffle | Restart | Finish | OpenReview | PlayOnFrom
