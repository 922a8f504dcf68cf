"""What a row of the table of puzzles holds."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.common.phrases import Phrase
from game.puzzles.dealer import Dealer
from game.puzzles.exhaustive_search import ExhaustiveSearch
from game.puzzles.explaining import Explainer
from game.puzzles.search import Search
from game.rules.falls import Fall
from game.rules.puzzle import Board, Game, Move, Place, Position


class ShapeFault(NamedTuple):
    reason: Phrase
    culprits: tuple[int, ...] = ()


class Puzzle(NamedTuple):
    """A new puzzle needs only a board, a first layout and a dealer. The defaults are right for any rules, if slow."""

    board: type[Board]
    first_board: str  # the id of the layout on which a newcomer starts
    dealer: Dealer
    guided_deal: int = 1
    no_guess_dealer: Dealer | None = None  # the explainer's sure moves alone clear its deals
    no_guess_lesson: tuple[str, int] = ("", 0)  # the layout and the deal on which sure moves are taught
    daily_board: str | None = None
    names: tuple[str, ...] = ()  # what a Tiled map may call it besides its id, in lower-case letters alone
    search: Callable[[Board], Search] = lambda _board: ExhaustiveSearch()
    explainer: Explainer = Explainer()
    # Why no deal can clear a shape. It also gets the places as the layout's file gave them, for the message.
    shape_fault: Callable[[Board, Sequence[Place]], ShapeFault | None] = lambda _board, _as_written: None
    # The clearing shares below which a deal is Fiendish, and from which it is Gentle.
    bands: Callable[[Board], tuple[float, float]] = lambda _board: (0.25, 0.6)
    falls: Callable[[Sequence[Place]], tuple[Fall, ...]] = lambda _slots: ()  # the variants of a shape
    # The moves that Finish makes once no choice is left. Until then there are none.
    finishing_moves: Callable[[Position], Sequence[Move]] = lambda _position: ()
    can_be_veiled: bool = False  # most of its tiles start blocked, so that hiding those makes another game of it
    can_take_turns: bool = False
    label: str = ""  # tells it from another puzzle on the same layout, in a game's title
    borrows_from: Game = ""  # the puzzle on whose layouts it is played, if it has none of its own
    tile_multiple: int = 1  # it takes only those of them whose count is a multiple of this

    @property
    def game(self) -> Game:
        return self.board.game

    @property
    def layout_game(self) -> Game:
        """Returns the game that its layout files name."""
        return self.borrows_from or self.game

    def takes(self, layout_game: Game, tiles: int) -> bool:
        """Returns whether it can be played on a layout of that game with so many tiles."""
        return layout_game == self.layout_game and tiles % self.tile_multiple == 0
