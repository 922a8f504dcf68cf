"""What a row of the table holds."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.dealing.deals import BY_MENDING, Dealer
from game.phrases import Phrase
from game.rules.falls import Fall
from game.rules.puzzle import Board, Game, Place, Position
from game.searches.general import EveryOrder
from game.searches.search import Search


class ShapeFault(NamedTuple):
    reason: Phrase
    culprits: tuple[int, ...] = ()


class Puzzle(NamedTuple):
    """A new puzzle needs only its board and a first layout: the defaults suit any rule that takes pairs, if slowly."""

    board: type[Board]
    first_board: str  # the id of the layout on which a newcomer starts
    guided_deal: int = 1
    daily_board: str | None = None
    names: tuple[str, ...] = ()  # what a Tiled map may call it besides its id, in lower-case letters alone
    dealer: Dealer = BY_MENDING
    search: Callable[[Board], Search] = lambda _board: EveryOrder()
    # Why no deal can clear a shape. It also gets the places as the layout's file gave them, for the message.
    shape_fault: Callable[[Board, Sequence[Place]], ShapeFault | None] = lambda _board, _as_written: None
    # The clearing shares below which a deal is Fiendish, and from which it is Gentle.
    bands: Callable[[Board], tuple[float, float]] = lambda _board: (0.25, 0.6)
    falls: Callable[[Sequence[Place]], tuple[Fall, ...]] = lambda _slots: ()  # the variants of a shape
    is_settled: Callable[[Position], bool] = lambda _position: False  # no choice is left, so Finish may take the rest
    knot: Callable[[Position], tuple[int, ...]] = lambda _position: ()  # a crossed square, which Review can name
    can_be_veiled: bool = False  # most of its tiles start blocked, so that hiding those makes another game of it

    @property
    def game(self) -> Game:
        return self.board.game
