"""A match: four hands, renchan, and an extra hand for level scores. Its seed and its actions fix all of it."""

from dataclasses import dataclass, replace
from functools import lru_cache

from game.rules.seeded_random import SeededRandom
from game.rules.world.hand import SHORT_WALL_SIZE, WALL_SIZE, Action, Call, Hand
from game.rules.world.scoring import POINT
from game.rules.world.tiles import COPIES, GLOBE, ZONES, region_of

START_SCORE = 10_000
NO_TEN_PAYMENT = 300
SHORT_START = 2  # the first round of a short match
EXTRA_ROUND = 4  # after East 1, East 2, South 1 and South 2


@dataclass(frozen=True)
class Match:
    """Once a hand has ended, `scores` include its payment."""

    seed: int
    hand: Hand
    dealer: int
    scores: tuple[int, int] = (START_SCORE, START_SCORE)
    round: int = 0
    renchan: int = 0
    shuffles: int = 1
    renchan_once: bool = False  # for each hand; or else without limit
    first_round: int = 0  # a short match starts late
    is_short: bool = False  # the Short trip, with one region of each zone

    @classmethod
    def begin(cls, seed: int, renchan_once: bool = False, first_round: int = 0, is_short: bool = False) -> "Match":
        dealer = SeededRandom("world dealer", seed).below(2)
        hand = _deal(seed, 0, dealer, is_short)
        return cls(
            seed, hand, dealer, round=first_round, renchan_once=renchan_once, first_round=first_round, is_short=is_short
        )

    @property
    def copies(self) -> tuple[int, ...]:
        """Returns how many copies of each tile this match has."""
        return _copies(self.seed, self.is_short)

    @property
    def payment(self) -> int:
        """Returns what seat 1 pays seat 0 for this hand; negative the other way."""
        ending = self.hand.ending
        (first, second) = self.hand.seats
        if ending is None:
            return 0
        if ending.score is None:
            return NO_TEN_PAYMENT * (first.in_riichi - second.in_riichi)
        return ending.score.points * POINT * (-1 if ending.winner else 1)

    @property
    def dealer_stays(self) -> bool:
        ending = self.hand.ending
        if ending is None or self.round == EXTRA_ROUND or (self.renchan_once and self.renchan):
            return False
        return self.hand.seats[self.dealer].in_riichi if ending.winner is None else ending.winner == self.dealer

    @property
    def is_over(self) -> bool:
        if self.hand.ending is None or self.dealer_stays:
            return False
        return self.round == EXTRA_ROUND or (self.round == EXTRA_ROUND - 1 and self.leader is not None)

    @property
    def leader(self) -> int | None:
        return None if self.scores[0] == self.scores[1] else int(self.scores[1] > self.scores[0])

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        if self.hand.ending is None:
            return self.hand.legal_actions
        return () if self.is_over else (Call.NEXT,)

    def after(self, action: Action) -> "Match":
        if action is Call.NEXT and action in self.legal_actions:
            return self._next_hand()
        match = replace(self, hand=self.hand.after(action))
        if payment := match.payment:
            return replace(match, scores=(self.scores[0] + payment, self.scores[1] - payment))
        return match

    def _next_hand(self) -> "Match":
        stays = self.dealer_stays
        dealer = self.dealer if stays else 1 - self.dealer
        round_, renchan = (self.round, self.renchan + 1) if stays else (self.round + 1, 0)
        hand = _deal(self.seed, self.shuffles, dealer, self.is_short)
        return replace(self, hand=hand, dealer=dealer, round=round_, renchan=renchan, shuffles=self.shuffles + 1)


@lru_cache(maxsize=4)
def _copies(seed: int, is_short: bool) -> tuple[int, ...]:
    if not is_short:
        return COPIES
    rng = SeededRandom("world regions", seed)
    regions = [2 * zone + rng.below(2) for zone in range(len(ZONES))]
    return tuple(copies if tile == GLOBE or region_of(tile) in regions else 0 for tile, copies in enumerate(COPIES))


def _deal(seed: int, shuffle: int, dealer: int, is_short: bool) -> Hand:
    """Deals a hand. It is frozen, since a saved match is replayed from its seed."""
    tiles = [tile for tile, copies in enumerate(_copies(seed, is_short)) for _ in range(copies)]
    return Hand.dealt(
        tuple(SeededRandom("world wall", seed, shuffle).shuffled(tiles)),
        dealer,
        SHORT_WALL_SIZE if is_short else WALL_SIZE,
    )
