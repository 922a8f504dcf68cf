import pygame
import pytest

from game.rules.world.tiles import tile_named
from game.scenes.world.cards import ink_of
from game.ui.board.silhouettes import silhouette
from game.ui.board.tile_art import art_for
from game.ui.style import RED, THEMES, Look
from game.ui.tile_sets import TILE_SETS


@pytest.fixture(autouse=True)
def fonts():
    pygame.display.init()
    pygame.font.init()


def contrast_in(image, area):
    """As WCAG counts it, between the lightest pixel and the darkest."""
    colours = (image.get_at((x, y)) for x in range(area.left, area.right) for y in range(area.top, area.bottom))
    lights = [0.2126 * (c.r / 255) ** 2.2 + 0.7152 * (c.g / 255) ** 2.2 + 0.0722 * (c.b / 255) ** 2.2 for c in colours]
    return (max(lights) + 0.05) / (min(lights) + 0.05)


@pytest.mark.parametrize("tile_set", TILE_SETS)
@pytest.mark.parametrize("name", ["jp2", "au2", "fr2", "eg2", "ca2", "br2"])
def test_a_landmarks_number_and_country_can_be_read_in_every_tile_set(tile_set, name):
    look = Look(THEMES["jade"], tile_set=tile_set)
    image = art_for(look, 100).tile(ink_of(tile_named(name), look))
    assert contrast_in(image, pygame.Rect(12, 8, 20, 20)) > 3
    assert contrast_in(image, pygame.Rect(20, 114, 60, 12)) > 7


def test_a_sideways_tile_shows_its_thickness_below_and_to_the_right_as_others_do():
    art = art_for(Look(THEMES["jade"]), 100)
    upright, sideways = art.tile(None), art.sideways(None)
    assert sideways.get_at((60, art.width + art.depth // 2)) == upright.get_at((art.width + art.depth // 2, 60))
    assert sideways.get_at((60, art.depth // 2)) == upright.get_at((art.depth // 2, 60))


def test_a_refused_layouts_picture_shows_a_buried_tile_that_is_at_fault():
    image = silhouette(THEMES["jade"], (100, 100), [(0, 0, 0), (0, 0, 1)], 60, at_fault=(0,))
    assert image.get_at(image.get_rect().center)[:3] == pytest.approx(RED, abs=2)
