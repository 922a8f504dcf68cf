"""Starts the game from the command line's options, and closes it whatever happens."""

import gc
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

import pygame

from game.app.guard import Guard
from game.app.loop import App
from game.common.phrases import quoted
from game.rules.falls import Fall
from game.scenes import places, routes
from game.storage import paths
from game.storage.household import Household
from game.storage.profile import default_folder
from game.system.devices import devices
from game.system.placement import Placement
from game.ui.access.screen_file import ScreenFile
from game.ui.images.atlas import prepare_faces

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
    resume: bool = False
    frame_log: TextIO | None = None
    started: float = 0.0
    fall: Fall | None = None
    no_guess: bool = False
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


def open_app(launch: Launch, household: Household | None = None) -> App:
    """Raises ValueError where there is no room for the player."""
    household = household or Household(launch.data_dir or default_folder())
    if launch.player:
        if not household.named(launch.player) and household.is_full:
            raise ValueError(f"--player: there are eight players already, and none is {quoted(launch.player)}")
        _choose_player(household, launch.player)
    settings = household.profile.settings
    fullscreen = settings.fullscreen and not launch.size if launch.fullscreen is None else launch.fullscreen
    remembered = Placement(settings.window_size, settings.window_position, settings.maximised)
    app = App(devices().open_window(remembered, launch.size, fullscreen), household)
    app.frame_log = launch.frame_log
    app.started = launch.started
    if launch.screen_file:
        app.watchers.add(launch.screen_file.show, in_motion=True)
    return app


def _choose_player(household: Household, name: str) -> None:
    if known := household.named(name):
        household.switch(known.id, is_remembered=False)
    elif not household.is_full:
        household.switch(household.add(name), is_remembered=False)


def _follow_the_options(app: App, launch: Launch) -> None:
    if launch.message or launch.layout:
        from game.scenes.choosing_a_game import play_code, play_layout  # which Home alone does not need

        if launch.layout:
            play_layout(app, launch.layout, launch.number, launch.fall, launch.no_guess)
        else:
            play_code(app, launch.message, launch.number, launch.fall, launch.no_guess)
    elif launch.world:
        app.go(places.Match(launch.number))
    elif launch.resume:
        app.go(places.Menu.LATEST_GAME)
    if launch.dropped:
        routes.take_files(app, list(launch.dropped))


def open_first_scene(app: App, launch: Launch) -> None:
    def begin_after_taking_over() -> None:
        if launch.player:
            _choose_player(app.household, launch.player)
            app.start_afresh()
        _follow_the_options(app, launch)

    if app.household.store.is_held:
        _follow_the_options(app, launch)
    else:
        app.on_taking_over = begin_after_taking_over
    app.tick()
    if app.household.store.exists(paths.LAST_RESTORE):
        from game.backups.undoing import forget_an_old_restore

        forget_an_old_restore(app.household, app.today())
    gc.freeze()  # what is loaded by now lives for good, and no collection need look at it in mid-frame
    if app.profile.slots():
        prepare_faces(app.look.tile_set)
    if app.settings.sound:
        app.speaker.open()


def run_guarded(app: App, begin: Callable[[], None], complain: Callable[[str], None]) -> int:
    """Runs the game. After an unexpected error it saves the games, writes the log, and goes Home with a message."""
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
