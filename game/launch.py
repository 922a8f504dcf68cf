"""From the command line's options to a running game, and out again whatever happens."""

import gc
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

import pygame

from game.app import App
from game.scenes import routes
from game.storage.profile import Profile, default_folder
from game.ui.window import Window

if TYPE_CHECKING:
    from game.layouts.layout import Layout

_MOST_ERRORS = 5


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


def play(launch: Launch, complain: Callable[[str], None]) -> int:
    profile = Profile(launch.data_dir or default_folder())
    fullscreen = profile.settings.fullscreen and not launch.size if launch.fullscreen is None else launch.fullscreen
    try:
        window = Window(launch.size or profile.settings.window_size, launch.size is not None, fullscreen)
    except pygame.error as error:
        complain(f"no window can be opened ({error})")
        return 2
    app = App(window, profile)
    app.frame_log, app.started = launch.frame_log, launch.started
    try:
        return run_guarded(app, lambda: _open_first_scene(app, launch), complain)
    finally:
        app.close()


def _open_first_scene(app: App, launch: Launch) -> None:
    if launch.layout:
        routes.play_layout(app, launch.layout, launch.gravity, launch.number)
    elif launch.world:
        routes.play_world(app, launch.number)
    elif launch.resume:
        routes.resume_latest(app)
    app.tick()
    gc.freeze()  # what is loaded by now lives for good, and no collection need look at it in mid-frame
    if app.profile.settings.sound:
        app.speaker.open()


def run_guarded(app: App, begin: Callable[[], None], complain: Callable[[str], None]) -> int:
    """An unexpected error saves the games, goes into the log, and leads back to the start screen with a message."""
    for attempt in range(_MOST_ERRORS):
        try:
            if not attempt:
                begin()
            app.run()
        except KeyboardInterrupt:
            return 130
        except Exception as error:
            log = app.profile.log_error(error)
            complain(f"unexpected error: {error!r}" + (f"; details are in {log}" if log else ""))
            for scene in app.scenes:
                with suppress(Exception):
                    scene.save()
            app.profile.flush()
            del app.scenes[1:]
            routes.report_error(app, log)
        else:
            return 0
    return 1
