"""The parts of the World Mahjong table that are written rather than laid: scores, the wall, and the winning tiles."""

from functools import partial

import pygame
from pygame import Rect, Surface

from game.rules.world.hands import helpful_tiles
from game.rules.world.match import Match
from game.rules.world.view import View
from game.scenes.world.cards import ink_of
from game.scenes.world.match_text import round_name
from game.ui.boxes import Panel, Placed
from game.ui.language import _, number_text
from game.ui.paint import rounded
from game.ui.style import GOLD, INK, IVORY, RED, WHITE, Colour, Look, Type
from game.ui.text import Block, Face, fitted, rendered
from game.ui.tile_art import ASPECT, DEPTH, Tone, art_for
from game.ui.widgets import Canvas, Label, Picture, Widget


class Tag(Widget):
    """A word on a small coloured plate."""

    def __init__(self, text: str, colour: Colour, ink: Colour) -> None:
        self.text, self.colour, self.ink = text, colour, ink

    def blocks(self, look: Look) -> list[Block]:
        return [
            fitted(self.text, Face.of(look, Type.LABEL), self.rect.width - look.px(4), self.rect.height, look.scale)
        ]

    def draw(self, canvas: Canvas) -> None:
        rounded(canvas.surface, self.rect, self.colour, canvas.look.px(6))
        self.blocks(canvas.look)[0].draw(canvas.surface, self.rect, self.ink, 0.5)


def _rows(rect: Rect, look: Look) -> tuple[Rect, Rect, Rect]:
    inner = rect.inflate(-look.gap, -min(2 * look.gap, rect.height // 10))
    edge = round(inner.height * 0.29)
    top, bottom = Rect(inner.topleft, (inner.width, edge)), Rect(inner.x, inner.bottom - edge, inner.width, edge)
    return top, Rect(inner.x, top.bottom, inner.width, bottom.top - top.bottom), bottom


def seat_plate(match: Match, seat: int, name: str, rect: Rect, look: Look) -> Widget:
    top, middle, bottom = _rows(rect, look)
    tags = [Tag(_("Dealer"), GOLD, INK)] * (match.dealer == seat) + [Tag(_("Riichi"), RED, WHITE)] * match.hand.seats[
        seat
    ].in_riichi
    width = (bottom.width - 2) // 2 if len(tags) == 2 else bottom.width * 2 // 3
    left = bottom.centerx - (width + 2) * len(tags) // 2
    places = [Rect(left + at * (width + 2), bottom.y, width, bottom.height) for at in range(len(tags))]
    score = match.scores[seat] - match.payment * (1 - 2 * seat)  # the payment is shown moving, after the hand
    return Placed(
        (Panel(Widget()), rect),
        (Label(name, Type.BODY, None, 0.5), top),
        (Label(number_text(score), Type.TITLE, IVORY, 0.5), middle),
        *zip(tags, places, strict=True),
    )


def wall_plate(match: Match, rect: Rect, look: Look) -> tuple[Widget, Rect]:
    """Also where drawn tiles come from."""
    top, middle, bottom = _rows(rect, look)
    name = round_name(match) + (" · " + _("Renchan {count}").format(count=match.renchan) if match.renchan else "")
    width = int(middle.height / (ASPECT + 2 * DEPTH))
    plate = Placed(
        (Panel(Widget()), rect),
        (Label(name, Type.STRONG, GOLD, 0.5), top),
        (Picture(partial(_wall, len(match.hand.wall)), 0), middle),
        (Label(_("Wall: {count}").format(count=len(match.hand.wall)), Type.BODY, IVORY, 0.5), bottom),
    )
    return plate, Rect(middle.centerx, middle.y, width, round(width * ASPECT))


def _wall(count: int, look: Look, width: int, height: int) -> Surface:
    """A back for each ten tiles."""
    art = art_for(look, int(min(height / (ASPECT + 2 * DEPTH), width / 6.2)))
    backs = -(-count // 10)
    image = Surface((backs * art.width + art.depth, art.height + art.depth), pygame.SRCALPHA)
    image.fblits([(art.tile(None, Tone.FACE_DOWN), (at * art.width, 0)) for at in range(backs)])
    return image


def winning_tiles(view: View) -> Picture:
    """Each with how many copies are unseen."""
    waits = [(tile, view.unseen[tile]) for tile in helpful_tiles(view.mine.tiles)]

    def paint(look: Look, width: int, height: int) -> Surface:
        pitch = min(width // len(waits), round(height * 1.3))
        art = art_for(look, int(min(height / (ASPECT + DEPTH), pitch / 1.9)))
        image = Surface((pitch * len(waits), art.height + art.depth), pygame.SRCALPHA)
        for at, (tile, unseen) in enumerate(waits):
            image.blit(art.tile(ink_of(tile, look), Tone.PLAIN if unseen else Tone.DIM), (at * pitch, 0))
            count = rendered(f"×{unseen}", Face(round(art.width * 0.5), "bold", look.language), IVORY)
            image.blit(count, count.get_rect(midleft=(at * pitch + art.width + art.depth + 1, art.height // 2)))
        return image

    return Picture(paint, 0)
