"""Plays the game through SDL's real event queue, on a clock of its own. For tests, the monkey and screenshots.

It sees the game as a script would, through the description of the screen.
"""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Any, Literal

import pygame

from game.app.loop import STEP, App
from game.layouts.layout import Layout
from game.play.games.puzzles import any_number
from game.play.purpose import GameRequest
from game.play.purposes.daily import as_daily
from game.rules.falls import Fall
from game.rules.world.hand import Action, Call
from game.scenes import starting
from game.scenes.world.table.table_scene import TableScene
from game.storage.household import Household
from game.storage.slot import WORLD_GAME
from game.system.desktop.threads import Worker
from game.system.desktop.window import Window
from game.ui.access.description import Item

Device = Literal["finger", "mouse", "keys"]
Point = Sequence[float] | pygame.Vector2
ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
UNHURRIED = 0.4  # seconds: longer than a double tap


def play_layout(app: App, layout: Layout, number: int | None, fall: Fall | None = None) -> None:
    """Starts a deal in place of whatever game is in its slot, with no question."""
    request = GameRequest(layout.game, number=number or any_number(), layout=layout, fall=fall)
    starting.start(app, as_daily(request, app.today()))


def play_world(app: App, seed: int | None) -> None:
    """Starts a match in place of the saved one, with no question."""
    starting.start(app, as_daily(GameRequest(WORLD_GAME, number=seed), app.today()))


class Driver:
    def __init__(self, folder: Path, size: tuple[int, int] = (1024, 768), device: Device = "finger", **settings: Any):
        self.folder = folder
        self.device = device
        self.clock = 1000.0
        self.date = date(2027, 1, 15)
        self.window = Window(size, exact=True, fullscreen=False)
        quiet = {"language": "en", "voice": False, "follow_tiles": False, "advice_given": ("own name",)}
        self._start(**quiet | settings)

    def _start(self, **settings: Any) -> None:
        household = Household(self.folder)
        household.profile.change_settings(**settings)
        pygame.event.clear()
        self.app = App(self.window, household, lambda: self.clock, lambda: self.date)
        self.tick()

    def reopen(self) -> None:
        self.app.close()
        self._start()

    def close(self) -> None:
        self.app.close()
        self.window.native.destroy()
        pygame.event.clear()  # or another driver would hear that its own window was hidden

    # Seeing

    @property
    def scene(self) -> Any:
        return self.app.scene

    @property
    def screen(self) -> str:
        return self.app.scene.name

    @property
    def items(self) -> dict[str, Item]:
        return {item.id: item for item in self.app.describe().items}

    @property
    def buttons(self) -> list[str]:
        """Those that must be scrolled to as well."""
        self.app.scene.prepare()
        return list(self.app.scene.form.buttons)

    @property
    def text(self) -> str:
        return "\n".join(item.label for item in self.items.values() if item.role != "tile")

    def tiles(self, state: str | None = None) -> set[int]:
        tiles = (item for item in self.items.values() if item.id.startswith("tile-"))
        return {int(item.id.removeprefix("tile-")) for item in tiles if state is None or state in item.state}

    def centre_of(self, what: str | int) -> pygame.Vector2:
        """Of a puzzle's tile, or of any item, which is scrolled into view first."""
        self.app.scene.prepare()
        if isinstance(what, int):
            return pygame.Vector2(self.scene.display.rect_of(what).center)
        if what in self.buttons:
            self.app.scene.form.reveal(what)
            return pygame.Vector2(self.app.scene.form.visible_rect(what).center)
        if what not in (items := self.items):
            raise LookupError(f"{self.screen} has no {what}, only {list(items)[:30]}")
        return pygame.Vector2(items[what].rect.center)

    # Time

    def tick(self, seconds: float = STEP) -> None:
        self.clock += seconds + 1e-9
        self.app.tick()

    def wait(self, seconds: float) -> None:
        for _ in range(max(1, round(seconds / (4 * STEP)))):
            self.tick(4 * STEP)

    def settle(self) -> None:
        """Until the workers have answered, and whatever that set them to do."""
        workers = [worker for worker in (self.app.worker, self.app.chores) if isinstance(worker, Worker)]
        self.tick()
        while True:
            if not all(worker.wait_until_idle(60) for worker in workers):
                raise TimeoutError("a worker is still busy")
            if not any(worker.has_answers for worker in workers):
                return
            self.tick(0)

    # Acting

    def post(self, kind: int, **fields: Any) -> None:
        pygame.event.post(pygame.Event(kind, fields))

    def finger(self, kind: int, at: Point, finger: int = 1) -> None:
        width, height = self.window.surface.get_size()
        self.post(kind, touch_id=7, finger_id=finger, x=at[0] / width, y=at[1] / height, dx=0.0, dy=0.0, pressure=1.0)

    def mouse(self, kind: int, at: Point, touch: bool = False) -> None:
        self.post(kind, pos=(round(at[0]), round(at[1])), button=1, rel=(0, 0), buttons=(0, 0, 0), touch=touch)

    def tap(self, at: Point, lifted_at: Point | None = None) -> None:
        """A finger's tap comes with the mouse events that SDL makes up for it."""
        touch = self.device == "finger"
        for finger, mouse, point in (
            (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN, at),
            (pygame.FINGERUP, pygame.MOUSEBUTTONUP, lifted_at or at),
        ):
            self.mouse(mouse, point, touch)
            if touch:
                self.finger(finger, point)
        self.tick()

    def double_tap(self, at: Point, gap: float = 0.15) -> None:
        self.clock += UNHURRIED
        self.tap(at)
        self.wait(gap)
        self.tap(at)

    def hover(self, at: Point) -> None:
        self.mouse(pygame.MOUSEMOTION, at)
        self.tick()

    def drag(self, start: Point, end: Point, steps: int = 4) -> None:
        self.finger(pygame.FINGERDOWN, start)
        for step in range(1, steps + 1):
            self.finger(pygame.FINGERMOTION, pygame.Vector2(start).lerp(end, step / steps)[:])
            self.tick()
        self.finger(pygame.FINGERUP, end)
        self.tick()

    def key(self, *codes: int, mod: int = 0, **fields: Any) -> None:
        for code in codes:
            self.post(pygame.KEYDOWN, **{"key": code, "mod": mod, "unicode": "", **fields})
            self.post(pygame.KEYUP, key=code, mod=mod, **fields)
        self.tick()

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)
        self.tick()

    def drop(self, *paths: Path) -> None:
        for path in paths:
            self.post(pygame.DROPFILE, file=str(path))
        self.settle()
        while self.screen == "opening-pictures":
            self.settle()

    def resize(self, size: tuple[int, int]) -> None:
        self.window.native.size = size
        self.tick()

    def press(self, *keys: str) -> None:
        """Each button in turn, unhurried."""
        for key in keys:
            at = self.centre_of(key)
            self.clock += UNHURRIED
            if self.device != "keys":
                self.tap(at)
                continue
            self.app.scene.form.focus(self.buttons[self.buttons.index(key) - 1])
            self.key(pygame.K_TAB, pygame.K_RETURN)

    def pick(self, tile: int) -> None:
        """Taps a puzzle's tile, or walks the cursor to it and presses Enter."""
        if self.device != "keys":
            self.tap(self.centre_of(tile))
            return
        picking = self.scene.picking
        display = self.scene.display
        if picking.cursor is None:
            self.key(pygame.K_RIGHT)
        routes: dict[int | None, list[int]] = {picking.cursor: []}
        frontier = [picking.cursor]
        while tile not in routes:
            here = frontier.pop(0)
            for code, direction in ARROWS.items():
                if (there := display.neighbour(here, direction, pygame.Vector2())) not in routes:
                    routes[there] = [*routes[here], code]
                    frontier.append(there)
        self.key(*routes[tile], pygame.K_RETURN)

    def take(self, *moves: Sequence[int]) -> None:
        for move in moves:
            self.clock += UNHURRIED
            for tile in move:
                self.pick(tile)

    def choose(self, action: Action) -> None:
        """At the World Mahjong table."""
        table: TableScene = self.scene
        if isinstance(action, Call):
            letter = "s" if action is Call.PASS else action.value[0]
            self.key(ord(letter)) if self.device == "keys" else self.press(action.value)
            return
        at = [tile for tile, _ in table.held].index(action)
        actions = len(table.play.game.actions)
        if self.device != "keys":
            self.clock += UNHURRIED
            self.tap(table.held[at][1].center)
            if len(table.play.game.actions) == actions:  # the first tap only lifted it
                self.tap(table.held[at][1].center)
            return
        while table.pointing.place != at:
            self.key(pygame.K_RIGHT)
        self.key(pygame.K_RETURN)

    def await_choice(self) -> bool:
        """Skips pauses until the player has a choice to make; False once the hand is over instead."""
        while isinstance(table := self.scene, TableScene) and not table.play.is_listening:
            assert isinstance(self.app.worker, Worker)
            self.app.worker.wait_until_idle(60)
            if table.play.is_pausing:
                self.key(pygame.K_RETURN) if self.device == "keys" else self.tap((self.app.area.centerx, 1))
            else:
                self.tick(5 * STEP)
        return isinstance(self.scene, TableScene)
