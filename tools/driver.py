"""Plays the game through SDL's real event queue, on a clock of its own. For tests, the monkey and screenshots."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Any, Literal

import pygame

from game.app import STEP, App
from game.rules.world.hand import Action, Call
from game.scenes.puzzle.scene import PuzzleScene
from game.scenes.world.table import TableScene
from game.storage.profile import Profile
from game.ui.window import Window

Device = Literal["finger", "mouse", "keys"]
Point = Sequence[float]
ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}


class Driver:
    def __init__(self, folder: Path, size: tuple[int, int] = (1024, 768), device: Device = "finger", **settings: Any):
        self.folder, self.device = folder, device
        self.clock, self.date = 1000.0, date(2027, 1, 15)
        self.window = Window(size, exact=True, fullscreen=False)
        self._start(**{"language": "en", "voice": False, **settings})

    def _start(self, **settings: Any) -> None:
        profile = Profile(self.folder)
        profile.change_settings(**settings)
        pygame.event.clear()
        self.app = App(self.window, profile, lambda: self.clock, lambda: self.date)
        self.tick()

    def reopen(self) -> None:
        self.app.close()
        self._start()

    def close(self) -> None:
        self.app.close()
        self.window.native.destroy()

    @property
    def scene(self) -> Any:
        return self.app.scene

    @property
    def buttons(self) -> list[str]:
        self.app.scene.prepare()
        return list(self.app.scene.form.buttons)

    def tick(self, seconds: float = STEP) -> None:
        self.clock += seconds + 1e-9
        self.app.tick()

    def wait(self, seconds: float) -> None:
        for _ in range(max(1, round(seconds / (4 * STEP)))):
            self.tick(4 * STEP)

    def settle(self) -> None:
        """Until the worker has answered."""
        self.tick()
        if not self.app.worker.wait_until_idle(60):
            raise TimeoutError("the worker is still busy")
        self.tick()

    def post(self, kind: int, **fields: Any) -> None:
        pygame.event.post(pygame.Event(kind, fields))

    def finger(self, kind: int, at: Point, finger: int = 1) -> None:
        width, height = self.window.surface.get_size()
        self.post(kind, touch_id=7, finger_id=finger, x=at[0] / width, y=at[1] / height, dx=0.0, dy=0.0, pressure=1.0)

    def tap(self, at: Point) -> None:
        """A finger's tap comes with the mouse events that SDL makes up for it."""
        touch = self.device == "finger"
        for finger, mouse in ((pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN), (pygame.FINGERUP, pygame.MOUSEBUTTONUP)):
            self.post(mouse, pos=(round(at[0]), round(at[1])), button=1, touch=touch)
            if touch:
                self.finger(finger, at)
        self.tick()

    def hover(self, at: Point) -> None:
        self.post(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0), touch=False)
        self.tick()

    def drag(self, start: Point, end: Point, steps: int = 4) -> None:
        self.finger(pygame.FINGERDOWN, start)
        for step in range(1, steps + 1):
            self.finger(pygame.FINGERMOTION, pygame.Vector2(start).lerp(end, step / steps)[:])
            self.tick()
        self.finger(pygame.FINGERUP, end)
        self.tick()

    def key(self, *codes: int, mod: int = 0) -> None:
        for code in codes:
            self.post(pygame.KEYDOWN, key=code, mod=mod, unicode="")
            self.post(pygame.KEYUP, key=code, mod=mod)
        self.tick()

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)
        self.tick()

    def resize(self, size: tuple[int, int]) -> None:
        self.window.native.size = size
        self.tick()

    def press(self, *keys: str) -> None:
        """Each button in turn, scrolled into view first."""
        for key in keys:
            if key not in self.buttons:
                raise LookupError(f"{type(self.scene).__name__} has no button {key}, only {self.buttons[:30]}")
            form = self.scene.form
            if self.device == "keys":
                while form.focused != key:
                    self.key(pygame.K_TAB)
                self.key(pygame.K_RETURN)
            else:
                form.reveal(key)
                self.tap(form.visible_rect(key).center)

    def pick(self, tile: int) -> None:
        """Taps a puzzle's tile, or walks the cursor to it and presses Enter."""
        scene: PuzzleScene = self.scene
        if self.device != "keys":
            self.tap(scene.display.rect_of(tile).center)
            return
        if scene.controls.cursor is None:
            self.key(pygame.K_RIGHT)
        routes: dict[int | None, list[int]] = {scene.controls.cursor: []}
        frontier = [scene.controls.cursor]
        while tile not in routes:
            here = frontier.pop(0)
            for code, direction in ARROWS.items():
                if (there := scene.display.neighbour(here, direction, pygame.Vector2())) not in routes:
                    routes[there] = [*routes[here], code]
                    frontier.append(there)
        self.key(*routes[tile], pygame.K_RETURN)

    def take(self, *moves: Sequence[int]) -> None:
        for a, b in moves:
            self.pick(a)
            self.pick(b)
            self.clock += 0.3  # longer than a double tap, with the wait below
            self.wait(0.5 if self.scene.play.board.gravity else 0.07)

    def choose(self, action: Action) -> None:
        """At the World Mahjong table."""
        table: TableScene = self.scene
        if isinstance(action, Call):
            letter = "s" if action is Call.PASS else action.value[0]
            self.key(ord(letter)) if self.device == "keys" else self.press(action.value)
            return
        at = [tile for tile, _ in table.held].index(action)
        if self.device != "keys":
            self.tap(table.held[at][1].center)
            return
        while table.cursor is None or min(table.cursor, len(table.held) - 1) != at:
            self.key(pygame.K_RIGHT)
        self.key(pygame.K_RETURN)

    def await_choice(self) -> bool:
        """Skips pauses until the player has a choice to make; False once the hand is over instead."""
        while isinstance(table := self.scene, TableScene) and not table.flow.is_listening:
            self.app.worker.wait_until_idle(60)
            if table.flow.is_pausing:
                self.key(pygame.K_RETURN) if self.device == "keys" else self.tap(self.app.area.center)
            else:
                self.tick(5 * STEP)
        return isinstance(self.scene, TableScene)
