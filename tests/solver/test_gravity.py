from contextlib import suppress
from functools import cache
from itertools import product
from random import Random

import pytest

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.puzzles.shisen.board import Shisen
from game.puzzles.shisen.gravity.beam import Pass, Sweep
from game.puzzles.shisen.gravity.depth_first import Hunt, packed
from game.puzzles.shisen.gravity.geometry import Ground
from game.puzzles.shisen.gravity.lane_moves import FallingLanes
from game.puzzles.shisen.gravity.ranking import Appraisal
from game.puzzles.shisen.gravity.relaxation import Prospects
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
            drops = {board.as_moves([drop])[0]: drop for drop in board.drops(board.start)}
            assert sorted(drops) == sorted(position.legal_moves)
            for move in position.legal_moves[:2]:
                assert board.after(board.start, drops[move]) == packed(position.without(move)).start


def in_lanes(positions):
    ground = Ground(positions[0])
    has, _ = Nodes(ground).in_lanes([position.left for position in positions])
    return ground, FallingLanes(ground, has, len(positions), never_stop)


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
        ground, lanes = in_lanes(game)
        prospects = Prospects(ground, lanes.has, lanes.every, [], {})
        for ahead in range(3):
            prospects.play_a_round(never_stop)
            for lane, later in enumerate(game[ahead:]):
                tiles = {tile for move in later.legal_moves for tile in move}
                assert not any(prospects.firm[tile] >> lane & 1 for tile in tiles), (seed, lane, ahead)


def test_hopeful_play_strikes_out_a_lost_position_that_still_has_moves():
    game = careless_game(deal(shipped("large").variant("left"), 1).position, Random(1))
    ground, lanes = in_lanes(game)
    prospects = Prospects(ground, lanes.has, lanes.every, lanes.moves(), {})
    while prospects.moving:
        prospects.play_a_round(never_stop)
    struck = [position for lane, position in enumerate(game) if not prospects.alive >> lane & 1]
    assert len(struck) > 1 and solve(struck[0]) is None


@pytest.fixture
def always_appraised(monkeypatch):
    monkeypatch.setattr("game.puzzles.shisen.gravity.beam._WORTH_APPRAISING", 0)
    monkeypatch.setattr("game.puzzles.shisen.gravity.ranking._MANY", 0)
    monkeypatch.setattr("game.puzzles.shisen.gravity.ranking._WORTH_A_ROUND", 1)


@pytest.fixture
def small_steps(monkeypatch, always_appraised):
    """So that small positions meet all that large ones do."""
    monkeypatch.setattr("game.puzzles.shisen.gravity.beam._LANES", 8)
    monkeypatch.setattr("game.puzzles.shisen.gravity.beam._LEAST_WIDTH", 1)


def no_dash(_position, _checkpoint):
    return None


def swept(position, widths=(1, 3, 10**6), checkpoints=lambda: never_stop, dash=no_dash):
    sweep = Sweep(position, tuple(Pass(width, 6) for width in widths), Random(1), dash)
    while not sweep.has_given_up:
        with suppress(OutOfTimeError):
            if sweep.step(checkpoints()):
                return sweep.line
    return "no verdict"


@pytest.mark.sampled(4)
@pytest.mark.parametrize("fall", FALLS)
def test_a_sweep_is_exact_by_itself(referee, fall, small_steps):
    losses = 0
    for seed in range(120):
        position = random_position(fall, seed, 18)
        line = swept(position)
        assert (line is not None) == referee.is_solvable(as_json(position)), seed
        assert line is None or referee.clears(as_json(position), line)
        losses += line is None
    assert losses or fall == "outward"


def hunted(position, lost):
    hunt = Hunt(position, lost, ())
    while not hunt.step(never_stop):
        pass
    return hunt.line


@cache
def brinks(fall, games):
    """From careless games, the last position that can be won, and the next. There a missed move shows."""
    found = []
    for number in range(1, games + 1):
        game = careless_game(deal(shipped("medium").variant(fall), number).position, Random(number))
        lost = set()
        last = next(at for at in reversed(range(len(game))) if hunted(game[at], lost) is not None)
        if game[last].left:
            found.append(game[last : last + 2])
    return found


@pytest.mark.parametrize("fall", FALLS)
def test_a_sweep_agrees_with_the_hunt_on_the_brink_of_a_loss(fall, thorough, always_appraised):
    pairs = brinks(fall, 300 if thorough else 8)
    assert pairs
    for winnable, lost in pairs:
        assert clears(winnable, swept(winnable, (100, 1000, 10**6)))
        assert swept(lost, (100, 10**6)) is None


@pytest.mark.parametrize("fall", FALLS)
def test_a_dash_finishes_a_sweeps_line_and_finds_no_win_where_there_is_none(fall, monkeypatch):
    monkeypatch.setattr("game.puzzles.shisen.gravity.beam._WITHIN_A_DASH", 6)
    for winnable, lost in brinks(fall, 8):
        hunt, finishes = Hunt(winnable, set(), ()), []

        def dash(position, checkpoint, hunt=hunt, finishes=finishes):
            finishes.append(hunt.dash(position, checkpoint))
            return finishes[-1]

        line = swept(winnable, (100, 10**6), dash=dash)
        assert clears(winnable, line) and line[-len(finishes[-1]) :] == finishes[-1]
        assert hunt.dash(lost, never_stop) is None


def test_a_sweep_that_has_passed_over_a_position_proves_no_loss(small_steps):
    verdicts = [swept(winnable, (1,)) for winnable, _ in brinks("left", 8)]
    assert "no verdict" in verdicts and None not in verdicts


def test_a_position_reached_again_with_fewer_sleepers_wakes_them_and_waits_again():
    position = Position.dealt(Shisen.on([(x, 0, 0) for x in range(4)], "down"), ["1m", "1m", "2m", "2m"])
    first, second = ((pair, 1) for pair in Ground(position).pairs)
    sweep = Sweep(position, (Pass(100, 6),), Random(1), no_dash)
    onward, tiles = sweep._layers[1], position.left ^ mask_of(second[0][:2])
    sweep._make_moves(Appraisal([first, second], (0,), False), never_stop)
    assert onward.nodes[tiles] != tiles
    sweep._make_moves(Appraisal([second], (0,), False), never_stop)
    assert (onward.nodes[tiles], onward.waiting[0].count(tiles)) == (tiles, 2)


def stopping_after(calls):
    left = iter(range(calls))

    def checkpoint():
        if next(left, None) is None:
            raise OutOfTimeError

    return checkpoint


def test_a_sweep_that_is_stopped_in_the_middle_of_steps_keeps_its_verdict(small_steps):
    random = Random(2)
    for seed in range(40):
        position = random_position("left", seed, 18)
        line = swept(position, checkpoints=lambda: stopping_after(random.choice((random.randrange(80), 10**6))))
        assert clears(position, line) if solve(position) else line is None


def test_a_scout_wins_from_partway_along_the_hunts_line(monkeypatch):
    monkeypatch.setattr("game.puzzles.shisen.gravity.search._HEAD_START", 1)
    monkeypatch.setattr("game.puzzles.shisen.gravity.search._SWEPT_FOR_ONE_HUNTED", 10**9)
    monkeypatch.setattr("game.puzzles.shisen.gravity.search._SCOUTED_FOR_ONE_SWEPT", 10**9)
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
