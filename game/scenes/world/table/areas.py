"""The parts of the World Mahjong table, and where each lies."""

from dataclasses import dataclass, replace

from pygame import Rect

from game.scenes.parts.frames import centred_area, is_short
from game.scenes.scene import Stage
from game.ui.board.tile_art import ASPECT, DEPTH
from game.ui.language import _
from game.ui.style import Look, Type
from game.ui.text import Face, wrapped

ROW_WIDTHS = 10.9  # of a hand in one row: nine tiles and their gaps
SHORT_ROW = 5  # tiles, in a hand of two rows
SHORT_ROW_WIDTHS = 6.3
_TALL = ASPECT + DEPTH
_RAIL_HEIGHT = 240  # logical pixels, below which the tools take two columns
_LEAST_TILE = 56  # logical pixels, below which an upright hand takes two rows


@dataclass(frozen=True)
class TableAreas:
    upright: bool
    tools: Rect
    plates: tuple[Rect, Rect]  # by seat, as are the next two
    hands: tuple[Rect, Rect]
    rivers: tuple[Rect, Rect]
    mat: Rect
    centre: Rect
    prompt: Rect
    tile: int  # the width of one of the player's
    rows: int
    tags: int  # the height of the labels above the player's tiles


def arrange(host: Stage, wordy: bool) -> TableAreas:
    """A `wordy` table has room for a lesson or the coach."""
    look = host.look
    area = centred_area(host, 1400)
    short = is_short(host)
    upright = area.height > area.width
    gap = look.px(4 if short else 8)
    area = area.inflate(look.gap, look.gap)
    is_roomy = area.height >= look.px(700)
    tile = min(area.width / ROW_WIDTHS, area.height * 0.125, look.px(104))
    rows = 1
    if upright and area.height >= look.px(620) and tile < look.px(_LEAST_TILE):
        tile = min(area.width / SHORT_ROW_WIDTHS, max(area.height * 0.074, look.px(48)))
        rows = 2
    line = Face.of(look, Type.LABEL).line_height
    tags = look.px(16) if short else line + look.px(2)
    hand = Rect(area.x, 0, area.width, rows * (round(tile * _TALL) + tags + gap // 2)).move_to(bottom=area.bottom)
    lines = (48 if short else 64) + (44 if upright and look.is_tablet else 0)  # on a phone the rivers need the room
    if wordy:
        lines += 4 if short else 24 if look.is_tablet else 12
    prompt = Rect(0, 0, min(area.width, look.px(1040)), look.px(lines))
    prompt.midbottom = (area.centerx, hand.top - gap // 2)
    room = Rect(area.topleft, (area.width, prompt.top - gap - area.y))
    if upright:
        tools = Rect(room.topleft, (room.width, _height_of_tools(look, room.width)))
        plate = look.px(96 if look.is_tablet else 72 if is_roomy else 60)
        other = Rect(room.x, tools.bottom + gap, (room.width - gap) // 2, plate)
        mine = other.move_to(right=room.right)
        mat = Rect(room.x, other.bottom + gap, room.width, room.bottom - other.bottom - gap)
    else:
        side = look.px(128 if short else 200)
        free = room.height - gap
        other = Rect(room.topleft, (side, min(look.px(250), free * 3 // 5)))
        mine = Rect(room.topleft, (side, min(look.px(112), free - other.height))).move_to(bottom=room.bottom)
        is_one_rail = room.height >= look.px(_RAIL_HEIGHT)
        rail = look.px(84 if short else 112) if is_one_rail else look.px(138)
        tools = Rect(0, room.y, rail, room.height).move_to(right=room.right)
        mat = Rect(other.right + gap, room.y, tools.left - other.right - 2 * gap, room.height)
    tools, mine, other, mat = (look.mirrored(rect, area) for rect in (tools, mine, other, mat))
    inner = mat.inflate(-2 * gap, -2 * gap)
    backs = min(inner.width / ROW_WIDTHS, inner.height * 0.115, 0.62 * tile)
    top = Rect(inner.topleft, (inner.width, round(backs * _TALL)))
    centre = Rect(0, 0, min(inner.width, look.px(460)), look.px(24 if short else 36))
    centre.center = (inner.centerx, (top.bottom + gap + inner.bottom) // 2)
    river = Rect(inner.x, centre.bottom + gap, inner.width, inner.bottom - centre.bottom - gap)
    rivers = river, river.move_to(bottom=centre.top - gap)
    return TableAreas(upright, tools, (mine, other), (hand, top), rivers, mat, centre, prompt, int(tile), rows, tags)


def _height_of_tools(look: Look, width: int) -> int:
    """Returns room for the longest name among the tools: all of it at the usual size, and two lines of it if larger."""
    chosen, usual = (
        wrapped(_("Unseen tiles"), Face.of(it, Type.SMALL), width // 5 - look.px(10)).height
        for it in (look, replace(look, larger_text=False))
    )
    return look.px(33) + max(look.px(24), usual, min(chosen, 2 * Face.of(look, Type.LABEL).line_height))
