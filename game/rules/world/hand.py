"""One hand, from the deal to a win or a draw."""

from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property

from game.rules.world.hands import distance
from game.rules.world.scoring import Occasion, Score, score
from game.rules.world.tiles import GLOBE, Tiles, route_of, without

HAND_SIZE = 8
WALL_SIZE = 60
SHORT_WALL_SIZE = 36


class Call(Enum):
    TSUMO = "tsumo"
    RON = "ron"
    PON = "pon"
    CHI = "chi"
    PASS = "pass"
    NEXT = "next"  # on to the next hand


Action = Call | int  # a tile stands for discarding it


@dataclass(frozen=True)
class Seat:
    tiles: Tiles  # concealed and sorted, without the drawn tile
    calls: tuple[Tiles, ...] = ()
    river: Tiles = ()
    claimed: tuple[int, ...] = ()  # the places in the river that the other player took
    riichi_after: int | None = None  # how long the river was once Riichi stood

    @property
    def in_riichi(self) -> bool:
        return self.riichi_after is not None

    def declaring(self) -> "Seat":
        """Riichi is automatic."""
        return replace(self, riichi_after=len(self.river)) if not self.in_riichi and distance(self.tiles) == 1 else self

    def wins_with(self, tile: int) -> bool:
        return self.in_riichi and distance((*self.tiles, tile)) == 0


@dataclass(frozen=True)
class HandEnding:
    winner: int | None = None
    score: Score | None = None
    tile: int | None = None
    tsumo: bool = False


@dataclass(frozen=True)
class Hand:
    """`turn` is whoever decides next: about `offered`, the other's discard, or else about what to discard."""

    seats: tuple[Seat, Seat]
    wall: Tiles
    turn: int
    drawn: int | None = None
    offered: int | None = None
    ending: HandEnding | None = None

    @classmethod
    def dealt(cls, shuffled: Tiles, dealer: int, wall_size: int = WALL_SIZE) -> "Hand":
        first, second = (Seat(tuple(sorted(shuffled[at : at + HAND_SIZE]))).declaring() for at in (0, HAND_SIZE))
        wall = shuffled[2 * HAND_SIZE : 2 * HAND_SIZE + wall_size]
        return cls((second, first) if dealer else (first, second), wall[1:], dealer, drawn=wall[0])

    @cached_property
    def legal_actions(self) -> tuple[Action, ...]:
        seat = self.seats[self.turn]
        if self.ending:
            return ()
        if self.offered is not None:
            return (*self._claims(seat, self.offered), Call.PASS)
        if self.drawn is None:
            return tuple(dict.fromkeys(seat.tiles))
        if seat.wins_with(self.drawn):
            return Call.TSUMO, Call.PASS
        return (self.drawn,) if seat.in_riichi else tuple(sorted({*seat.tiles, self.drawn}))

    def after(self, action: Action) -> "Hand":
        if action not in self.legal_actions:
            raise ValueError(f"{action} is not legal now")
        tile = self.drawn if self.offered is None else self.offered
        if isinstance(action, int):
            return self._discard(action)
        assert tile is not None
        if action in (Call.TSUMO, Call.RON):
            return self._win(tile, tsumo=action is Call.TSUMO)
        if action in (Call.PON, Call.CHI):
            return self._lay_open(tile, called_set(action, tile))
        return self._discard(tile) if self.offered is None else self._draw()

    def _claims(self, seat: Seat, tile: int) -> list[Call]:
        if seat.wins_with(tile):
            return [Call.RON]
        if seat.in_riichi or not self.wall or tile == GLOBE:
            return []
        held = {
            Call.PON: seat.tiles.count(tile) == 2,
            Call.CHI: all(other == tile or other in seat.tiles for other in route_of(tile)),
        }
        return [call for call, holds in held.items() if holds]

    def _seated(self, mine: Seat, other: Seat) -> tuple[Seat, Seat]:
        return (other, mine) if self.turn else (mine, other)

    def _discard(self, tile: int) -> "Hand":
        seat = self.seats[self.turn]
        other = self.seats[1 - self.turn]
        held = seat.tiles if self.drawn is None else tuple(sorted((*seat.tiles, self.drawn)))
        seat = Seat(without(held, tile), seat.calls, (*seat.river, tile), seat.claimed, seat.riichi_after).declaring()
        offer = Hand(self._seated(seat, other), self.wall, 1 - self.turn, offered=tile)
        return offer if self._claims(other, tile) else offer._draw()

    def _draw(self) -> "Hand":
        if not self.wall:
            return Hand(self.seats, (), self.turn, ending=HandEnding())
        return Hand(self.seats, self.wall[1:], self.turn, drawn=self.wall[0])

    def _lay_open(self, tile: int, tiles: Tiles) -> "Hand":
        seat = self.seats[self.turn]
        other = self.seats[1 - self.turn]
        seat = replace(seat, tiles=without((*seat.tiles, tile), *tiles), calls=(*seat.calls, tiles))
        seat = replace(seat, tiles=tuple(sorted(seat.tiles)))
        other = replace(other, claimed=(*other.claimed, len(other.river) - 1))
        return Hand(self._seated(seat, other), self.wall, self.turn)

    def _win(self, tile: int, tsumo: bool) -> "Hand":
        seat = self.seats[self.turn]
        occasion = Occasion(
            tsumo=tsumo,
            ippatsu=seat.riichi_after == len(seat.river),
            double_riichi=seat.riichi_after in (0, 1) and not seat.calls,
            last_tile=not self.wall,
            first_draw=not seat.river,
        )
        return replace(
            self, ending=HandEnding(self.turn, score((*seat.tiles, tile), seat.calls, occasion), tile, tsumo)
        )


def called_set(call: Action, tile: int) -> Tiles:
    return (tile, tile, tile) if call is Call.PON else route_of(tile)
