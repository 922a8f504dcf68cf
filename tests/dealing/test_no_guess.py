import json
from collections import Counter
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest

from game.dealing.deals import deal, shuffle
from game.layouts.catalogue import catalogue
from game.layouts.patterns import SIZES, Pattern, pattern_layout
from game.layouts.shipped import shipped
from game.puzzles.dealer import NoSuchDealError
from game.puzzles.solitaire.board import Solitaire
from game.puzzles.solitaire.row import SOLITAIRE
from game.rules.tiles import kind_of
from game.solver.rating import BANDS, pick_number, rate
from game.solver.search import never_stop
from tests.positions import as_json

NAMES = [name for name, listing in catalogue().items() if listing.game == "solitaire"]
GOLDEN = json.loads((Path(__file__).parents[1] / "fixtures" / "deals.json").read_text())["no guess"]
needs_no_guess = SOLITAIRE.explainer.needs_no_guess


def fingerprint(board):
    faces = " / ".join(" ".join(deal(board, number, True).position.faces) for number in (1, 2, 3, 999_999_999))
    return sha256(faces.encode()).hexdigest()[:16]


@pytest.mark.sampled(12)
@pytest.mark.parametrize("name", NAMES)
def test_sight_clears_every_deal(sight, referee, name, thorough):
    for number in range(1, 201 if thorough else 4):
        dealt = deal(shipped(name).board(), number, no_guess=True)
        assert referee.clears(as_json(dealt.position), dealt.line)
        assert sight.needs_no_guess(as_json(dealt.position))


def test_numbers_deal_what_they_always_did():
    assert {name: fingerprint(shipped(name).board()) for name in NAMES} == GOLDEN


@pytest.mark.parametrize("size", SIZES)
def test_patterns_have_such_deals(size):
    for number in range(1, 7):
        assert needs_no_guess(
            deal(pattern_layout(Pattern(number % 2 == 0, size, number)).board(), number, True).position
        )


def test_the_odd_pair_is_the_last_to_go():
    hill = shipped("hill").slots
    board = Solitaire.on(sorted([*hill, (14, 0, 0), (14, 4, 0)], key=lambda place: place[::-1]))
    for number in range(1, 20):
        position = deal(board, number, True).position
        odd = next(kind for kind, count in Counter(map(kind_of, position.faces)).items() if count == 2)
        while position.count > 2:
            sure = SOLITAIRE.explainer.sure_moves(position)
            position = position.after(next(move for move in sure if kind_of(position.faces[move[0]]) != odd))
        assert position.legal_moves


@pytest.mark.parametrize(
    "places",
    [[(4 * x, 0, z) for z in range(4) for x in range(2)], [(2 * x, 2 * y, 0) for y in range(4) for x in range(37)]],
)
def test_two_towers_and_a_board_of_over_144_have_none(places):
    with pytest.raises(NoSuchDealError):
        deal(Solitaire.on(places), 1, no_guess=True)


def test_a_shuffle_keeps_the_promise():
    kept = 0
    for number in range(1, 31):
        position, random = deal(shipped("terraces").board(), number, True).position, Random(number)
        for _ in range(12):
            position = position.after(random.choice(position.legal_moves)) if position.legal_moves else position
        shuffled = shuffle(position, number, no_guess=True).position
        assert sorted(shuffled.faces) == sorted(position.faces) and shuffled.left == position.left
        kept += needs_no_guess(shuffled)
    assert kept == 30


@pytest.mark.parametrize("band", BANDS)
@pytest.mark.parametrize("name", ["hill", "terraces", "shell"])
def test_a_deal_of_each_band_is_found(name, band):
    board = shipped(name).board()
    number, is_in_band = pick_number(board, band, 1, never_stop, no_guess=True)
    assert is_in_band and rate(deal(board, number, True).position, never_stop) == band
