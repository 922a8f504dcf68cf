"""What the menus say of each shipped board, so that they need not read every map. `tools/catalogue.py` makes it."""

from functools import cache

import msgspec

from game.common.folders import ASSETS
from game.rules.puzzle import Place

CATALOGUE_FILE = ASSETS / "boards.json"
SUPERSEDED = "older"  # the group of shapes that have been drawn better since


class Listing(msgspec.Struct, frozen=True):
    id: str
    name: str
    description: str
    game: str
    group: str
    key: str  # without gravity
    tiles: int
    levels: int
    upright: bool
    outline: tuple[Place, ...]  # its outermost places, which alone decide how large its tiles can be


@cache
def catalogue() -> dict[str, Listing]:
    """Returns the listing of each shipped board by its id, in the picker's order."""
    return {listing.id: listing for listing in msgspec.json.decode(CATALOGUE_FILE.read_bytes(), type=list[Listing])}


def listing_of(key: str, name: str) -> Listing | None:
    """Returns the shipped board with both this shape and this name. A player's layout may share either alone."""
    return next((listing for listing in catalogue().values() if (listing.key, listing.name) == (key, name)), None)
