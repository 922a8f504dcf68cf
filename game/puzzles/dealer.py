"""What every dealer does. It is frozen: a change in the order of its random draws changes what a number deals."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.rules.puzzle import Board, Move, Position
from game.rules.seeded_random import SeededRandom
from game.rules.tiles import REGULAR


class NoSuchDealError(ValueError):
    """The dealer has no deal for a shape."""


class TooIntricateError(ValueError):
    """The dealer found neither a way to clear a shape nor a proof that there is none."""


@dataclass(frozen=True)
class Deal:
    position: Position
    line: tuple[Move, ...]  # moves that clear it


# Rearranges the faces of the remaining tiles in place. It returns moves that clear them, or None if it finds none.
Arrange = Callable[[Position, list[str], SeededRandom], list[Move] | None]


class Dealer(NamedTuple):
    arrange: Arrange
    bonus_sets: tuple[tuple[str, ...], ...] = ()  # dealt once the 34 regular kinds are used up
    name: str = "deal"  # seeds its deals, so that two dealers of one puzzle differ
    harder: tuple[Arrange, ...] = ()  # if it has them, deal 1 is meant to be Gentle, 2 Tricky, 3 Fiendish, and so on
    copies: int = 4  # of each kind

    def deal(self, board: Board, number: int) -> Deal:
        """Returns the deal with this number. The places must be sorted by level, row and column, as a layout's are."""
        direction = (board.fall,) if board.fall and board.fall != "down" else ()
        rng = SeededRandom(self.name, board.game, int(board.fall is not None), *direction, number)
        arrange = (self.arrange, *self.harder)[(number - 1) % (1 + len(self.harder))]
        dealt = self._arranged(arrange, Position.dealt(board, self._draw_faces(len(board.places), rng)), rng)
        if dealt is None:
            raise NoSuchDealError("no deal can clear this shape")
        return dealt

    def shuffle(self, position: Position, seed: int) -> Deal | None:
        """Deals the remaining tiles again onto their places. Returns None if no order of them can be cleared."""
        return self._arranged(self.arrange, position, SeededRandom("shuffle", seed, *position.faces, position.left))

    def _draw_faces(self, count: int, rng: SeededRandom) -> list[str]:
        """Returns faces kind by kind, so that each level of a Shisen-Sho board gets an even number of each."""
        sets: list[tuple[str, ...]] = [(face,) * self.copies for face in rng.shuffled(REGULAR)]
        sets += rng.shuffled(self.bonus_sets)
        while self.copies * len(sets) < count:
            sets += [(face,) * self.copies for face in rng.shuffled(REGULAR)]
        return [face for kind in sets for face in kind][:count]

    def _arranged(self, arrange: Arrange, position: Position, rng: SeededRandom) -> Deal | None:
        faces = list(position.faces)
        line = arrange(position, faces, rng)
        return None if line is None else Deal(Position(position.board, tuple(faces), position.left), tuple(line))
