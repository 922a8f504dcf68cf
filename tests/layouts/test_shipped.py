import json
from hashlib import sha256
from itertools import combinations, product
from pathlib import Path

import pytest

from game.dealing.deals import deal
from game.layouts.catalogue import catalogue
from game.layouts.patterns import SIZES, TILES, Pattern, pattern_layout
from game.layouts.shipped import shipped_layouts
from tests.positions import as_json
from tools.catalogue import listing

GOLDEN = json.loads((Path(__file__).parents[1] / "fixtures" / "deals.json").read_text())


def test_the_catalogue_is_up_to_date():
    assert list(catalogue().values()) == [listing(it) for it in shipped_layouts()]


def test_there_are_a_hundred_solitaire_boards_and_no_near_twins():
    boards = [layout for layout in shipped_layouts() if layout.game == "solitaire"]
    assert len(boards) >= 100
    assert sum(len(layout.slots) == 144 for layout in boards) >= 40
    assert sum(layout.is_upright for layout in boards) >= 30
    assert len({layout.name for layout in shipped_layouts()}) == len(shipped_layouts())
    for a, b in combinations(boards, 2):
        assert len({*a.slots} & {*b.slots}) < 0.75 * max(len(a.slots), len(b.slots)), (a.id, b.id)


def test_patterns_are_symmetrical_distinct_and_cleared_by_the_referee(referee, thorough):
    patterns = [Pattern(*facts) for facts in product((False, True), SIZES, range(1, 168 if thorough else 20))]
    for pattern in patterns:
        layout = pattern_layout(pattern)
        right, dealt = max(x for x, _, _ in layout.slots), deal(layout.board(), pattern.number)
        assert {(right - x, y, z) for x, y, z in layout.slots} == set(layout.slots)
        assert (len(layout.slots), layout.is_upright) == (TILES[pattern.size], pattern.upright)
        assert layout.levels > 1
        assert referee.clears(as_json(dealt.position), dealt.line)
    assert len({pattern_layout(pattern).key for pattern in patterns}) > 0.97 * len(patterns)


@pytest.mark.parametrize(("name", "sizes"), [("patterns", ("small", "medium", "large")), ("mini patterns", ("mini",))])
def test_a_patterns_number_means_what_it_always_did(name, sizes):
    keys = (pattern_layout(Pattern(*facts)).key for facts in product((False, True), sizes, (1, 2, 3, 999_999_999)))
    assert sha256(" ".join(keys).encode()).hexdigest() == GOLDEN[name]
