"""Turns taps and arrows on the board into the puzzle's commands, and follows which tile is pointed at."""

from pygame import Rect, Vector2

from game.play import commands, events
from game.play.puzzle import PuzzlePlay
from game.scenes.puzzle.board.display import Display
from game.scenes.scene import Stage
from game.ui.input.double_tap_guard import DOUBLE_TAP
from game.ui.input.gestures import HOLD

_BOUNCE = 0.13  # seconds. Where one tap is a whole move, a quick player may well tap twice on one stack


class Picking:
    def __init__(self, play: PuzzlePlay, display: Display) -> None:
        self.cursor: int | None = None
        self.hovered: int | None = None
        self._held: int | None = None
        self._right_clicked: int | None = None
        self._play = play
        self._display = display
        self._cursor_at: Vector2 | None = None  # None while the keys are not in use
        self._last_tap: tuple[int, float] | None = None
        self._just_left: tuple[Rect, float] | None = None

    @property
    def examined(self) -> int | None:
        """Returns the tile whose copies are lit."""
        return self._right_clicked if self._held is None else self._held

    def forget_tiles(self) -> None:
        self.hovered = self._held = self._right_clicked = None

    def light_copies(self, at: Vector2) -> None:
        """Lights the copies of the tile at a point, until the next click."""
        tile = self._display.view.tile_at(at)
        self._right_clicked = None if tile == self._right_clicked else tile

    def tap(self, at: Vector2, now: float) -> None:
        self.cursor = self._cursor_at = self._right_clicked = None
        just_left = self._just_left
        echo = DOUBLE_TAP if self._play.board.tiles_per_move > 1 else _BOUNCE
        last = self._last_tap
        self._just_left = self._last_tap = None
        if just_left and now - just_left[1] <= echo and just_left[0].collidepoint(at):
            return  # the second half of a double tap, which must not fall on the tile beneath
        tile = self._display.view.tile_at(at)
        if tile is None:
            self._play.apply(commands.Dismiss())
            return
        depth = self._display.view.art.depth
        body = self._display.rect_of(tile).inflate(depth, depth).move(depth // 2, depth // 2)
        twice = last is not None and last[0] == tile and now - last[1] <= DOUBLE_TAP
        happened = self._play.apply(commands.Pick(tile, twice))
        if any(isinstance(event, events.Taken) for event in happened):
            self._just_left = (body, now)
        elif not any(isinstance(event, events.Refused) for event in happened):
            self._last_tap = (tile, now)

    def hover(self, at: Vector2 | None) -> bool:
        """Follows the mouse over the free tiles, and returns whether the hovered tile has changed."""
        before = self.hovered
        tile = None if at is None else self._display.view.tile_at(at)
        self.hovered = tile if tile in self._play.position.free_tiles else None
        return self.hovered != before

    def follow_hold(self, host: Stage) -> bool:
        """Follows a long press, and returns whether the held tile has changed."""
        before = self._held
        at = host.held_at(HOLD)
        self._held = self._display.view.tile_at(at) if at else None
        # Many people press long, so letting go of a free tile still picks it.
        if self._held not in (before, None) and self._held not in self._play.position.free_tiles:
            host.spend_hold()
        return self._held != before

    def confirm(self) -> None:
        if self._play.hinted:
            self._play.apply(commands.TakeHint())
        elif self.cursor is None:
            self.move((0, 0))
        else:
            self._play.apply(commands.Pick(self.cursor))

    def move(self, direction: tuple[int, int], in_order: bool = False) -> None:
        self._play.apply(commands.Dismiss(keep_selection=True))
        if in_order and direction[0]:
            self.point_at(self._display.next_free(self.cursor, direction[0]))
            return
        middle = Vector2(self._display.view.camera.viewport.center)
        self.point_at(self._display.neighbour(self.cursor, direction, self._cursor_at or middle))

    def point_at(self, tile: int | None) -> None:
        self.cursor = tile
        if tile is not None:
            self._display.view.reveal([self._display.rect_of(tile)])
            self._cursor_at = Vector2(self._display.rect_of(tile).center)

    def keep_cursor_on_a_tile(self) -> None:
        if self._cursor_at is not None and self.cursor not in self._display.position.free_tiles:
            self.cursor = self._display.neighbour(None, (0, 0), self._cursor_at)
