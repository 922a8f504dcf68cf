"""Tiles that glide to wherever the state says they now are."""

from collections.abc import Hashable
from typing import NamedTuple

from pygame import Rect, Surface, Vector2, transform

from game.ui.board.tile_art import Ink, Tone, art_for
from game.ui.style import SLOW, Look, eased

_TRACE = 70  # of 255


class Spot(NamedTuple):
    rect: Rect
    ink: Ink | None
    tone: Tone = Tone.PLAIN
    is_trace: bool = False  # it is drawn faint, where a called discard lay

    @property
    def is_sideways(self) -> bool:
        return self.rect.width > self.rect.height


class Glides:
    def __init__(self) -> None:
        self.spots: dict[Hashable, Spot] = {}
        self._starts: dict[Hashable, tuple[Rect, float]] = {}

    def move_to(self, spots: dict[Hashable, Spot], source: Rect | None, time: float) -> None:
        """A new tile comes from where a like or face-down one has just vanished, or else from `source`.

        With no source, everything is in its place at once.
        """
        vanished = [spot for key, spot in self.spots.items() if key not in spots]
        starts = {}
        follows_a_discard = len(vanished) == 1
        for key, spot in spots.items() if source else ():
            if key in self.spots:
                moved = self.spots[key].rect != spot.rect
                if moved or key in self._starts:
                    starts[key] = (self._rect(key, time), time) if moved else self._starts[key]
                continue
            like = [old for old in vanished if old.ink == spot.ink] or [old for old in vanished if old.ink is None]
            if like:
                vanished.remove(like[-1])
            assert source
            # A draw waits for the discard before it.
            starts[key] = (like[-1].rect, time) if like else (source, time + SLOW if follows_a_discard else time)
        self.spots = spots
        self._starts = starts

    def is_moving(self, time: float) -> bool:
        return any(time < began + SLOW for _, began in self._starts.values())

    def draw(self, surface: Surface, look: Look, time: float, flying: bool) -> None:
        """Draws either the tiles at rest, or those in the air, which pass over everything else."""
        placed = [(self._rect(key, time), spot) for key, spot in self.spots.items() if self._has_started(key, time)]
        placed = [(rect, spot) for rect, spot in placed if (rect != spot.rect) == flying]
        for rect, spot in [] if flying else placed:
            art = art_for(look, min(spot.rect.size))
            if not spot.is_trace:
                shadow = art.sideways_shadow if spot.is_sideways else art.shadow
                surface.blit(shadow, rect.move(-art.shadow_reach, -art.shadow_reach))
        for rect, spot in placed:
            art = art_for(look, min(spot.rect.size))
            image = art.sideways(spot.ink, spot.tone) if spot.is_sideways else art.tile(spot.ink, spot.tone)
            if spot.is_trace:
                image = image.copy()
                image.set_alpha(_TRACE)
            scale = min(rect.size) / min(spot.rect.size)
            surface.blit(transform.smoothscale_by(image, scale) if flying else image, rect)

    def _has_started(self, key: Hashable, time: float) -> bool:
        return key not in self._starts or time >= self._starts[key][1]

    def _rect(self, key: Hashable, time: float) -> Rect:
        end = self.spots[key].rect
        start, began = self._starts.get(key, (end, 0.0))
        share = eased((time - began) / SLOW)
        if start == end or share == 1:
            return end
        return Rect(Vector2(start.topleft).lerp(end.topleft, share), Vector2(start.size).lerp(end.size, share))
