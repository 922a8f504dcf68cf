"""The tiles that would win a hand of World Mahjong, as the prompt shows them."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Rect, Surface

from game.rules.world.scoring import POINT
from game.rules.world.tiles import COPIES
from game.rules.world.waits import Wait
from game.scenes.world.cards import ink_of
from game.scenes.world.table.words import waits_text
from game.ui.board.tile_art import ASPECT, DEPTH, Tone, art_for
from game.ui.language import number_text
from game.ui.style import GOLD, Look, Type
from game.ui.text import Face
from game.ui.widgets.basic import Label, Picture, Widget

_NARROWEST_TILE = 26  # that has its figures beside it
_STACKED_TILE = 36  # the height of one that has them under it
_GAP = 3


class WinningTiles(Widget):
    """Shows each tile with how many copies are unseen and what it scores: beside it, or under it if room is short."""

    def __init__(self, waits: Sequence[Wait], height: float) -> None:
        self._waits = waits
        self._height = height
        self._tiles = [Picture(partial(_tile_image, wait), height) for wait in waits]
        self._counts = [Label(f"{wait.unseen}/{COPIES[wait.tile]}", Type.LABEL) for wait in waits]
        self._scores = [Label("+" + number_text(wait.points * POINT), Type.LABEL, GOLD) for wait in waits]

    def words(self) -> str:
        return waits_text(self._waits)

    def measure(self, look: Look, width: int) -> int:
        line = Face.of(look, Type.LABEL).line_height
        if self._fits_beside(look, width):
            return max(look.px(self._height), 2 * line)
        return look.px(_STACKED_TILE) + line * len(self._stacked_rows(look, width))

    def place(self, look: Look, rect: Rect) -> None:
        self.rect = rect
        placings = list(self._beside(look, rect) if self._fits_beside(look, rect.width) else self._stacked(look, rect))
        self.children = [widget for widget, _place in placings]
        for widget, place in placings:
            widget.place(look, look.mirrored(place, rect))

    def _figure_widths(self, look: Look) -> list[int]:
        pairs = zip(self._counts, self._scores, strict=True)
        return [max(count.natural_width(look), score.natural_width(look)) for count, score in pairs]

    def _room_per_tile(self, look: Look, width: int) -> int:
        return (width - sum(self._figure_widths(look))) // len(self._waits) - 2 * look.px(_GAP)

    def _fits_beside(self, look: Look, width: int) -> bool:
        return self._room_per_tile(look, width) >= look.px(_NARROWEST_TILE)

    def _beside(self, look: Look, rect: Rect) -> Iterator[tuple[Widget, Rect]]:
        line, room = Face.of(look, Type.LABEL).line_height, self._room_per_tile(look, rect.width)
        width = min(room, look.px(self._height * (1 + DEPTH) / (ASPECT + DEPTH)))
        space = min(room - width, look.px(4 * _GAP))
        x = rect.x + (room - width - space) * len(self._waits) // 2
        for at, figures in enumerate(self._figure_widths(look)):
            upper = Rect(x + width + look.px(_GAP), rect.centery - line, figures, line)
            yield self._tiles[at], Rect(x, rect.y, width, rect.height)
            yield self._counts[at], upper
            yield self._scores[at], upper.move(0, line)
            x = upper.right + look.px(_GAP) + space

    def _stacked_rows(self, look: Look, width: int) -> list[list[Label]]:
        """Leaves out the scores where they would run into each other. A screen reader still has them."""
        has_room = max(self._figure_widths(look)) + look.px(_GAP) <= width // len(self._waits)
        return [self._counts, self._scores] if has_room else [self._counts]

    def _stacked(self, look: Look, rect: Rect) -> Iterator[tuple[Widget, Rect]]:
        line, pitch = Face.of(look, Type.LABEL).line_height, rect.width // len(self._waits)
        widest = pitch - look.px(_GAP)
        rows = self._stacked_rows(look, rect.width)
        for at, tile in enumerate(self._tiles):
            picture = Rect(rect.x + at * pitch, rect.y, pitch, look.px(_STACKED_TILE))
            yield tile, picture
            for row, labels in enumerate(rows):
                place = Rect(0, picture.bottom + row * line, min(widest, labels[at].natural_width(look)), line)
                yield labels[at], place.move_to(centerx=picture.centerx)


def _tile_image(wait: Wait, look: Look, width: int, height: int) -> Surface:
    art = art_for(look, int(min(height / (ASPECT + DEPTH), width / (1 + DEPTH))))
    return art.tile(ink_of(wait.tile, look), Tone.PLAIN if wait.unseen else Tone.DIM)
