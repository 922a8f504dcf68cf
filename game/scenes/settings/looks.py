"""The tile sets and the tables: as cards for Settings, and as a strip for trying them on the board itself."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from pygame import Surface

from game.rules.world.tiles import COUNTRIES
from game.scenes import places
from game.scenes.names import country_name
from game.scenes.parts.tile_sketches import drawn, sketch
from game.scenes.pictures.keeping import remove_picture
from game.scenes.scene import Stage
from game.storage.pictures import PictureFolder
from game.ui.board.tile_faces import TileFace
from game.ui.images.atlas import icon
from game.ui.images.cloth import swatch
from game.ui.images.landscapes import postcard
from game.ui.images.own import filling, read_own
from game.ui.language import _
from game.ui.style import GOLD, THEMES, Look, Theme, Type
from game.ui.tile_sets import TILE_SETS, OwnTiles
from game.ui.widgets.basic import Icon, Label, Picture, Widget
from game.ui.widgets.boxes import Column, Grid, Panel, Row
from game.ui.widgets.buttons import Action, Button, Card

_SAMPLE = sketch("1s 7m 5p")
_SAMPLE_WIDTH = 140
_SCENIC = ("jp", "nz", "it", "ca")


def choose_tiles(host: Stage, key: str) -> None:
    host.change_settings(
        **({"high_contrast": True} if key == "contrast" else {"high_contrast": False, "tile_set": key})
    )


def choose_theme(host: Stage, key: str) -> None:
    """Puts a theme, a postcard or a photo on the table."""
    host.change_settings(**({"theme": key, "table_picture": ""} if key in THEMES else {"table_picture": key}))


def _own_name(host: Stage, pictures: PictureFolder, key: str) -> str:
    if stored := pictures.sets.get(key):
        return _("Your photos") if stored.names else _("Your sheet")
    return _(TILE_SETS[host.look.tile_set].name)


def _tiles_in_use(host: Stage) -> str:
    return host.settings.tile_set if host.look.own_tiles else host.look.tile_set


def tile_set_cards(host: Stage, pictures: PictureFolder) -> Widget:
    def card(key: str) -> Card:
        stored = pictures.sets.get(key)
        own = OwnTiles(pictures.path_of(key), stored.names) if stored else None
        photos = range(len(own.names) if own else 0)
        pieces = tuple(
            it._replace(ink=TileFace("1s", photo=at)) if at in photos else it for at, it in enumerate(_SAMPLE)
        )

        def preview(look: Look, width: int, height: int) -> Surface:
            return drawn(
                replace(look, tile_set="classic" if own else key, own_tiles=own), (width, height), pieces, (), 72
            )

        button_key = "high_contrast" if key == "contrast" else f"tiles-{key}"
        name = _own_name(host, pictures, key) if own else _(TILE_SETS[key].name)
        return sample_card(button_key, name, preview, key == _tiles_in_use(host), partial(choose_tiles, host, key))

    return Grid(map(card, (*TILE_SETS, *pictures.sets)), _SAMPLE_WIDTH, even=False)


def _scenic(host: Stage) -> list[str]:
    """Returns the postcards that are offered as tables: a few for everyone, and any that the Album has put there."""
    return [country for country in COUNTRIES if country in (*_SCENIC, host.settings.table_picture)]


def theme_cards(host: Stage, pictures: PictureFolder) -> Widget:
    def card(key: str) -> Card:
        theme = THEMES[key]
        choose = partial(choose_theme, host, key)
        is_chosen = theme == host.look.theme
        return sample_card(f"theme-{key}", _(theme.name), partial(_swatch, theme), is_chosen, choose)

    def photo_card(name: str) -> Card:
        choose = partial(host.change_settings, table_picture=name)
        path = pictures.path_of(name)
        is_chosen = name == host.settings.table_picture
        return sample_card(name, _("Your photo"), lambda _look, *size: _photo_swatch(path, size), is_chosen, choose)

    def scenic_card(country: str) -> Card:
        choose = partial(choose_theme, host, country)
        is_chosen = country == host.settings.table_picture
        paint = partial(_scenic_swatch, country)
        return sample_card(f"theme-{country}", country_name(country), paint, is_chosen, choose)

    return Grid(
        [*map(card, THEMES), *map(scenic_card, _scenic(host)), *map(photo_card, pictures.tables)],
        _SAMPLE_WIDTH,
        even=False,
    )


def picture_buttons(host: Stage, pictures: PictureFolder) -> Widget:
    """Returns the buttons that add pictures, and that change or remove those in use."""
    buttons = [Button("add-pictures", _("Use your own pictures"), "photo", partial(host.go, places.Menu.PICTURES))]
    if host.look.own_tiles and host.look.own_tiles.names:
        edit = partial(host.go, places.PhotoSet(host.settings.tile_set))
        buttons.append(Button("edit-tiles", _("Edit these tiles"), "pencil", edit))
    if host.look.own_tiles:
        remove = partial(remove_picture, host, pictures, host.settings.tile_set)
        buttons.append(Button("remove-tiles", _("Remove these tiles"), "trash", remove))
    if host.look.theme.photo:
        remove = partial(remove_picture, host, pictures, host.settings.table_picture)
        buttons.append(Button("remove-table", _("Remove this photo"), "trash", remove))
    return Grid(buttons, 260)


def looks_strip(host: Stage, pictures: PictureFolder, done: Action) -> Widget:
    def stepper(key: str, name: str, icon_name: str, keys: list[str], now: str, choose: Callable[..., None]) -> Button:
        following = keys[(keys.index(now) + 1) % len(keys)] if now in keys else keys[0]
        return Button(key, name, icon_name, partial(choose, host, following), stacked=True)

    tiles = _tiles_in_use(host)
    tiles_name = _("Tile set: {name}").format(name=_own_name(host, pictures, tiles))
    tables = {key: _(theme.name) for key, theme in THEMES.items()}
    tables |= {country: country_name(country) for country in _scenic(host)}
    tables |= dict.fromkeys(pictures.tables, _("Your photo"))
    table = next(key for key in (host.settings.table_picture, host.settings.theme, "jade") if key in tables)
    table_name = _("Table: {name}").format(name=tables[table])
    buttons = [
        stepper("next-tiles", tiles_name, "tiles", [*TILE_SETS, *pictures.sets], tiles, choose_tiles),
        stepper("next-table", table_name, "postcard", list(tables), table, choose_theme),
        Button("done", _("Done"), "check", done, stacked=True, primary=True),
    ]
    return Panel(Grid(buttons, columns=len(buttons), gap=4), 6)


def sample_card(
    key: str, name: str, paint: Callable[[Look, int, int], Surface], is_chosen: bool, choose: Action
) -> Card:
    caption = Row(Icon("check", 18) if is_chosen else None, Label(name, Type.LABEL), gap=4)
    return Card(key, Column(Picture(paint, 64), caption, gap=4), choose, 8, chosen=is_chosen)


@lru_cache(maxsize=4)
def _swatch(theme: Theme, _look: Look, *size: int) -> Surface:
    return swatch(theme, (size[0], size[1]))


@lru_cache(maxsize=5)
def _scenic_swatch(country: str, _look: Look, *size: int) -> Surface:
    return postcard(country, (size[0], size[1])) or icon("postcard", size[1] // 2, GOLD)


@lru_cache(maxsize=16)
def _photo_swatch(path: Path, size: tuple[int, int]) -> Surface:
    photo = read_own(path)
    return filling(photo, size) if photo else icon("warning", size[1] // 2, GOLD)
