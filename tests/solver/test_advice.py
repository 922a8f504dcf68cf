from random import Random

import pytest

from game.dealing.deals import deal, shuffle
from game.layouts.shipped import shipped
from game.puzzles.explaining import Trap
from game.puzzles.solitaire.board import Solitaire
from game.puzzles.table import puzzle_of
from game.rules.puzzle import Position
from game.rules.session import Session
from game.solver.advice import Advisor
from game.solver.rating import clearing_share, pick_number, rate
from game.solver.review import review
from game.solver.search import never_stop, solve, within
from tests.positions import careless_game, drawn

BOARDS = [("hill", None), ("terraces", None), ("medium", None), ("raised-bed", None), ("small", "down")]


def trap_in(position):
    return puzzle_of(position.board).explainer.trap(position, solve)[:2]


@pytest.mark.sampled(2)
@pytest.mark.parametrize(("name", "fall"), BOARDS)
def test_advice_stays_exact_through_moves_undos_and_shuffles(name, fall, thorough):
    """One advisor follows each game, and is checked against searches that remember nothing."""
    losses = 0
    for number in range(1, 120 if thorough else 60):
        random, advisor = Random(number), Advisor()
        session = Session([deal(shipped(name).variant(fall), number).position])
        for _ in range(60):
            position, roll = session.position, random.random()
            if position.is_won:
                break
            if random.random() < 0.3 or position.is_stuck:
                advice, past = advisor.advise(session.past, never_stop), session.past
                if advice.move:
                    assert position.is_legal(advice.move)
                    assert solve(position.without(advice.move)) is not None
                else:
                    losses += 1
                    assert advice.lost and advice.exact
                    assert solve(past[-1 - advice.undo]) is not None
                    assert solve(past[-advice.undo]) is None
            if roll < 0.04 or (position.is_stuck and roll < 0.5):
                session.undo(random.randint(1, 8))
            elif roll < 0.06 * (number % 2) or position.is_stuck:
                if shuffled := shuffle(position, number):
                    session.shuffle(shuffled.position.faces)
            else:
                session.play(random.choice(position.legal_moves))
    assert losses >= 5


def test_without_a_proof_nothing_is_called_lost_or_safe():
    dealt = deal(shipped("large").variant("down"), 1)
    past = careless_game(dealt.position, Random(1))[:9]
    advisor = Advisor()
    advisor.learn(dealt.position, dealt.line)
    advice = advisor.advise(past, within(-1))
    assert (advice.move, advice.lost, advice.exact, advice.undo) == (None, False, False, 8)


@pytest.mark.sampled(2)
@pytest.mark.parametrize(("name", "fall"), [*BOARDS, ("shell", None)])
def test_review_marks_the_losing_move_beside_a_pair_that_wins(name, fall):
    games = (careless_game(deal(shipped(name).variant(fall), n).position, Random(n)) for n in range(1, 200))
    lost_games = [past for past in games if past[-1].is_stuck][:8]
    assert lost_games
    for past in lost_games:
        (mistake,) = review(past, Advisor(), never_stop).mistakes
        before, after = past[mistake.index : mistake.index + 2]
        assert solve(after) is None
        assert before.is_legal(mistake.better)
        assert solve(before.without(mistake.better)) is not None
        if mistake.deadlock.tiles and not fall:
            assert solve(after.without(set(range(len(after.faces))) - set(mistake.deadlock.tiles))) is None


def test_review_of_a_game_won_after_a_shuffle_still_finds_the_mistake():
    games = (careless_game(deal(shipped("terraces").board(), n).position, Random(n)) for n in range(1, 99))
    past = next(past for past in games if past[-1].is_stuck and shuffle(past[-1], 1))
    shuffled, lost_at = shuffle(past[-1], 1), len(past) - 1
    past.append(shuffled.position)
    for move in shuffled.line:
        past.append(past[-1].without(move))
    found = review(past, Advisor(), never_stop)
    assert len(found.mistakes) == 1
    assert found.lost == set(range(found.mistakes[0].index + 1, lost_at + 1))


def test_short_reasons():
    twins = Position.dealt(Solitaire(((0, 0, 0), (4, 0, 0), (8, 0, 0), (0, 0, 1))), ("1m", "2m", "2m", "1m"))
    assert trap_in(twins) == (Trap.TWINS, (0, 3))
    trap, tiles = trap_in(drawn("abc/bac"))
    assert (trap, sorted(tiles)) == (Trap.CROSSED, [0, 1, 3, 4])
    row = Position.dealt(Solitaire(tuple((2 * x, 0, 0) for x in range(6))), ("3m", "1m", "2m", "1m", "2m", "3m"))
    assert trap_in(row) == (Trap.KNOT, (1, 2, 3, 4))


@pytest.mark.parametrize(("name", "fall"), [("shell", None), ("large", None), ("medium", "down")])
def test_a_picked_deal_is_rated_as_asked(name, fall):
    board = shipped(name).variant(fall)
    for band in ("gentle", "tricky", "fiendish"):
        number, in_band = pick_number(board, band, 1, never_stop)
        assert in_band
        assert rate(deal(board, number).position, never_stop) == band


def test_the_rating_player_always_clears_a_sure_deal_and_never_a_lost_one():
    assert clearing_share(drawn("abba"), never_stop) == 1
    assert clearing_share(drawn("ab/ba"), never_stop) == 0
