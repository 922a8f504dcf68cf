"""Choosing pictures. Where the system's dialog will not do, the game lists the latest where they usually lie."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.arrivals.sorting import PICTURE_SUFFIXES
from game.layouts.layout import plain_text
from game.scenes import places
from game.scenes.parts.frames import Dialog, heading, uses_file_dialog
from game.scenes.scene import Stage
from game.system.devices import devices
from game.system.jobs import Checkpoint, Jobs, Urgency
from game.ui.language import _
from game.ui.widgets.basic import Label, Widget
from game.ui.widgets.boxes import Column
from game.ui.widgets.buttons import Button

_MOST_LISTED = 8


def choose_pictures(host: Stage, chores: Jobs) -> None:
    if uses_file_dialog(host):
        devices().choose_files(_("Your pictures"))
    else:
        host.push(_RecentPictures(host, chores))


class _RecentPictures(Dialog):
    name = "pictures"

    def __init__(self, host: Stage, chores: Jobs) -> None:
        super().__init__(host, chores)
        self._found: Sequence[Path] = ()
        chores.submit(_find_pictures, self._list, Urgency.AWAITED)

    def _list(self, found: Sequence[Path]) -> None:
        self._found = found
        self.refresh()

    def _take(self, path: Path) -> None:
        self.host.pop()
        self.host.go(places.Pictures([path]))

    def content(self) -> Widget:
        buttons = [
            Button(f"picture-{at}", plain_text(it.name, 40), "photo", partial(self._take, it))
            for at, it in enumerate(self._found)
        ]
        advice = _("Drop pictures on this window, or put them in your Pictures or Downloads folder to see them here.")
        return Column(heading(_("Your pictures")), Label(advice), *buttons)

    def footer(self) -> Widget:
        return Button("cancel", _("Cancel"), "close", self.back)


def _find_pictures(_checkpoint: Checkpoint) -> list[Path]:
    found: dict[Path, float] = {}
    for folder in devices().download_folders():
        with suppress(OSError):
            found |= {it: it.stat().st_mtime for it in folder.iterdir() if it.suffix.lower() in PICTURE_SUFFIXES}
    return sorted(found, key=found.__getitem__, reverse=True)[:_MOST_LISTED]
