"""Every puzzle's view, by the `game` of its board, in the order of Home."""

from game.scenes.presentations.presentation import Presentation
from game.scenes.presentations.shisen import SHISEN
from game.scenes.presentations.solitaire import SOLITAIRE
from game.scenes.presentations.tray.presentation import PAIRS, TRIPLES

PRESENTATIONS: dict[str, Presentation] = {"solitaire": SOLITAIRE, "shisen": SHISEN, "tray": PAIRS, "triples": TRIPLES}


def card_of(game: str) -> str:
    """Returns the game whose card on Home, and whose Help, a game shares. Most have their own."""
    return (game in PRESENTATIONS and PRESENTATIONS[game].mode_of) or game


def modes_of(game: str) -> list[str]:
    return [mode for mode in PRESENTATIONS if card_of(mode) == card_of(game)]
