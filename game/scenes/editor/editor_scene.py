"""The editor. All that is done is saved at once, so it has no Save and asks no question."""

from functools import partial
from pathlib import Path
from typing import Any

from pygame import Rect, Surface, Vector2

from game.layouts.drawing import Drawing
from game.layouts.library import Entry
from game.play.games.puzzles import any_number
from game.play.purpose import GameRequest
from game.play.purposes.trial import Trial
from game.play.workbench import Workbench
from game.rules.puzzle import MOST_LEVELS
from game.scenes import places
from game.scenes.editor.sheet import DrawingView
from game.scenes.editor.strokes import Strokes, Tool
from game.scenes.parts.frames import is_narrow
from game.scenes.parts.surround import Surround, surround
from game.scenes.presentations.table import card_of
from game.scenes.puzzle.picker.own_boards import remove_layouts
from game.scenes.scene import Scene, Stage
from game.scenes.shelf import Shelf
from game.storage.store import Store
from game.system.jobs import Jobs
from game.ui.access.description import Item
from game.ui.board.marks import draw_cursor
from game.ui.board.view import ZOOM_STEP
from game.ui.input.bindings import EDITOR, Intent
from game.ui.input.gestures import Drag, Gesture, Pinch, Release, RightClick, Tap
from game.ui.language import _, say
from game.ui.style import GOLD, Type
from game.ui.widgets.basic import Icon, Label, Widget
from game.ui.widgets.boxes import Grid, Placed, Row
from game.ui.widgets.buttons import Button

_LESSER = ("redo", "move", "undo")  # the tools that leave the lower row first


class EditorScene(Scene):
    name = "editor"
    outlasts_games = is_game = True
    keymaps = (EDITOR,)

    def __init__(
        self, host: Stage, jobs: Jobs, store: Store, shelf: Shelf, drawing: Drawing, path: Path, game: str
    ) -> None:
        """`game` is the puzzle as which the drawing is tried."""
        super().__init__(host, jobs)
        self._game = game
        self.bench = Workbench(drawing, path, store, jobs, self.refresh)
        self.sheet = DrawingView(host.look, drawing)
        self.strokes = Strokes(self.bench, self.sheet)
        self._store = store
        self._shelf = shelf
        self._around = Surround(Placed(), host.area, host.area)
        self._was_zoomed = self._is_pinching = False
        self._page = 0

    def set_active(self, active: bool) -> None:
        super().set_active(active)
        self.strokes.end()
        if not active:
            self.sheet.view.release()

    def close(self) -> None:
        self._store.catch_up()
        self._shelf.changed()

    def _done(self) -> None:
        """Leaves the editor. A board that is finished is shown with all that can be done with it."""
        bench = self.bench
        if bench.is_saved_board and not bench.drawing.places:
            self._store.flush()
            remove_layouts(self.host, self._shelf, bench.path)
            return
        self.host.pop()
        if bench.verdict and not bench.verdict.fault and not bench.failure:
            bench.save()
            self._store.catch_up()
            self._shelf.changed()
            self.host.go(places.Board(Entry(bench.path, 0, bench.drawing.layout()), game=self._game))

    def _try(self) -> None:
        layout = self.bench.drawing.layout()
        game = next(filter(layout.can_be_played_as, (self._game, card_of(self._game), layout.game)))
        self.host.go(places.Play(GameRequest(game, Trial(), any_number(), layout.played_as(game))))

    # Input

    def _is_on_the_sheet(self, at: Vector2) -> bool:
        return self._around.room.collidepoint(at) and not self.form.key_at(at)

    def can_drag(self, at: Vector2) -> bool:
        return self._is_on_the_sheet(at)

    def handle(self, gesture: Gesture) -> None:
        count = len(self.bench.drawing.places)
        match gesture:
            case Tap(at) if self._is_on_the_sheet(at):
                self.strokes.tap(at)
            case RightClick(at) if self._is_on_the_sheet(at):
                self.strokes.tap(at, "erase")
            case Drag(start, by) if self._is_on_the_sheet(start) and not self._is_pinching:
                self.strokes.drag(start, by)
            case Pinch():  # its first finger was no stroke, nor is the one that is lifted last
                self._is_pinching = True
                self.bench.sketch(self.bench.before_the_stroke)
                self.sheet.view.handle(gesture)
            case _:
                if isinstance(gesture, Release):
                    self.strokes.end()
                    self._is_pinching &= self.host.is_touched
                self.form.handle(gesture)
                self.sheet.view.handle(gesture)
                return
        if count != len(self.bench.drawing.places):
            self.host.play_sound("select")

    def perform(self, intent: Intent) -> None:
        strokes = self.strokes
        if intent in (Intent.UNDO, Intent.REDO):
            self.bench.step(-1 if intent is Intent.UNDO else 1)
        elif intent in (Intent.ZOOM_IN, Intent.ZOOM_OUT):
            self.sheet.view.zoom_by(ZOOM_STEP if intent is Intent.ZOOM_IN else 1 / ZOOM_STEP)
        elif intent.direction:
            self.form.focus(None)
            strokes.steer(intent.direction)
            if strokes.cursor:
                self.sheet.view.reveal([self.sheet.rect_of(strokes.cursor, 0)])
        elif intent is Intent.ERASE or (intent is Intent.CONFIRM and not self.form.focused):
            strokes.press(erases=intent is Intent.ERASE or strokes.tool == "erase")
        else:
            super().perform(intent)
        self.refresh()

    def reach(self, item: Item) -> None:
        if item.id.startswith("cell-"):
            x, y = map(int, item.id.split("-")[1:])
            self.strokes.cursor = x, y
            self.form.focus(None)
            self.refresh()
        else:
            super().reach(item)

    # Showing

    def arrange(self) -> None:
        bench = self.bench
        view = self.sheet.view
        self._was_zoomed = view.is_zoomed
        status = Row(
            Label(_("Tiles: {count}").format(count=len(bench.drawing.places)), Type.STRONG, key="facts"),
            self._verdict(),
            gap=16,
        )
        tools, aids = self._in_two_rows(self._tools(), self._aids())
        self._around = surround(self.host, status, tools, Grid(aids, columns=len(aids), gap=4), view.is_zoomed)
        culprits = bench.verdict.culprits if bench.verdict else ()
        self.sheet.show(self.host.look, self._around.room, bench.drawing, bench.brush.level, culprits)

    def _in_two_rows(self, tools: list[Button], aids: list[Button]) -> tuple[list[Button], list[Button]]:
        """Returns two rows of buttons.

        Where long words would need a third, the lesser buttons take turns in the upper.
        """
        host = self.host
        look = host.look

        def fits(row: list[Button]) -> bool:
            return sum(it.least_width(look) + look.px(4) for it in row) <= host.area.width - look.gap

        if host.area.width > host.area.height or (fits(tools) and fits(aids)):
            return tools, aids
        while not fits(tools) and (lesser := next((it for key in _LESSER for it in tools if it.key == key), None)):
            tools.remove(lesser)
            aids.append(lesser)
        more = Button("more", _("More"), "options", self._show_more, stacked=True)
        widest = max(aids, key=lambda it: it.least_width(look))
        at_a_time = next((count for count in range(len(aids), 1, -1) if fits([widest] * (count + 1))), 1)
        pages = [aids[at : at + at_a_time] for at in range(0, len(aids), at_a_time)]
        return tools, [*pages[self._page % len(pages)], more]

    def _show_more(self) -> None:
        self._page += 1
        self.refresh()

    def _verdict(self) -> Widget:
        bench = self.bench
        verdict = bench.verdict
        icon_name = "warning"
        if bench.failure:
            text = _("The layouts folder cannot be changed ({detail}).").format(detail=bench.failure.strerror)
        elif not bench.drawing.places:
            text, icon_name = _("Tap to lay a tile, or drag to paint."), "hand"
        elif verdict and verdict.fault:
            text = _("Not yet: {reason}.").format(reason=say(verdict.fault))
        else:
            text, icon_name = (_("It can be cleared."), "check") if verdict else ("", "clock")
        return Row(
            Icon(icon_name, 22, GOLD), Label(text, Type.SMALL, lines=3 if is_narrow(self.host) else 1, key="caption")
        )

    def _tools(self) -> list[Button]:
        bench = self.bench
        tool = partial(Button, stacked=True)
        can_try = bool(bench.verdict and not bench.verdict.fault)
        in_hand: dict[Tool, tuple[str, str]] = {
            "draw": (_("Lay"), "pencil"),
            "erase": (_("Erase"), "eraser"),
            "move": (_("Move all"), "move"),
        }
        return [
            *(
                tool(key, *face, partial(self._take_up, key), chosen=key == self.strokes.tool)
                for key, face in in_hand.items()
            ),
            tool("undo", _("Undo"), "undo", partial(bench.step, -1), enabled=bench.can_undo),
            tool("redo", _("Redo"), "redo", partial(bench.step, 1), enabled=bench.can_redo),
            tool("try", _("Try it"), "play", self._try, enabled=can_try, primary=True),
            tool("back", _("Done"), "check", self._done),
        ]

    def _aids(self) -> list[Button]:
        brush = self.bench.brush
        drawing = self.bench.drawing
        view = self.sheet.view

        def switch(key: str, text: str, setting: str) -> Button:
            is_on = getattr(brush, setting)
            return Button(
                key,
                text,
                key,
                partial(self._set_brush, **{setting: not is_on}),
                chosen=is_on,
                stacked=True,
                switches=True,
            )

        level = 0 if brush.level is None else brush.level + 1
        following = level if level <= min(drawing.levels, MOST_LEVELS - 1) else None
        level_name = _("level {level}").format(level=level).capitalize() if level else _("All levels")
        zoom = partial(view.zoom_by, 0 if view.is_zoomed else 2)
        return [
            switch("mirror-across", _("Mirror across"), "mirrors_across"),
            switch("mirror-down", _("Mirror down"), "mirrors_down"),
            *([switch("half-step", _("Half steps"), "half_steps")] if drawing.span > 1 else []),
            Button(
                "level",
                level_name,
                "layers",
                partial(self._set_brush, level=following),
                chosen=bool(level),
                stacked=True,
            ),
            Button("zoom", _("Zoom"), "zoom-out" if view.is_zoomed else "zoom-in", zoom, stacked=True),
        ]

    def _take_up(self, tool: Tool) -> None:
        self.strokes.tool = tool
        self.refresh()

    def _set_brush(self, **changes: Any) -> None:
        self.bench.brush = self.bench.brush._replace(**changes)
        self.refresh()

    def build(self) -> Widget:
        return self._around.root

    def prepare(self) -> None:
        if self._was_zoomed != self.sheet.view.is_zoomed:
            self.refresh()
        super().prepare()

    def update(self, seconds: float) -> None:
        self.sheet.view.update(seconds)

    def work_ahead(self) -> None:
        self.sheet.view.work_ahead()

    @property
    def is_moving(self) -> bool:
        return self.sheet.view.is_moving

    def draw(self, surface: Surface, time: float) -> None:
        self.sheet.draw(surface, self.host.look, self.bench.brush)
        if cursor := self.strokes.cursor:
            draw_cursor(surface, self.sheet.rect_of(cursor, max(0, self.bench.drawing.height_at(cursor) - 1)))
        self.form.draw(surface, self.host.look)

    def drawn(self) -> None:
        super().drawn()
        self.sheet.view.changed = False

    def pictures(self) -> list[Rect]:
        return [self.sheet.rect_of(place[:2], place[2]) for place in self.bench.drawing.places]

    def introduction(self) -> str:
        return _("The arrows move over the sheet. Enter lays a tile, and Backspace takes one away.")

    def describe(self) -> list[Item]:
        return [*super().describe(), *self.sheet.describe(None if self.form.focused else self.strokes.cursor)]
