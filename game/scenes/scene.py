"""What every screen is, and what it may ask of the application."""

from collections.abc import Callable
from datetime import date
from typing import Any, Protocol

import pygame
from pygame import Rect, Surface

from game.scenes.shelf import Shelf
from game.solver.worker import Worker
from game.storage.profile import Profile
from game.ui.form import Form
from game.ui.gestures import Gesture, Key
from game.ui.paint import cloth
from game.ui.sound import Speaker
from game.ui.style import Look
from game.ui.widgets import Widget


class Host(Protocol):
    look: Look
    area: Rect
    time: float  # advances in fixed steps; for motion
    now: Callable[[], float]  # never jumps; for time played
    today: Callable[[], date]
    focused: bool
    profile: Profile
    worker: Worker
    speaker: Speaker
    shelf: Shelf

    @property
    def fullscreen(self) -> bool: ...

    def push(self, scene: "Scene") -> None: ...

    def pop(self) -> None: ...

    def return_to(self, scene: "Scene | None") -> None:
        """None is the start screen."""

    def show_game(self, scene: "Scene | None") -> None:
        """Closes any game and dialog, and shows this game over the menus that are left."""

    def beneath(self, scene: "Scene") -> "Scene": ...

    def notify(self, text: str, icon_name: str = "check") -> None: ...

    def change_settings(self, **changes: Any) -> None: ...

    def toggle_fullscreen(self) -> None: ...

    def quit(self) -> None: ...


class Scene:
    outlasts_games = False  # a menu that Back returns to after a game

    def __init__(self, host: Host) -> None:
        self.host = host
        self.form = Form(lambda: host.speaker.play("button"))
        self.active = False
        self._stale = True

    def build(self) -> Widget:
        """The widgets for the present state, to fill the window."""
        raise NotImplementedError

    def refresh(self) -> None:
        self._stale = True

    def prepare(self) -> None:
        if self._stale:
            self._stale = False
            self.form.show(self.build(), self.host.look, self.host.area)

    def set_active(self, active: bool) -> None:
        """Called when it comes to the top or leaves it, and when the window's focus changes."""
        self.active = active
        self.refresh()

    def save(self) -> None:
        """Stores the game that it shows, if any."""

    def close(self) -> None:
        """Called once it has left the stack."""

    def back(self) -> None:
        self.host.pop()

    def handle(self, gesture: Gesture) -> None:
        if isinstance(gesture, Key) and gesture.code in (pygame.K_ESCAPE, pygame.K_AC_BACK):
            if not gesture.repeated:
                self.back()
        else:
            self.form.handle(gesture)

    def update(self, seconds: float) -> None:
        self.form.update(seconds)

    @property
    def is_moving(self) -> bool:
        return False

    @property
    def wants_frame(self) -> bool:
        return self._stale or self.form.changed or self.is_moving

    @property
    def changing_area(self) -> Rect | None:
        """All that the next frame can differ in from the last; None is the whole window."""
        return None

    def draw(self, surface: Surface, time: float) -> None:
        """`time` lies between two fixed steps."""
        surface.blit(cloth(self.host.look.theme, surface.get_size()), (0, 0))
        self.form.draw(surface, self.host.look)

    def frame_facts(self) -> dict[str, float]:
        """What it adds to a line of the frame log."""
        return {}
