"""The fixed-timestep loop and the scene stack."""

import json
import time
from collections import deque
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any, TextIO

import pygame

from game import memory
from game.clock import steady_clock
from game.scenes import routes
from game.scenes.scene import Scene
from game.scenes.shelf import Shelf
from game.scenes.start import StartScene
from game.solver.worker import Worker
from game.storage.profile import Profile
from game.ui.gestures import Gestures, Key, Tap
from game.ui.language import LANGUAGES, say, system_language, use_language
from game.ui.sound import Speaker
from game.ui.style import THEMES, Look, scale_for
from game.ui.toast import Toast
from game.ui.window import Window

STEP = 1 / 60
_MOST_CATCH_UP = 5 * STEP
_DOZING_AFTER, _DOZE = 2.0, 2 * STEP  # untouched for so long, the loop looks for input half as often
_EXPOSING = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWSIZECHANGED)


class App:
    """The `Host` of every scene."""

    def __init__(
        self,
        window: Window,
        profile: Profile,
        now: Callable[[], float] = steady_clock,
        today: Callable[[], date] = date.today,
    ) -> None:
        self.window, self.profile, self.now, self.today = window, profile, now, today
        self.worker, self.speaker = Worker(), Speaker()
        self.shelf = Shelf(profile.folder / "layouts", self.worker)
        self.time = 0.0
        self.focused = self.running = True
        self.frame_log: TextIO | None = None
        self.started = self._stepped_until = self._last_busy = self._deadline = now()
        self.scenes: list[Scene] = []
        self.toast: Toast | None = None
        self._news: deque[tuple[str, str]] = deque()
        self._gestures = Gestures()
        self._dropped: list[Path] = []
        self._exposed = True
        self._resized = False
        self._fitted: object = None
        self._fit()
        self.push(StartScene(self))

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def fullscreen(self) -> bool:
        return self.window.fullscreen

    def push(self, scene: Scene) -> None:
        self._restack([*self.scenes, scene])

    def pop(self) -> None:
        self._restack(self.scenes[:-1] or self.scenes)

    def return_to(self, scene: Scene | None) -> None:
        self._restack(self.scenes[: self.scenes.index(scene) + 1 if scene else 1])

    def show_game(self, scene: Scene | None) -> None:
        menus = next((at for at, below in enumerate(self.scenes) if not below.outlasts_games), len(self.scenes))
        self._restack([*self.scenes[:menus], *filter(None, [scene])])
        if self.time:  # at launch no game has ended, and the first frame is waiting
            memory.give_back()

    def beneath(self, scene: Scene) -> Scene:
        return self.scenes[self.scenes.index(scene) - 1]

    def _restack(self, scenes: list[Scene]) -> None:
        old, self.scenes = self.scenes, scenes
        if old and old[-1] is not self.scene:
            old[-1].set_active(False)
        for scene in old:
            if scene not in scenes:
                scene.close()
        self._gestures.cancel()
        self.scene.set_active(True)

    def notify(self, text: str, icon_name: str = "check") -> None:
        if (text, icon_name) not in self._news:
            self._news.append((text, icon_name))

    def change_settings(self, **changes: Any) -> None:
        self.profile.change_settings(**changes)
        self._fit()
        self.scene.refresh()

    def toggle_fullscreen(self) -> None:
        self._gestures.cancel()
        self.window.set_fullscreen(not self.fullscreen)
        self.change_settings(fullscreen=self.fullscreen)

    def quit(self) -> None:
        self.running = False

    def _fit(self) -> None:
        """Brings the look into line with the settings and the window."""
        settings, size, density = self.profile.settings, self.window.surface.get_size(), self.window.density
        if self._fitted == (settings, size, density):
            return
        self._fitted = (settings, size, density)
        self.speaker.configure(settings.sound, settings.voice, settings.volume / 10)
        look = Look(
            THEMES.get(settings.theme, THEMES["jade"]),
            scale_for(size, density),
            settings.larger_text,
            settings.high_contrast,
            settings.less_motion,
            settings.language if settings.language in LANGUAGES else system_language(),
        )
        if not self.scenes or (look, size) != (self.look, self.area.size):
            self.look: Look = look
            self.area: pygame.Rect = pygame.Rect((0, 0), size)
            use_language(look.language)
            self._gestures.fit(size, density, look.scale)
            for scene in self.scenes:
                scene.refresh()

    def run(self) -> None:
        while self.running:
            self.tick()
            self.rest()

    def rest(self) -> None:
        """Sleeps to an absolute deadline: `Clock.tick` loses frames beside a busy thread."""
        now = self.now()
        pause = _DOZE if now - self._last_busy > _DOZING_AFTER else STEP
        self._deadline = max(self._deadline + pause, now - STEP)
        time.sleep(max(0.0005, self._deadline - now))

    def tick(self) -> None:
        """One pass: input, answers from the worker, fixed steps, and a frame if anything has changed."""
        began = self.now()
        with self.worker.giving_way():
            events = pygame.event.get()
            self._fit()
            for event in events:
                self._handle(event)
            if self._dropped:
                dropped, self._dropped = self._dropped, []
                routes.import_layouts(self, dropped)
            self.worker.deliver_answers()
            self._stepped_until = max(self._stepped_until, began - _MOST_CATCH_UP)
            while self._stepped_until + STEP <= began:
                self._stepped_until += STEP
                self.time += STEP
                self.scene.update(STEP)
            self._update_toast()
            if events or self.scene.is_moving:
                self._last_busy = began
            if self._exposed or self.scene.wants_frame:
                self._draw(self.time + began - self._stepped_until)
                self._log_frame(began)

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.DROPFILE:
            self._dropped.append(Path(event.file))
        elif event.type in _EXPOSING:
            self._exposed = True
        elif event.type == pygame.WINDOWRESIZED:
            self._resized |= (
                not self.fullscreen and self.now() - self.started > 0.5
            )  # not the window manager's first fit
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self._set_focused(False)
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN):
            self._set_focused(True)
        if event.type == pygame.KEYDOWN and _asks_for_fullscreen(event):
            if not any(isinstance(key, Key) and key.repeated for key in self._gestures.feed(event, self.now())):
                self.toggle_fullscreen()
            return
        for gesture in self._gestures.feed(event, self.now()):
            if isinstance(gesture, Tap | Key):
                self.profile.catch_up()  # on a slow disk too, no more than one move is ever unsaved
            self.scene.prepare()
            self.scene.handle(gesture)

    def _set_focused(self, focused: bool) -> None:
        if focused != self.focused:
            self.focused = focused
            self.scene.set_active(True)

    def _update_toast(self) -> None:
        if notice := self.profile.next_notice():
            self.notify(say(notice), "warning")
        if self.toast and self.time > self.toast.until:
            self.toast, self._exposed = None, True
        if self._news and not self.toast:
            self.toast, self._exposed = Toast.to_read(*self._news.popleft(), self.time), True

    def _draw(self, time: float) -> None:
        exposed, self._exposed, surface = self._exposed, False, self.window.surface
        self.scene.prepare()
        surface.set_clip(None if exposed else self.scene.changing_area)
        self.scene.draw(surface, time)
        if self.toast:
            self.toast.draw(surface, self.look, self.area.inflate(-2 * self.look.gap, -2 * self.look.gap))
        surface.set_clip(None)
        self.window.native.flip()

    def _log_frame(self, began: float) -> None:
        if self.frame_log:
            now = self.now()
            line: dict[str, float] = {"t": round(now - self.started, 4), "ms": round(1000 * (now - began), 3)}
            for scene in self.scenes:
                line |= scene.frame_facts()
            print(json.dumps(line), file=self.frame_log, flush=True)

    def close(self) -> None:
        """Saves everything. The window stays open."""
        try:
            for scene in reversed(self.scenes):
                scene.set_active(False)
            if self._resized:
                size = self.window.windowed_size if self.fullscreen else self.window.native.size
                self.profile.change_settings(window_size=size)
        finally:
            self.worker.close()
            self.profile.close()
            self.speaker.close()


def _asks_for_fullscreen(event: pygame.Event) -> bool:
    enter = event.key in (pygame.K_RETURN, pygame.K_KP_ENTER)
    return event.key == pygame.K_F11 or (enter and bool(getattr(event, "mod", 0) & pygame.KMOD_ALT))
