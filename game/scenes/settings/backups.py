"""Back up and Restore."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.layouts.copying import harmless_name, store_file
from game.layouts.layout import plain_text
from game.layouts.library import files_in
from game.layouts.reading import companion_of
from game.phrases import N_
from game.scenes.parts.frames import Dialog, Question, heading, tell
from game.scenes.names import slot_name
from game.scenes.parts.waiting import WaitingDialog
from game.scenes.scene import Stage
from game.scenes.shelf import Shelf
from game.storage import backup as backups
from game.storage.backup import Backup, BackupError, LayoutFile
from game.storage.profile import Profile
from game.storage.slot import Slot
from game.system.devices import devices
from game.system.handing import Handed
from game.system.jobs import Checkpoint, Jobs, Urgency
from game.ui.language import _, day_text, say
from game.ui.widgets.basic import Label, Widget, note
from game.ui.widgets.boxes import Column, Grid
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

    def __init__(self, host: Stage, chores: Jobs, profile: Profile, layouts: Path) -> None:
        super().__init__(host, chores)
        self._data = b""
        today, (records, saves) = host.today(), backups.packed_games(profile)

        def work(checkpoint: Checkpoint) -> Path | None:
            self._data = backups.make_backup(today, records, saves, _layout_files(layouts, checkpoint))
            return self._hand_over()

        chores.submit(work, self._done, Urgency.AWAITED, self._failed)

    def content(self) -> Widget:
        return heading(_("Back up"))

    def _hand_over(self) -> Path | None:
        return devices().hand_over(backups.backup_name(self.host.today()), self._data, self._handed)

    def _done(self, path: Path | None) -> None:
        self.host.pop()
        if path:
            tell(self.host, _("Back up"), _("Your games, records and layouts are in {file}").format(file=path))

    def _handed(self, outcome: Handed) -> None:
        if outcome is Handed.NEEDS_A_TOUCH:
            answers = (_("Cancel"), "close", None), (_("Save"), "download", self._hand_over)
            self.host.push(Question(self.host, _("Back up"), _("The backup is ready to be saved."), *answers))
        else:
            tell(self.host, _("Back up"), _(_OUTCOMES[outcome]))

    def _failed(self, error: Exception) -> None:
        if isinstance(error, BackupError):
            _close_and_tell(self.host, _("Back up"), say(error.phrase))
        elif isinstance(error, OSError):
            _close_and_tell(
                self.host, _("Back up"), _("The backup cannot be written ({detail}).").format(detail=error.strerror)
            )
        else:
            raise error


def _layout_files(folder: Path, checkpoint: Checkpoint) -> list[LayoutFile]:
    files, room = [], backups.MOST_BACKUP_BYTES
    for layout in map(Path, files_in(folder)):
        checkpoint()
        for path in filter(None, (layout, companion_of(layout))):
            if path.is_file() and room >= 0:  # once past the limit, the backup will be refused
                with path.open("rb") as file:
                    files.append(LayoutFile(plain_text(path.name, 200), file.read(min(room, path.stat().st_size) + 1)))
                room -= len(files[-1].data)
    return files


class BackupsDialog(Dialog):
    """The backups that lie where downloads go."""

    name = "backups"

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


class RestoreDialog(Dialog):
    name = "restore"
    is_risky = True

    def __init__(self, host: Stage, chores: Jobs, profile: Profile, shelf: Shelf, backup: Backup) -> None:
        super().__init__(host, chores)
        self._chores, self._profile, self._shelf, self._backup = chores, profile, shelf, backup
        self._clashes = backups.clashes(profile, backup)
        self._is_busy = False

    def content(self) -> Widget:
        backup = self._backup
        facts = _("Games: {games}. Layouts: {layouts}. Its records are added to yours.")
        names = "; ".join(slot_name(slot) for slot in map(Slot.named, self._clashes) if slot)
        return Column(
            heading(_("Restore the backup of {day}?").format(day=day_text(backup.made))),
            Label(facts.format(games=len(backup.games), layouts=len(backup.layouts))),
            note(_("You have different unfinished games here: {games}").format(games=names)) if names else None,
        )

    def footer(self) -> Widget:
        button = partial(Button, enabled=not self._is_busy)
        keep = partial(self._restore, self._clashes)
        return Grid(
            [
                button("cancel", _("Cancel"), "close", self.back),
                button("replace", _("Replace them"), "upload", partial(self._restore, [])) if self._clashes else None,
                button("restore", _("Keep mine") if self._clashes else _("Restore"), "check", keep, primary=True),
            ]
        )

    def _restore(self, keep: list[str]) -> None:
        def store_layouts(checkpoint: Checkpoint) -> None:
            for file in self._backup.layouts:
                checkpoint()
                store_file(file.data, self._shelf.folder / harmless_name(file.name))

        backups.restore(self._profile, self._backup, keep)
        self._is_busy = True
        self._chores.submit(store_layouts, self._done, Urgency.AWAITED, self._failed)
        self.refresh()

    def _done(self, _nothing: None) -> None:
        self.host.pop()
        self.host.notify(_("The backup is restored."))

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, OSError):
            raise error
        text = _("Your games and records are restored, but not all layouts ({detail}).")
        _close_and_tell(self.host, _("Restore"), text.format(detail=error.strerror))

    def close(self) -> None:
        self._shelf.changed()
