from collections import Counter
from itertools import count, islice
from random import Random

import pytest

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.puzzles.explaining import Trap
from game.puzzles.solitaire.board import Solitaire
from game.puzzles.solitaire.deadlocks import smallest_deadlock
from game.puzzles.solitaire.row import SOLITAIRE
from game.rules.bits import mask_of, members
from game.rules.puzzle import Position
from game.solver.blame import Blame, Fault, blame
from game.solver.reasons import first_hint
from game.solver.search import never_stop, solve
from tests.positions import as_json

BOARDS = ("hill", "heart", "terraces", "shell", "fox")
REASONS = ("last-pair", "all-copies", "spare-copy")


def careless_positions():
    """Along careless games of both dealers, to their dead ends."""
    for number in count(1):
        position = deal(shipped(BOARDS[number % len(BOARDS)]).board(), number, no_guess=number % 2).position
        random = Random(number)
        while position.legal_moves:
            yield position
            sure = list(SOLITAIRE.explainer.sure_moves(position)) if number % 4 == 0 else []  # or none would run out
            position = position.after(random.choice(sure or position.legal_moves))


def test_sight_agrees_with_every_hint_and_a_sure_pair_is_given_whenever_one_is_open(sight, thorough):
    seen = Counter()
    hints = ((position, first_hint(position, never_stop)) for position in careless_positions())
    for position, advice in islice((it for it in hints if it[1]), 10_000 if thorough else 300):
        asked, board = as_json(position), position.board.places_of(position.left)
        sure = {tuple(sorted(move)): sight.reason(asked, board, move) for move in sight.sure_pairs(asked, board)}
        assert {move: why.reason for move, why in SOLITAIRE.explainer.sure_moves(position).items()} == sure
        seen[advice.why.reason] += 1
        if sure:
            assert advice.why.reason == sure[advice.move] == min(sure.values(), key=REASONS.index)
        else:
            assert advice.why.reason not in REASONS
        assert solve(position.after(advice.move)) is not None
    assert set(REASONS) < set(seen)


def test_sure_pairs_and_their_reasons_do_not_change_when_the_hidden_faces_do():
    random = Random(1)
    for position in islice(careless_positions(), 400):
        faces, hidden = list(position.faces), members(position.covered)
        for tile, face in zip(hidden, random.sample([faces[tile] for tile in hidden], len(hidden)), strict=True):
            faces[tile] = face
        other = Position(position.board, tuple(faces), position.left)
        sure_moves = SOLITAIRE.explainer.sure_moves
        assert list(sure_moves(other).items()) == list(sure_moves(position).items())


def test_a_deadlock_holds_itself_and_none_of_its_tiles_is_needless():
    found = 0
    for position in islice(careless_positions(), 0, 1500, 5):
        if not (deadlock := smallest_deadlock(position)):
            continue
        found += 1
        board, stuck = position.board, mask_of(deadlock.tiles)
        assert solve(position) is None
        for waiting, *copies in deadlock.kinds:
            assert sorted((waiting, *copies)) == position.copies_of(waiting)
            assert all(stuck >> it & 1 and not board.is_free(stuck, it) for it in copies)
        assert {kind[0] for kind in deadlock.kinds} == {it for it in deadlock.tiles if board.is_free(stuck, it)}
        assert {held for _holder, held in deadlock.holds} == {it for kind in deadlock.kinds for it in kind[1:]}
        assert {holder for holder, _held in deadlock.holds} == {kind[0] for kind in deadlock.kinds}
    assert found > 20


def stacks(*columns):
    """Stacks that stand apart, each from the bottom up."""
    tiles = sorted((z, 4 * x, face) for x, column in enumerate(columns) for z, face in enumerate(column.split()))
    return Position.dealt(Solitaire.on([(x, 0, z) for z, x, _face in tiles]), [face for *_, face in tiles])


def test_twins_are_drawn_with_one_arrow():
    assert smallest_deadlock(stacks("1m 1m", "2m", "2m")) == (Trap.TWINS, (0, 3), ((3, 0),), ((3, 0),))


@pytest.mark.parametrize(
    ("others", "fault"),
    [
        (["2m", "2m"], Fault.SEEN),
        (["2m 3m", "2m", "3m"], Fault.GAMBLE),
        ([f"{n}p {n}s" for n in range(1, 10)] + [f"{n}{suit}" for n in range(1, 10) for suit in "ps"], Fault.BAD_LUCK),
    ],
)
def test_blame_follows_how_likely_the_twin_was_to_lie_just_there(others, fault):
    position = stacks("1m", "1m", "1m 1m", *others)
    assert solve(position) is not None and solve(position.after((0, 1))) is None
    assert blame(position, (0, 1), position.covered, never_stop).fault is fault


def test_the_odds_never_contradict_the_verdict():
    assert [Blame(safe, 40).safe_in_ten for safe in (1, 31, 32, 40)] == [1, 7, 8, 9]
