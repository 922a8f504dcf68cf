from collections import Counter
from itertools import combinations
from random import Random

import pytest

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.puzzles.pairs.forced_pairs import longest_game
from game.puzzles.pairs.lane_scores import LaneScores
from game.puzzles.pairs.pairing_search import PairingSearch
from game.puzzles.shisen.board import Shisen
from game.puzzles.solitaire.board import Solitaire
from game.puzzles.table import puzzle_of
from game.rules.bits import members
from game.rules.puzzle import Position
from game.solver.search import OutOfTimeError, never_stop, solve, within
from tests.positions import VARIANTS, as_json, careless_game, clears, drawn, from_json, random_position


@pytest.mark.parametrize("name", ["solitaire", "shisen", "stacked", "gravity"])
def test_every_verdict_on_the_shared_positions(referee, shared_lines, name):
    for asked in shared_lines(f"positions/{name}.jsonl"):
        line = solve(from_json(asked))
        assert (line is not None) == asked["solvable"], asked["id"]
        assert line is None or referee.clears(asked, line)


@pytest.mark.parametrize("variant", VARIANTS)
def test_verdicts_equal_the_referees_exhaustive_search(referee, variant, thorough):
    verdicts = Counter()
    for seed in range(3000 if thorough else 120):
        position = random_position(variant, seed, 18)
        line = solve(position)
        assert (line is not None) == referee.is_solvable(as_json(position)), seed
        assert line is None or referee.clears(as_json(position), line)
        verdicts[line is not None] += 1
    assert verdicts[False] >= (5 if thorough else 0)


def pairing_search(position, ruled_out=()):
    return PairingSearch(puzzle_of(position.board).search(position.board), position, never_stop, ruled_out)


def game_of_a_settled_node(table, allowed, lanes):
    for kind in table.kinds:
        for (first, *tiles), (second, *others) in combinations(kind, 2):
            if set(tiles) & set(others):
                lanes &= ~(allowed[first] & allowed[second])
    return longest_game(table, allowed, lanes)


@pytest.mark.parametrize("variant", VARIANTS[:4])
def test_the_branching_search_is_exact_by_itself(variant, monkeypatch):
    """Small positions fall to the first games, so here only a node with no choice left may win."""
    positions = [random_position(variant, seed, 22) for seed in range(250)]
    expected = [solve(position) is not None for position in positions]
    monkeypatch.setattr("game.puzzles.pairs.pairing_search._ROUNDS", 0)
    monkeypatch.setattr("game.puzzles.pairs.pairing_search._TREE_ROUNDS", 10**9)
    monkeypatch.setattr("game.puzzles.pairs.branching.some_lanes", lambda *_: 0)
    monkeypatch.setattr("game.puzzles.pairs.branching.longest_game", game_of_a_settled_node)
    assert [pairing_search(position).run() is not None for position in positions] == expected


def test_a_tally_picks_the_lanes_with_most_points():
    random = Random(1)
    for _ in range(50):
        awards = [(random.getrandbits(200), random.randrange(30)) for _ in range(random.randrange(40))]
        tally = LaneScores(200)
        for lanes, points in awards:
            tally.add(lanes, points)
        scores = [sum(points for lanes, points in awards if lanes >> lane & 1) for lane in range(200)]
        assert list(tally.scores()) == scores
        among = random.getrandbits(200)
        kept = tally.best(among, 10)
        assert kept & among == kept and 0 < kept.bit_count() < 25
        assert min(scores[lane] for lane in members(kept)) >= max(scores[lane] for lane in members(among ^ kept))


def test_with_gravity_even_a_last_pair_can_lose():
    def has_a_losing_last_pair(position):
        last = [move for move in position.legal_moves if list(move) in position.kinds()]
        return solve(position) and any(solve(position.without(move)) is None for move in last)

    assert any(has_a_losing_last_pair(random_position("down", seed)) for seed in range(300))


def test_kinds_of_eight_on_228_tiles():
    places = [(2 * x + z, 2 * y + z, z) for z in range(4) for y in range(7 - z) for x in range(12 - z)][:228]
    for number in range(1, 6):
        past = careless_game(deal(Solitaire.on(places), number).position, Random(number))
        assert clears(past[0], solve(past[0]))
        assert (solve(past[-1]) is not None) == past[-1].is_won


def test_edge_cases():
    assert solve(drawn("aa").without((0, 1))) == []
    assert solve(drawn("aa", fall="down").without((0, 1))) == []
    assert solve(drawn("aaab")) is None
    assert solve(drawn("ab/ba")) is None


@pytest.mark.parametrize("fall", [None, "down"])
def test_a_search_out_of_time_gives_no_verdict(fall):
    with pytest.raises(OutOfTimeError):
        solve(deal(shipped("large").variant(fall), 1).position, within(-1))


def test_half_of_a_pairing_may_have_been_ruled_out_earlier(monkeypatch):
    """Only (0, 1) with (2, 3) is left whole; taking (1, 2), which is open too, would lose."""
    monkeypatch.setattr("game.puzzles.pairs.pairing_search._ROUNDS", 0)
    board = Solitaire.on([(4, 0, 0), (8, 0, 0), (12, 0, 0), (16, 0, 0), (4, 0, 1), (20, 0, 0)])
    position = Position.dealt(board, ["1m"] * 4 + ["2m"] * 2)
    assert clears(position, pairing_search(position, [(0, 2), (0, 3)]).run())


class SlidingLeft(Shisen):
    """Its tiles move, and it declares nothing."""

    def places_of(self, left):
        return Shisen.on(self.places, "left", self.grid).places_of(left)


def test_a_board_that_declares_nothing_gets_the_general_search(referee):
    verdicts = Counter()
    for seed in range(300):
        true = random_position("left", seed)
        position = Position.dealt(SlidingLeft.on(true.board.places, None, true.board.grid), true.faces)
        assert position.board.moves_can_block
        line = solve(position)
        assert (line is not None) == referee.is_solvable(as_json(true))
        assert line is None or referee.clears(as_json(true), line)
        verdicts[line is not None] += 1
    assert verdicts[False]
