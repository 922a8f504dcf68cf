"""The way into the game in a browser, as `cli.py` is on a desktop. `web/start.js` calls it."""

import json
import sys
from collections.abc import Callable
from functools import cache
from urllib.parse import parse_qs

import pygame

from game.app import App
from game.dealing import LAST_NUMBER
from game.guard import Guard
from game.launch import Launch, open_app, open_first_scene
from game.phrases import shortened
from game.rules.falls import FALLS
from game.scenes import places, routes
from game.scenes.frames import tell
from game.storage.profile import Profile, default_folder
from game.storage.slot import WORLD_GAME
from game.system.browser import bridge
from game.system.browser.events import post_events
from game.system.signals import ASSETS_ARRIVED
from game.ui.description import Description
from game.ui.language import LANGUAGES, _, language_in_use
from game.ui.text import font_file_for


@cache
def _profile() -> Profile:
    """Opened once: whoever reads a damaged file first sets it aside, and has the only notice of that."""
    return Profile(default_folder())


def packs_needed() -> str:
    """Those of the player's language and tile set, parted by spaces. The others can follow the first frame."""
    settings = _profile().settings
    language = language_in_use(settings.language)
    fonts = (font_file_for(letter, "regular", language) for letter in LANGUAGES[language])
    tiles = ["tile-sets"] if settings.high_contrast or settings.tile_set != "classic" else []
    return " ".join({f"text-{language}", *tiles, *(f"font-{font.partition('.')[0]}" for font in fonts if font)})


def start(query: str) -> Callable[[], bool]:
    """Draws the first frame. The function that it returns makes one more pass, and says whether the game goes on."""
    app = open_app(Launch(), _profile())
    guard = Guard(app, lambda complaint: print(complaint, file=sys.stderr))

    def describe(description: Description) -> bool:
        bridge.page.showDescription(json.dumps(description.as_json()))
        bridge.page.rememberLanguage(app.look.language)
        return True

    def begin() -> None:
        follow_link(app, query)
        open_first_scene(app, Launch())

    def one_pass() -> None:
        post_events(
            app.window.surface.get_size(), lambda key: _centre_of(app, key), lambda text: app.notify(text, "warning")
        )
        app.tick()
        bridge.page.holdBack(len(app.scenes) > 1)

    app.watchers.add(describe, in_motion=False)
    guard.attempt(begin)
    return lambda: guard.attempt(one_pass) or not guard.has_given_up


def assets_arrived() -> None:
    pygame.event.post(pygame.Event(ASSETS_ARRIVED))


def _centre_of(app: App, key: str) -> tuple[int, int] | None:
    return next((item.rect.center for item in app.describe().items if item.id == key), None)


def follow_link(app: App, query: str) -> None:
    """As the flags do; but a link may come from anyone, so it asks before it replaces a game."""
    options = {name: values[-1] for name, values in parse_qs(query.removeprefix("?"), keep_blank_values=True).items()}
    try:
        if "play" in options:
            app.go(_place_of(app, options))
        elif "continue" in options:
            routes.resume_latest(app)
    except ValueError as error:
        text = _("This link does not lead to a game: {part} cannot be played.").format(part=shortened(str(error), 60))
        tell(app, _("Broken link"), text)


def _place_of(app: App, options: dict[str, str]) -> places.Place:
    """Raises ValueError with the part of the link that is at fault."""
    from game.layouts.finding import find

    board, written, way = options["play"], options.get("number"), options.get("fall")
    if written is not None and not (
        written.isascii() and written.isdigit() and len(written) < 19 and 0 < int(written) <= LAST_NUMBER
    ):
        raise ValueError(f"number={written}")
    number, fall = int(written) if written else None, next((fall for fall in FALLS if fall == way), None)
    if way is not None and (fall is None or board == WORLD_GAME):
        raise ValueError(f"fall={way}")
    if board == WORLD_GAME:
        return places.Match(number)
    try:
        return places.Deal(find(board, fall, app.shelf.folder), fall, number)
    except ValueError:
        raise ValueError(f"play={board}" + (f"&fall={fall}" if fall else "")) from None
