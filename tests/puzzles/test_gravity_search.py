from contextlib import suppress
from functools import cache
from itertools import product
from random import Random

import pytest

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.puzzles.shisen.board import Shisen
from game.puzzles.shisen.gravity.beam import BeamSearch, Pass
from game.puzzles.shisen.gravity.depth_first import DepthFirstSearch, packed
from game.puzzles.shisen.gravity.geometry import Geometry
from game.puzzles.shisen.gravity.lane_moves import FallingLanes
from game.puzzles.shisen.gravity.ranking import Ranking
from game.puzzles.shisen.gravity.relaxation import Relaxation
from game.puzzles.shisen.gravity.sleep_sets import Nodes
from game.rules.bits import mask_of
from game.rules.falls import FALLS
from game.rules.puzzle import Position
from game.solver.advice import Advisor
from game.solver.search import OutOfTimeError, never_stop, solve
from tests.positions import as_json, careless_game, clears, random_position


@pytest.mark.parametrize("fall", FALLS)
def test_the_gravity_search_sees_the_same_moves_as_the_rules(fall):
    large = [deal(Shisen.on(shipped("large").slots, fall), number).position for number in range(1, 5)]
    for seed, start in enumerate(large + [random_position(fall, seed) for seed in range(200)]):
        for position in careless_game(start, Random(seed)):
            board = packed(position)
            open_pairs = {board.as_moves([pair])[0]: pair for pair in board.open_pairs(board.start)}
            assert sorted(open_pairs) == sorted(position.legal_moves)
            for move in position.legal_moves[:2]:
                assert board.after(board.start, open_pairs[move]) == packed(position.without(move)).start


def in_lanes(positions):
    geometry = Geometry(positions[0])
    has, _ = Nodes(geometry).in_lanes([position.left for position in positions])
    return geometry, FallingLanes(geometry, has, len(positions), never_stop)


def test_lanes_see_the_same_moves_as_the_rules():
    for fall, name, number in product(FALLS, ("small", "large"), (1, 2)):
        start = deal(shipped(name).variant(fall), number).position
        positions = [position for seed in range(4) for position in careless_game(start, Random(seed))]
        moves = in_lanes(positions)[1].moves()
        for lane, position in enumerate(positions):
            seen = {mask_of(pair[:2]) for pair, taking in moves if taking >> lane & 1}
            assert seen == set(map(mask_of, position.legal_moves)), (fall, name)


@pytest.mark.parametrize("fall", FALLS)
def test_a_tile_that_can_leave_in_so_many_moves_is_loose_in_as_many_rounds(fall):
    starts = [random_position(fall, seed, 30) for seed in range(150)]
    for seed, start in enumerate([*starts, deal(shipped("large").variant(fall), 1).position]):
        game = careless_game(start, Random(seed))
        geometry, lanes = in_lanes(game)
        relaxation = Relaxation(geometry, lanes.has, lanes.every, [], {})
        for ahead in range(3):
            relaxation.play_a_round(never_stop)
            for lane, later in enumerate(game[ahead:]):
                tiles = {tile for move in later.legal_moves for tile in move}
                assert not any(relaxation.firm[tile] >> lane & 1 for tile in tiles), (seed, lane, ahead)


def test_the_relaxation_strikes_out_a_lost_position_that_still_has_moves():
    game = careless_game(deal(shipped("large").variant("left"), 1).position, Random(1))
    geometry, lanes = in_lanes(game)
    relaxation = Relaxation(geometry, lanes.has, lanes.every, lanes.moves(), {})
    while relaxation.moving:
        relaxation.play_a_round(never_stop)
    struck = [position for lane, position in enumerate(game) if not relaxation.alive >> lane & 1]
    assert len(struck) > 1 and solve(struck[0]) is None


@pytest.fixture
def always_ranked(monkeypatch):
    monkeypatch.setattr("game.puzzles.shisen.gravity.beam._WORTH_RANKING", 0)
    monkeypatch.setattr("game.puzzles.shisen.gravity.ranking._MANY", 0)
    monkeypatch.setattr("game.puzzles.shisen.gravity.ranking._WORTH_A_ROUND", 1)


@pytest.fixture
def small_steps(monkeypatch, always_ranked):
    """So that small positions meet all that large ones do."""
    monkeypatch.setattr("game.puzzles.shisen.gravity.beam._LANES", 8)
    monkeypatch.setattr("game.puzzles.shisen.gravity.beam._LEAST_WIDTH", 1)


def no_restart(_position, _checkpoint):
    return None


def by_beam(position, widths=(1, 3, 10**6), checkpoints=lambda: never_stop, restart=no_restart):
    beam = BeamSearch(position, tuple(Pass(width, 6) for width in widths), Random(1), restart)
    while not beam.has_given_up:
        with suppress(OutOfTimeError):
            if beam.step(checkpoints()):
                return beam.line
    return "no verdict"


@pytest.mark.sampled(4)
@pytest.mark.parametrize("fall", FALLS)
def test_a_beam_search_is_exact_by_itself(referee, fall, small_steps):
    losses = 0
    for seed in range(120):
        position = random_position(fall, seed, 18)
        line = by_beam(position)
        assert (line is not None) == referee.is_solvable(as_json(position)), seed
        assert line is None or referee.clears(as_json(position), line)
        losses += line is None
    assert losses or fall == "outward"


def by_depth_first(position, lost):
    depth_first = DepthFirstSearch(position, lost, ())
    while not depth_first.step(never_stop):
        pass
    return depth_first.line


@cache
def brinks(fall, games):
    """From careless games, the last position that can be won, and the next. There a missed move shows."""
    found = []
    for number in range(1, games + 1):
        game = careless_game(deal(shipped("medium").variant(fall), number).position, Random(number))
        lost = set()
        last = next(at for at in reversed(range(len(game))) if by_depth_first(game[at], lost) is not None)
        if game[last].left:
            found.append(game[last : last + 2])
    return found


@pytest.mark.parametrize("fall", FALLS)
def test_a_beam_search_agrees_with_depth_first_on_the_brink_of_a_loss(fall, thorough, always_ranked):
    pairs = brinks(fall, 300 if thorough else 8)
    assert pairs
    for winnable, lost in pairs:
        assert clears(winnable, by_beam(winnable, (100, 1000, 10**6)))
        assert by_beam(lost, (100, 10**6)) is None


@pytest.mark.parametrize("fall", FALLS)
def test_a_restart_finishes_a_beam_searchs_line_and_finds_no_win_where_there_is_none(fall, monkeypatch):
    monkeypatch.setattr("game.puzzles.shisen.gravity.beam._RESTART_WITHIN", 6)
    for winnable, lost in brinks(fall, 8):
        depth_first, finishes = DepthFirstSearch(winnable, set(), ()), []

        def restart(position, checkpoint, depth_first=depth_first, finishes=finishes):
            finishes.append(depth_first.restart(position, checkpoint))
            return finishes[-1]

        line = by_beam(winnable, (100, 10**6), restart=restart)
        assert clears(winnable, line) and line[-len(finishes[-1]) :] == finishes[-1]
        assert depth_first.restart(lost, never_stop) is None


def test_a_beam_search_that_has_passed_over_a_position_proves_no_loss(small_steps):
    verdicts = [by_beam(winnable, (1,)) for winnable, _ in brinks("left", 8)]
    assert "no verdict" in verdicts and None not in verdicts


def test_a_position_reached_again_with_fewer_sleepers_wakes_them_and_waits_again():
    position = Position.dealt(Shisen.on([(x, 0, 0) for x in range(4)], "down"), ["1m", "1m", "2m", "2m"])
    first, second = ((pair, 1) for pair in Geometry(position).pairs)
    beam = BeamSearch(position, (Pass(100, 6),), Random(1), no_restart)
    onward, tiles = beam._layers[1], position.left ^ mask_of(second[0][:2])
    beam._make_moves(Ranking([first, second], (0,), False), never_stop)
    assert onward.nodes[tiles] != tiles
    beam._make_moves(Ranking([second], (0,), False), never_stop)
    assert (onward.nodes[tiles], onward.waiting[0].count(tiles)) == (tiles, 2)


def stopping_after(calls):
    left = iter(range(calls))

    def checkpoint():
        if next(left, None) is None:
            raise OutOfTimeError

    return checkpoint


def test_a_beam_search_that_is_stopped_in_the_middle_of_steps_keeps_its_verdict(small_steps):
    random = Random(2)
    for seed in range(40):
        position = random_position("left", seed, 18)
        line = by_beam(position, checkpoints=lambda: stopping_after(random.choice((random.randrange(80), 10**6))))
        assert clears(position, line) if solve(position) else line is None


def test_a_probe_wins_from_partway_along_the_depth_first_line(monkeypatch):
    monkeypatch.setattr("game.puzzles.shisen.gravity.search._HEAD_START", 1)
    monkeypatch.setattr("game.puzzles.shisen.gravity.search._BEAM_PER_DEPTH_FIRST", 10**9)
    monkeypatch.setattr("game.puzzles.shisen.gravity.search._PROBES_PER_BEAM", 10**9)
    monkeypatch.setattr("game.puzzles.shisen.gravity.search._FAR", 0)
    monkeypatch.setattr("game.puzzles.shisen.gravity.search._BACKING", (5, 15, 25, 40))
    monkeypatch.setattr("game.puzzles.shisen.gravity.depth_first._ALLOWANCE", 30)
    for number in range(1, 5):
        position = deal(shipped("medium").variant("left"), number).position
        assert clears(position, solve(position))


@pytest.fixture
def slow_to_prove_lost(monkeypatch):
    monkeypatch.setattr("game.puzzles.shisen.gravity.search._HEAD_START", 1)
    dealt = deal(shipped("huge").variant("left"), 20110).position
    return Position(dealt.board, dealt.faces, 0x800006AFEC3F5EF7F22BFF7197F7E077F06FBDE1206FF0008)


def held(advisor):
    return {left: search.held for (_, left), search in advisor._unfinished.items()}


def test_looking_ahead_stops_at_its_memory_and_the_move_made_goes_on_from_there(slow_to_prove_lost, monkeypatch):
    monkeypatch.setattr("game.solver.advice.within", lambda *_: stopping_after(700))
    monkeypatch.setattr("game.solver.advice._MOST_HELD", 3000)
    advisor = Advisor()
    advisor.look_ahead([slow_to_prove_lost], never_stop)
    before = held(advisor)
    assert len(before) > 1 and 3000 < sum(before.values()) < 10_000
    made = Position(slow_to_prove_lost.board, slow_to_prove_lost.faces, max(before, key=before.get))
    with pytest.raises(OutOfTimeError):
        advisor.line_from([slow_to_prove_lost, made], stopping_after(1500))
    assert held(advisor).keys() == {made.left} and held(advisor)[made.left] > before[made.left]
