"""Back up, and the list of backups to restore."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import starmap
from pathlib import Path

from game.layouts.carrying import files_to_carry
from game.layouts.layout import plain_text
from game.phrases import N_
from game.scenes.parts.frames import Dialog, Question, heading, tell
from game.scenes.parts.waiting import WaitingDialog
from game.scenes.scene import Stage
from game.storage import backup as backups
from game.storage.backup import BackupError, LayoutFile
from game.storage.household import Household
from game.system.devices import devices
from game.system.handing import Handed
from game.system.jobs import Checkpoint, Jobs, Urgency
from game.ui.language import _, say
from game.ui.widgets.basic import Label, Widget
from game.ui.widgets.boxes import Column
from game.ui.widgets.buttons import Button

_MOST_LISTED = 6
_OUTCOMES = {
    Handed.DOWNLOADED: N_("The backup has gone to the browser. Look for it among your downloads."),
    Handed.SHARED: N_("The backup has gone to the place that you chose."),
    Handed.CANCELLED: N_("No backup was saved."),
    Handed.REFUSED: N_("This device does not let the game save a file. No backup was saved."),
}


def _close_and_tell(host: Stage, title: str, text: str) -> None:
    host.pop()
    tell(host, title, text)


class BackUpDialog(WaitingDialog):
    name = "backing-up"

    def __init__(self, host: Stage, chores: Jobs, household: Household) -> None:
        super().__init__(host, chores)
        self._data = b""
        self._room = self._left_out = 0
        pack = partial(backups.household_backup, host.today(), backups.packed_players(household))

        def work(checkpoint: Checkpoint) -> Path | None:
            self._room = backups.MOST_BACKUP_BYTES - len(pack([]))
            pictures = self._files_that_fit(household.folder / "pictures", checkpoint)
            self._data = pack(self._files_that_fit(household.folder / "layouts", checkpoint), pictures=pictures)
            return self._hand_over()

        chores.submit(work, self._done, Urgency.AWAITED, self._failed)

    def content(self) -> Widget:
        return heading(_("Back up"))

    def _files_that_fit(self, folder: Path, checkpoint: Checkpoint) -> list[LayoutFile]:
        """However much else there is, the records can be backed up."""
        files = []
        for file in starmap(LayoutFile, files_to_carry(folder)):
            checkpoint()
            size = len(file.data) * 4 // 3 + 6 * len(file.name) + 32  # as JSON
            if size <= self._room:
                self._room -= size
                files.append(file)
            else:
                self._left_out += 1
        return files

    def _tell(self, text: str) -> None:
        left_out = _("Files left out, since a backup holds 64 MB at most: {count}.").format(count=self._left_out)
        tell(self.host, _("Back up"), f"{text}\n{left_out}" if self._left_out else text)

    def _hand_over(self) -> Path | None:
        return devices().hand_over(backups.backup_name(self.host.today()), self._data, self._handed)

    def _done(self, path: Path | None) -> None:
        self.host.pop()
        if path:
            self._tell(_("Your games, records and layouts are in {file}").format(file=path))

    def _handed(self, outcome: Handed) -> None:
        if outcome is Handed.NEEDS_A_TOUCH:
            answers = (_("Cancel"), "close", None), (_("Save"), "download", self._hand_over)
            self.host.push(Question(self.host, _("Back up"), _("The backup is ready to be saved."), *answers))
        else:
            self._tell(_(_OUTCOMES[outcome]))

    def _failed(self, error: Exception) -> None:
        if isinstance(error, BackupError):
            _close_and_tell(self.host, _("Back up"), say(error.phrase))
        elif isinstance(error, OSError):
            _close_and_tell(
                self.host, _("Back up"), _("The backup cannot be written ({detail}).").format(detail=error.strerror)
            )
        else:
            raise error


class BackupsDialog(Dialog):
    """The backups that lie where downloads go."""

    name = "backups"
    expects_backup = True

    def __init__(self, host: Stage, chores: Jobs, take_in: Callable[[list[Path]], None]) -> None:
        super().__init__(host, chores)
        self._take_in = take_in
        self._found: Sequence[Path] = ()
        chores.submit(_find_backups, self._list, Urgency.AWAITED)

    def _list(self, found: Sequence[Path]) -> None:
        self._found = found
        self.refresh()

    def content(self) -> Widget:
        buttons = [
            Button(f"backup-{index}", plain_text(path.stem, 60), "upload", partial(self._take_in, [path]))
            for index, path in enumerate(self._found)
        ]
        advice = _("Drop a backup on this window, or put it in your downloads folder to see it here.")
        return Column(heading(_("Restore")), Label(advice), *buttons)

    def footer(self) -> Widget:
        return Button("cancel", _("Cancel"), "close", self.back)


def _find_backups(_checkpoint: Checkpoint) -> list[Path]:
    found: list[Path] = []
    for folder in devices().download_folders():
        with suppress(OSError):
            found += folder.glob(f"{backups.BACKUP_PREFIX}*.json")
    return sorted(found, key=lambda path: path.stem, reverse=True)[:_MOST_LISTED]
