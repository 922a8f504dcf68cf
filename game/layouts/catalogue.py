"""What the menus say of each shipped board, so that they need not read every map. `tools/catalogue.py` makes it."""

from functools import cache

import msgspec

from game.common.folders import ASSETS

CATALOGUE_FILE = ASSETS / "boards.json"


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
    band: str  # that of the average deal


@cache
def catalogue() -> dict[str, Listing]:
    """By id, in the picker's order."""
    return {listing.id: listing for listing in msgspec.json.decode(CATALOGUE_FILE.read_bytes(), type=list[Listing])}


def listing_of(key: str, name: str) -> Listing | None:
    """A player's layout may share a name with one of ours, or a shape; only with both is it ours."""
    return next((listing for listing in catalogue().values() if (listing.key, listing.name) == (key, name)), None)
