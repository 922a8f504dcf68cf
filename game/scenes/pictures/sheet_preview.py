"""Shows how a picture would be cut into tile faces, each with the name that it would be played under."""

from functools import lru_cache, partial

import pygame
from pygame import Rect, Surface

from game.scenes.parts.face_names import face_name
from game.scenes.parts.frames import Dialog, heading
from game.scenes.pictures.keeping import keep_picture
from game.scenes.scene import Stage
from game.storage.household import Household
from game.storage.pictures import StoredSet
from game.ui.images.own import SHEET_FACES, cell_of, encoded, on_ground
from game.ui.language import _
from game.ui.style import IVORY, Look
from game.ui.widgets.basic import Picture, Widget, note
from game.ui.widgets.boxes import Column, Grid
from game.ui.widgets.buttons import Button


class SheetDialog(Dialog):
    name = "sheet-preview"
    widest = 1100

    def __init__(self, host: Stage, household: Household, image: Surface, back_to: Dialog) -> None:
        super().__init__(host)
        self._household = household
        self._image = image
        self._back_to = back_to
        self._paint = lru_cache(maxsize=len(SHEET_FACES))(self._face)

    def _face(self, face: str, _look: Look, width: int, height: int) -> Surface:
        cell = on_ground(cell_of(self._image, *SHEET_FACES[face], 9, 5), IVORY)
        return pygame.transform.smoothscale(cell, Rect(0, 0, 3, 4).fit(Rect(0, 0, width, height)).size)

    def content(self) -> Widget:
        look = self.host.look
        rows: list[list[Widget]] = [[] for _row in range(5)]
        for face, (_column, row) in SHEET_FACES.items():
            rows[row].append(Column(Picture(partial(self._paint, face), 60), note(face_name(face, look), 0.5), gap=2))
        about = note(_("Each picture is played as the tile that is named under it. Do they match?"))
        grids = (Grid(row, 96, gap=12, even=False) for row in rows)
        return Column(heading(_("A sheet of 9 × 5 tile faces")), about, *grids)

    def back(self) -> None:
        self.host.pop()
        self.host.push(self._back_to)

    def footer(self) -> Widget:
        use = Button("use", _("Use these tiles"), "check", self._use, primary=True)
        return Grid([Button("cancel", _("Back"), "back", self.back), use])

    def _use(self) -> None:
        keep_picture(self.host, self._household, encoded(self._image, "png"), StoredSet())
