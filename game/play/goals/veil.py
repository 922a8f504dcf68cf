"""Only the free tiles show their faces."""

from game.common.phrases import N_
from game.play.goals.goal import Goal
from game.play.hints import Hints
from game.puzzles.table import PUZZLES
from game.rules.bits import mask_of
from game.rules.puzzle import Game, Position


class Veil(Goal):
    id = "veil"
    name = N_("Face down")
    about = N_("Tiles lie face down until they are free.")
    icon = "veil"
    allows_no_guess = False  # some sure pairs are known only by tiles that are blocked

    @classmethod
    def is_offered(cls, game: Game) -> bool:
        return PUZZLES[game].can_be_veiled

    def guide(self, hints: Hints) -> None:
        hints.is_veiled = True

    def face_down(self, position: Position) -> int:
        return position.left & ~mask_of(position.free_tiles)
