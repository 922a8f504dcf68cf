"""Hard: the action with the best expected outcome for the match.

A hand in Riichi is valued from its exact waits. Any other is valued from its plans (`plans.py`). Against that stands
the chance that the discard is won on. All points pass through `_Stakes`, so that a leader late in the match plays for
a quick, safe hand and a trailer for a big one. The constants were tuned in matches against Normal.
"""

from math import tanh
import os

from game.rules.world.hand import Action, Call, called_set
from game.rules.world.hands import distance, helpful_tiles
from game.rules.world.match import EXTRA_ROUND, NO_TEN_PAYMENT
from game.rules.world.scoring import POINT, Occasion, score
from game.rules.world.tiles import GLOBE, Tiles, without
from game.rules.world.view import View
from game.solver.world.danger import dangers
from game.solver.world.plans import growth_of, pattern_points, plans, race

K=dict(loss=8.5,quiet=.045,riichi=.075,wall=.8,blend=2.5,feed=1.5,scale=1.0,locked=.03,dealin=1.0,call=1.0,safe=.3,spread=12.0,greed=0.9)
_NO_TEN = NO_TEN_PAYMENT / POINT


class _Stakes:
    """What winning or losing so many points does for the match, scaled to read as points when scores are level."""

    def __init__(self, view: View) -> None:
        hands_after = 2.1 * max(0, EXTRA_ROUND - 1 - view.round)
        self._lead = view.lead / POINT / 2
        self._spread = K['spread'] * (hands_after + 0.6) ** 0.5
        self._unit = max(1e-6, (self._raw(K['loss']) - self._raw(-K['loss'])) / (2 * K['loss']))

    def _raw(self, points: float) -> float:
        return tanh((self._lead + points) / self._spread) + 0.002 * points

    def of(self, points: float) -> float:
        return (self._raw(points) - self._raw(0)) / self._unit


class _Judge:
    def __init__(self, view: View) -> None:
        self.view, self.stakes, self.danger = view, _Stakes(view), dangers(view)
        self.pool = sum(view.unseen)
        self.rounds = view.wall_count // 2
        self.threatened = view.other.in_riichi
        self.threat = K['riichi'] if self.threatened else K['quiet'] * (1 + 0.3 * len(view.other.calls))
        self.loss = self.stakes.of(-K['loss'])
        survives = (1 - self.threat) ** self.rounds
        paying = 1.0 if self.threatened else 0.6
        # What the hand is worth to a player who never wins it.
        self.idle = survives * self.stakes.of(-_NO_TEN * paying) + (1 - survives) * self.loss
        self.hazard = round(self.pool * (self.threat + K['wall'] / (self.rounds + 0.5)))

    def discards(self, tiles: Tiles, calls: tuple[Tiles, ...]) -> dict[int, float]:
        prospects = self._prospects(tiles, calls)
        worth = {}
        for place, tile in enumerate(tiles):
            if tile not in worth:
                rest = without(tiles, tile)
                if distance(rest) == 1:
                    kept = self._in_riichi(rest, calls)
                else:
                    spare = tile == GLOBE and self._prospects(rest, calls)
                    kept = self._blend(spare or [plan for plan in prospects if not plan[0] >> place & 1])
                    kept -= K['safe'] * min(self.danger[t] for t in rest) * (3 if self.threatened else 1)
                risk = self.danger[tile]
                if self.threatened:
                    worth[tile] = kept - K['dealin'] * risk * (kept - self.loss)
                else:
                    worth[tile] = kept - K['feed'] * risk * (tile != GLOBE)
        return worth

    def waiting(self) -> float:
        return self._blend(self._prospects(self.view.held, self.view.mine.calls))

    def _prospects(self, tiles: Tiles, calls: tuple[Tiles, ...]) -> list[tuple[int, tuple[Tiles, ...], float]]:
        """Each plan's places, its pieces, and what it adds to the worth of an idle hand."""
        unseen, sets, globes, found = self.view.unseen, 3 - len(calls), tiles.count(GLOBE), []
        growths: dict[Tiles, tuple[int, float, float]] = {}
        every = list(plans(tiles, sets))
        fullest = max(used.bit_count() for used, _ in every)
        for used, pieces in every:
            if used.bit_count() < fullest - 1:
                continue
            for piece in pieces:
                if piece not in growths:
                    growths[piece] = growth_of(piece, unseen)
            growth = tuple(sorted([growths[piece] for piece in pieces]))
            chance, extra = race(growth, sets, globes, unseen[GLOBE], not calls, self.hazard)
            if chance:
                points = 3 + K['greed'] * (pattern_points((*pieces, *calls), not calls) - 3) + extra / chance
                found.append((used, pieces, K['scale'] * chance * (self.stakes.of(points) - self.idle)))
        return found

    def _blend(self, prospects: list[tuple[int, tuple[Tiles, ...], float]]) -> float:
        """Plans overlap, so together they are worth more than the best of them and less than their sum."""
        gains = {pieces: gain for _, pieces, gain in prospects}
        return self.idle + float(sum(gain ** K['blend'] for gain in gains.values()) ** (1 / K['blend']))

    def _in_riichi(self, tiles: Tiles, calls: tuple[Tiles, ...]) -> float:
        chance = gain = 0.0
        for tile in helpful_tiles(tiles):
            if copies := self.view.unseen[tile]:
                won = score((*tiles, tile), calls, Occasion(double_riichi=not (self.view.mine.river or calls)))
                assert won is not None
                rate = copies / self.pool * (1.2 if tile == GLOBE and not self.threatened else 2)
                chance += rate
                gain += rate * self.stakes.of(won.points + 0.8)
        threat = self.threat + K['locked'] * (1 if self.threatened else 0.5)
        survives = max(0.0, 1 - chance - threat) ** (self.rounds + 0.5)
        drawn = self.stakes.of(0 if self.threatened else 0.5 * _NO_TEN)
        return survives * drawn + (1 - survives) * (gain + threat * self.loss) / (chance + threat)


def appraise(view: View) -> dict[Action, float]:
    """The worth of each discard, or of each call and of passing."""
    judge = _Judge(view)
    if view.offered is None:
        return dict(judge.discards(view.held, view.mine.calls).items())
    worth: dict[Action, float] = {Call.PASS: judge.waiting()}
    for call in view.actions:
        if call is not Call.PASS:
            laid = called_set(call, view.offered)
            rest = tuple(sorted(without((*view.held, view.offered), *laid)))
            worth[call] = max(judge.discards(rest, (*view.mine.calls, laid)).values()) + K['call'] - 1
    return worth
