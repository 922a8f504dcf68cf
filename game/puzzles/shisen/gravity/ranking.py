"""Decides which positions of the beam are worth expanding, and in what order."""

from typing import NamedTuple

from game.puzzles.pairs.lane_scores import LaneScores
from game.puzzles.shisen.gravity.geometry import Geometry, Moves, Twins
from game.puzzles.shisen.gravity.lane_moves import FallingLanes
from game.puzzles.shisen.gravity.relaxation import Relaxation
from game.system.jobs import Checkpoint

_FIRM_SHARE = 0.3  # of the tiles; with fewer left firm, all positions begin to look alike
_EASY_ROUNDS = 3
_MANY = 3000  # positions, among which more rounds may repay their cost
_WORTH_A_ROUND = 400  # positions that it strikes out
_FOR_RARE = 1000  # points, beside one for each loose tile


class Ranking(NamedTuple):
    moves: Moves  # in the order in which to try them
    points: tuple[int, ...]  # of each lane
    is_easy: bool


def rank_lanes(
    geometry: Geometry, lanes: FallingLanes, asleep: dict[Twins, int], rounds: int, checkpoint: Checkpoint
) -> Ranking:
    """Ranks the lanes by up to `rounds` rounds of the relaxation, or with none, by their number of moves."""
    moves = [(pair, awake) for pair, open_in in lanes.moves() if (awake := open_in & ~asleep.get(pair, 0))]
    count = lanes.every.bit_length()
    points = LaneScores(count)
    alive = lanes.every
    is_easy = False
    if rounds:
        relaxation = Relaxation(geometry, lanes.has, lanes.every, moves, asleep)
        enough = _FIRM_SHARE * sum(map(int.bit_count, lanes.has.values()))
        played = 1
        while played < rounds and relaxation.moving and relaxation.firm_count > enough:
            relaxation.play_a_round(checkpoint)
            played += 1
        for tile, firm in relaxation.firm.items():
            points.add(lanes.has[tile] ^ firm)
        is_easy = played <= _EASY_ROUNDS and relaxation.firm_count <= enough
        alive = _survivors(relaxation, checkpoint) if count > _MANY else relaxation.alive
    else:
        for _, awake in moves:
            points.add(awake)
    moves = sorted(lanes.worth_making(moves, alive), key=lambda move: _turn(geometry, move[0]))
    points.add(_rare(lanes, moves, points), _FOR_RARE)
    return Ranking(moves, points.scores(), is_easy)


def _survivors(relaxation: Relaxation, checkpoint: Checkpoint) -> int:
    while True:
        before = relaxation.alive
        relaxation.play_a_round(checkpoint)
        if (before ^ relaxation.alive).bit_count() < _WORTH_A_ROUND:
            return relaxation.alive


def _turn(geometry: Geometry, pair: Twins) -> tuple[int, int]:
    """Returns a pair's sort key: across the board, and high before low, so that sleeping pairs are seldom woken."""
    return pair.first_row + pair.second_row, -geometry.heights[pair.first] - geometry.heights[pair.second]


def _rare(lanes: FallingLanes, moves: Moves, points: LaneScores) -> int:
    """Returns the best lanes for each move and each place of each tile, which keeps the beam varied."""
    rare = going = 0
    for _, taking in moves:
        going |= taking
        if (taking & rare).bit_count() < 2:
            rare |= points.best(taking, 2)
    for lying in lanes.placings():
        if not lying & rare and (lying := lying & going):
            rare |= points.best(lying, 1)
    return rare
