"""A beam search over positions with gravity, which expands thousands of them at once, one in each lane.

Each pass takes only the most promising positions at each depth, and leaves the rest waiting for a wider pass. So the
same work either finds a hard win, or proves a loss by running out of positions. `sleep_sets.py` spares it most orders
of the same moves, and `ranking.py` says which positions are promising and which are lost.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from heapq import nlargest
from random import Random
from typing import NamedTuple

from game.puzzles.pairs.transposing import Picker, numbers_in, row_of
from game.puzzles.shisen.gravity.geometry import Geometry
from game.puzzles.shisen.gravity.lane_moves import FallingLanes
from game.puzzles.shisen.gravity.ranking import Ranking, rank_lanes
from game.puzzles.shisen.gravity.sleep_sets import Nodes
from game.rules.bits import members
from game.rules.puzzle import Move, Position
from game.system.jobs import Checkpoint

_LANES = 8192
_LEAST_WIDTH = 100
_NEAR = 35  # moves from the furthest dead end, within which a pass has most of its width
_NARROWING = 5  # where the way is easy
_BRANCHING = 3  # about so many positions follow from one
_WORTH_RANKING = 1000  # positions, even where the pass has room for all that follow
_EFFORT_OF_TILE = 12  # in a step, however few its positions
_RESTARTS = 3  # at each move that breaks new ground
_RESTART_WITHIN = 65  # moves from the end
Restart = Callable[[Position, Checkpoint], list[Move] | None]  # a quick try at a win


class Pass(NamedTuple):
    width: int
    rounds: int  # of the relaxation


Passes = tuple[Pass, ...]  # the last forgets what it passes over, which bounds the memory


class _Layer:
    """Holds the positions that a given number of moves has reached."""

    def __init__(self, size: int) -> None:
        self.nodes: dict[int, int] = {}  # by their tiles
        self.waiting: dict[int, list[int]] = defaultdict(list)  # sets of tiles, by their parents' points
        self._size = size  # of such a set, in bytes
        self._closed = b""

    @property
    def positions(self) -> Iterable[int]:
        return self.nodes or numbers_in(self._closed, self._size)

    def take(self, count: int, random: Random) -> list[int]:
        """Returns the nodes with most points."""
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
        nodes = list(map(self.nodes.__getitem__, dict.fromkeys(taken)))
        if self.waiting and count < _LANES:
            random.shuffle(nodes)  # since ties go to the low lanes
        return nodes

    def close(self) -> None:
        """Keeps only what is needed to trace a line."""
        self._closed = row_of(self.nodes, self._size)
        self.nodes.clear()
        self.waiting.clear()


class BeamSearch:
    def __init__(self, position: Position, passes: Passes, random: Random, restart: Restart) -> None:
        self.line: list[Move] | None = None
        self.effort = 0  # in positions
        self.has_given_up = False
        self._position = position
        self._pass_list = passes
        self._restart = restart
        self._random = random
        self._geometry = Geometry(position)
        self._nodes = Nodes(self._geometry)
        self._picker = Picker(min(_LANES, max(_LEAST_WIDTH, *(it.width for it in passes))))
        self._layers = [_Layer((position.left.bit_length() + 7) // 8) for _ in range(position.count // 2 + 1)]
        self._layers[0].nodes[position.left] = position.left
        self._batch = [position.left]
        self._pass_index = 0
        self._depth = 0
        self._furthest = 0
        self._taken = 0  # from this layer, in this pass
        self._is_easy = False
        self._has_forgotten = False

    @property
    def held(self) -> int:
        return sum(len(layer.nodes) for layer in self._layers)

    def step(self, checkpoint: Checkpoint) -> bool:
        """Takes one step, and returns whether `line` is now the verdict. An interrupted step is taken again."""
        layer = self._layers[self._depth]
        if self._layers[-1].nodes:
            self.line = self.furthest_line(checkpoint)
            return True
        if self._batch:
            self._expand(checkpoint)
        elif layer.waiting and (room := min(_LANES, self._width - self._taken)) > 0:
            self._batch = layer.take(room, self._random)
            self._taken += room
        elif any(layer.waiting for layer in self._layers):
            self._move_on()
        else:
            self.has_given_up = self._has_forgotten
            return not self._has_forgotten
        return self.line is not None

    def furthest_line(self, checkpoint: Checkpoint) -> list[Move]:
        return self._line_to(next(iter(self._layers[self._furthest].positions)), checkpoint)

    def _line_to(self, left: int, checkpoint: Checkpoint) -> list[Move]:
        board, faces = self._position.board, self._position.faces
        line: list[Move] = []
        for layer in reversed(self._layers[: (self._position.count - left.bit_count()) // 2]):
            checkpoint()
            for before in layer.positions:
                if before & left == left:
                    first, second = members(before ^ left)
                    if Position(board, faces, before).is_legal((first, second)):
                        line.append((first, second))
                        left = before
                        break
        return line[::-1]

    @property
    def _is_last_pass(self) -> bool:
        return self._pass_index == len(self._pass_list) - 1

    @property
    def _width(self) -> int:
        width = self._pass_list[self._pass_index].width
        if self._is_last_pass:
            return width
        thinning = (1 + (max(0, self._furthest - self._depth) / _NEAR) ** 6) * (_NARROWING if self._is_easy else 1)
        return max(_LEAST_WIDTH, int(width / thinning))

    @property
    def _is_time_to_restart(self) -> bool:
        to_go = self._position.count // 2 - self._depth
        return self._depth == self._furthest and to_go <= _RESTART_WITHIN

    def _move_on(self) -> None:
        if self._is_last_pass:
            self._has_forgotten |= bool(self._layers[self._depth].waiting)
            self._layers[self._depth].close()
        self._taken = 0
        if self._depth < self._furthest:
            self._depth += 1
        elif not self._is_last_pass:
            self._pass_index += 1
            self._depth = 0
            self._is_easy = False

    def _expand(self, checkpoint: Checkpoint) -> None:
        count = len(self._batch)
        has, asleep = self._nodes.in_lanes(self._batch)
        lanes = FallingLanes(self._geometry, has, count, checkpoint)
        rounds = (
            self._pass_list[self._pass_index].rounds if count > min(self._width // _BRANCHING, _WORTH_RANKING) else 0
        )
        ranking = rank_lanes(self._geometry, lanes, asleep, rounds, checkpoint)
        if self._is_time_to_restart:
            self.line = self._restart_from_best(ranking.points, checkpoint)
            if self.line is not None:
                return
        if ranking.moves:
            self._furthest = max(self._furthest, self._depth + 1)
        self._make_moves(ranking, checkpoint)
        if rounds:
            self._is_easy = ranking.is_easy
        self.effort += count + _EFFORT_OF_TILE * (self._position.count - 2 * self._depth)
        self._batch = []

    def _restart_from_best(self, points: tuple[int, ...], checkpoint: Checkpoint) -> list[Move] | None:
        """Restarts the depth-first search from the best positions, which past the tightest place often wins at once."""
        for lane in nlargest(_RESTARTS, range(len(points)), key=points.__getitem__):
            left = self._batch[lane] & self._nodes.tiles
            if rest := self._restart(Position(self._position.board, self._position.faces, left), checkpoint):
                return self._line_to(left, checkpoint) + rest
        return None

    def _make_moves(self, ranking: Ranking, checkpoint: Checkpoint) -> None:
        """Makes the moves.

        A position reached twice keeps the pairs asleep on both paths, and waits again if any wake.
        """
        nodes = self._batch.copy()
        onward = self._layers[self._depth + 1]
        known, waiting, points, tile_bits = onward.nodes, onward.waiting, ranking.points, self._nodes.tiles
        effects = self._nodes.effects(pair for pair, _ in ranking.moves)
        for pair, lanes in ranking.moves:
            checkpoint()
            sleep, staying = effects[pair]
            for lane in self._picker.pick(lanes):
                node = nodes[lane]
                nodes[lane] = node | sleep
                node &= staying
                tiles = node & tile_bits
                if (old := known.get(tiles)) is None or (node := node & old) != old:
                    known[tiles] = node
                    waiting[points[lane]].append(tiles)
