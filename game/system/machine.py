"""What differs between a desktop and a browser and needs no window: jobs, locks and files."""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Protocol

from game.common.phrases import Phrase
from game.system import IN_BROWSER
from game.system.jobs import Runner
from game.system.writes import Writes


class Lease(Protocol):
    """Only the copy of the game that has a data folder's lease may write in it."""

    def take(self) -> bool:
        """Returns False if another copy has it."""

    def ask(self) -> None:
        """Asks the copy that has it to let go. The request stands until `take` succeeds, or until `release`."""

    def is_asked_for(self) -> bool: ...

    def release(self) -> None: ...


class Machine(Protocol):
    def data_folder(self) -> Path: ...

    def place_of(self, folder: Path) -> str:
        """Returns a value that differs for a copy of the folder, on this machine or another."""

    def start_worker(self) -> Runner:
        """Returns the runner for searches. Its jobs may be run in another process, with no sight of the data folder."""

    def start_chores(self) -> Runner:
        """Returns the runner for work on files, which never waits for a search.

        A job should take `chore_seconds` at most.
        """

    @property
    def chore_seconds(self) -> float: ...

    def start_writer(self) -> Writes: ...

    def lease(self, folder: Path) -> Lease: ...

    @property
    def has_all_files(self) -> bool:
        """Returns False if a browser has not handed over all that it stores."""

    def keep_together(
        self, changes: Mapping[str, bytes | None], apply: Callable[[], None], refused: Callable[[], None]
    ) -> None:
        """Calls `apply`, which makes these changes to the data folder, once all of them are sure to last."""

    def files_changed(self) -> None:
        """Reports changes to the data folder that no writer made."""

    def next_notice(self) -> Phrase | None:
        """Returns news of any trouble with keeping files that no file operation shows."""


@cache
def machine() -> Machine:
    if IN_BROWSER:
        from game.system.browser.machine import BrowserMachine

        return BrowserMachine()
    from game.system.desktop.machine import DesktopMachine

    return DesktopMachine()
