from itertools import islice
from random import Random

import pytest

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.rules.falls import FALLS
from game.solver.advice import Advisor
from game.solver.reordering import playable_together
from game.solver.search import OutOfTimeError, never_stop, solve, within
from tests.positions import careless_game, clears


def played(fall, games):
    for number in range(1, games + 1):
        game = careless_game(deal(shipped("small").variant(fall), number).position, Random(number))
        yield from islice(game, 0, len(game) - 1, 4)


@pytest.mark.parametrize("fall", FALLS)
def test_every_next_move_gets_its_true_verdict(fall):
    for position in played(fall, 6):
        advisor = Advisor()
        advisor.look_ahead([position], never_stop)
        for onward in map(position.without, position.legal_moves):
            (line,) = advisor.proofs([onward]).values()
            assert solve(onward) is None if line is None else clears(onward, line)


@pytest.mark.parametrize("fall", FALLS)
def test_moves_that_go_together_can_be_played_with_any_of_them_first(fall):
    sizes = set()
    for position in played(fall, 6):
        together = playable_together(position, position.legal_moves)
        sizes.add(len(together))
        for first in together:
            onward = position
            for move in (first, *(other for other in together if other != first)):
                assert onward.is_legal(move)
                onward = onward.without(move)
    assert max(sizes) >= 3


def test_one_win_proves_several_moves(monkeypatch):
    searched = []
    monkeypatch.setattr("game.solver.advice.within", lambda *_: never_stop)
    monkeypatch.setattr("game.solver.advice.solve", lambda *asked: searched.append(asked) or solve(*asked))
    starts = [deal(shipped("medium").variant("left"), number).position for number in range(1, 6)]
    for position in starts:
        Advisor().look_ahead([position], never_stop)
    assert len(searched) < sum(len(position.legal_moves) for position in starts) / 2


def test_no_stopped_search_is_kept_once_every_next_move_is_judged():
    position = deal(shipped("small").variant("left"), 1).position
    advisor = Advisor()
    advisor.look_ahead([position], never_stop)
    with pytest.raises(OutOfTimeError):
        advisor.line_from([deal(shipped("small").variant("left"), 2).position], within(-1))
    assert advisor._unfinished
    advisor.look_ahead([position], never_stop)
    assert not advisor._unfinished
