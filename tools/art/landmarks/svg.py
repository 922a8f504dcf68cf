"""SVG elements as strings, and the little geometry that the pictures share."""

import zlib
from collections.abc import Iterable, Sequence
from itertools import pairwise

Point = tuple[float, float]


def document(size: int, *shapes: str) -> str:
    frame = f'width="{size}" height="{size}" viewBox="0 0 {size} {size}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>{"".join(shapes)}</svg>'


def path(outline: str, fill: str, opacity: float = 1) -> str:
    return f'<path d="{outline}" fill="{fill}" fill-opacity="{opacity}"/>'


def stroke(outline: str, colour: str, width: float, opacity: float = 1, cap: str = "round") -> str:
    pen = f'stroke="{colour}" stroke-width="{width}" stroke-linecap="{cap}" stroke-linejoin="round"'
    return f'<path d="{outline}" fill="none" {pen} stroke-opacity="{opacity}"/>'


def rect(x: float, y: float, width: float, height: float, fill: str, opacity: float = 1, radius: float = 0) -> str:
    box = f'x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}"'
    return f'<rect {box} fill="{fill}" fill-opacity="{opacity}"/>'


def ellipse(x: float, y: float, x_radius: float, y_radius: float, fill: str, opacity: float = 1) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{x_radius}" ry="{y_radius}" fill="{fill}" fill-opacity="{opacity}"/>'


def circle(x: float, y: float, radius: float, fill: str, opacity: float = 1) -> str:
    return ellipse(x, y, radius, radius, fill, opacity)


def placed(x: float, y: float, *shapes: str, scale: float = 1, turn: float = 0) -> str:
    """Shapes drawn about their own origin, moved to (x, y) and turned clockwise by `turn` degrees."""
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">{"".join(shapes)}</g>'


def flipped(*shapes: str) -> str:
    return f'<g transform="scale(-1 1)">{"".join(shapes)}</g>'


def mirrored(*shapes: str) -> str:
    """The shapes and their reflection in x = 0."""
    return "".join(shapes) + flipped(*shapes)


def clipped(outline: str, *shapes: str) -> str:
    name = _id_for(outline)
    return f'<clipPath id="{name}"><path d="{outline}"/></clipPath><g clip-path="url(#{name})">{"".join(shapes)}</g>'


def solid(outline: str, fill: str, *details: str) -> str:
    """A filled shape whose shading and details cannot spill over its edge."""
    return clipped(outline, path(outline, fill), *details)


def faded(outline: str, *colours: str) -> str:
    """A shape filled from top to bottom with evenly spaced colours."""
    name = _id_for("".join(colours))
    stops = "".join(
        f'<stop offset="{index / (len(colours) - 1)}" stop-color="{colour}"/>' for index, colour in enumerate(colours)
    )
    return f'<linearGradient id="{name}" x2="0" y2="1">{stops}</linearGradient>' + path(outline, f"url(#{name})")


def through(points: Iterable[Point]) -> str:
    """The outline that joins the points with straight lines."""
    return "M" + " L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def round_arch(x: float, top: float, width: float, height: float) -> str:
    half = width / 2
    return f"M{x - half} {top + height} V{top + half} a{half} {half} 0 0 1 {width} 0 V{top + height}Z"


def pointed_arch(x: float, top: float, width: float, height: float) -> str:
    half = width / 2
    spring = top + width * 0.7
    shoulder = top + width * 0.25
    return (
        f"M{x - half} {top + height} V{spring} Q{x - half} {shoulder} {x} {top} "
        f"Q{x + half} {shoulder} {x + half} {spring} V{top + height}Z"
    )


def between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def on_curve(controls: Sequence[Point], share: float) -> Point:
    """The point `share` of the way along a Bézier curve of any degree."""
    while len(controls) > 1:
        controls = [(between(x0, x1, share), between(y0, y1, share)) for (x0, y0), (x1, y1) in pairwise(controls)]
    return controls[0]


def _id_for(content: str) -> str:
    # Named by content, so that a shape used twice needs no counter to keep its ids apart.
    return f"id{zlib.crc32(content.encode()):x}"
