"""Every puzzle's view, by the `game` of its board, in the order of Home."""

from game.scenes.presentations.presentation import Presentation
from game.scenes.presentations.shisen import SHISEN
from game.scenes.presentations.solitaire import SOLITAIRE

PRESENTATIONS: dict[str, Presentation] = {"solitaire": SOLITAIRE, "shisen": SHISEN}
