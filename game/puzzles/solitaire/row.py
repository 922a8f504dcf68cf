"""Mahjong Solitaire's row."""

from collections.abc import Sequence

from game.common.phrases import Phrase
from game.puzzles.dealer import TooIntricateError
from game.puzzles.pairs.pairing_search import ByPairing
from game.puzzles.pairs.shapes import odd_count
from game.puzzles.row import Puzzle, ShapeFault
from game.puzzles.solitaire.board import Solitaire
from game.puzzles.solitaire.clearing import clearing_order
from game.puzzles.solitaire.dealer import SOLITAIRE_DEALER
from game.puzzles.solitaire.explaining import SolitaireExplainer
from game.puzzles.solitaire.lanes import SolitaireLanes
from game.puzzles.solitaire.no_guess_dealer import NO_GUESS_DEALER
from game.rules.puzzle import Board, Move, Place, Position
from game.rules.seeded_random import SeededRandom


def _shape_fault(board: Board, _as_written: Sequence[Place]) -> ShapeFault | None:
    assert isinstance(board, Solitaire)
    if fault := odd_count(board):
        return fault
    highest = (len(board.places) - 1,)
    try:
        if clearing_order(board, board.full, SeededRandom("shape")) is None:
            return ShapeFault(Phrase("no deal can clear it: sooner or later only one tile is free"), highest)
    except TooIntricateError:
        return ShapeFault(Phrase("no way to clear this shape was found"), highest)
    return None


def _finishing_moves(position: Position) -> list[Move]:
    """Once every tile is free, any pairing wins."""
    if len(position.free_tiles) < position.count:
        return []
    return [pair for tiles in position.kinds() for pair in zip(tiles[::2], tiles[1::2], strict=True)]


SOLITAIRE = Puzzle(
    Solitaire,
    first_board="hill",
    dealer=SOLITAIRE_DEALER,
    guided_deal=331,
    no_guess_dealer=NO_GUESS_DEALER,
    no_guess_lesson=("hill", 77),
    daily_board="shell",
    names=("mahjongsolitaire",),
    search=lambda _board: ByPairing(SolitaireLanes, samples=2048),
    explainer=SolitaireExplainer(),
    shape_fault=_shape_fault,
    finishing_moves=_finishing_moves,
    can_be_veiled=True,
    can_take_turns=True,
)
