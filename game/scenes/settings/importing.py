"""Takes in the files that were dropped or chosen, with progress and Cancel."""

from collections import deque
from collections.abc import Iterator
from pathlib import Path

from game.arrivals.sorting import Arrivals, sorting
from game.layouts.library import Entry, files_in, run_for
from game.scenes import places
from game.scenes.parts.frames import heading
from game.scenes.parts.waiting import WaitingDialog
from game.scenes.scene import Stage
from game.scenes.shelf import Shelf
from game.system.jobs import Checkpoint, Jobs, Urgency
from game.system.machine import machine
from game.ui.language import _, number_text
from game.ui.widgets.basic import Label, Progress, Widget
from game.ui.widgets.boxes import Column


class ImportDialog(WaitingDialog):
    name = "importing"
    takes_drops = True  # they join the others

    def __init__(self, host: Stage, chores: Jobs, shelf: Shelf, paths: list[Path], expects_backup: bool) -> None:
        super().__init__(host, chores)
        self.expects_backup = expects_backup
        self._chores = chores
        self._shelf = shelf
        self._waiting = deque(paths)
        self._arrivals = Arrivals()
        self._added: list[Entry] = []
        self._files = 0
        self._steps = self._import()
        self._go_on()

    def add(self, paths: list[Path]) -> None:
        self._waiting += paths

    def content(self) -> Widget:
        read = _("Read so far: {count}").format(count=number_text(len(self._added)))
        is_countable = self._files > max(1, len(self._added))  # an archive does not say how many it holds
        return Column(
            heading(_("Adding layouts…") if self._files else _("Opening…")),
            Label(read, key="progress") if self._files else None,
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
            paths = [self._waiting.popleft() for _path in range(len(self._waiting))]
            known = len(self._arrivals.layouts)
            yield from sorting(paths, self.expects_backup, self._arrivals)
            sources = self._arrivals.layouts[known:]
            self._files += sum(1 for source in sources for _file in files_in(source))
            for source in sources:
                yield from self._shelf.library.adding(source, self._added)

    def _worked(self, entries: list[Entry] | None) -> None:
        if entries is None or self._waiting:
            self._steps = self._steps if entries is None else self._import()
            self.refresh()
            self._go_on()
            return
        self._shelf.show(entries, self._shelf.complete)
        self.host.pop()
        self.host.go(places.Arrived(self._arrivals, self._added))
