"""With gravity: a sweep that keeps only a few positions at each move. It proves no loss, but finds most hard wins.

It keeps the freest positions, and those that have done or can do something rare: the way through a tight pass is mostly
a rare move. At a dead end it blames the tiles that are left, backs up, and goes on wider, favouring the positions that
are rid of those tiles.
"""

from itertools import cycle, islice
from random import Random

from game.rules.bits import members
from game.rules.puzzle import Position
from game.searches.lanes.falling import FallingLanes, Ground, Moves
from game.searches.lanes.tally import Tally
from game.searches.search import Stepper
from game.searches.sweep import Front, after, effort_of, line_through
from game.system.jobs import Checkpoint

_FIRST_WIDTH = 60
_GROWTH = 1.6  # with each dead end
_WIDTHS = (8, 2000)  # the least and the most
_FULL_WIDTH_TILES = 100  # a fuller board is dear to look at and seldom tight, so fewer of its positions are kept
_CHOICE = 3  # positions that are looked at for each unit of width
_BACKING_UP = (25, 1000)  # moves, by turns: a little, and to the start
_FADING = 0.7  # of blame, with each dead end
_DEAD_ENDS_BLAMED = 10
# Points for a position, beside one for each move.
_FOR_OPEN_KIND = 4
_FOR_OPEN_LAST_PAIR = 3
_FOR_CLEARED_KIND = 2
_FOR_RARE_MOVE = 8
_FOR_RARELY_GONE = 16  # a tile
_FOR_MOST_BLAMED = 6  # a tile that has gone


class NarrowSweep(Stepper):
    share = 6

    def __init__(self, position: Position, ground: Ground, random: Random) -> None:
        self._position = position
        self._ground = ground
        self._random = random
        self._fronts = [[position.left]]
        self._width = float(_FIRST_WIDTH)
        self._backing_up = cycle(_BACKING_UP)
        self._blame = dict.fromkeys(members(position.left), 0.0)
        self._bounties: dict[int, int] = {}

    def step(self, checkpoint: Checkpoint) -> bool:
        front = self._fronts[-1]
        if front == [0]:
            self.line = line_through(self._position, self._fronts[:-1], checkpoint)
            return True
        self._random.shuffle(front)
        lanes = FallingLanes(self._ground, self._ground.pack(front), checkpoint)
        thinning = min(1, _FULL_WIDTH_TILES / front[0].bit_count()) ** 2
        if onward := _onward(front, lanes, self._bounties, max(_WIDTHS[0], int(self._width * thinning)), checkpoint):
            self._fronts.append(onward)
        else:
            self._back_up(front[:_DEAD_ENDS_BLAMED])
        self.effort += effort_of(front)
        return False

    def _back_up(self, dead_ends: Front) -> None:
        blame = self._blame
        for tile in blame:
            blame[tile] = _FADING * blame[tile] + sum(left >> tile & 1 for left in dead_ends) / len(dead_ends)
        most = max(blame.values())
        self._bounties = {tile: round(_FOR_MOST_BLAMED * blame[tile] / most) for tile in blame}
        del self._fronts[max(1, len(self._fronts) - next(self._backing_up)) :]
        self._width = min(_WIDTHS[1], self._width * _GROWTH)


def _onward(front: Front, lanes: FallingLanes, bounties: dict[int, int], width: int, checkpoint: Checkpoint) -> Front:
    """Every pair gets the same room, however many of the positions could take it."""
    moves = lanes.moves()
    merits = _merits(lanes, moves, bounties)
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


def _merits(lanes: FallingLanes, moves: Moves, bounties: dict[int, int]) -> Tally:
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
    for tile, has in lanes.has.items():
        if has and (gone := lanes.every ^ has):
            merits.add(gone, bounties.get(tile, 0) + int(_FOR_RARELY_GONE * rarity(gone)))
    return merits
