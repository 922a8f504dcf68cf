"""With gravity: which positions of a sweep are worth going on from, and which of those first."""

from typing import NamedTuple

from game.puzzles.pairs.lane_scores import Tally
from game.puzzles.shisen.gravity.geometry import Ground, Moves, Twins
from game.puzzles.shisen.gravity.lane_moves import FallingLanes
from game.puzzles.shisen.gravity.relaxation import Prospects
from game.system.jobs import Checkpoint

_FIRM_SHARE = 0.3  # of the tiles; with fewer left firm, all positions begin to look alike
_EASY_ROUNDS = 3
_MANY = 3000  # positions, among which more rounds may repay their cost
_WORTH_A_ROUND = 400  # positions that it strikes out
_FOR_RARE = 1000  # points, beside one for each loose tile


class Appraisal(NamedTuple):
    moves: Moves  # in the order in which to try them
    points: tuple[int, ...]  # of each lane
    is_easy: bool


def appraise(
    ground: Ground, lanes: FallingLanes, asleep: dict[Twins, int], rounds: int, checkpoint: Checkpoint
) -> Appraisal:
    """By so many rounds of hopeful play at most; or with none, by the number of moves."""
    moves = [(pair, awake) for pair, open_in in lanes.moves() if (awake := open_in & ~asleep.get(pair, 0))]
    count = lanes.every.bit_length()
    points = Tally(count)
    alive = lanes.every
    is_easy = False
    if rounds:
        prospects = Prospects(ground, lanes.has, lanes.every, moves, asleep)
        enough = _FIRM_SHARE * sum(map(int.bit_count, lanes.has.values()))
        played = 1
        while played < rounds and prospects.moving and prospects.firm_count > enough:
            prospects.play_a_round(checkpoint)
            played += 1
        for tile, firm in prospects.firm.items():
            points.add(lanes.has[tile] ^ firm)
        is_easy = played <= _EASY_ROUNDS and prospects.firm_count <= enough
        alive = _survivors(prospects, checkpoint) if count > _MANY else prospects.alive
    else:
        for _, awake in moves:
            points.add(awake)
    moves = sorted(lanes.worth_making(moves, alive), key=lambda move: _turn(ground, move[0]))
    points.add(_rare(lanes, moves, points), _FOR_RARE)
    return Appraisal(moves, points.scores(), is_easy)


def _survivors(prospects: Prospects, checkpoint: Checkpoint) -> int:
    while True:
        before = prospects.alive
        prospects.play_a_round(checkpoint)
        if (before ^ prospects.alive).bit_count() < _WORTH_A_ROUND:
            return prospects.alive


def _turn(ground: Ground, pair: Twins) -> tuple[int, int]:
    """From one side of the board to the other, and high before low: so what is put to sleep is seldom woken."""
    return pair.first_row + pair.second_row, -ground.heights[pair.first] - ground.heights[pair.second]


def _rare(lanes: FallingLanes, moves: Moves, points: Tally) -> int:
    """The best lanes for each move, and for each place of each tile: the way through a tight pass is often rare."""
    rare = going = 0
    for _, taking in moves:
        going |= taking
        if (taking & rare).bit_count() < 2:
            rare |= points.best(taking, 2)
    for lying in lanes.placings():
        if not lying & rare and (lying := lying & going):
            rare |= points.best(lying, 1)
    return rare
