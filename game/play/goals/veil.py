"""Only the free tiles show their faces."""

from game.phrases import N_
from game.play.goals.goal import Goal
from game.rules.bits import mask_of
from game.rules.puzzle import Game, Position
from game.rules.solitaire import Solitaire


class Veil(Goal):
    id = "veil"
    name = N_("Veil")
    about = N_("Tiles lie face down until they are free.")
    icon = "veil"

    @classmethod
    def is_offered(cls, game: Game) -> bool:
        return game == Solitaire.game

    def face_down(self, position: Position) -> int:
        return position.left & ~mask_of(position.free_tiles())
