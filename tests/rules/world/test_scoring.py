from itertools import product
from random import Random

import pytest

from game.rules.world.hands import distance, helpful_tiles, splits
from game.rules.world.scoring import POINTS, Occasion, score
from game.rules.world.tiles import COPIES, GLOBE, tile_named, without
from game.scenes.world.yaku import YAKU

FLAGS = ("tsumo", "ippatsu", "double_riichi", "last_tile", "first_draw")


def test_every_worked_score(shared_lines):
    for hand in shared_lines("world-scores.jsonl"):
        calls = tuple(tuple(sorted(map(tile_named, call))) for call in hand["calls"])
        won = score(tuple(map(tile_named, hand["hand"])), calls, Occasion(*(hand[flag] for flag in FLAGS)))
        found = (True, won.points, sorted(won.yaku)) if won else (False, 0, [])
        assert found == (hand["win"], hand["points"], hand["yaku"]), hand["id"]


@pytest.mark.parametrize("name", POINTS)
def test_each_example_in_the_reference_scores_its_yaku(name):
    flags = {"tsumo": True, "first_draw": True} if name == "first_light" else {name: True} if name in FLAGS else {}
    tiles = sum(YAKU[name].sets, ())
    assert all(tiles.count(tile) <= COPIES[tile] for tile in tiles)
    assert name in score(tiles, (), Occasion(**flags)).yaku


def test_distance_is_zero_for_a_win_and_falls_by_one_with_each_helpful_tile():
    random = Random(1)
    pool = [tile for tile in (*range(12), GLOBE) for _ in range(COPIES[tile])]
    for size, _ in product((2, 5, 8), range(250)):
        hand = tuple(sorted(random.sample(pool, size)))
        now, helpful = distance(hand), helpful_tiles(hand)
        assert helpful
        for tile in (*range(15), GLOBE):
            drawn = tuple(sorted((*hand, tile)))
            wins = any(splits(drawn))
            assert (distance(drawn) == 0) == wins
            best = 0 if wins else min(distance(without(drawn, discard)) for discard in drawn)
            assert best == now - (tile in helpful)
