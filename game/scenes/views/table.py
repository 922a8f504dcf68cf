"""Every puzzle's view, by the `game` of its board, in the order of Home."""

from game.scenes.views.shisen import SHISEN
from game.scenes.views.solitaire import SOLITAIRE
from game.scenes.views.view import View

VIEWS: dict[str, View] = {"solitaire": SOLITAIRE, "shisen": SHISEN}
