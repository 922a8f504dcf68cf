"""Small builders for SVG markup."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

BrushPoint = tuple[float, float, float]


def document(width: int, height: int, content: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'stroke-linecap="round" stroke-linejoin="round" color-interpolation-filters="sRGB">{content}</svg>'
    )


def shape(outline: str, fill: str, edge: str = "none", edge_width: float = 0) -> str:
    return f'<path d="{outline}" fill="{fill}" stroke="{edge}" stroke-width="{edge_width}"/>'


def line(outline: str, colour: str, width: float) -> str:
    return shape(outline, "none", colour, width)


def disc(x: float, y: float, radius: float, fill: str, edge: str = "none", edge_width: float = 0) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{edge}" stroke-width="{edge_width}"/>'


def ring(radius: float, colour: str, width: float) -> str:
    return disc(0, 0, radius, "none", colour, width)


def rounded_box(x: float, y: float, width: float, height: float, radius: float) -> str:
    """The outline of a rectangle with round corners."""
    arc = f"A{radius} {radius} 0 0 1"
    right = x + width
    bottom = y + height
    return (
        f"M{x + radius} {y}H{right - radius}{arc} {right} {y + radius}V{bottom - radius}{arc} {right - radius} {bottom}"
        f"H{x + radius}{arc} {x} {bottom - radius}V{y + radius}{arc} {x + radius} {y}Z"
    )


def place(content: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, mirror: bool = False) -> str:
    """Move a drawing's origin to (x, y), turned clockwise by `turn` degrees."""
    across = -scale if mirror else scale
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({across} {scale})">{content}</g>'


def around(content: str, count: int, start: float = 0) -> str:
    """Repeat a drawing evenly around the origin."""
    return "".join(place(content, turn=start + 360 * index / count) for index in range(count))


def both_sides(content: str) -> str:
    return content + place(content, mirror=True)


def faded(content: str, opacity: float) -> str:
    return f'<g opacity="{opacity}">{content}</g>'


def clipped(name: str, outline: str, content: str) -> str:
    return f'<clipPath id="{name}"><path d="{outline}"/></clipPath><g clip-path="url(#{name})">{content}</g>'


def blurred(content: str, radius: int) -> str:
    return (
        f'<filter id="blur{radius}" x="-.3" y="-.3" width="1.6" height="1.6"><feGaussianBlur stdDeviation="{radius}"/>'
        f'</filter><g filter="url(#blur{radius})">{content}</g>'
    )


def gradient(name: str, start: tuple[float, float], end: tuple[float, float], *colours: str) -> str:
    """Define an even linear gradient, to be painted with `url(#name)`."""
    last = len(colours) - 1
    stops = "".join(f'<stop offset="{index / last}" stop-color="{colour}"/>' for index, colour in enumerate(colours))
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" '
        f'x1="{start[0]}" y1="{start[1]}" x2="{end[0]}" y2="{end[1]}">{stops}</linearGradient>'
    )


def petal(length: float, width: float) -> str:
    """The outline of a pointed leaf that grows up from the origin."""
    half = width * 0.68
    return (
        f"M0 0C{half} {-length * 0.15} {half} {-length * 0.55} 0 {-length}"
        f"C{-half} {-length * 0.55} {-half} {-length * 0.15} 0 0Z"
    )


def brush(strokes: str, colour: str, weight: float = 1) -> str:
    """Paint strokes that swell and taper. Each is a run of `x,y,width` points; semicolons part the strokes."""
    outlines = []
    for stroke in strokes.split(";"):
        points = [point.split(",") for point in stroke.split()]
        outlines.append(_swept([(float(x), float(y), float(width) * weight) for x, y, width in points]))
    return shape("".join(outlines), colour)


def _swept(points: Sequence[BrushPoint]) -> str:
    """The outline that a round brush leaves along a Catmull-Rom spline through the points."""
    knots = np.array([points[0], *points, points[-1]])
    t = np.linspace(0, 1, 14, endpoint=False)[:, None]
    spans = [
        b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
        for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:], strict=False)
    ]
    samples = np.vstack([*spans, knots[-1:]])
    # One outline along the whole stroke would cross itself in tight turns and leave notches.
    return "".join(_dab(start, end) for start, end in pairwise(samples.tolist()))


def _dab(start: Sequence[float], end: Sequence[float]) -> str:
    """The outline of a short straight touch of the brush, round at both ends."""
    heading = math.atan2(end[1] - start[1], end[0] - start[0])

    def edge(point: Sequence[float], side: int) -> str:
        x, y, width = point
        return f"{x + side * math.sin(heading) * width / 2:.2f} {y - side * math.cos(heading) * width / 2:.2f}"

    cap = "A.1 .1 0 0 1"  # SVG grows a radius that is too small, which gives an exact half circle.
    return f"M{edge(start, 1)}L{edge(end, 1)}{cap} {edge(end, -1)}L{edge(start, -1)}{cap} {edge(start, 1)}Z"
