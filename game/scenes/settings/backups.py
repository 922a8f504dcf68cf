"""Back up, and the list of backups to restore."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.backups.making import Packed, Packing
from game.common.phrases import N_
from game.layouts.layout import plain_text
from game.scenes.parts.frames import Dialog, Question, heading, tell
from game.scenes.parts.waiting import WaitingDialog
from game.scenes.scene import Stage
from game.storage import backup as backups
from game.storage.backup import BackupError
from game.storage.household import Household
from game.system.devices import devices
from game.system.handover import HandoverResult
from game.system.jobs import Checkpoint, Jobs, Urgency
from game.ui.images.own import as_jpeg
from game.ui.language import _, say
from game.ui.widgets.basic import Label, Widget
from game.ui.widgets.boxes import Column
from game.ui.widgets.buttons import Button

_MOST_LISTED = 6
_MOST_NAMED = 12
_OUTCOMES = {
    HandoverResult.DOWNLOADED: N_("The backup has gone to the browser. Look for it among your downloads."),
    HandoverResult.SHARED: N_("The backup has gone to the place that you chose."),
    HandoverResult.CANCELLED: N_("No backup was saved."),
    HandoverResult.REFUSED: N_("This device does not let the game save a file. No backup was saved."),
}


def _close_and_tell(host: Stage, title: str, text: str) -> None:
    host.pop()
    tell(host, title, text)


class BackUpDialog(WaitingDialog):
    name = "backing-up"

    def __init__(self, host: Stage, chores: Jobs, household: Household) -> None:
        super().__init__(host, chores)
        self._household = household
        self._chores = chores
        self._packed = Packed(b"", [])
        self._lacking: list[str] = []
        chores.submit(lambda _checkpoint: None, self._begin, Urgency.AWAITED)  # once this screen is open

    def content(self) -> Widget:
        return heading(_("Back up"))

    def _begin(self, _nothing: None) -> None:
        def work(checkpoint: Checkpoint) -> Path | None:
            self._packed = packing.finish(checkpoint, as_jpeg)
            return self._hand_over()

        try:
            packing = Packing(self._household, self.host.today())
        except BackupError as error:
            self._failed(error)
            return
        self._lacking = list(map(say, packing.lacking))
        self._chores.submit(work, self._done, Urgency.AWAITED, self._failed)

    def _tell(self, text: str) -> None:
        lines = [text, *([_("The backup lacks what could not be read:")] if self._lacking else []), *self._lacking]
        if names := [self._title_of(name) for name in self._packed.left_out]:
            listed = ", ".join(names[:_MOST_NAMED]) + (f" (+{len(names) - _MOST_NAMED})" if names[_MOST_NAMED:] else "")
            lines.append(_("A backup holds 64 MB at most, so these are left out: {names}").format(names=listed))
        tell(self.host, _("Back up"), "\n".join(lines))

    def _title_of(self, name: str) -> str:
        pictures = self._household.pictures
        if name in pictures.tables:
            return f"{_('Your photo')} {pictures.tables.index(name) + 1}"
        if stored := pictures.sets.get(name):
            title = _("Your photos") if stored.names else _("Your sheet")
            return f"{title} {list(pictures.sets).index(name) + 1}"
        return plain_text(name, 60)

    def _hand_over(self) -> Path | None:
        return devices().hand_over(backups.backup_name(self.host.today()), self._packed.data, self._handed)

    def _done(self, path: Path | None) -> None:
        self.host.pop()
        if path:
            self._tell(_("Everyone's games, records, layouts and pictures are in {file}").format(file=path))

    def _handed(self, outcome: HandoverResult) -> None:
        if outcome is HandoverResult.NEEDS_A_TOUCH:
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
    """Lists the backups that lie where downloads go."""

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
