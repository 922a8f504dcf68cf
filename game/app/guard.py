"""What happens after an unexpected error."""

import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress

import pygame

from game.app.loop import App
from game.scenes import routes
from game.storage.error_log import log_error
from game.ui.language import _
from game.ui.widgets.toast import Toast

_MOST_ERRORS = 5
_RAPID = 30.0  # seconds; with that many errors within them, the game cannot go on
_GOODBYE = 3.0  # seconds


class Guard:
    def __init__(self, app: App, complain: Callable[[str], None]) -> None:
        self.has_given_up = False
        self._app = app
        self._complain = complain
        self._times: deque[float] = deque(maxlen=_MOST_ERRORS)

    def attempt(self, work: Callable[[], None]) -> bool:
        """Returns whether it ended without an error."""
        try:
            work()
        except Exception as error:
            self._recover(error)
            return False
        return True

    def _recover(self, error: Exception) -> None:
        app = self._app
        log = log_error(app.household.folder, error)
        self._complain(f"unexpected error: {error!r}" + (f"; details are in {log}" if log else ""))
        for scene in app.scenes:
            with suppress(Exception):
                scene.save()
        app.household.store.flush()
        with suppress(Exception):
            app.return_to(None)
        self._times.append(app.now())
        if len(self._times) == _MOST_ERRORS and self._times[-1] - self._times[0] < _RAPID:
            self.has_given_up = True
            self._complain("too many errors in a row, so the game has closed; your games are saved")
        else:
            routes.report_error(app, log)

    def say_goodbye(self) -> None:
        """Shows a last message, for a player with no console. It uses no scene, since any of them may be broken."""
        app = self._app
        surface = self._app.window.surface
        with suppress(Exception):
            surface.set_clip(None)
            surface.fill(app.look.theme.rim)
            toast = Toast(_("Too many things went wrong, so the game must close. Your games are saved."), "warning", 0)
            toast.draw(surface, app.look, app.area.inflate(-2 * app.look.gap, -app.area.height * 0.8))
            app.window.show(None)
            ends = time.monotonic() + _GOODBYE
            while app.window.is_seen and time.monotonic() < ends and not pygame.event.peek(pygame.QUIT):
                time.sleep(0.05)
