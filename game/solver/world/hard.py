"""Hard: the action with the best expected outcome for the match.

A hand in Riichi is valued from its exact waits. Any other is valued from its plans (`plans.py`). Against that stands
the chance that the discard is won on. All points pass through `_Stakes`, so that a leader late in the match plays for
a quick, safe hand and a trailer for a big one. The constants were tuned in hands against Normal.
"""

from math import tanh
from typing import NamedTuple

from game.rules.world.hand import Action, Call, called_set
from game.rules.world.hands import distance, helpful_tiles
from game.rules.world.match import EXTRA_ROUND, NO_TEN_PAYMENT
from game.rules.world.scoring import POINT, Occasion, score
from game.rules.world.tiles import GLOBE, Tiles, without
from game.rules.world.view import View
from game.solver.world.danger import dangers, may_be_called
from game.solver.world.plans import USUAL_PATTERN, Growth, growth_of, pattern_points, pattern_yaku, plans, race

_NO_TEN = NO_TEN_PAYMENT / POINT
_USUAL_LOSS = 7.0  # points
_SWING = 12.0  # points by which one hand may move the lead
_HANDS_IN_A_ROUND = {False: 2.1, True: 1.5}  # by whether renchan is once
_RENCHAN_HANDS = 2.0
_QUIET_THREAT = 0.045
_RIICHI_THREAT = 0.08  # the chance each turn that the other player ends the hand
_LOCKED_THREAT = 0.04  # more, once our own discards are forced
_OVERLAP = 3.9  # 1 would add up a hand's plans; infinity would count only the best
_GREED = 1.1  # on the points of a plan beyond the usual
_FEEDING = 1.0  # points lost when a discard is called
_SAFE_TILE = 0.5  # the worth of keeping a safe discard in hand
_CALL_BONUS = 0.35


class _Prospect(NamedTuple):
    places: int
    pieces: tuple[Tiles, ...]
    gain: float  # over a hand that never wins


class Terms(NamedTuple):
    """Holds the terms that add up to a discard's worth."""

    hand: float  # that it leaves
    reserve: float  # against it: how risky the safest tile that it keeps is
    risk: float  # against it: that it is won on, or called

    @property
    def total(self) -> float:
        return self.hand - self.reserve - self.risk


class _Stakes:
    """Values points by what they do for the match. The scale is such that they read as points when scores are level."""

    def __init__(self, view: View) -> None:
        hands_after = _HANDS_IN_A_ROUND[view.renchan_once] * max(0, EXTRA_ROUND - 1 - view.round)
        self._lead = view.lead / POINT / 2
        self._spread: float = _SWING * (hands_after + 0.6) ** 0.5
        # A trailing dealer plays on after any win, however small, and so need not win it all back at once.
        plays_on = (
            view.is_dealer and view.lead < 0 and view.round < EXTRA_ROUND and not (view.renchan_once and view.renchan)
        )
        self._spread_on_winning: float = _SWING * (hands_after + 0.6 + _RENCHAN_HANDS * plays_on) ** 0.5
        self._unit = (self._standing(_USUAL_LOSS) - self._standing(-_USUAL_LOSS)) / (2 * _USUAL_LOSS)

    def _standing(self, points: float) -> float:
        lead = self._lead + points
        return tanh(lead / (self._spread_on_winning if points > 0 > lead else self._spread)) + 0.002 * points

    def of(self, points: float) -> float:
        return (self._standing(points) - self._standing(0)) / self._unit


class _Judge:
    def __init__(self, view: View, every_win_alike: bool = False) -> None:
        self.view = view
        self.stakes = _Stakes(view)
        self.danger = dangers(view)
        self._every_win_alike = every_win_alike
        self.pool = sum(view.unseen)
        self.turns = view.wall_count // 2
        self.threatened = view.other.in_riichi
        self.threat = _RIICHI_THREAT if self.threatened else _QUIET_THREAT * (1 + 0.3 * len(view.other.calls))
        self.loss = self.stakes.of(-_USUAL_LOSS)
        survives = (1 - self.threat) ** self.turns
        paying = 1.0 if self.threatened else 0.6
        # What the hand is worth to a player who never wins it.
        self.idle = survives * self.stakes.of(-_NO_TEN * paying) + (1 - survives) * self.loss
        self.hazard = round(self.pool * (self.threat + 1 / (self.turns + 0.5)))

    def discards(self, tiles: Tiles, calls: tuple[Tiles, ...]) -> dict[int, Terms]:
        prospects = self.prospects(tiles, calls)
        worth: dict[int, Terms] = {}
        for place, tile in enumerate(tiles):
            if tile in worth:
                continue
            rest = without(tiles, tile)
            if distance(rest) == 1:
                kept = self._in_riichi(rest, calls)
                reserve = 0.0
            else:
                spared = [plan for plan in prospects if not plan.places >> place & 1]
                kept = self._blend(self.prospects(rest, calls) if tile == GLOBE else spared)
                reserve = _SAFE_TILE * min(self.danger[other] for other in rest) * (3 if self.threatened else 1)
            at_risk = kept - reserve - self.loss if self.threatened else _FEEDING * may_be_called(self.view, tile)
            worth[tile] = Terms(kept, reserve, self.danger[tile] * at_risk)
        return worth

    def _winning(self, points: float) -> float:
        return self.stakes.of(_USUAL_LOSS if self._every_win_alike else points)

    def waiting(self) -> float:
        return self._blend(self.prospects(self.view.held, self.view.mine.calls))

    def prospects(self, tiles: Tiles, calls: tuple[Tiles, ...]) -> list[_Prospect]:
        unseen = self.view.unseen
        sets = 3 - len(calls)
        globes = tiles.count(GLOBE)
        found = []
        growths: dict[Tiles, Growth] = {}
        every = list(plans(tiles, sets))
        fullest = max(places.bit_count() for places, _ in every)
        for places, pieces in every:
            if places.bit_count() < fullest - 1:
                continue
            for piece in pieces:
                if piece not in growths:
                    growths[piece] = growth_of(piece, unseen)
            growth = tuple(sorted([growths[piece] for piece in pieces]))
            chance, extra = race(growth, sets, globes, unseen[GLOBE], not calls, self.hazard)
            if chance:
                pattern = USUAL_PATTERN + _GREED * (pattern_points((*pieces, *calls), not calls) - USUAL_PATTERN)
                gain = chance * (self._winning(pattern + extra / chance) - self.idle)
                found.append(_Prospect(places, pieces, max(0.0, gain)))
        return found

    def _blend(self, prospects: list[_Prospect]) -> float:
        """Plans overlap, so together they are worth more than the best of them and less than their sum."""
        gains = {prospect.pieces: prospect.gain for prospect in prospects}
        return self.idle + float(sum(gain**_OVERLAP for gain in gains.values()) ** (1 / _OVERLAP))

    def _in_riichi(self, tiles: Tiles, calls: tuple[Tiles, ...]) -> float:
        chance = gain = 0.0
        for tile in helpful_tiles(tiles):
            if copies := self.view.unseen[tile]:
                won = score((*tiles, tile), calls, Occasion(double_riichi=not (self.view.mine.river or calls)))
                assert won is not None
                # Each turn brings a draw and a discard, but only a locked hand throws a Globe away.
                rate = copies / self.pool * (1.2 if tile == GLOBE and not self.threatened else 2)
                chance += rate
                gain += rate * self._winning(won.points + 0.8)  # Tsumo and Ippatsu, on average
        threat = self.threat + _LOCKED_THREAT * (1 if self.threatened else 0.5)
        survives: float = max(0.0, 1 - chance - threat) ** (self.turns + 0.5)
        drawn = self.stakes.of(0 if self.threatened else 0.5 * _NO_TEN)
        return survives * drawn + (1 - survives) * (gain + threat * self.loss) / (chance + threat)


def aims(view: View, discard: int) -> tuple[str, ...]:
    """Returns the yaku of the best plan that is left after a discard."""
    calls = view.mine.calls
    best = max(_Judge(view).prospects(without(view.held, discard), calls), key=lambda plan: plan.gain, default=None)
    return pattern_yaku((*best.pieces, *calls), not calls) if best else ()


def terms_of(view: View, every_win_alike: bool = False) -> dict[int, Terms]:
    """Returns the terms of each discard. With `every_win_alike`, `hand` is just the odds of winning."""
    return _Judge(view, every_win_alike).discards(view.held, view.mine.calls)


def appraise(view: View) -> dict[Action, float]:
    """Returns the worth of each discard, or of each call and of passing."""
    judge = _Judge(view)
    if view.offered is None:
        return {tile: terms.total for tile, terms in judge.discards(view.held, view.mine.calls).items()}
    worth: dict[Action, float] = {Call.PASS: judge.waiting()}
    for call in view.actions:
        if call is not Call.PASS:
            laid = called_set(call, view.offered)
            rest = tuple(sorted(without((*view.held, view.offered), *laid)))
            worth[call] = (
                max(terms.total for terms in judge.discards(rest, (*view.mine.calls, laid)).values()) + _CALL_BONUS
            )
    return worth
