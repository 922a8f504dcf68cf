"""Which tile the player is pointing at, holding or has lifted, and the tones that follow from it."""

from game.play.world.match import MatchPlay
from game.play.world.seats import PLAYER
from game.rules.world.hand import Call, called_set
from game.rules.world.tiles import without
from game.scenes.world.table.tile_positions import PlacedTile
from game.ui.board.tile_art import Tone


class Pointing:
    def __init__(self, play: MatchPlay) -> None:
        self.cursor: int | None = None  # a place in the hand, as `lifted` is
        self.lifted: int | None = None
        self.hovered: PlacedTile | None = None
        self._play = play

    @property
    def hand(self) -> tuple[int, ...]:
        """Returns the player's tiles in the order in which they lie."""
        hand = self._play.match.hand
        tiles = hand.seats[PLAYER].tiles
        return (*tiles, hand.drawn) if hand.turn == PLAYER and hand.drawn is not None else tiles

    @property
    def place(self) -> int | None:
        """Returns the index in the hand of the lifted tile, or else of the cursor."""
        place = self.cursor if self.lifted is None else self.lifted
        return None if place is None else min(place, len(self.hand) - 1)

    @property
    def tile(self) -> int | None:
        if self.hovered:
            return self.hovered.tile
        return None if self.place is None else self.hand[self.place]

    @property
    def held_tile(self) -> int | None:
        return None if self.hovered and not self.hovered.is_held_by(PLAYER) else self.tile

    def step(self, by: int) -> None:
        self.cursor = len(self.hand) - 1 if self.place is None else (self.place + by) % len(self.hand)
        self.lifted = self.hovered = None

    def tone_of(self, placed: PlacedTile) -> Tone:
        play = self._play
        hand = self._play.match.hand
        is_held = placed.is_held_by(PLAYER)
        if hand.offered is not None and hand.turn == PLAYER:
            if placed.key == ("river", 1, len(hand.seats[1].river) - 1):
                return Tone.SELECTED
            calls = (call for call in play.choices if call in (Call.PON, Call.CHI))
            used = [without(called_set(call, hand.offered), hand.offered) for call in calls]
            if is_held and any(
                placed.tile is not None and tiles.count(placed.tile) > int(placed.key[3]) for tiles in used
            ):
                return Tone.PARTNER
        if placed.tile != self.tile or placed.part == "trace":
            return Tone.PLAIN
        return Tone.HOVER if is_held and self.held_tile is not None else Tone.KIN
