"""How a puzzle explains a hint, and a move that lost the game."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Literal, NamedTuple, get_args

from game.rules.bits import members
from game.rules.puzzle import Move, Position

Solve = Callable[[Position], list[Move] | None]
HintReason = Literal[
    "last-pair", "all-copies", "spare-copy", "only-move", "other-pairing-loses", "proved", "shortest",
    "last-copies", "completes-set", "starts-set", "digs",
]  # fmt: skip
_PLAINEST_FIRST = get_args(HintReason)
_MOST_TRAPPED = 10  # tiles; a player cannot see why more than this hold one another in


class Why(NamedTuple):
    """Says why a hinted move is right."""

    reason: HintReason
    lit: tuple[int, ...] = ()  # the other tiles that it speaks of
    frees: int = 0
    loser: Move | None = None
    to_go: int = 0  # moves to the golden tile, this one included


class Trap(Enum):
    TWINS = auto()  # the last two of a kind, one on the other
    CROSSED = auto()  # two last pairs on the diagonals of a square
    KNOT = auto()  # a few tiles that hold one another in
    NO_MOVE = auto()
    DEEP = auto()  # every line of play was tried


class Deadlock(NamedTuple):
    """Says why a position is lost, and which tiles show it."""

    trap: Trap
    tiles: tuple[int, ...] = ()
    kinds: tuple[tuple[int, ...], ...] = ()  # of those tiles, the copies that wait for one another
    holds: tuple[tuple[int, int], ...] = ()  # a tile that waits, and one that cannot leave while it stays


class Correction(NamedTuple):
    """Says what the player could have done instead of a losing move."""

    better: Move
    line: tuple[Move, ...]  # it clears the position
    pairing: tuple[Move, ...] = ()  # a winning way to pair the kind that was paired wrongly, if that was the mistake


class Explainer:
    """These explanations are true under any rules. A puzzle overrides them to say more."""

    hides_faces = False  # so a loss may be bad luck

    def sure_reason(self, position: Position, move: Move) -> Why | None:
        """Returns why an open move cannot lose, judging only by the faces in sight."""
        return None

    def sure_moves(self, position: Position) -> dict[Move, Why]:
        """Returns the sure moves, the plainest first and then the highest. No hidden face affects their order."""
        found = [(move, why) for move in position.legal_moves if (why := self.sure_reason(position, move))]
        return dict(sorted(found, key=lambda it: (_PLAINEST_FIRST.index(it[1].reason), -it[0][-1], -it[0][0])))

    def needs_no_guess(self, position: Position) -> bool:
        """Returns whether sure moves alone clear the position."""
        while move := next((move for move in position.legal_moves if self.sure_reason(position, move)), None):
            position = position.after(move)
        return position.is_won

    def plain_reason(self, position: Position, move: Move) -> Why | None:
        """Returns a reason, needing no search, why a move keeps a winnable position winnable."""
        return self.sure_reason(position, move) or (Why("only-move") if len(position.legal_moves) == 1 else None)

    def aim_of(self, position: Position, move: Move) -> Why | None:
        """Returns what a move that is proved to win achieves, if the puzzle has more to say than what it frees."""
        return None

    def alternatives(self, position: Position, move: Move) -> list[Move]:
        """Returns the legal moves that a player might confuse with this one. A hint points out one that loses."""
        return []

    def correction(self, before: Position, after: Position, line: Sequence[Move], solve: Solve) -> Correction:
        """Returns what to do instead of the move from `before` to `after`, given a line that wins from `before`."""
        return Correction(line[0], tuple(line))

    def trap(self, lost: Position, solve: Solve) -> Deadlock:
        """Returns the plainest cause of a loss, and the tiles that show it."""
        knot = self.smallest_knot(lost, solve)
        if knot.count <= _MOST_TRAPPED:
            return Deadlock(Trap.KNOT, tuple(members(knot.left)))
        return Deadlock(Trap.NO_MOVE if lost.is_stuck else Trap.DEEP)

    def smallest_knot(self, lost: Position, solve: Solve) -> Position:
        """Returns as small a part of a lost position as can be found that is lost by itself."""
        return lost
