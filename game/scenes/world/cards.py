"""How World Mahjong's tiles look, singly and laid out in groups."""

from collections.abc import Iterable

from game.play.journey.countries import COUNTRY_FACTS
from game.rules.world.tiles import COUNTRIES, GLOBE, REGIONS, Tiles, country_of, number_of, region_of, zone_of
from game.scenes.names import country_name
from game.ui.board.pieces import Piece
from game.ui.board.tile_faces import Postcard
from game.ui.language import _
from game.ui.style import INK, REGION_COLOURS, Look

GROUP_GAP = 0.35  # tile widths


def ink_of(tile: int, look: Look) -> Postcard:
    if tile == GLOBE:
        return Postcard("globe", "", "", INK, _("Globe"), look.language)
    code = COUNTRIES[country_of(tile)]
    region = region_of(tile)
    caption = caption_of(tile)
    return Postcard(
        code, str(number_of(tile)), REGIONS[region], REGION_COLOURS[region], caption, look.language, zone_of(tile) + 1
    )


def caption_of(tile: int) -> str:
    if tile == GLOBE:
        return _("Globe")
    facts = COUNTRY_FACTS[COUNTRIES[country_of(tile)]]
    return _(facts.on_tile or facts.name)


def name_of(tile: int) -> str:
    return _("Globe") if tile == GLOBE else f"{country_name(COUNTRIES[country_of(tile)])} {number_of(tile)}"


def laid_out(groups: Iterable[Tiles], look: Look) -> list[Piece]:
    pieces: list[Piece] = []
    for gaps, tiles in enumerate(groups):
        pieces += [
            Piece(tile, len(pieces) + at + gaps * GROUP_GAP, 0, 0, ink_of(tile, look)) for at, tile in enumerate(tiles)
        ]
    return pieces
