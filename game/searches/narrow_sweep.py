"""With gravity: a sweep that keeps only a few positions at each move. It proves no loss, but finds most hard wins.

It keeps the freest positions, and those that have done or can do something rare: the way through a tight pass is mostly
a rare move. At a dead end it backs up and goes on wider; at the next, it starts again.
"""

from itertools import islice
from random import Random

from game.rules.puzzle import Position
from game.searches.lanes.falling import FallingLanes, Ground, Moves
from game.searches.lanes.tally import Tally
from game.searches.search import Stepper
from game.searches.sweep import Front, after, effort_of, line_through
from game.system.jobs import Checkpoint

_FIRST_WIDTH = 60
_RETRIES = ((30, 150), (1000, 100))  # by turns: how many moves it backs up, and its width from there
_GROWTH = 1.5  # of those widths, with each round
_LEAST_WIDTH = 8
_MOST_ROUNDS = 7  # of growth
_FULL_WIDTH_TILES = 100  # a fuller board is dear to look at and seldom tight, so fewer of its positions are kept
_CHOICE = 3  # positions that are looked at for each unit of width
# Points for a position, beside one for each move.
_FOR_OPEN_KIND = 4
_FOR_OPEN_LAST_PAIR = 3
_FOR_CLEARED_KIND = 2
_FOR_RARE_MOVE = 8
_FOR_RARELY_GONE = 16  # a tile


class NarrowSweep(Stepper):
    share = 12

    def __init__(self, position: Position, ground: Ground, random: Random) -> None:
        self._position = position
        self._ground = ground
        self._random = random
        self._fronts = [[position.left]]
        self._width = float(_FIRST_WIDTH)
        self._dead_ends = 0

    def step(self, checkpoint: Checkpoint) -> bool:
        front = self._fronts[-1]
        if front == [0]:
            self.line = line_through(self._position, self._fronts[:-1], checkpoint)
            return True
        self._random.shuffle(front)
        lanes = FallingLanes(self._ground, self._ground.pack(front), checkpoint)
        thinning = min(1, _FULL_WIDTH_TILES / front[0].bit_count()) ** 2
        if onward := _onward(front, lanes, max(_LEAST_WIDTH, int(self._width * thinning)), checkpoint):
            self._fronts.append(onward)
        else:
            self._back_up()
        self.effort += effort_of(front)
        return False

    def _back_up(self) -> None:
        rounds, turn = divmod(self._dead_ends, len(_RETRIES))
        back, width = _RETRIES[turn]
        del self._fronts[max(1, len(self._fronts) - back) :]
        self._width = width * _GROWTH ** min(rounds, _MOST_ROUNDS)
        self._dead_ends += 1


def _onward(front: Front, lanes: FallingLanes, width: int, checkpoint: Checkpoint) -> Front:
    """Every pair gets the same room, however many of the positions could take it."""
    moves = lanes.moves()
    merits = _merits(lanes, moves)
    kept = merits.best(lanes.every, width // 2)
    share = 1 + width // 80
    for _, taking in moves:
        if (taking & kept).bit_count() < share:
            kept |= merits.best(taking, share + 1)
    for lying in lanes.placings():
        if not lying & kept:
            kept |= merits.best(lying, 2)
    rarest_first = sorted(lanes.worth_making(moves, kept), key=lambda move: move[1].bit_count())
    reached: set[int] = set()
    for done, (pair, taking) in enumerate(rarest_first):
        checkpoint()
        room = max(1, (_CHOICE * width - len(reached)) // (len(rarest_first) - done))
        reached.update(islice(after(front, pair, taking), room))
    return list(reached)


def _merits(lanes: FallingLanes, moves: Moves) -> Tally:
    count = lanes.every.bit_length()
    merits = Tally(count)

    def rarity(some: int) -> float:
        return (1 - some.bit_count() / count) ** 4

    open_kinds: dict[int, int] = {}
    for pair, taking in moves:
        open_kinds[pair.kind] = open_kinds.get(pair.kind, 0) | taking
        merits.add(taking, 1 + int(_FOR_RARE_MOVE * rarity(taking)))
    for kind, taking in open_kinds.items():
        merits.add(taking, _FOR_OPEN_KIND)
        merits.add(taking & lanes.at_most_a_pair(kind), _FOR_OPEN_LAST_PAIR)
    for cleared in lanes.cleared_kinds():
        merits.add(cleared, _FOR_CLEARED_KIND)
    for has in lanes.has.values():
        if has and (gone := lanes.every ^ has):
            merits.add(gone, int(_FOR_RARELY_GONE * rarity(gone)))
    return merits
