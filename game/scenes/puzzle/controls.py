"""Turns taps and keys on the board into the puzzle's intents."""

from collections.abc import Callable
from typing import Protocol

import pygame
from pygame import Rect, Vector2

from game.scenes.puzzle.display import Display
from game.ui.board_view import ZOOM_STEP
from game.ui.gestures import Key

DOUBLE_TAP = 0.35  # seconds


class Intents(Protocol):
    def pick(self, tile: int | None, twice: bool = False) -> bool:
        """None is the bare table. Returns whether a pair left."""

    def take_hint(self) -> bool: ...
    def dismiss_hint(self) -> None: ...
    def undo(self, count: int = 1) -> None: ...
    def redo(self) -> None: ...
    def hint(self) -> None: ...
    def shuffle(self) -> None: ...
    def finish(self) -> None: ...
    def toggle_markers(self) -> None: ...
    def pause(self) -> None: ...
    def zoom(self, factor: float) -> None: ...


class Controls:
    def __init__(self, intents: Intents, display: Display) -> None:
        self.cursor: int | None = None
        self._intents, self._display = intents, display
        self._cursor_at: Vector2 | None = None  # None while the keys are not in use
        self._last_tap: tuple[int, float] | None = None
        self._just_left: tuple[Rect, float] | None = None

    def tap(self, at: Vector2, now: float) -> None:
        self.cursor = self._cursor_at = None
        just_left, last = self._just_left, self._last_tap
        self._just_left = self._last_tap = None
        if just_left and now - just_left[1] <= DOUBLE_TAP and just_left[0].collidepoint(at):
            return  # the second half of a double tap, which must not fall on the tile beneath
        tile = self._display.view.tile_at(at)
        if tile is None:
            self._intents.pick(None)
            return
        depth = self._display.view.art.depth
        body = self._display.rect_of(tile).inflate(depth, depth).move(depth // 2, depth // 2)
        if self._intents.pick(tile, twice=last is not None and last[0] == tile and now - last[1] <= DOUBLE_TAP):
            self._just_left = (body, now)
        else:
            self._last_tap = (tile, now)

    def key(self, key: Key) -> None:
        if key.direction:
            self._intents.dismiss_hint()
            self._move_cursor(key.direction)
        elif key.confirms:
            if key.repeated or self._intents.take_hint():
                return
            if self.cursor is None:
                self._move_cursor((0, 0))
            else:
                self._intents.pick(self.cursor)
        elif intent := self._shortcut(key):
            intent()

    def keep_cursor_on_a_tile(self) -> None:
        if self._cursor_at is not None and self.cursor not in self._display.position.free_tiles():
            self.cursor = self._display.neighbour(None, (0, 0), self._cursor_at)

    def _move_cursor(self, direction: tuple[int, int]) -> None:
        display = self._display
        self.cursor = display.neighbour(
            self.cursor, direction, self._cursor_at or Vector2(display.view.camera.viewport.center)
        )
        if self.cursor is not None:
            display.view.reveal([display.rect_of(self.cursor)])
            self._cursor_at = Vector2(display.rect_of(self.cursor).center)

    def _shortcut(self, key: Key) -> Callable[[], None] | None:
        intents = self._intents
        if key.text in ("+", "=") or key.code in (pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS):
            return lambda: intents.zoom(ZOOM_STEP)
        if key.text == "-" or key.code in (pygame.K_MINUS, pygame.K_KP_MINUS):
            return lambda: intents.zoom(1 / ZOOM_STEP)
        if key.code in (pygame.K_z, pygame.K_y):
            return intents.redo if key.code == pygame.K_y or (key.command and key.shift) else intents.undo
        once = {
            pygame.K_h: intents.hint,
            pygame.K_s: intents.shuffle,
            pygame.K_m: intents.toggle_markers,
            pygame.K_p: intents.pause,
            pygame.K_f: intents.finish,
        }
        return None if key.repeated or key.command else once.get(key.code)
