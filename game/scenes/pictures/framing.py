"""Frames each photo of a new tile set, and names it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Rect, Surface, Vector2

from game.layouts.layout import plain_text
from game.scenes import places
from game.scenes.parts.frames import Question, tell
from game.scenes.parts.surround import Surround, surround
from game.scenes.parts.typing_pad import NamePad
from game.scenes.pictures.keeping import keep_picture
from game.scenes.scene import Scene, Stage
from game.storage.household import Household
from game.storage.pictures import StoredSet
from game.ui.images.own import PHOTO_SIZE, cell_of, draw_rim, encoded, on_ground, read_own
from game.ui.images.shapes import rounded
from game.ui.input.bindings import EDITOR, Intent
from game.ui.input.gestures import Drag, Gesture, Pinch, Wheel
from game.ui.language import _, bracketed
from game.ui.style import IVORY, Type
from game.ui.widgets.basic import Label, Widget, note
from game.ui.widgets.boxes import Column
from game.ui.widgets.buttons import Button

MOST_PHOTOS = 34
_MOST_ZOOM = 6.0
_NUDGE = 0.08  # of the frame, for an arrow key


@dataclass
class Frame:
    image: Surface
    centre: Vector2  # in its pixels
    zoom: float = 1.0
    name: str = ""

    @property
    def part(self) -> Rect:
        whole = self.image.get_rect()
        size = Vector2(PHOTO_SIZE) * min(whole.width / PHOTO_SIZE[0], whole.height / PHOTO_SIZE[1]) / self.zoom
        return Rect(0, 0, max(1, size.x), max(1, size.y)).move_to(center=self.centre).clamp(whole).clip(whole)

    def adjust(self, by: Vector2, factor: float = 1.0) -> None:
        """`by` is in shares of the frame."""
        self.zoom = max(1.0, min(self.zoom * factor, _MOST_ZOOM))
        self.centre = self.part.center + by.elementwise() * Vector2(self.part.size)

    def scaled(self, size: tuple[int, int]) -> Surface:
        return pygame.transform.smoothscale(self.image.subsurface(self.part), size)


def edit_photos(host: Stage, household: Household, name: str) -> None:
    """Reopens a finished set. Only what was framed of each photo has been kept."""
    names = household.pictures.sets[name].names
    if (strip := read_own(household.pictures.path_of(name))) is None:
        tell(host, _("Your photos"), _("{file} is cut off or damaged.").format(file=_("Your photos")))
        return
    scene = FramingScene(host, household, [cell_of(strip, at, 0, len(names), 1) for at in range(len(names))], name)
    for frame, photos_name in zip(scene.frames, names, strict=True):
        frame.name = photos_name
    host.push(scene)


class FramingScene(Scene):
    name = "framing"
    keymaps = (EDITOR,)
    holds_work = True

    def __init__(self, host: Stage, household: Household, images: Sequence[Surface], replaces: str = "") -> None:
        super().__init__(host)
        self.frames: list[Frame] = []
        self._household = household
        self._replaces = replaces
        self._index = 0
        self._window = host.area
        self.add(images)

    def add(self, images: Sequence[Surface]) -> None:
        self._index = len(self.frames) if images else self._index
        self.frames += [Frame(on_ground(image, IVORY), Vector2(image.get_rect().center)) for image in images]
        self.refresh()

    @property
    def _frame(self) -> Frame:
        return self.frames[self._index]

    def back(self) -> None:
        if self.frames[1:]:
            text = _("Your changes are not kept.") if self._replaces else _("These photos are not kept.")
            answers = (_("Leave"), "trash", self.host.pop), (_("Keep working"), "pencil", None)
            self.host.push(Question(self.host, _("Leave these tiles?"), text, *answers))
        else:
            super().back()

    def can_drag(self, at: Vector2) -> bool:
        return not self.form.key_at(at)

    def handle(self, gesture: Gesture) -> None:
        size = Vector2(self._window.size)
        match gesture:
            case Drag(_start, by):
                self._adjust(Vector2(-by.x / size.x, -by.y / size.y))
            case Pinch(_at, factor, by):
                self._adjust(Vector2(-by.x / size.x, -by.y / size.y), factor)
            case Wheel(_at, steps):
                self._adjust(Vector2(), 1.15 ** max(-9, min(steps, 9)))
            case _:
                super().handle(gesture)

    def perform(self, intent: Intent) -> None:
        if intent.direction and not self.form.focused:
            self._adjust(_NUDGE * Vector2(intent.direction))
        elif intent in (Intent.ZOOM_IN, Intent.ZOOM_OUT):
            self._adjust(Vector2(), 1.25 if intent is Intent.ZOOM_IN else 0.8)
        else:
            super().perform(intent)

    def _adjust(self, by: Vector2, factor: float = 1.0) -> None:
        self._frame.adjust(by, factor)
        self.form.changed = True

    def _turn(self, by: int) -> None:
        self._index += by
        self.refresh()

    def _remove_photo(self) -> None:
        del self.frames[self._index]
        self._turn(-1 if self._index == len(self.frames) else 0)

    def _rename(self, typed: str) -> None:
        self._frame.name = plain_text(typed, 24)

    def _finish(self) -> None:
        strip = Surface((PHOTO_SIZE[0] * len(self.frames), PHOTO_SIZE[1]), depth=32)
        for at, frame in enumerate(self.frames):
            strip.blit(frame.scaled(PHOTO_SIZE), (at * PHOTO_SIZE[0], 0))
        names = StoredSet(tuple(it.name for it in self.frames))
        keep_picture(self.host, self._household, encoded(strip, "jpg"), names, self._replaces)

    def _around(self) -> Surround:
        host = self.host
        tool = partial(Button, stacked=True)
        is_last = self._index == len(self.frames) - 1
        tools = [
            tool("back", _("Cancel"), "close", self.back),
            tool("closer", _("Larger"), "zoom-in", partial(self.perform, Intent.ZOOM_IN)),
            tool("further", _("Smaller"), "zoom-out", partial(self.perform, Intent.ZOOM_OUT)),
            tool(
                "rename",
                _("Name"),
                "pencil",
                partial(host.push, NamePad(host, _("Name"), self._rename, self._frame.name, 24)),
            ),
            tool(
                "add",
                _("Add photos"),
                "plus",
                partial(host.go, places.Menu.PICTURES),
                enabled=len(self.frames) < MOST_PHOTOS,
            ),
            tool("remove", _("Remove"), "trash", self._remove_photo, enabled=len(self.frames) > 1),
            tool("previous", _("Previous"), "back", partial(self._turn, -1), enabled=self._index > 0),
            tool("done", _("Done"), "check", self._finish, primary=True)
            if is_last
            else tool("next", _("Next"), "forward", partial(self._turn, 1), primary=True),
        ]
        name = self._frame.name or _("Photo {number}").format(number=self._index + 1)
        title = Label(bracketed(name, f"{self._index + 1}/{len(self.frames)}"), Type.HEADING, align=0.5, key="caption")
        status = Column(title, note(_("Drag and zoom until the face fills the tile."), 0.5), gap=0)
        return surround(host, status, tools, None, needs_plate=False)

    def arrange(self) -> None:
        room = self._around().room.scale_by(0.92)
        self._window = (
            Rect((0, 0), PHOTO_SIZE)
            .fit(Rect(0, 0, room.width, min(room.height, self.host.look.px(560))))
            .move_to(center=room.center)
        )

    def pictures(self) -> list[Rect]:
        return [self._window]

    def build(self) -> Widget:
        return self._around().root

    def draw(self, surface: Surface, time: float) -> None:
        super().draw(surface, time)
        window = self._window
        edge = window.width // 12
        rounded(surface, window.inflate(edge, edge), IVORY, edge * 3 // 2)
        surface.blit(self._frame.scaled(window.inflate(-edge, -edge).size), window.inflate(-edge, -edge))
        draw_rim(surface, window, self._index)
