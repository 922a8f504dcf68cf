"""Where everything lies on the World Mahjong table."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from pygame import Rect

from game.rules.world.hand import Hand, Seat
from game.scenes.frames import centred_area, is_short
from game.scenes.scene import Stage
from game.scenes.world.cards import GROUP_GAP, ink_of
from game.ui.glides import Spot
from game.ui.style import Look
from game.ui.tile_art import ASPECT, DEPTH, Tone, art_for

_HAND_WIDTHS = 9 + 2 * GROUP_GAP + GROUP_GAP + DEPTH  # nine tiles, a gap for the drawn one and for two open sets
_RIVER_SIZES = (14, 22, 36)  # tiles that a river makes room for; it shrinks them as it fills


@dataclass(frozen=True)
class Arrangement:
    upright: bool
    coached: bool
    plates: Rect
    tools: Rect
    hands: tuple[Rect, Rect]  # by seat
    rivers: tuple[Rect, Rect]
    prompt: Rect
    tags: int  # the height of the labels above the player's tiles


def arrange(host: Stage, guided: bool) -> Arrangement:
    coached = host.settings.coach and not guided
    look, area, short = host.look, centred_area(host, 1360), is_short(host)
    gap, upright = look.px(4 if short else 12), area.height > area.width
    area = area.inflate(look.gap, look.gap)
    tile = min(area.width / _HAND_WIDTHS, area.height * 0.125, look.px(104))
    hand = Rect(area.x, 0, area.width, round(tile * (ASPECT + DEPTH)))
    hand.bottom = area.bottom
    tags = look.px((26 if short else 40) if coached else (18 if short else 26))
    prompt_height = look.px((48 if short else 64) + (44 if upright else 8) * (guided or coached or upright))
    prompt = Rect(0, hand.top - tags - gap - prompt_height, min(area.width, look.px(980)), prompt_height)
    prompt.centerx = area.centerx
    room = Rect(area.topleft, (area.width, prompt.top - gap - area.y))
    if upright:
        tools = Rect(room.topleft, (room.width, look.px(56) + 1))
        plates = Rect(room.x, tools.bottom + gap, room.width, look.px(58 if short else 96))
        room = Rect(room.x, plates.bottom + gap, room.width, room.bottom - plates.bottom - gap)
    else:
        plates = Rect(room.topleft, (look.px(104 if short else 176), room.height))
        tools = Rect(0, room.y, look.px(68 if short else 96), room.height)
        tools.right = room.right
        room = Rect(plates.right + gap, room.y, tools.left - plates.right - 2 * gap, room.height)
    backs = min(room.width / _HAND_WIDTHS, room.height * 0.15, 0.72 * tile)
    other = Rect(room.topleft, (room.width, round(backs * (ASPECT + DEPTH))))
    river = (room.bottom - other.bottom - 2 * gap) // 2
    rivers = Rect(room.x, room.bottom - river, room.width, river), Rect(room.x, other.bottom + gap, room.width, river)
    return Arrangement(upright, coached, plates, tools, (hand, other), rivers, prompt, tags)


def spots_of(hand: Hand, table: Arrangement, look: Look) -> dict[Hashable, Spot]:
    """Every tile in sight. One in the player's hand has the key ("held", tile, which copy)."""
    spots: dict[Hashable, Spot] = {}
    widest = 0.85 * table.hands[0].height / (ASPECT + DEPTH)
    longest = max(len(seat.river) - len(seat.claimed) for seat in hand.seats)
    for number, seat in enumerate(hand.seats):
        places = [place for place in range(len(seat.river)) if place not in seat.claimed]
        rects = _river_rects(
            table.rivers[number], next((size for size in _RIVER_SIZES if size >= longest), longest), widest, look
        )
        for place, rect in zip(places, rects, strict=False):
            offered = hand.offered is not None and hand.turn == 0 and number == 1 and place == len(seat.river) - 1
            spots["river", number, place] = Spot(
                rect, ink_of(seat.river[place], look), Tone.SELECTED if offered else Tone.PLAIN
            )
    for number, seat in enumerate(hand.seats):
        drawn = hand.drawn if hand.turn == number else None
        spots |= _hand_spots(number, seat, drawn, number == 0 or hand.ending is not None, table.hands[number], look)
    return spots


def _river_rects(area: Rect, capacity: int, widest: float, look: Look) -> list[Rect]:
    area = area.inflate(-look.gap, -look.gap)

    def width_in(rows: int) -> float:
        return min(area.width / (-(-capacity // rows) + DEPTH), area.height / (rows * ASPECT + DEPTH), widest)

    art = art_for(look, int(max(map(width_in, range(1, 5)))))
    columns = max(1, (area.width - art.depth) // art.width)
    rows = -(-capacity // columns)
    left, top = (
        area.centerx - (columns * art.width + art.depth) // 2,
        area.centery - (rows * art.height + art.depth) // 2,
    )
    return [
        Rect(left + at % columns * art.width, top + at // columns * art.height, art.width, art.height)
        for at in range(capacity)
    ]


def _hand_spots(
    number: int, seat: Seat, drawn: int | None, shown: bool, area: Rect, look: Look
) -> dict[Hashable, Spot]:
    art = art_for(look, int(area.height / (ASPECT + DEPTH)))
    left = area.centerx - art.width * (9 + GROUP_GAP * (1 + len(seat.calls)) + DEPTH) / 2

    def rect(at: float) -> Rect:
        return Rect(round(left + at * art.width), area.y, art.width, art.height)

    spots: dict[Hashable, Spot] = {}
    copies: Counter[int] = Counter()
    held: Sequence[int] = (*seat.tiles, *([] if drawn is None else [drawn]))
    for at, tile in enumerate(held):
        place = rect(at + GROUP_GAP * (at == len(seat.tiles)))
        if shown:
            spots["held" if number == 0 else "shown", tile, copies[tile]] = Spot(place, ink_of(tile, look))
            copies[tile] += 1
        else:
            spots["hidden", at] = Spot(place, None, Tone.FACE_DOWN)
    for index, tiles in reversed(list(enumerate(seat.calls))):
        start = 9 - 3 * (index + 1) + GROUP_GAP * (1 + len(seat.calls) - index)
        spots |= {
            ("open", number, index, at): Spot(rect(start + at), ink_of(tile, look), Tone.DIM)
            for at, tile in enumerate(tiles)
        }
    return spots
