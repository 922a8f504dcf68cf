"""The tile sets and the tables: as cards for Settings, and as a strip for trying them on the board itself."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial

from pygame import Surface

from game.scenes.parts.tile_sketches import drawn, sketch
from game.scenes.scene import Stage
from game.ui.images.cloth import swatch
from game.ui.language import _
from game.ui.style import THEMES, Look, Theme, Type
from game.ui.tile_sets import TILE_SETS
from game.ui.widgets.basic import Icon, Label, Picture, Widget
from game.ui.widgets.boxes import Column, Grid, Panel, Row
from game.ui.widgets.buttons import Action, Button, Card

_SAMPLE = sketch("1s 7m 5p")
_SAMPLE_WIDTH = 140


def choose_tiles(host: Stage, key: str) -> None:
    host.change_settings(
        **({"high_contrast": True} if key == "contrast" else {"high_contrast": False, "tile_set": key})
    )


def choose_theme(host: Stage, key: str) -> None:
    host.change_settings(theme=key, table_picture="")


def tile_set_cards(host: Stage) -> Widget:
    def card(key: str) -> Card:
        def preview(look: Look, width: int, height: int) -> Surface:
            return drawn(replace(look, tile_set=key), (width, height), _SAMPLE, (), 72)

        button_key = "high_contrast" if key == "contrast" else f"tiles-{key}"
        is_chosen = key == host.look.tile_set
        return sample_card(button_key, _(TILE_SETS[key].name), preview, is_chosen, partial(choose_tiles, host, key))

    return Grid(map(card, TILE_SETS), _SAMPLE_WIDTH, even=False)


def theme_cards(host: Stage) -> Widget:
    def card(key: str) -> Card:
        theme = THEMES[key]
        choose = partial(choose_theme, host, key)
        is_chosen = theme == host.look.theme
        return sample_card(f"theme-{key}", _(theme.name), lambda _look, *size: _swatch(theme, size), is_chosen, choose)

    return Grid(map(card, THEMES), _SAMPLE_WIDTH, even=False)


def looks_strip(host: Stage, done: Action) -> Widget:
    def stepper(key: str, name: str, icon_name: str, keys: list[str], now: str, choose: Callable[..., None]) -> Button:
        following = keys[(keys.index(now) + 1) % len(keys)] if now in keys else keys[0]
        return Button(key, name, icon_name, partial(choose, host, following), stacked=True)

    tiles = host.look.tile_set
    tiles_name = _("Tile set: {name}").format(name=_(TILE_SETS[tiles].name))
    table_name = _("Table: {name}").format(name=_(host.look.theme.name))
    buttons = [
        stepper("next-tiles", tiles_name, "tiles", list(TILE_SETS), tiles, choose_tiles),
        stepper("next-table", table_name, "postcard", list(THEMES), host.settings.theme, choose_theme),
        Button("done", _("Done"), "check", done, stacked=True, primary=True),
    ]
    return Panel(Grid(buttons, columns=len(buttons), gap=4), 6)


def sample_card(
    key: str, name: str, paint: Callable[[Look, int, int], Surface], is_chosen: bool, choose: Action
) -> Card:
    caption = Row(Icon("check", 18) if is_chosen else None, Label(name, Type.LABEL), gap=4)
    return Card(key, Column(Picture(paint, 64), caption, gap=4), choose, 8, chosen=is_chosen)


@lru_cache(maxsize=4)
def _swatch(theme: Theme, size: tuple[int, int]) -> Surface:
    return swatch(theme, size)
