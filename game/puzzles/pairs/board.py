"""The rules that hold wherever a move takes two matching tiles."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from itertools import combinations

from game.rules.puzzle import Board, Move, Position, Reason, Refusal


class PairBoard(Board):
    tiles_per_move = 2

    @abstractmethod
    def pair_test(self, left: int) -> Callable[[int, int], bool]:
        """Returns a function that says whether two remaining tiles could leave together if their faces matched."""

    def pairable_groups(self, position: Position) -> list[list[int]]:
        """Returns the remaining tiles in groups, such that a tile can only ever be paired within its own group."""
        return position.kinds()

    def why_not_pair(self, left: int, a: int, b: int) -> Refusal | None:
        """Returns what keeps two matching tiles from leaving together, or None if nothing does."""
        if obstacle := self.obstacle(left, b) or self.obstacle(left, a):
            return obstacle
        return None if self.pair_test(left)(a, b) else Refusal(Reason.BLOCKED, (a, b))

    def moves(self, position: Position) -> Iterator[Move]:
        can_pair = self.pair_test(position.left)
        return (pair for tiles in position.kinds() for pair in combinations(tiles, 2) if can_pair(*pair))

    def is_legal(self, position: Position, move: Move) -> bool:
        if len(move) != 2:
            return False
        a, b = move
        return position.has(a) and position.has(b) and position.matches(a, b) and self.pair_test(position.left)(a, b)

    def interpret_tap(
        self, position: Position, tile: int, selected: int | None, is_double: bool
    ) -> Move | Refusal | None:
        """Pairs the tile with the selected one if they match. A double tap pairs it with its only partner."""
        if obstacle := self.obstacle(position.left, tile):
            return obstacle
        if selected is not None and position.matches(selected, tile):
            return self.why_not_pair(position.left, selected, tile) or (selected, tile)
        if is_double and len(partners := position.partners(tile)) == 1:
            return tile, partners[0]
        return None

    def is_plainly_lost(self, position: Position) -> bool:
        return any(len(tiles) % 2 for tiles in self.pairable_groups(position))


def pair_board(position: Position) -> PairBoard:
    """Returns the board of a position that is known to belong to a puzzle of pairs."""
    assert isinstance(position.board, PairBoard)
    return position.board
