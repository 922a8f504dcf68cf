"""GNOME Mahjongg's `.map`: XML with several maps, made of tiles, rows, columns and blocks, in whole tiles."""

from collections.abc import Iterator
from itertools import islice
from xml.etree.ElementTree import Element

from game.layouts.documents import number_in
from game.layouts.layout import Draft, LayoutError
from game.rules.puzzle import MOST_TILES, Place

_EDGES = {
    "tile": ("x", "x", "y", "y"),
    "row": ("left", "right", "y", "y"),
    "column": ("x", "x", "top", "bottom"),
    "block": ("left", "right", "top", "bottom"),
}


def read(document: Element) -> Iterator[Draft]:
    for element in document.iter("map"):
        draft = Draft(name=element.get("name") or element.get("_name", ""))
        try:
            draft.places = list(islice(_places(element), MOST_TILES + 1))
        except LayoutError as fault:
            draft.fault = fault
        yield draft


def _places(map_: Element) -> Iterator[Place]:
    waiting = [(child, 0) for child in map_]
    while waiting:
        element, outer_z = waiting.pop()
        z = round(number_in(element, "z", outer_z))
        if element.tag == "layer":
            waiting += [(child, z) for child in element]
        elif element.tag in _EDGES:
            left, right, top, bottom = (round(2 * number_in(element, edge)) for edge in _EDGES[element.tag])
            if left <= right:
                yield from ((x, y, z) for y in range(top, bottom + 1, 2) for x in range(left, right + 1, 2))
