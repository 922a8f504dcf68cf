"""With gravity: one pass through the game a move at a time, with thousands of positions in lanes.

It takes only so many of the most hopeful positions at each move. If it runs out, and has never had to pass one over,
it has proved a loss. `lanes/appraisal.py` says what is hopeful, and what is hopeless.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple

from game.rules.bits import members
from game.rules.puzzle import Move, Position
from game.searches.lanes.appraisal import Appraisal, appraise
from game.searches.lanes.falling import FallingLanes
from game.searches.lanes.ground import Ground
from game.searches.lanes.turning import Picker, numbers_in, row_of
from game.searches.sleep import Nodes
from game.system.jobs import Checkpoint

_LANES = 8192
_BRANCHING = 3  # at least so many positions follow from one
_WORTH_APPRAISING = 1000  # positions, even where there is room for all that follow
_EFFORT_OF_TILE = 12  # in a step, however few its positions
_WITHIN_A_DASH = 65  # moves from the end
Dash = Callable[[Position, Checkpoint], list[Move] | None]  # a quick try at a win


class Plan(NamedTuple):
    width: int  # in positions at each move
    rounds: int  # of hopeful play
    has_sleep: bool  # see `sleep.py`. In a narrow sweep, the one order that it leaves awake may be passed over


class _Layer:
    """The positions that so many moves have reached."""

    def __init__(self, size: int) -> None:
        self.nodes: dict[int, int] = {}  # by their tiles
        self.waiting: dict[int, list[int]] = defaultdict(list)  # sets of tiles, by their parents' points
        self._size = size  # of such a set, in bytes
        self._closed = b""

    @property
    def positions(self) -> Iterable[int]:
        return self.nodes or numbers_in(self._closed, self._size)

    def take(self, count: int, random: Random) -> list[int]:
        """The nodes with most points."""
        taken: list[int] = []
        for points in sorted(self.waiting, reverse=True):
            waiting = self.waiting[points]
            room = count - len(taken)
            if room < len(waiting) and count < _LANES:
                random.shuffle(waiting)
            taken += waiting[-room:]
            del waiting[-room:]
            if not waiting:
                del self.waiting[points]
            if len(taken) == count:
                break
        nodes = list(map(self.nodes.__getitem__, taken))
        if self.waiting and count < _LANES:
            random.shuffle(nodes)  # since ties go to the low lanes
        return nodes

    def close(self) -> None:
        """Keeps only what is needed to trace a line."""
        self._closed = row_of(self.nodes, self._size)
        self.nodes.clear()
        self.waiting.clear()


class Sweep:
    def __init__(self, position: Position, plan: Plan, random: Random, dash: Dash) -> None:
        self.line: list[Move] | None = None
        self.effort = 0  # in positions
        self.has_passed_over = False  # a position, and so can prove no loss
        self.is_over = False
        self._position = position
        self._plan = plan
        self._dash = dash
        self._random = random
        self._ground = Ground(position)
        self._nodes = Nodes(self._ground, plan.has_sleep)
        self._picker = Picker(min(_LANES, plan.width))
        self._layers = [_Layer((position.left.bit_length() + 7) // 8) for _ in range(position.count // 2 + 1)]
        self._layers[0].nodes[position.left] = position.left
        self._batch = [position.left]
        self._depth = 0
        self._taken = 0  # from this layer, before the batch

    @property
    def held(self) -> int:
        return sum(len(layer.nodes) for layer in self._layers)

    def step(self, checkpoint: Checkpoint) -> bool:
        """Whether `line` is now the verdict. A step that the checkpoint stops is taken afresh."""
        layer = self._layers[self._depth]
        if 0 in layer.nodes:
            self.line = self._line_to(0, checkpoint)
        elif self._batch:
            self._expand(checkpoint)
        elif layer.waiting and self._taken < self._plan.width:
            self._batch = layer.take(min(_LANES, self._plan.width - self._taken), self._random)
        elif not self.is_over:
            self._move_on()
        return self.line is not None or (self.is_over and not self.has_passed_over)

    def furthest_line(self, checkpoint: Checkpoint) -> list[Move]:
        return self._line_to(next(iter(self._layers[self._depth].positions)), checkpoint)

    def _line_to(self, left: int, checkpoint: Checkpoint) -> list[Move]:
        """To a position of the present layer, worked out backwards."""
        board, faces = self._position.board, self._position.faces
        line: list[Move] = []
        for layer in reversed(self._layers[: self._depth]):
            checkpoint()
            for before in layer.positions:
                if before & left == left:
                    first, second = members(before ^ left)
                    if Position(board, faces, before).is_legal((first, second)):
                        line.append((first, second))
                        left = before
                        break
        return line[::-1]

    def _move_on(self) -> None:
        layer = self._layers[self._depth]
        self.has_passed_over |= bool(layer.waiting)
        layer.close()
        self._taken = 0
        if self._layers[self._depth + 1].nodes:
            self._depth += 1
        else:
            self.is_over = True

    def _expand(self, checkpoint: Checkpoint) -> None:
        count = len(self._batch)
        to_go = self._position.count // 2 - self._depth
        has, asleep = self._nodes.in_lanes(self._batch)
        lanes = FallingLanes(self._ground, has, count, checkpoint)
        rounds = self._plan.rounds if count > min(self._plan.width // _BRANCHING, _WORTH_APPRAISING) else 0
        appraisal = appraise(self._ground, lanes, asleep, rounds, checkpoint)
        if not self._taken and to_go <= _WITHIN_A_DASH:
            self.line = self._dash_on(appraisal.points, checkpoint)
        if self.line is None:
            self._make_moves(appraisal, checkpoint)
            self.effort += count + _EFFORT_OF_TILE * 2 * to_go
            self._taken += count
            self._batch = []

    def _dash_on(self, points: tuple[int, ...], checkpoint: Checkpoint) -> list[Move] | None:
        """Once a sweep is through the tightest place, its best position is often won depth first in a moment."""
        left = self._batch[points.index(max(points))] & self._nodes.tiles
        rest = self._dash(Position(self._position.board, self._position.faces, left), checkpoint)
        return None if rest is None else self._line_to(left, checkpoint) + rest

    def _make_moves(self, appraisal: Appraisal, checkpoint: Checkpoint) -> None:
        """A position that is reached twice keeps only the sleepers of both ways."""
        nodes = self._batch.copy()
        onward = self._layers[self._depth + 1]
        known, waiting, points, tile_bits = onward.nodes, onward.waiting, appraisal.points, self._nodes.tiles
        effects = self._nodes.effects(pair for pair, _ in appraisal.moves)
        for pair, lanes in appraisal.moves:
            checkpoint()
            sleep, staying = effects[pair]
            for lane in self._picker.pick(lanes):
                node = nodes[lane]
                nodes[lane] = node | sleep
                node &= staying
                tiles = node & tile_bits
                if (old := known.get(tiles)) is None:
                    known[tiles] = node
                    waiting[points[lane]].append(tiles)
                else:
                    known[tiles] = node & old
