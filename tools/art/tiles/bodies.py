"""Blank tiles, face-down tiles and their shadow. The thickness runs to the right and down."""

import math
from typing import NamedTuple

from tools.art.sparrows import stamp
from tools.art.tiles.style import CENTRE_X, CENTRE_Y, HEIGHT, WIDTH
from tools.art.tiles.svg import blurred, clipped, disc, document, faded, gradient, line, place, ring, rounded_box, shape

DEPTH = 36
IVORY_DEPTH = 17
RADIUS = 30
SHADOW_MARGIN = 60
CREST_RADIUS = 108
TOP = rounded_box(0, 0, WIDTH, HEIGHT, RADIUS)


class Material(NamedTuple):
    light: str
    dark: str
    right: str
    bottom: str
    edge: str


IVORY = Material("#fffdf4", "#f5ecd5", "#e6d8b6", "#c6b38b", "#8a7852")
WHITE = Material("#ffffff", "#ffffff", "#d9d9d9", "#b0b0b0", "#000000")
BACKS = {
    "jade": Material("#3cb084", "#1f8a63", "#2ea679", "#187452", "#0b432f"),
    "amber": Material("#f0ad3a", "#d4861a", "#e59c28", "#b16d12", "#6b3f08"),
    "indigo": Material("#5470c8", "#364da0", "#4863bd", "#2c3f88", "#172252"),
    "crimson": Material("#cd404a", "#a32433", "#c03341", "#891c2a", "#500d17"),
}
CHARCOAL = Material("#30343c", "#30343c", "#555b68", "#383c46", "#000000")
PORCELAIN = Material("#ffffff", "#ffffff", "#dde3ec", "#bcc6d6", "#4d5b75")
LAGOON = Material("#1497ad", "#1497ad", "#22abc2", "#0f7c90", "#0a4f5e")
# The sides and rim are far lighter than the top, because shadows do not show on a near-black table.
SLATE = Material("#2b3242", "#1e2431", "#c3cde0", "#9ba8c2", "#8492ae")
MIDNIGHT = Material("#35508f", "#263a6c", "#6f9bee", "#4f79cc", "#93b2ee")


def sprites() -> dict[str, str]:
    drawings: dict[str, str] = {}
    for name, back in BACKS.items():
        drawings[f"body-{name}"] = body(back)
        drawings[f"back-{name}"] = _sides(back, IVORY) + _bevelled_top(back, 0.4) + _medallion(back)
    drawings["body-contrast"] = _sides(WHITE, CHARCOAL) + _flat_top(WHITE)
    drawings["back-contrast"] = _sides(CHARCOAL, WHITE) + _flat_top(CHARCOAL) + _crest()
    drawings["body-modern"] = _flat_sides(PORCELAIN, LAGOON) + _flat_top(PORCELAIN, 10)
    drawings["back-modern"] = _flat_sides(LAGOON, PORCELAIN) + _flat_top(LAGOON, 10) + _badge(LAGOON)
    drawings["body-dark"] = _sides(SLATE, MIDNIGHT) + _rimmed_top(SLATE)
    drawings["back-dark"] = _sides(MIDNIGHT, SLATE) + _rimmed_top(MIDNIGHT) + _crest()
    documents = {name: document(WIDTH + DEPTH, HEIGHT + DEPTH, drawing) for name, drawing in drawings.items()}
    return documents | {"shadow": _shadow()}


def body(back: Material) -> str:
    return _sides(IVORY, back) + _bevelled_top(IVORY, 1)


def _extruded(depth: float) -> str:
    """The outline that the top sweeps when it slides `depth` to the right and down."""
    inset = RADIUS * (1 - math.sqrt(0.5))
    arc = f"A{RADIUS} {RADIUS} 0 0 1"
    right = WIDTH + depth
    bottom = HEIGHT + depth
    return (
        f"M0 {RADIUS}{arc} {RADIUS} 0H{WIDTH - RADIUS}{arc} {WIDTH - inset} {inset}l{depth} {depth}"
        f"{arc} {right} {depth + RADIUS}V{bottom - RADIUS}{arc} {right - RADIUS} {bottom}H{depth + RADIUS}"
        f"{arc} {depth + inset} {bottom - inset}l{-depth} {-depth}{arc} 0 {HEIGHT - RADIUS}Z"
    )


def _sides(upper: Material, lower: Material) -> str:
    layers = ""
    for name, material, depth in (("lower", lower, DEPTH), ("upper", upper, IVORY_DEPTH)):
        # The shade turns across the diagonal that runs through the near corner.
        layers += gradient(name, (WIDTH + 12, HEIGHT - 12), (WIDTH - 12, HEIGHT + 12), material.right, material.bottom)
        layers += shape(_extruded(depth), f"url(#{name})")
    whole = _extruded(DEPTH)
    return clipped("whole", whole, layers + faded(line(whole, lower.edge, 6), 0.8))


def _flat_sides(upper: Material, lower: Material) -> str:
    """Sides in plain colours that meet in a sharp mitre."""
    below_mitre = f"M0 {HEIGHT - WIDTH}L{WIDTH + DEPTH} {HEIGHT + DEPTH}H0Z"
    layers = ""
    for material, depth in ((lower, DEPTH), (upper, IVORY_DEPTH)):
        outline = _extruded(depth)
        layers += shape(outline, material.right) + clipped("mitre", below_mitre, shape(outline, material.bottom))
    whole = _extruded(DEPTH)
    return clipped("whole", whole, layers + line(whole, lower.edge, 6))


def _bevelled_top(material: Material, gloss: float) -> str:
    surface = gradient("surface", (40, 0), (WIDTH - 40, HEIGHT), material.light, material.dark)
    surface += shape(TOP, "url(#surface)")
    shade = blurred(line(rounded_box(-20, -20, WIDTH + 19, HEIGHT + 19, RADIUS + 4), material.bottom, 20), 4)
    glint = blurred(line(rounded_box(8, 8, WIDTH + 20, HEIGHT + 20, RADIUS - 6), "#fff", 8), 2)
    rim = faded(line(TOP, material.edge, 7), 0.95)
    return clipped("top", TOP, surface + faded(glint, gloss) + faded(shade, 0.62) + rim)


def _flat_top(material: Material, edge_width: float = 14) -> str:
    return clipped("top", TOP, shape(TOP, material.light, material.edge, edge_width))


def _rimmed_top(material: Material) -> str:
    surface = gradient("surface", (40, 0), (WIDTH - 40, HEIGHT), material.light, material.dark)
    return clipped("top", TOP, surface + shape(TOP, "url(#surface)", material.edge, 15))


def _badge(back: Material) -> str:
    return place(disc(0, 0, 116, back.bottom) + place(stamp("#fff"), scale=0.68), CENTRE_X, CENTRE_Y)


def _medallion(back: Material) -> str:
    """The crest on a deeper field, without which the bird would fade into a light back."""
    return faded(disc(CENTRE_X, CENTRE_Y, CREST_RADIUS, back.bottom), 0.6) + faded(_crest(), 0.66)


def _crest() -> str:
    paint = "#fff6dc"
    frame = faded(line(rounded_box(26, 26, WIDTH - 52, HEIGHT - 52, 14), paint, 3), 0.6)
    return frame + place(ring(CREST_RADIUS, paint, 5) + place(stamp(paint), scale=0.63), CENTRE_X, CENTRE_Y)


def _shadow() -> str:
    # Grown a little, so that it also sets off a raised tile's top and left edges, where no thickness shows.
    cast = place(faded(blurred(shape(_extruded(DEPTH), "#000", "#000", 20), 17), 0.45), SHADOW_MARGIN, SHADOW_MARGIN)
    return document(WIDTH + DEPTH + 2 * SHADOW_MARGIN, HEIGHT + DEPTH + 2 * SHADOW_MARGIN, cast)
