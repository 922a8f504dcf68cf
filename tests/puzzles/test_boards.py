from itertools import combinations, pairwise, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.puzzles.shisen.board import cells_along
from game.puzzles.solitaire.board import Solitaire
from game.rules.puzzle import Position, Reason
from game.rules.session import Session, Stopwatch
from game.rules.shapes import check_position
from tests.positions import VARIANTS, as_json, careless_game, drawn, random_position


def assert_same_pairs_all_game(referee, position, random):
    asked = as_json(position)
    table = referee.start(asked)
    while True:
        assert sorted(position.legal_moves) == referee.legal_pairs(asked, table)
        assert position.board.places_of(position.left) == table
        if not position.legal_moves:
            return
        move = random.choice(position.legal_moves)
        position, table = position.without(move), referee.play(asked, table, move)


@pytest.mark.parametrize("variant", VARIANTS)
@settings(max_examples=60)
@given(seed=st.integers(0, 10**6))
def test_legal_pairs_are_the_referees(referee, variant, seed):
    assert_same_pairs_all_game(referee, random_position(variant, seed, 30), Random(seed))


@pytest.mark.parametrize("name", ["shell", "terraces", "large", "lattice", "step-pyramid"])
def test_legal_pairs_are_the_referees_on_real_boards(referee, name):
    assert_same_pairs_all_game(referee, deal(shipped(name).board(), 1).position, Random(1))


def best_line_by_walking(position, start, goal, level):
    """(turns, length), by trying every path with up to two turns, cell by cell."""
    board = position.board
    walls = {(x, y) for x, y, z in board.places_of(position.left).values() if z == level}
    found, directions = [], ((1, 0), (-1, 0), (0, 1), (0, -1))
    walks = [(start, direction, 0, 0) for direction in directions]
    while walks:
        (x, y), (dx, dy), turns, length = walks.pop()
        cell = (x + dx, y + dy)
        if cell == goal:
            found.append((turns, length + 1))
        elif cell not in walls and -1 <= cell[0] <= board.cols and -1 <= cell[1] <= board.rows:
            walks.append((cell, (dx, dy), turns, length + 1))
            walks += [(cell, turn, turns + 1, length + 1) for turn in ((dy, dx), (-dy, -dx)) if turns < 2]
    return min(found)


@pytest.mark.parametrize("variant", VARIANTS[1:])
def test_the_line_is_legal_with_fewest_turns_and_then_shortest(variant):
    for seed in range(40):
        for position in careless_game(random_position(variant, seed, 30), Random(seed)):
            places = position.board.places_of(position.left)
            for a, b in position.legal_moves:
                line, level = position.board.line(position.left, (a, b)), places[a][2]
                assert (line[0], line[-1]) == (places[a][:2], places[b][:2])
                assert all((p[0] == q[0]) != (p[1] == q[1]) for p, q in pairwise(line))
                assert not {(*cell, level) for cell in cells_along(line)[:-1]} & set(places.values())
                assert (len(line) - 2, len(cells_along(line))) == best_line_by_walking(
                    position, line[0], line[-1], level
                )


@pytest.mark.parametrize(
    ("levels", "pair", "reason"),
    [
        (["abc/dea"], (0, 5), Reason.TOO_MANY_TURNS),
        (["abc/dae/fgh"], (0, 4), Reason.BLOCKED),
        (["aab", ".c."], (0, 1), Reason.COVERED),
        (["ab", ".a"], (0, 2), Reason.DIFFERENT_LEVELS),
    ],
)
def test_shisen_says_why_twins_cannot_be_joined(levels, pair, reason):
    position = drawn(*levels)
    assert position.board.why_not_pair(position.left, *pair).reason is reason


def test_solitaire_names_the_tiles_at_fault():
    board = Solitaire(((0, 1, 0), (2, 0, 0), (4, 0, 0), (5, 1, 1)))
    assert (board.obstacle(board.full, 1).reason, board.obstacle(board.full, 1).culprits) == (Reason.BOTH_SIDES, (0, 2))
    assert (board.obstacle(board.full, 2).reason, board.obstacle(board.full, 2).culprits) == (Reason.COVERED, (3,))
    assert board.obstacle(board.full, 0) is None


def test_flowers_match_flowers_and_seasons_seasons():
    for a, b in product(("1f", "3f", "1e", "4e", "1m"), repeat=2):
        position = Position.dealt(Solitaire(((0, 0, 0), (2, 0, 0))), (a, b))
        assert position.is_legal((0, 1)) == (a[1] == b[1])


@pytest.mark.parametrize(
    ("position", "cause"),
    [(drawn("aa/..", fall="down"), "settled"), (drawn("aa", "bb", fall="down"), "flat")],
)
def test_gravity_needs_a_flat_settled_board(position, cause):
    with pytest.raises(ValueError, match=cause):
        check_position(position)


def test_a_new_move_drops_what_could_be_redone():
    session = Session([drawn("aabb")])
    session.play((0, 1))
    session.undo()
    assert session.can_redo
    session.play((2, 3))
    assert (session.can_redo, session.moves) == (False, [(2, 3)])
    with pytest.raises(ValueError, match="legal"):
        session.play((2, 3))
    with pytest.raises(ValueError, match="same tiles"):
        session.shuffle(("9m",) * 4)


def test_the_stopwatch_counts_only_while_it_runs():
    watch = Stopwatch(5)
    watch.set_running(True, 100)
    watch.set_running(True, 102)
    watch.set_running(False, 103)
    assert watch.read(999) == 8


@pytest.mark.parametrize("variant", VARIANTS[1:])
def test_a_line_refused_for_its_turns_is_clear_and_turns_too_often(variant):
    refused = 0
    for seed in range(60):
        position = random_position(variant, seed, 30)
        places = position.board.places
        for a, b in (pair for tiles in position.kinds() for pair in combinations(tiles, 2)):
            refusal = position.board.why_not_pair(position.left, a, b)
            if refusal and refusal.reason is Reason.TOO_MANY_TURNS:
                refused += 1
                assert (refusal.line[0], refusal.line[-1]) == (places[a][:2], places[b][:2])
                assert len(refusal.line) - 2 > 2
                assert not {(*cell, places[a][2]) for cell in cells_along(refusal.line)[:-1]} & set(places)
    assert refused > 20
