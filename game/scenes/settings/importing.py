"""Takes in the files that were dropped on the window, with progress and Cancel."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.layouts.documents import decode
from game.layouts.envelope import LONGEST_MESSAGE, seems_to_hold_a_code
from game.layouts.library import Entry, files_in, run_for
from game.scenes import places
from game.scenes.parts.frames import heading, tell
from game.scenes.parts.waiting import WaitingDialog
from game.scenes.scene import Stage
from game.scenes.shelf import Shelf
from game.storage.backup import BACKUP_PREFIX, MOST_BACKUP_BYTES, Backup, BackupError, is_backup, read_backup
from game.system.jobs import Checkpoint, Jobs, Urgency
from game.system.machine import machine
from game.ui.language import _, number_text, say
from game.ui.widgets.basic import Label, Progress, Widget
from game.ui.widgets.boxes import Column

_NOTES = ("", ".txt", ".eml", ".url", ".webloc")
_OPENING = 16  # bytes, in which a backup has its first brace


class ImportDialog(WaitingDialog):
    name = "importing"
    takes_drops = True  # they join the others

    def __init__(self, host: Stage, chores: Jobs, shelf: Shelf, paths: list[Path], expects_backup: bool) -> None:
        super().__init__(host, chores)
        self.expects_backup = expects_backup
        self._chores = chores
        self._shelf = shelf
        self._waiting = deque(paths)
        self._added: list[Entry] = []
        self._backup: Backup | BackupError | None = None
        self._message = ""
        self._files = 0
        self._steps = self._import()
        self._go_on()

    def add(self, paths: list[Path]) -> None:
        self._waiting += paths

    def content(self) -> Widget:
        read = _("Read so far: {count}").format(count=number_text(len(self._added)))
        is_countable = self._files > max(1, len(self._added))  # an archive does not say how many it holds
        return Column(
            heading(_("Adding layouts…")),
            Label(read, key="progress"),
            Progress(len(self._added) / self._files) if is_countable else None,
        )

    def close(self) -> None:
        self._shelf.changed()

    def _go_on(self) -> None:
        def work(checkpoint: Checkpoint) -> list[Entry] | None:
            return self._shelf.library.entries() if run_for(self._steps, checkpoint, machine().chore_seconds) else None

        self._chores.submit(work, self._worked, Urgency.AWAITED)

    def _import(self) -> Iterator[None]:
        while self._waiting:
            sources = [self._waiting.popleft() for _source in range(len(self._waiting))]
            self._files += sum(1 for source in sources for _file in files_in(source))
            for source in sources:
                if backup := _backup_in(source, self.expects_backup):
                    self._backup = backup
                elif message := _message_in(source):
                    self._message = message
                else:
                    yield from self._shelf.library.adding(source, self._added)

    def _worked(self, entries: list[Entry] | None) -> None:
        if entries is None or self._waiting:
            self._steps = self._steps if entries is None else self._import()
            self.refresh()
            self._go_on()
            return
        self._shelf.show(entries, self._shelf.complete)
        self.host.pop()
        if isinstance(self._backup, BackupError):
            tell(self.host, _("Restore"), say(self._backup.phrase))
        elif self._backup:
            self.host.go(places.Restoring(self._backup))
        elif self._message:
            self.host.go(places.Message(self._message))
        else:
            self.host.go(places.Imported(self._added))


def _message_in(path: Path) -> str:
    """The text of a note or a mail with a code in it; empty for any other file."""
    with suppress(OSError):
        if path.suffix.lower() in _NOTES and path.is_file():
            with path.open("rb") as file:
                text = decode(file.read(4 * LONGEST_MESSAGE))
            return text if seems_to_hold_a_code(text) else ""
    return ""


def _backup_in(path: Path, is_expected: bool) -> Backup | BackupError | None:
    """None for any other kind of file, unless a backup was asked for."""
    is_expected = is_expected or path.name.startswith(BACKUP_PREFIX)
    data = b""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                may_be_json = b"{" in file.peek(_OPENING)[:_OPENING]
                data = file.read(min(path.stat().st_size, MOST_BACKUP_BYTES + 1)) if may_be_json else b""
    try:
        return read_backup(data) if is_expected or is_backup(data) else None
    except BackupError as error:
        return error
