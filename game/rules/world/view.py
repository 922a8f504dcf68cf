"""What a player in one seat can see. The CPU and the coach get this and nothing else."""

from dataclasses import dataclass, replace
from functools import cached_property

from game.rules.world.hand import Action, Seat
from game.rules.world.match import Match
from game.rules.world.tiles import COPIES, Tiles


@dataclass(frozen=True)
class View:
    mine: Seat
    other: Seat  # with no concealed tiles
    drawn: int | None
    offered: int | None
    actions: tuple[Action, ...]
    wall_count: int
    lead: int
    round: int
    is_dealer: bool
    renchan_once: bool = False
    renchan: int = 0
    copies: tuple[int, ...] = COPIES

    @classmethod
    def of(cls, match: Match, seat: int) -> "View":
        hand = match.hand
        deciding = match.hand.turn == seat
        return cls(
            mine=hand.seats[seat],
            other=replace(hand.seats[1 - seat], tiles=()),
            drawn=hand.drawn if deciding else None,
            offered=hand.offered if deciding else None,
            actions=hand.legal_actions if deciding else (),
            wall_count=len(hand.wall),
            lead=match.scores[seat] - match.scores[1 - seat],
            round=match.round,
            is_dealer=match.dealer == seat,
            renchan_once=match.renchan_once,
            renchan=match.renchan,
            copies=match.copies,
        )

    @cached_property
    def held(self) -> Tiles:
        """Returns the concealed tiles, the drawn one included."""
        return self.mine.tiles if self.drawn is None else tuple(sorted((*self.mine.tiles, self.drawn)))

    @cached_property
    def unseen(self) -> list[int]:
        """Returns how many copies of each tile this player has not seen."""
        copies = list(self.copies)
        for tile in self.held:
            copies[tile] -= 1
        for seat in (self.mine, self.other):
            for tile in sum(seat.calls, seat.river):
                copies[tile] -= 1
            for place in seat.claimed:
                copies[seat.river[place]] += 1  # it lies in an open set, and was counted there
        return copies
