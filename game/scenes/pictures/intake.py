"""Decodes the pictures that were dropped or chosen, and asks what a single one is for."""

import re
from collections import deque
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path

import pygame
from pygame import Surface

from game.layouts.layout import Layout, plain_text
from game.layouts.reading import read_file
from game.phrases import N_
from game.scenes.parts.frames import Dialog, heading, is_short, tell
from game.scenes.parts.waiting import WaitingDialog
from game.scenes.pictures.framing import MOST_PHOTOS, FramingScene
from game.scenes.pictures.keeping import keep_picture
from game.scenes.scene import Scene, Stage
from game.storage.pictures import PictureFolder, StoredSet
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
_OPENINGS = re.compile(rb"\xff\xd8\xff|\x89PNG|RIFF....WEBP", re.DOTALL)
_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".heic", ".heif", ".avif", ".svg")
_FAULTS = {
    "other": N_("{file} is not a JPEG, PNG or WebP picture."),
    "damaged": N_("{file} is cut off or damaged."),
    "too large": N_("{file} is too large. A picture may have 50 megapixels, and 64 MB."),
}


def _is_one_that_we_read(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return bool(_OPENINGS.match(file.read(12)))
    return False


def seems_to_be_a_picture(path: Path) -> bool:
    """By its content; or by its name, unless it is a layout after all."""
    if _is_one_that_we_read(path):
        return True
    return path.suffix.lower() in _SUFFIXES and path.is_file() and not isinstance(next(read_file(path)), Layout)


class IntakeDialog(WaitingDialog):
    name = "opening-pictures"

    def __init__(self, host: Stage, chores: Jobs, folder: PictureFolder, paths: list[Path], beneath: Scene) -> None:
        """Pictures for a tile set that is being framed `beneath` join it."""
        super().__init__(host, chores)
        self._chores = chores
        self._folder = folder
        self._framing = beneath if isinstance(beneath, FramingScene) else None
        self._most_pixels = _AMONG_MANY if paths[1:] or self._framing else _ALONE
        room = MOST_PHOTOS - (len(self._framing.frames) if self._framing else 0)
        self._waiting = deque(paths[:room])
        self._pictures: list[Surface] = []
        self._faults = [_("A tile set holds 34 photos at most.")] if paths[room:] else []
        self._is_decoding = False

    def content(self) -> Widget:
        return heading(_("Opening pictures…"))

    @property
    def still_for(self) -> float:
        return super().still_for if self._is_decoding else 0

    def update(self, seconds: float) -> None:
        if self._is_decoding:
            return
        if not self._waiting:
            self._finish()
        elif not _is_one_that_we_read(path := self._waiting.popleft()):
            self._refuse(path, "other")
        elif path.stat().st_size > _MOST_BYTES:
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

    def _refuse(self, path: Path, fault: str) -> None:
        self._faults.append(_(_FAULTS[fault]).format(file=plain_text(path.name, 60)))

    def _finish(self) -> None:
        host = self.host
        host.pop()
        if self._framing:
            self._framing.add(self._pictures)
        elif self._pictures[1:]:
            host.push(FramingScene(host, self._folder, self._pictures))
        elif self._pictures:
            host.push(UseDialog(host, self._folder, self._pictures[0]))
        if self._faults:
            tell(host, _("Your pictures"), "\n".join(self._faults[:5]))


class UseDialog(Dialog):
    name = "picture-use"
    widest = 640

    def __init__(self, host: Stage, folder: PictureFolder, image: Surface) -> None:
        super().__init__(host)
        self._folder = folder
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
        keep_picture(self.host, self._folder, encoded(on_ground(self._image, self.host.look.theme.table), "jpg"))

    def _as_sheet(self) -> None:
        keep_picture(self.host, self._folder, encoded(self._image, "png"), StoredSet())

    def _as_photo(self) -> None:
        self.host.pop()
        self.host.push(FramingScene(self.host, self._folder, [self._image]))
