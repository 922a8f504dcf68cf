"""One game of either puzzle: its history and the time played."""

from dataclasses import dataclass, field

from game.rules.puzzle import Move, Position


@dataclass
class Stopwatch:
    """Measures the time played. Its owner tells it the time, from a clock that never jumps."""

    banked: float = 0.0
    started: float | None = None

    def read(self, now: float) -> float:
        return self.banked if self.started is None else self.banked + now - self.started

    def set_running(self, running: bool, now: float) -> None:
        self.banked = self.read(now)
        self.started = now if running else None


@dataclass
class Session:
    """`positions[0]` is the deal, and `moves[i]` leads on from `positions[i]`; a shuffle is the move None."""

    positions: list[Position]
    moves: list[Move | None] = field(default_factory=list)
    index: int = 0
    clock: Stopwatch = field(default_factory=Stopwatch)

    @property
    def position(self) -> Position:
        return self.positions[self.index]

    @property
    def past(self) -> tuple[Position, ...]:
        """Returns every position from the deal to the present one."""
        return tuple(self.positions[: self.index + 1])

    @property
    def can_undo(self) -> bool:
        return self.index > 0

    @property
    def can_redo(self) -> bool:
        return self.index < len(self.moves)

    def play(self, move: Move) -> None:
        if not self.position.is_legal(move):
            raise ValueError(f"the tiles {list(move[:4])} are not a legal move")
        self._extend(move, self.position.after(move))

    def shuffle(self, faces: tuple[str, ...]) -> None:
        before = self.position
        after = Position(before.board, faces, before.left)
        if len(faces) != len(before.faces) or _tiles_in(after) != _tiles_in(before):
            raise ValueError("a shuffle must keep the same tiles")
        self._extend(None, after)

    def go_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self.moves)))

    def undo(self, count: int = 1) -> None:
        self.go_to(self.index - count)

    def redo(self) -> None:
        self.go_to(self.index + 1)

    def restart(self) -> None:
        self.positions = self.positions[:1]
        self.moves = []
        self.index = 0
        self.clock = Stopwatch()

    def _extend(self, move: Move | None, position: Position) -> None:
        self.positions[self.index + 1 :] = [position]
        self.moves[self.index :] = [move]
        self.index += 1


def _tiles_in(position: Position) -> list[str]:
    return sorted(face for tile, face in enumerate(position.faces) if position.has(tile))
