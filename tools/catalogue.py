"""Lists the shipped boards in `assets/boards.json`: `python -m tools.catalogue`. Run it after changing `levels/`."""

from statistics import mean

import msgspec

from game.layouts.catalogue import CATALOGUE_FILE, Listing
from game.layouts.layout import Layout
from game.layouts.shipped import shipped_layouts
from game.puzzles.table import PUZZLES
from game.solver.rating import band_of, clearing_share
from game.solver.search import never_stop

_RATED_DEALS = 30


def listing(layout: Layout, band: str) -> Listing:
    facts = layout.key, len(layout.slots), layout.levels, layout.is_upright
    return Listing(layout.id, layout.name, layout.description, layout.game, layout.group, *facts, band)


def average_band(layout: Layout) -> str:
    board = layout.board()
    dealer = PUZZLES[layout.game].dealer
    deals = (dealer.deal(board, number).position for number in range(1, _RATED_DEALS + 1))
    return band_of(board, mean(clearing_share(position, never_stop) for position in deals))


def main() -> None:
    lines = (msgspec.json.encode(listing(layout, average_band(layout))) for layout in shipped_layouts())
    CATALOGUE_FILE.write_bytes(b"[\n" + b",\n".join(lines) + b"\n]\n")


if __name__ == "__main__":
    main()
