"""The tray's rows: one for each mode."""

from game.common.phrases import N_
from game.puzzles.row import Puzzle
from game.puzzles.tray.board import Tray, TrayOfTriples
from game.puzzles.tray.dealer import PAIRS_DEALER, TRIPLES_DEALER
from game.puzzles.tray.explaining import TrayExplainer
from game.puzzles.tray.search import SetBySet

PAIRS = Puzzle(
    Tray,
    first_board="hill",
    dealer=PAIRS_DEALER,
    guided_deal=1,
    search=lambda _board: SetBySet(),
    explainer=TrayExplainer(),
    bands=lambda _board: (0.45, 0.85),
    label=N_("Tray: Pairs"),
    borrows_from="solitaire",
    tile_multiple=2,
)
TRIPLES = PAIRS._replace(
    board=TrayOfTriples,
    dealer=TRIPLES_DEALER,
    bands=lambda _board: (0.25, 0.65),
    label=N_("Tray: Triples"),
    tile_multiple=3,
)
MODES = {"pairs": PAIRS.game, "triples": TRIPLES.game}  # as the command line and links name them
