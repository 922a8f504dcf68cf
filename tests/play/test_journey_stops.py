"""The stops, as the `journey` command prints them, against the referee."""

import json
from argparse import Namespace
from collections import Counter
from contextlib import redirect_stdout
from hashlib import sha256
from io import StringIO
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from game.commands import printing
from game.play.journey.stops import STOPS_FILE, MatchStop, PuzzleStop, stops
from game.rules.falls import FALLS
from game.solver.gold import advise_towards, shortest_way
from game.solver.search import never_stop


@pytest.fixture(scope="module")
def printed():
    with redirect_stdout(StringIO()) as output:
        assert printing.run(Namespace(command="journey"), print) == 0
    return [json.loads(line) for line in output.getvalue().splitlines()]


def test_the_stops_never_change():
    pinned = (Path(__file__).parents[1] / "fixtures" / "stops.sha256").read_text().strip()
    assert sha256(STOPS_FILE.read_bytes().replace(b"\r", b"")).hexdigest() == pinned


def test_the_stops_mix_every_goal_and_variant_and_each_region_ends_with_a_match():
    puzzles = [stop for stop in stops() if isinstance(stop, PuzzleStop)]
    goals = Counter(stop.goal for stop in puzzles)
    assert [stop.number for stop in stops()] == list(range(1, 145))
    assert [stop.number for stop in stops() if isinstance(stop, MatchStop)] == list(range(24, 145, 24))
    assert (len(goals), goals["gold"], goals["fork"]) == (6, 24, 24)
    assert {stop.fall for stop in puzzles} == {None, *FALLS}
    assert all(a.goal != b.goal or (a.game, a.fall) != (b.game, b.fall) for a, b in pairwise(puzzles))
    assert stops()[0].board == "hill"


def test_the_referee_replays_every_line(printed, referee):
    assert len(printed) == 138
    for stop in printed:
        board = referee.start(stop)
        for move in stop["moves"]:
            assert referee.is_legal(stop, board, move), stop["id"]
            board = referee.play(stop, board, move)
        assert stop["gold"] not in board if stop["goal"] == "gold" else not board, stop["id"]


def test_no_gold_can_be_had_under_its_par(printed, referee, thorough):
    for stop in [stop for stop in printed if stop["goal"] == "gold"][:: 1 if thorough else 6]:
        assert 4 <= stop["par"] == len(stop["moves"]) <= 12
        boards = [referee.start(stop)]
        for _move in range(stop["par"] - 1):
            after = (referee.play(stop, board, move) for board in boards for move in referee.legal_pairs(stop, board))
            boards = list({frozenset(board): board for board in after}.values())
            assert all(stop["gold"] in board for board in boards), stop["id"]


def test_at_least_half_the_pairs_of_every_fork_lose(printed, referee):
    for stop in (stop for stop in printed if stop["goal"] == "fork"):
        known = {}

        def wins(board, stop=stop, known=known):
            if (left := frozenset(board)) not in known:
                onward = (referee.play(stop, board, move) for move in referee.legal_pairs(stop, board))
                known[left] = not board or any(map(wins, onward))
            return known[left]

        board = referee.start(stop)
        verdicts = [wins(referee.play(stop, board, move)) for move in referee.legal_pairs(stop, board)]
        assert len(board) <= 28
        assert all(z == 0 for _x, _y, z, _face in stop["tiles"])
        assert len(verdicts) >= 3
        assert 0 < 2 * sum(verdicts) <= len(verdicts), stop["id"]


def test_a_gold_hint_stays_on_a_shortest_way_or_says_how_far_back_one_lies():
    random, undone = Random(1), 0
    for stop in [stop for stop in stops() if getattr(stop, "goal", "") == "gold"][::2]:
        past, gold = [stop.position], int(stop.terms["gold"])
        while past[-1].has(gold):
            advice, way = advise_towards(gold, past, never_stop), shortest_way(past[-1], gold, never_stop)
            if way is None:
                assert shortest_way(past[-1 - advice.undo], gold, never_stop)
                assert shortest_way(past[-advice.undo], gold, never_stop) is None
                undone += 1
                break
            assert (
                gold in advice.move
                or len(shortest_way(past[-1].without(advice.move), gold, never_stop)) == len(way) - 1
            )
            past.append(past[-1].without(random.choice(past[-1].legal_moves)))
    assert undone
