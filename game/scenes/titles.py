"""How a saved game is named."""

from game.play import life
from game.play.purposes.table import purpose_in
from game.scenes.names import game_name
from game.storage.history import AnyGame
from game.storage.slot import Slot
from game.ui.language import say, say_all


def slot_name(slot: Slot) -> str:
    return ", ".join(map(say, purpose_in(slot).name(game_name(slot.game))))


def progress_text(game: AnyGame) -> str:
    """Returns its deal, and how far it has come."""
    result = life.status_of(game)
    return say_all((*life.title_of(result), *result.summary))
