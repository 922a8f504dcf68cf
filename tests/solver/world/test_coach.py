"""Every reason that the coach gives, against the numbers shown and the terms of Hard's judgement."""

from collections import Counter
from dataclasses import replace
from itertools import count, islice

import pytest

from game.rules.world.hand import Call, Hand, Seat
from game.rules.world.hands import distance
from game.rules.world.match import Match
from game.rules.world.tiles import GLOBE, route_of, tile_named, tiles_named, without
from game.rules.world.view import View
from game.solver.world.coach import ABOUT_EQUAL, CoachReason, coach
from game.solver.world.danger import dangers
from game.solver.world.hard import aims, appraise, terms_of


def coached_decisions(is_short=False):
    for seed in count():
        match = Match.begin(seed, renchan_once=True, is_short=is_short)
        while actions := match.legal_actions:
            action = actions[0]
            if len(actions) > 1:
                coaching = coach(view := View.of(match, match.hand.turn))
                action = coaching.choice
                yield match, view, coaching
            match = match.after(action)


def check_discard(view, coaching):
    choice, rival, why, terms = coaching.choice, coaching.rival, coaching.why, terms_of(view)
    mine, theirs = coaching.outlooks[choice], coaching.outlooks[rival]
    assert sum(view.unseen[tile] for tile in coaching.helpers) == mine.helpers
    assert theirs.rank == min(it.rank for tile, it in coaching.outlooks.items() if tile != choice)
    assert coaching.declines_riichi == (
        mine.distance > 1 and any(it.distance == 1 for it in coaching.outlooks.values())
    )
    assert coaching.aim is None or coaching.aim in aims(view, choice)
    gains = {
        "hand": terms[choice].hand - terms[rival].hand,
        "reserve": terms[rival].reserve - terms[choice].reserve,
        "risk": terms[rival].risk - terms[choice].risk,
    }
    assert sum(gains.values()) > -1e-9 or mine.distance < max(it.distance for it in coaching.outlooks.values())
    assert why is not CoachReason.EQUAL or mine.distance <= theirs.distance, "a step back has its reason"
    assert (why is CoachReason.EQUAL) == (sum(gains.values()) < ABOUT_EQUAL)
    if why is CoachReason.EQUAL:
        return
    decided = {CoachReason.SAFER: "risk", CoachReason.FEEDS_LESS: "risk", CoachReason.KEEPS_A_WAY_OUT: "reserve"}.get(
        why, "hand"
    )
    assert decided == max(gains, key=gains.get)
    danger = dangers(view)
    if why is CoachReason.SAFER:
        assert view.other.in_riichi
        assert danger[choice] < danger[rival]
    elif why is CoachReason.FEEDS_LESS:
        assert not view.other.in_riichi
        assert view.unseen[rival] > 1 or all(view.unseen[tile] for tile in route_of(rival) if tile != rival)
    elif why is CoachReason.KEEPS_A_WAY_OUT:
        least = [min(danger[tile] for tile in without(view.held, gone)) for gone in (choice, rival)]
        assert least[0] < least[1] or mine.distance == 1
    else:
        assert (why in (CoachReason.FASTEST, CoachReason.RIICHI)) == (mine.rank < theirs.rank)
        assert (why in (CoachReason.RIICHI, CoachReason.RICHER_WAIT)) <= (mine.distance == 1)
    assert why is not CoachReason.RICHER or coaching.aim
    if why in (
        CoachReason.RICHER,
        CoachReason.MORE_WAYS,
        CoachReason.RICHER_WAIT,
        CoachReason.LIKELIER,
        CoachReason.UNLOCKED,
    ):
        alike = terms_of(view, every_win_alike=True)
        odds = alike[choice].hand - alike[rival].hand
        assert (why in (CoachReason.RICHER, CoachReason.MORE_WAYS, CoachReason.RICHER_WAIT)) == (
            gains["hand"] - odds > odds
        )


def check_call(match, view, coaching):
    if coaching.why is CoachReason.WINS:
        assert match.after(coaching.choice).hand.ending.winner == match.hand.turn
        return
    calls = [call for call in view.actions if call is not Call.PASS and coaching.choice in (call, Call.PASS)]
    held = [match.after(call).hand.seats[match.hand.turn].tiles for call in calls]
    is_nearer = any(distance(without(tiles, tile)) < distance(view.held) for tiles in held for tile in tiles)
    reasons = (
        (CoachReason.CALL_IS_NO_NEARER, CoachReason.CALL_COSTS)
        if coaching.choice is Call.PASS
        else (CoachReason.CALL_SETTLES, CoachReason.CALL_HELPS)
    )
    worth = appraise(view)
    assert (coaching.why, worth[coaching.choice]) == (reasons[is_nearer], max(worth.values()))


@pytest.mark.parametrize("is_short", [False, True])
def test_every_reason_is_true_of_the_numbers_and_of_the_term_that_decided(thorough, is_short):
    reasons = Counter()
    for match, view, coaching in islice(coached_decisions(is_short), 10_000 if thorough else 250):
        reasons[coaching.why] += 1
        if isinstance(coaching.choice, Call):
            check_call(match, view, coaching)
        else:
            check_discard(view, coaching)
    assert len(reasons) >= 9


def test_a_trailing_dealer_in_the_last_hand_declares_riichi_rather_than_throw_a_globe():
    mine = Seat(tiles_named("mg1 ml3 mx2 mx3 br1 br2 br3 globe"), river=tiles_named("jp1 cn1"))
    other = Seat(tiles_named("fr1 fr2 it1 gb3 us1 ca2 pe3 cl1"), river=tiles_named("au1 nz1"))
    hand = Hand((mine, other), (tile_named("fj1"),) * 50, 0, drawn=GLOBE)
    for deficit in (1000, 3000, 6000, 10_000):
        match = replace(Match(1, hand, 0), scores=(10_000 - deficit // 2, 10_000 + deficit // 2), round=3)
        coaching = coach(View.of(match, 0))
        assert coaching.outlooks[coaching.choice].distance == 1, deficit


def test_in_hindsight_it_compares_with_the_discard_that_was_made():
    reasons = Counter()
    for _match, view, live in islice(coached_decisions(), 120):
        for played in live.outlooks.keys() - {live.choice} if live.rival is not None else ():
            coaching = coach(view, played)
            ranks = {tile: outlook.rank for tile, outlook in coaching.outlooks.items()}
            reasons[coaching.why] += 1
            assert (coaching.choice, coaching.rival) == (live.choice, played)
            assert coaching.why not in (CoachReason.FASTEST, CoachReason.RIICHI) or ranks[coaching.choice] == min(
                ranks.values()
            )
            assert coaching.why is not CoachReason.FASTER or ranks[coaching.choice] < ranks[played]
    assert reasons[CoachReason.FASTER] and reasons[CoachReason.FASTEST]
