"""How near a win each discard leaves a hand."""

from dataclasses import dataclass

from game.rules.world.hands import distance, helpful_tiles
from game.rules.world.tiles import Tiles, without
from game.rules.world.view import View


@dataclass(frozen=True)
class Outlook:
    distance: int  # tiles still needed for a win
    helpers: int  # unseen tiles that bring it nearer

    @property
    def rank(self) -> tuple[int, int]:
        """Returns a sort key, of which lower is better."""
        return self.distance, -self.helpers


def outlook(tiles: Tiles, view: View) -> Outlook:
    return Outlook(distance(tiles), sum(view.unseen[tile] for tile in helpful_tiles(tiles)))


def outlooks(view: View) -> dict[int, Outlook]:
    """Returns the outlook after each possible discard."""
    return {tile: outlook(without(view.held, tile), view) for tile in view.actions if isinstance(tile, int)}
