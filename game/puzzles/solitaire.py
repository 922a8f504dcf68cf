"""Mahjong Solitaire's row."""

from collections.abc import Sequence

from game.dealing.clearing import TooIntricateError, clearing_order
from game.dealing.deals import DAILY_BOARDS, IN_REVERSE
from game.phrases import Phrase
from game.puzzles.puzzle import Puzzle, ShapeFault
from game.rules.chance import Chance
from game.rules.puzzle import Board, Place
from game.rules.solitaire import Solitaire
from game.searches.lanes.solitaire import SolitaireLanes
from game.searches.pairing import ByPairing


def _shape_fault(board: Board, _as_written: Sequence[Place]) -> ShapeFault | None:
    assert isinstance(board, Solitaire)
    highest = (len(board.places) - 1,)
    try:
        if clearing_order(board, board.full, Chance("shape")) is None:
            return ShapeFault(Phrase("no deal can clear it: sooner or later only one tile is free"), highest)
    except TooIntricateError:
        return ShapeFault(Phrase("no way to clear this shape was found"), highest)
    return None


SOLITAIRE = Puzzle(
    Solitaire,
    first_board="hill",
    guided_deal=331,
    daily_board=DAILY_BOARDS["solitaire"],
    names=("mahjongsolitaire",),
    dealer=IN_REVERSE,
    search=lambda _board: ByPairing(SolitaireLanes, samples=2048),
    shape_fault=_shape_fault,
    is_settled=lambda position: position.count == len(position.free_tiles()),
    can_be_veiled=True,
)
