from dataclasses import replace
from random import Random

import pytest

from game.rules.world.hand import Call, Hand
from game.rules.world.hands import distance
from game.rules.world.match import Match
from game.rules.world.tiles import tile_named, tiles_named, without
from game.rules.world.view import View
from game.solver.world.coach import CoachReason, coach
from game.solver.world.cpu import LEVELS, decide
from game.solver.world.danger import dangers
from game.solver.world.duel import duel
from game.solver.world.outlook import outlooks


def decisions(level, seeds):
    for seed in seeds:
        match = Match.begin(seed)
        while not match.hand.ending:
            view = View.of(match, match.hand.turn)
            action = decide(level, view)
            yield match, view, action
            match = match.after(action)


@pytest.mark.sampled(2)
@pytest.mark.parametrize("level", LEVELS)
def test_the_wall_and_the_other_hand_never_change_a_decision(level):
    random = Random(1)
    for match, view, action in decisions(level, range(30)):
        hand, other = match.hand, match.hand.seats[1 - match.hand.turn]
        hidden = [tile for tile, copies in enumerate(view.unseen) for _ in range(copies)]
        random.shuffle(hidden)
        other = replace(other, tiles=tuple(sorted(hidden[: len(other.tiles)])))
        seats = (other, hand.seats[1]) if hand.turn else (hand.seats[0], other)
        changed = replace(hand, seats=seats, wall=tuple(hidden[8 : 8 + len(hand.wall)]))
        assert decide(level, View.of(replace(match, hand=changed, seed=-1), hand.turn)) == action


def test_normal_keeps_the_nearest_and_widest_hand_and_calls_when_that_helps():
    for match, view, action in decisions("normal", range(30)):
        if isinstance(action, int):
            assert outlooks(view)[action].rank == min(outlook.rank for outlook in outlooks(view).values())
        for call in {Call.PON, Call.CHI} & set(view.actions):
            tiles = match.after(call).hand.seats[match.hand.turn].tiles
            if min(distance(without(tiles, tile)) for tile in tiles) < distance(view.held):
                assert action is not Call.PASS


def test_tiles_that_went_by_in_riichi_are_safe_and_never_the_winning_one():
    checked = 0
    for match, view, _ in decisions("normal", range(60)):
        if view.other.in_riichi and view.offered is None:
            other, danger = match.hand.seats[1 - match.hand.turn], dangers(view)
            assert all(danger[tile] == 0 for tile in view.other.river[view.other.riichi_after :])
            assert all(danger[tile] > 0 for tile in view.held if other.wins_with(tile))
            checked += 1
    assert checked > 100


def test_the_coach_counts_unseen_tiles_and_explains():
    tiles = tiles_named("jp1 jp2 jp3 fr1 fr2 fr3 us1 cl1 au1 nz1 fj1 eg1 mg1 ml1 br1 pe1 us2 cl2 cl3")
    coaching = coach(View.of(Match(1, Hand.dealt(tiles, 0), 0), 0))
    assert (coaching.choice, coaching.why) == (tile_named("cl1"), CoachReason.RIICHI)
    assert (coaching.outlooks[coaching.choice].distance, coaching.outlooks[coaching.choice].helpers) == (1, 7)


def test_normal_beats_easy():
    tally = duel(("normal", "easy"), 40, 1)
    assert sum(tally.wins) + tally.ties == 40
    assert tally.wins[0] >= 26
