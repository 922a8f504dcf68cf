"""Decodes the pictures that were dropped or chosen, and asks what a single one is for."""

from collections import deque
from functools import lru_cache, partial
from pathlib import Path

import pygame
from pygame import Surface

from game.common.phrases import N_
from game.layouts.layout import plain_text
from game.scenes import places
from game.scenes.parts.frames import Dialog, heading, is_short, tell
from game.scenes.parts.waiting import WaitingDialog
from game.scenes.pictures.framing import MOST_PHOTOS, FramingScene
from game.scenes.pictures.keeping import keep_picture
from game.scenes.pictures.sheet_preview import SheetDialog
from game.scenes.scene import Scene, Stage
from game.storage.household import Household
from game.system.devices import devices
from game.system.jobs import Jobs
from game.system.picture_limits import PictureFault
from game.ui.images.own import encoded, on_ground
from game.ui.language import _
from game.ui.widgets.basic import Picture, Widget
from game.ui.widgets.boxes import Column
from game.ui.widgets.buttons import Button

_MOST_BYTES = 64 << 20
_ALONE = 2_500_000  # pixels that are kept of one picture
_AMONG_MANY = 500_000
_LEAST_SHEET = (9 * 16, 5 * 16)
_FAULTS: dict[PictureFault, str] = {
    "unknown kind": N_("{file} is not a picture that can be opened here. Save it as a JPEG."),
    "damaged": N_("{file} is cut off or damaged."),
    "too large": N_("{file} is too large. A picture may have 110 megapixels, and 64 MB."),
    "no memory": N_("There is not enough free memory to open {file}. Try a smaller copy."),
}
_MOST_TOLD = 5


class IntakeDialog(WaitingDialog):
    name = "opening-pictures"

    def __init__(
        self, host: Stage, chores: Jobs, household: Household, place: places.Pictures, work: Scene | None
    ) -> None:
        """If the `work` in hand is a tile set, the pictures join it."""
        super().__init__(host, chores)
        self._chores = chores
        self._household = household
        self._framing = work if isinstance(work, FramingScene) else None
        self._most_pixels = _AMONG_MANY if place.paths[1:] or self._framing else _ALONE
        self._room = MOST_PHOTOS - (len(self._framing.frames) if self._framing else 0)
        self._waiting = deque(place.paths)
        self._pictures: list[Surface] = []
        self._faults: list[str] = []
        self._is_decoding = False
        for path in place.passed_over:
            self._faults.append(_("{file} is not a picture, so it is left out.").format(file=plain_text(path.name, 60)))

    def content(self) -> Widget:
        return heading(_("Opening pictures…"))

    @property
    def still_for(self) -> float:
        return super().still_for if self._is_decoding else 0

    def update(self, seconds: float) -> None:
        if self._is_decoding:
            return
        if not self._waiting or len(self._pictures) == self._room:
            self._finish()
        elif (path := self._waiting.popleft()).is_file() and path.stat().st_size > _MOST_BYTES:
            self._refuse(path, "too large")
        else:
            self._is_decoding = True
            devices().decode_picture(path, self._most_pixels, self._chores, partial(self._decoded, path))

    def _decoded(self, path: Path, found: Surface | PictureFault) -> None:
        self._is_decoding = False
        if isinstance(found, str):
            self._refuse(path, found)
        else:
            self._pictures.append(found)

    def _refuse(self, path: Path, fault: PictureFault) -> None:
        self._faults.append(_(_FAULTS[fault]).format(file=plain_text(path.name, 60)))

    def _finish(self) -> None:
        host = self.host
        host.pop()
        if self._framing:
            host.return_to(self._framing)
            self._framing.add(self._pictures)
        elif self._pictures[1:]:
            host.push(FramingScene(host, self._household, self._pictures))
        elif self._pictures:
            host.push(UseDialog(host, self._household, self._pictures[0]))
        more = len(self._faults) - _MOST_TOLD
        lines = [_("A tile set holds 34 photos at most.")] if self._waiting else []
        lines += [*self._faults[:_MOST_TOLD], *([f"(+{more})"] if more > 0 else [])]
        if lines:
            tell(host, _("Your pictures"), "\n".join(lines))


class UseDialog(Dialog):
    name = "picture-use"
    widest = 640

    def __init__(self, host: Stage, household: Household, image: Surface) -> None:
        super().__init__(host)
        self._household = household
        self._image = image
        self._preview = lru_cache(maxsize=1)(
            lambda _look, *room: pygame.transform.smoothscale(image, image.get_rect().fit((0, 0), room).size)
        )

    def content(self) -> Widget:
        image = self._image
        may_be_a_sheet = (
            image.width >= _LEAST_SHEET[0] and image.height >= _LEAST_SHEET[1] and image.width > image.height
        )
        uses = [
            Button("use-table", _("The table"), "postcard", self._as_table, primary=True),
            Button("use-photos", _("A photo on tiles"), "photo", self._as_photo),
            Button("use-sheet", _("A sheet of 9 × 5 tile faces"), "grid", self._as_sheet) if may_be_a_sheet else None,
        ]
        preview = None if is_short(self.host) else Picture(self._preview, 220)
        return Column(heading(_("What is this picture for?")), preview, *uses)

    def footer(self) -> Widget:
        return Button("cancel", _("Cancel"), "close", self.back)

    def _as_table(self) -> None:
        keep_picture(self.host, self._household, encoded(on_ground(self._image, self.host.look.theme.table), "jpg"))

    def _as_sheet(self) -> None:
        self.host.pop()
        self.host.push(SheetDialog(self.host, self._household, self._image, self))

    def _as_photo(self) -> None:
        self.host.pop()
        self.host.push(FramingScene(self.host, self._household, [self._image]))
