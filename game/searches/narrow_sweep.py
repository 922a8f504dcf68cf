"""With gravity: a sweep that keeps only a few positions at each move. It proves no loss, but finds most hard wins.

It keeps the freest positions, and some for every pair that few of them can take: the way through a tight pass is mostly
a rare move. At a dead end it blames the tiles that are left, backs up, and goes on wider, favouring the positions that
are rid of those tiles.
"""

from itertools import cycle, islice
from random import Random

from game.rules.bits import members
from game.rules.puzzle import Position
from game.searches.lanes.falling import FallingLanes, Ground, Moves
from game.searches.lanes.tally import Tally
from game.searches.sweep import Front, Steps, after, effort_of, line_through
from game.system.jobs import Checkpoint

_FIRST_WIDTH = 30
_GROWTH = 1.5  # with each dead end
_WIDTHS = (4, 1000)  # the least and the most
_FULL_WIDTH_TILES = 100  # a fuller board is dear to look at and seldom tight, so fewer of its positions are kept
_CHOICE = 6  # positions that are looked at for each unit of width
_BACKING_UP = (20, 40, 20, 1000)  # moves
_FADING = 0.7  # of blame, with each dead end
_DEAD_ENDS_BLAMED = 10
# Points for a position, beside one for each move.
_FOR_OPEN_KIND = 4
_FOR_OPEN_LAST_PAIR = 3
_FOR_CLEARED_KIND = 2
_FOR_RARE_MOVE = 8
_FOR_RARELY_GONE = 16  # a tile
_FOR_MOST_BLAMED = 6  # a tile that has gone


def narrow_sweep(position: Position, ground: Ground, checkpoint: Checkpoint, random: Random) -> Steps:
    """Goes on until it wins."""
    fronts = [[position.left]]
    width = float(_FIRST_WIDTH)
    blame = dict.fromkeys(members(position.left), 0.0)
    bounties: dict[int, int] = {}
    for back in cycle(_BACKING_UP):
        while front := fronts[-1]:
            if front == [0]:
                return line_through(position, fronts[:-1], checkpoint)
            yield effort_of(front)
            random.shuffle(front)
            lanes = FallingLanes(ground, ground.pack(front), checkpoint)
            thinning = min(1, _FULL_WIDTH_TILES / front[0].bit_count()) ** 2
            fronts.append(_onward(front, lanes, bounties, max(_WIDTHS[0], int(width * thinning)), checkpoint))
        fronts.pop()
        dead_ends = fronts[-1][:_DEAD_ENDS_BLAMED]
        for tile in blame:
            blame[tile] = _FADING * blame[tile] + sum(left >> tile & 1 for left in dead_ends) / len(dead_ends)
        most = max(blame.values())
        bounties = {tile: points for tile in blame if (points := round(_FOR_MOST_BLAMED * blame[tile] / most))}
        del fronts[max(1, len(fronts) - back) :]
        width = min(_WIDTHS[1], width * _GROWTH)
    return None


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
