"""What the table and Review share: a board that can be zoomed and dragged, under the widgets that surround it."""

from collections.abc import Hashable, Sequence

from pygame import Rect, Vector2

from game.rules.puzzle import Position
from game.scenes.parts.surround import Surround, surround
from game.scenes.puzzle.board.display import Display
from game.scenes.puzzle.board.motion import Motion
from game.scenes.scene import Scene, Stage
from game.system.jobs import Jobs
from game.ui.access.description import Item
from game.ui.board.tile_art import forget_tiles
from game.ui.board.view import ZOOM_STEP
from game.ui.input.bindings import Intent
from game.ui.input.gestures import Gesture
from game.ui.widgets.basic import Widget
from game.ui.widgets.boxes import Placed

_BUTTON_ZOOM = 2.0


class BoardScene(Scene):
    def __init__(self, host: Stage, jobs: Jobs, position: Position) -> None:
        super().__init__(host, jobs)
        self.display = Display(host, position)
        self.motion = Motion(host, self.display)
        self.around = Surround(Placed(), host.area, Rect(0, 0, 0, 0))
        self._was_zoomed = False

    def surround(self, status: Widget, tools: Sequence[Widget], caption: Widget | None) -> None:
        self._was_zoomed = self.display.view.is_zoomed
        needs_plate = self._was_zoomed or self.display.is_scenic
        self.around = surround(self.host, status, tools, caption, needs_plate, self.display.tile_width_in)
        self.display.frame(self.around.room)

    def build(self) -> Widget:
        return self.around.root

    def close(self) -> None:
        self.free_pictures()

    def free_pictures(self) -> None:
        if self.display.view.is_zoomed:  # its large tiles would lie scattered through memory, and never be used again
            forget_tiles()
        self.display.view.release()

    def handle(self, gesture: Gesture) -> None:
        if not self.form.handle(gesture):
            self.display.view.handle(gesture)

    def zoom_as_asked(self, intent: Intent) -> bool:
        """Zooms if the intent asks for that, and returns whether it did."""
        toggle = 0 if self.display.view.is_zoomed else _BUTTON_ZOOM
        factors = {Intent.ZOOM_IN: ZOOM_STEP, Intent.ZOOM_OUT: 1 / ZOOM_STEP, Intent.TOGGLE_ZOOM: toggle}
        if intent in factors:
            self.zoom(factors[intent])
        return intent in factors

    def zoom(self, factor: float) -> None:
        self.display.view.zoom_by(factor)

    def controls(self) -> dict[str, Rect]:
        beside = self.display.sideboard.rect
        return super().controls() | ({"sideboard": beside} if beside else {})

    def can_drag(self, at: Vector2) -> bool:
        return self.display.view.is_zoomed and not any(rect.collidepoint(at) for rect in self.controls().values())

    def target_at(self, at: Vector2) -> Hashable:
        return self.form.key_at(at) or self.display.view.tile_at(at)

    def update(self, seconds: float) -> None:
        self.display.view.update(seconds)
        self.motion.update()

    def prepare(self) -> None:
        if self._was_zoomed != self.display.view.is_zoomed:
            self.refresh()
        super().prepare()

    def work_ahead(self) -> None:
        self.display.view.work_ahead()

    @property
    def is_moving(self) -> bool:
        return self.motion.is_moving or self.display.view.is_moving

    @property
    def changing_area(self) -> Rect | None:
        return None if self.form.changed else self.motion.changing_area()

    def drawn(self) -> None:
        super().drawn()
        self.motion.drawn()
        self.display.view.changed = False

    def among_widgets(self, tiles: list[Item]) -> list[Item]:
        """The tiles are read after the line over them."""
        widgets = self.form.describe(self.host.look)
        above = [item for item in widgets if self.around.status.contains(item.rect)]
        return [*above, *tiles, *(item for item in widgets if item not in above)]
