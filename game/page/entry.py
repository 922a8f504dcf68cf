"""What `web/start.js` calls."""

import gc
import sys
from collections.abc import Callable
from datetime import date
from functools import cache, partial

from game.app.guard import Guard
from game.app.launch import Launch, open_app, open_first_scene
from game.app.loop import App
from game.page.elements import Elements
from game.page.links import follow_link
from game.page.portrait import keep_portrait
from game.page.preloading import preload
from game.page.tips import Tips
from game.scenes import places
from game.storage.household import Household
from game.storage.profile import default_folder
from game.system.browser import bridge
from game.system.browser.events import post_events
from game.system.devices import devices
from game.system.machine import machine
from game.ui.language import LANGUAGES, language_in_use
from game.ui.text import font_file_for
from game.ui.tile_sets import TILE_SETS

ASIDE = "aside"


@cache
def _opened() -> tuple[Household, places.Restoring | None]:
    """Returns the household, and any question about what was played aside.

    It is opened once: whoever reads a damaged file first sets it aside, and has the only notice of that.
    """
    household = Household(default_folder())
    if not (household.folder / ASIDE).exists():
        return household, None
    from game.page.aside import take_in

    return household, take_in(household, household.folder / ASIDE, date.today())


def packs_needed() -> str:
    """Returns the packs that the player's language and tile set need before the first frame, separated by spaces."""
    settings = _opened()[0].profile.settings
    language = language_in_use(settings.language)
    fonts = (font_file_for(letter, "regular", language) for letter in LANGUAGES[language])
    is_contrasty = settings.high_contrast or devices().preferences()["high_contrast"]
    tile_set = TILE_SETS.get("contrast" if is_contrasty else settings.tile_set, TILE_SETS["classic"])
    return " ".join(
        {f"text-{language}", f"atlas-{tile_set.atlas}", *(f"font-{font.partition('.')[0]}" for font in fonts if font)}
    )


def start(query: str, fragment: str = "") -> Callable[[], float | None]:
    """Draws the first frame.

    The function that it returns makes one more pass, and says for how many seconds the game can rest: None if it
    cannot go on.
    """
    household, question = _opened()
    app = open_app(Launch(), household)
    guard = Guard(app, lambda complaint: print(complaint, file=sys.stderr))
    elements = Elements(app)
    tips = Tips(app)
    handlers: dict[str, Callable[..., None]] = {
        "activate": elements.activate,
        "reach": elements.reach,
        "scroll": elements.scroll,
        "offline": tips.ready_offline,
        "portray": partial(keep_portrait, app),
        "renew": partial(_renew_if_unnoticed, app),
    }
    rest = 0.0

    def begin() -> None:
        follow_link(app, query)
        if fragment.strip("#"):
            app.go(places.Message(fragment))
        if question and len(app.scenes) == 1 and machine().has_all_files:
            app.go(question)
        tips.at_start()
        open_first_scene(app, Launch())

    def one_pass() -> None:
        nonlocal rest
        rest = 0.0
        post_events(app.window.surface.get_size(), handlers)
        app.tick()
        tips.follow()
        bridge.page.holdBack(_backs_to_home(app))
        rest = app.seconds_of_rest()

    def tick() -> float | None:
        guard.attempt(one_pass)
        return None if guard.has_given_up else rest

    guard.attempt(begin)
    gc.enable()
    preload(app.chores)
    app.splits_slow_passes = True
    return tick


def _renew_if_unnoticed(app: App) -> None:
    """Lets the page load itself again on a quiet Home. Sound and a gamepad would need a touch to come back."""
    is_quiet = not (app.settings.sound or app.settings.speech or app.is_by_gamepad)
    if len(app.scenes) == 1 and is_quiet and not app.work_in_hand and app.household.store.flush():
        bridge.page.renew()


def _backs_to_home(app: App) -> int:
    """Returns the most presses of Back that Home can be away.

    A table drops its selection and pauses before it is left.
    """
    return sum(3 if scene.is_game else 1 for scene in app.scenes[1:])
