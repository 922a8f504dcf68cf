from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.rules.world.hand import Call, Hand, HandEnding, Seat
from game.rules.world.hands import distance
from game.rules.world.match import Match
from game.rules.world.tiles import COPIES, GLOBE, tile_named, tiles_named
from game.storage.world_save import WORLD, WorldGame

JUNK = "au1 nz1 fj1 eg1 mg1 ml1 br1 pe1"
WAITING = "jp1 jp2 jp3 fr1 fr2 fr3 us1 us2"


def hand_of(first, second, wall):
    return Hand.dealt(tiles_named(f"{first} {second} {wall}"), 0)


def play(state, *actions):
    for action in actions:
        state = state.after(tile_named(action) if isinstance(action, str) else action)
    return state


def tiles_in(hand):
    tiles = Counter(hand.wall) + Counter([] if hand.drawn is None else [hand.drawn])
    for seat in hand.seats:
        tiles.update(sum(seat.calls, seat.tiles))
        tiles.update(tile for place, tile in enumerate(seat.river) if place not in seat.claimed)
    return tiles


@pytest.mark.sampled(2)
@pytest.mark.parametrize("batch", range(4))
def test_random_matches_conserve_everything_end_and_survive_saving(batch, thorough):
    for seed in range(500 * batch, 500 * batch + (500 if thorough else 125)):
        random, game = Random(seed), WorldGame(Match.begin(seed), level="easy")
        dealt, reload_at = tiles_in(game.match.hand), random.randrange(200)
        while actions := game.match.legal_actions:
            assert len(game.actions) < 5000
            action = random.choice(actions)
            game.act(action)
            hand = game.match.hand
            if action is Call.NEXT:
                dealt = tiles_in(hand)
                assert dealt.total() == 76
                assert all(count <= COPIES[tile] for tile, count in dealt.items())
            elif hand.ending or isinstance(action, Call):
                assert tiles_in(hand) == dealt
                assert sum(game.match.scores) == 20_000
            if hand.ending:
                assert all(seat.in_riichi == (distance(seat.tiles) == 1) for seat in hand.seats)
            if len(game.actions) == reload_at:
                assert WORLD.decode(WORLD.encode(game.stored())) == game
        assert game.match.is_over


def test_every_decision_of_a_match_loads_as_it_was_saved():
    random, game = Random(1), WorldGame(Match.begin(1), level="hard")
    while game.match.legal_actions:
        game.act(random.choice(game.match.legal_actions))
        assert WORLD.decode(WORLD.encode(game.stored())) == game


def test_riichi_on_the_deal_and_a_first_draw_tsumo():
    hand = hand_of(WAITING, JUNK, "us3 cl1")
    assert hand.legal_actions == (Call.TSUMO, Call.PASS)
    assert play(hand, Call.TSUMO).ending.score.yaku == ("first_light",)
    assert play(hand, Call.PASS).seats[0].river == tiles_named("us3")


def test_a_locked_hand_can_only_discard_its_draw_and_ron_takes_a_globe():
    hand = hand_of(WAITING, JUNK, "cl1 globe cl2")
    assert hand.legal_actions == (tile_named("cl1"),)
    yaku = play(hand, "cl1", "globe", Call.RON).ending.score.yaku
    assert "double_riichi" in yaku
    assert not {"ippatsu", "no_globe"} & set(yaku)


def test_the_others_call_does_not_end_ippatsu():
    hand = hand_of("jp1 jp2 jp3 fr1 fr2 fr3 us1 cl1", "cl2 cl3 us3 au1 nz1 fj1 eg1 mg1", "us2 br1 br2")
    yaku = play(hand, "cl1", Call.CHI, "us3", Call.RON).ending.score.yaku
    assert {"ippatsu", "double_riichi", "closed"} <= set(yaku)


def test_calls_need_real_tiles_and_a_wall():
    holder = "cl2 cl3 cl1 cl1 globe jp1 in1 it1"
    assert play(hand_of(JUNK, holder, "cl1 br2"), "cl1").legal_actions == (Call.PON, Call.CHI, Call.PASS)
    assert play(hand_of(JUNK, holder, "jp2 br2"), "jp2").offered is None
    assert play(hand_of(JUNK, holder, "cl1"), "cl1").ending == HandEnding()
    called = play(hand_of(JUNK, holder, "cl1 br2"), "cl1", Call.PON)
    assert (called.turn, called.drawn, len(called.wall)) == (1, None, 1)
    assert GLOBE in called.legal_actions


def test_the_last_discard_can_be_won_on():
    assert "last_tile" in play(hand_of(JUNK, WAITING, "us3"), "us3", Call.RON).ending.score.yaku


def test_a_draw_pays_the_one_who_waits_and_keeps_a_waiting_dealer():
    match = play(Match(1, hand_of(WAITING, JUNK, "cl1"), dealer=0), "cl1")
    assert match.scores == (10_300, 9_700)
    following = play(match, Call.NEXT)
    assert (following.round, following.renchan, following.dealer) == (0, 1, 0)
    following = play(Match(1, hand_of(JUNK, WAITING, "cl1"), dealer=0), "cl1", Call.NEXT)
    assert (following.round, following.renchan, following.dealer, following.scores) == (1, 0, 1, (9_700, 10_300))


def test_level_scores_get_one_extra_hand_without_renchan():
    drawn = Hand((Seat(()), Seat(())), (), 0, ending=HandEnding())
    extra = play(Match(1, drawn, dealer=0, round=3), Call.NEXT)
    assert (extra.round, extra.dealer) == (4, 1)
    assert replace(extra, hand=drawn).is_over
    assert replace(extra, hand=drawn).leader is None
    assert play(Match(1, hand_of(WAITING, JUNK, "us3"), dealer=0, round=4), Call.TSUMO).is_over
    assert Match(1, drawn, dealer=0, round=3, scores=(10_100, 9_900)).is_over
