"""Works out how the game looks, from the player's settings and the window."""

from dataclasses import replace

from game.storage.pictures import PictureFolder
from game.storage.settings import Settings
from game.system.devices import AnyWindow
from game.ui.language import language_in_use
from game.ui.style import TABLET, THEMES, Look, scale_for
from game.ui.tile_sets import TILE_SETS, OwnTiles


def look_for(settings: Settings, window: AnyWindow, pictures: PictureFolder, assets_arrived: int) -> Look:
    photo = pictures.path_of(settings.table_picture) if settings.table_picture in pictures.tables else None
    own_set = None if settings.high_contrast else pictures.sets.get(settings.tile_set)
    tile_set = "contrast" if settings.high_contrast else settings.tile_set
    scale = scale_for(window.safe_area.size, window.scale, settings.size_percent / 100)
    return Look(
        replace(THEMES.get(settings.theme, THEMES["jade"]), picture=settings.table_picture, photo=photo),
        scale,
        settings.larger_text,
        tile_set if tile_set in TILE_SETS else "classic",
        settings.less_motion,
        language_in_use(settings.language),
        assets_arrived,
        min(window.safe_area.size) >= TABLET * scale,
        scale_for(window.safe_area.size, window.scale),
        OwnTiles(pictures.path_of(settings.tile_set), own_set.names) if own_set else None,
        settings.big_and_simple,
    )
