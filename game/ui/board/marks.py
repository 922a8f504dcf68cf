"""What is drawn over tiles to point at them: a hint's dotted frames and line, the keys' cursor, and arrows."""

from functools import lru_cache
from itertools import pairwise, product
from math import cos, dist, pi, sin

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.images.atlas import icon
from game.ui.images.shapes import Point, badge, dot, rounded
from game.ui.style import GOLD, HINT, INK, RED, WHITE, Colour

_GLOW_STEPS = 6
_ARC_STEPS = 32


def _bead(surface: Surface, centre: Point, tile_width: int) -> None:
    radius = max(2, round(tile_width * 0.027))
    dot(surface, centre, radius + max(1, round(radius * 0.4)), HINT)
    dot(surface, centre, radius, GOLD)
    if radius > 3:
        dot(surface, (centre[0] - radius / 3, centre[1] - radius / 3), radius // 3, WHITE)


def _pitch(tile_width: int) -> float:
    return max(7.0, tile_width * 0.105)


def draw_dotted_line(surface: Surface, points: list[Point], tile_width: int) -> None:
    for start, end in pairwise(points):
        count = max(1, round(dist(start, end) / (1.3 * _pitch(tile_width))))
        for step in range(count + 1):
            x, y = Vector2(start).lerp(end, step / count)
            _bead(surface, (x, y), tile_width)


def draw_pointing_arc(surface: Surface, tile: Rect, target: Rect) -> None:
    """Draws a red arrow from one tile to another. It bows to its left, clear of the faces and of the arrow back."""
    along = Vector2(target.center) - tile.center
    left = (along.normalize() if along else Vector2(1, 0)).rotate(-90)
    reach = left.elementwise() * Vector2(tile.size) * 0.4 + (0.18 * tile.width * abs(left.y), 0)  # clear of a letter
    start, end = reach + tile.center, reach + target.center
    bend = start.lerp(end, 0.5) + left * (0.45 * tile.width + 0.1 * along.length())
    curve = [
        start.lerp(bend, at / _ARC_STEPS).lerp(bend.lerp(end, at / _ARC_STEPS), at / _ARC_STEPS)
        for at in range(_ARC_STEPS + 1)
    ]
    half = max(1.5, tile.width * 0.035)
    shaft = [point for point in curve if point.distance_to(end) > 6 * half] or curve[:1]
    ahead = (end - shaft[-1]).normalize() if end != shaft[-1] else left
    neck = end - ahead * 7 * half
    sides = [
        (later - point).normalize().rotate(90) * half for point, later in pairwise([*shaft, end]) if later != point
    ]
    barb = ahead.rotate(90) * 3.5 * half
    outline = [
        *(point + side for point, side in zip(shaft, sides, strict=False)),
        *(neck + barb, end, neck - barb),
        *reversed([point - side for point, side in zip(shaft, sides, strict=False)]),
    ]
    for colour, shifts in ((WHITE, product((-1, 1), repeat=2)), (RED, [(0, 0)])):
        for shift in shifts:
            points = [point + Vector2(shift) * half * 0.45 for point in outline]
            pygame.draw.polygon(surface, colour, points)
            pygame.draw.aalines(surface, colour, True, points)


def draw_dotted_frame(surface: Surface, tile: Rect) -> None:
    """Draws a string of gold beads on the tile's rim."""
    image = _dotted_frame(*tile.size)
    surface.blit(image, image.get_rect(center=tile.center))


@lru_cache(maxsize=4)
def _dotted_frame(width: int, height: int) -> Surface:
    glow = max(_GLOW_STEPS, round(width * 0.16))
    corner = width * 0.12
    image = Surface((width + 2 * glow, height + 2 * glow), pygame.SRCALPHA)
    tile = image.get_rect().inflate(-2 * glow, -2 * glow)
    for step in range(1, _GLOW_STEPS + 1):
        reach = glow * step // _GLOW_STEPS
        ring = Surface(image.get_size(), pygame.SRCALPHA)
        rounded(ring, tile.inflate(2 * reach, 2 * reach), (255, 214, 96), round(corner) + reach, reach + width // 24)
        ring.set_alpha(62)
        image.blit(ring, (0, 0))
    inner = tile.inflate(-2 * corner, -2 * corner)
    corners = (inner.bottomright, inner.bottomleft, inner.topleft, inner.topright)
    outline = [
        Vector2(centre) + Vector2(cos(angle := (quarter + part / 4) * pi / 2), sin(angle)) * corner
        for quarter, centre in enumerate(corners)
        for part in range(5)
    ]
    stretches = list(pairwise([*outline, outline[0]]))
    length = sum(start.distance_to(end) for start, end in stretches)
    pitch = length / round(length / _pitch(min(width, height)))
    ahead = 0.01
    for start, end in stretches:
        while ahead < start.distance_to(end):
            x, y = start.move_towards(end, ahead)
            _bead(image, (x, y), width)
            ahead += pitch
        ahead -= start.distance_to(end)
    return image


def draw_cursor(surface: Surface, tile: Rect, has_pointer: bool = True) -> None:
    """Draws a white frame between dark edges, with a pointer over it that stands out of any board."""
    edge = max(4, round(tile.width * 0.07))
    rounded(surface, tile.inflate(3 * edge + 2, 3 * edge + 2), INK, 3 * edge + 1, 2 * edge + 1)
    rounded(surface, tile.inflate(3 * edge - 2, 3 * edge - 2), WHITE, 3 * edge - 1, 2 * edge - 3)
    if has_pointer:
        radius = max(10, round(tile.width * 0.2))
        draw_arrow(surface, (tile.centerx, max(radius, tile.top - radius)), "down", radius, INK)


def draw_arrow(surface: Surface, centre: Point, icon_name: str, radius: int, colour: Colour) -> None:
    badge(surface, centre, radius, icon(icon_name, round(radius * 1.6), WHITE), colour, WHITE, max(2, radius // 6))


def draw_edge_mark(surface: Surface, view: Rect, target: Rect, radius: int, colour: Colour) -> None:
    """Draws an arrow at the edge of the view, pointing to a tile that lies beyond it."""
    at = Rect(target.center, (0, 0)).clamp(view.inflate(-3 * radius, -3 * radius))
    dx, dy = target.centerx - at.x, target.centery - at.y
    way = ("forward" if dx > 0 else "back") if abs(dx) > abs(dy) else ("down" if dy > 0 else "up")
    draw_arrow(surface, at.topleft, way, radius, colour)
