"""From the command line's options to a running game, and out again whatever happens."""

import gc
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

import pygame

from game.app import App
from game.guard import Guard
from game.phrases import quoted
from game.rules.falls import Fall
from game.scenes import routes
from game.storage.household import Household
from game.storage.profile import Profile, default_folder
from game.system.devices import devices
from game.system.placement import Placement
from game.ui.access.screen_file import ScreenFile

if TYPE_CHECKING:
    from game.layouts.layout import Layout


@dataclass(frozen=True)
class Launch:
    data_dir: Path | None = None
    size: tuple[int, int] | None = None
    fullscreen: bool | None = None
    layout: "Layout | None" = None
    world: bool = False
    number: int | None = None
    gravity: bool = False
    resume: bool = False
    frame_log: TextIO | None = None
    started: float = 0.0
    fall: Fall = "down"
    dropped: tuple[Path, ...] = ()
    screen_file: ScreenFile | None = None
    player: str = ""
    message: str = ""  # with a code in it


def play(launch: Launch, complain: Callable[[str], None]) -> int:
    try:
        app = open_app(launch)
    except pygame.error as error:
        complain(f"no window can be opened ({error})")
        return 2
    except ValueError as error:
        complain(str(error))
        return 2
    try:
        return run_guarded(app, lambda: open_first_scene(app, launch), complain)
    finally:
        app.close()


def open_app(launch: Launch, profile: Profile | None = None, household: Household | None = None) -> App:
    """Raises ValueError where there is no room for the player."""
    household = household or Household(profile.folder if profile else launch.data_dir or default_folder(), profile)
    if launch.player:
        known = household.named(launch.player)
        if not known and household.is_full:
            raise ValueError(f"--player: there are eight players already, and none is {quoted(launch.player)}")
        household.switch(known.id if known else household.add(launch.player), is_remembered=False)
    profile = household.profile
    settings = profile.settings
    fullscreen = settings.fullscreen and not launch.size if launch.fullscreen is None else launch.fullscreen
    remembered = Placement(settings.window_size, settings.window_position, settings.maximised)
    app = App(devices().open_window(remembered, launch.size, fullscreen), profile, household=household)
    app.frame_log = launch.frame_log
    app.started = launch.started
    if launch.screen_file:
        app.watchers.add(launch.screen_file.show, in_motion=True)
    return app


def open_first_scene(app: App, launch: Launch) -> None:
    if launch.message:
        routes.play_code(app, launch.message, launch.number, launch.fall if launch.gravity else None)
    elif launch.layout:
        routes.play_layout(app, launch.layout, launch.gravity, launch.number, launch.fall)
    elif launch.world:
        routes.play_world(app, launch.number)
    elif launch.resume:
        routes.resume_latest(app)
    if launch.dropped:
        routes.import_layouts(app, list(launch.dropped))
    app.tick()
    gc.freeze()  # what is loaded by now lives for good, and no collection need look at it in mid-frame
    if app.settings.sound:
        app.speaker.open()


def run_guarded(app: App, begin: Callable[[], None], complain: Callable[[str], None]) -> int:
    """An unexpected error saves the games, goes into the log, and leads back to Home with a message."""
    guard = Guard(app, complain)
    try:
        guard.attempt(begin)
        gc.enable()
        while not (guard.has_given_up or guard.attempt(app.run)):
            pass
    except KeyboardInterrupt:
        return 130
    if guard.has_given_up:
        guard.say_goodbye()
    return int(guard.has_given_up)
