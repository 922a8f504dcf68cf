"""Lists the shipped boards in `assets/boards.json`: `python -m tools.catalogue`. Run it after changing `levels/`."""

import msgspec

from game.layouts.catalogue import CATALOGUE_FILE, Listing
from game.layouts.layout import Layout
from game.layouts.shipped import shipped_layouts
from game.rules.puzzle import Place
from game.ui.board.tile_art import DEPTH


def outline(layout: Layout) -> tuple[Place, ...]:
    """Returns the places that reach furthest each way. A higher tile is drawn a little up and to the left."""
    lean = DEPTH * layout.board().span
    reaches = zip(*((x, y, z, x - lean * z, y - lean * z) for x, y, z in layout.slots), strict=True)
    found = {layout.slots[reach.index(furthest(reach))] for reach in reaches for furthest in (min, max)}
    return tuple(place for place in layout.slots if place in found)


def listing(layout: Layout) -> Listing:
    facts = layout.key, len(layout.slots), layout.levels, layout.is_upright, outline(layout)
    return Listing(layout.id, layout.name, layout.description, layout.game, layout.group, *facts)


def main() -> None:
    lines = (msgspec.json.encode(listing(layout)) for layout in shipped_layouts())
    CATALOGUE_FILE.write_bytes(b"[\n" + b",\n".join(lines) + b"\n]\n")


if __name__ == "__main__":
    main()
