import json
from collections import Counter
from datetime import date
from functools import cache
from hashlib import sha256
from itertools import combinations
from math import ceil
from pathlib import Path
from random import Random

import pytest

from game.dealing.deals import daily_number, deal, shuffle
from game.layouts.shipped import shipped, shipped_names
from game.puzzles.solitaire.board import Solitaire
from game.puzzles.solitaire.clearing import clearing_order
from game.rules.bits import members
from game.rules.puzzle import Position
from game.rules.seeded_random import SeededRandom
from game.rules.tiles import kind_of
from game.rules.world.match import Match
from game.rules.world.tiles import NAMES
from tests.positions import VARIANTS, as_json, careless_game, clears, random_places, random_position

BOARDS = [(name, fall) for name in shipped_names() for fall in (None, *shipped(name).falls)]
GOLDEN = json.loads((Path(__file__).parents[1] / "fixtures" / "deals.json").read_text())


def twins_side_by_side(board, faces):
    at = dict(zip(board.places, faces, strict=True))
    return sum(at.get(beside) == face for (x, y, z), face in at.items() for beside in ((x + 1, y, z), (x, y + 1, z)))


@pytest.mark.parametrize(("name", "fall"), BOARDS)
def test_the_referee_clears_every_deal_and_no_twins_are_planted(referee, name, fall, thorough):
    board, random = shipped(name).variant(fall), Random(1)
    is_slow = len(board.places) > 144 or fall not in (None, "down")
    count = (200 if not is_slow or len(board.places) < 100 else 25) if thorough else 2 if is_slow else 4
    dealt_twins = shuffled_twins = 0
    for number in range(1, count + 1):
        dealt = deal(board, number)
        assert referee.clears(as_json(dealt.position), dealt.line)
        faces = dealt.position.faces
        order = sorted(range(len(faces)), key=lambda tile: (board.places[tile][2], random.random()))
        dealt_twins += twins_side_by_side(board, faces)
        shuffled_twins += twins_side_by_side(board, [faces[tile] for tile in order])
    assert board.game != "shisen" or count < 25 or dealt_twins <= 1.1 * shuffled_twins + 3 * shuffled_twins**0.5


@pytest.mark.parametrize(("name", "fall"), BOARDS)
def test_numbers_deal_what_they_always_did(name, fall):
    board = shipped(name).variant(fall)
    faces = " / ".join(" ".join(deal(board, number).position.faces) for number in (1, 2, 3, 999_999_999))
    golden = GOLDEN["boards"][f"{name}-{fall}".removesuffix("-None").replace("-down", "-gravity")]
    assert (board.key, faces[:17], sha256(faces.encode()).hexdigest()) == tuple(golden)


@pytest.mark.parametrize("fall", ["left", "right"])
def test_tiles_that_slide_sideways_lie_beside_their_twins_no_more_than_by_chance(fall):
    board = shipped("large").variant(fall)
    twins = sum(twins_side_by_side(board, deal(board, number).position.faces) for number in range(1, 101))
    assert twins / 100 < 1.1 * (8 * 16 + 7 * 17) * 3 / 135


def test_days_and_world_seeds_mean_what_they_always_did():
    assert {day: daily_number(date.fromisoformat(day)) for day in GOLDEN["days"]} == GOLDEN["days"]
    assert " ".join(NAMES[tile] for tile in Match.begin(1).hand.wall) == GOLDEN["world wall 1"]


@pytest.mark.parametrize("count", [6, 36, 38, 136, 138, 142, 144, 146, 228, 1000])
def test_kinds_come_in_fours_and_repeat_beyond_144(count):
    board = Solitaire.on([(2 * (at % 40), 2 * (at // 40), 0) for at in range(count)])
    dealt = deal(board, 1)
    kinds = Counter(map(kind_of, dealt.position.faces))
    assert clears(dealt.position, dealt.line)
    assert len(kinds) == min(36, ceil(count / 4))
    assert sum(size % 4 for size in kinds.values()) == count % 4
    assert all(dealt.position.faces.count(face) == 1 for face in dealt.position.faces if face[1] in "fe")


def test_small_boards_draw_their_kinds_by_lot_from_the_34():
    seen = {face for number in range(1, 60) for face in deal(shipped("hill").board(), number).position.faces}
    assert len(seen) == 34


def can_be_emptied(board):
    @cache
    def search(left):
        free = [tile for tile in members(left) if board.is_free(left, tile)]
        return not left or any(search(left ^ (1 << a | 1 << b)) for a, b in combinations(free, 2))

    return search(board.full)


def test_a_shape_is_refused_exactly_when_no_order_empties_it():
    verdicts = Counter()
    for seed in range(1500):
        random = Random(seed)
        board = Solitaire(
            random_places(random, 2 * random.randint(1, 8), random.randint(1, 6), random.randint(1, 3), 12)
        )
        line = clearing_order(board, board.full, SeededRandom(seed))
        assert (line is not None) == can_be_emptied(board), seed
        assert line is None or clears(Position.dealt(board, ["1m"] * len(board.places)), line)
        verdicts[line is not None] += 1
    assert min(verdicts.values()) > 200


@pytest.mark.parametrize(("loose", "clearable"), [(18, False), (20, True)])
def test_a_tower_needs_a_partner_for_every_tile(loose, clearable):
    board = Solitaire((*((4 + 2 * at, 0, 0) for at in range(loose)), *((0, 0, z) for z in range(20))))
    assert (clearing_order(board, board.full, SeededRandom()) is not None) == clearable


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_shuffle_keeps_tiles_and_places_and_can_be_cleared(variant):
    for seed in range(150):
        position = Random(seed).choice(careless_game(random_position(variant, seed, 24), Random(seed)))
        shuffled = shuffle(position, seed)
        if shuffled is None:
            assert not can_be_emptied(Solitaire(tuple(position.board.places_of(position.left).values())))
            continue
        assert shuffled.position.left == position.left
        assert sorted(shuffled.position.faces) == sorted(position.faces)
        assert clears(shuffled.position, shuffled.line)
