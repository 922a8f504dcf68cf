"""The half of the seam that needs no window: jobs, locks and files."""

from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path
from typing import Protocol

from game.phrases import Phrase
from game.system import IN_BROWSER
from game.system.jobs import Runner
from game.system.writes import Writes


class Machine(Protocol):
    def data_folder(self) -> Path: ...

    def place_of(self, folder: Path) -> str:
        """It differs for a copy of the folder, on this machine or another."""

    def start_worker(self) -> Runner:
        """For searches. Its jobs may be run in another process, with no sight of the data folder."""

    def start_chores(self) -> Runner:
        """For work on files, which never queues behind a search. A job here should take `chore_seconds` at most."""

    @property
    def chore_seconds(self) -> float: ...

    def start_writer(self) -> Writes: ...

    def locked(self, path: Path, seconds: float) -> AbstractContextManager[bool]:
        """Keeps other copies of the game out. It gives False if it goes ahead only because the time ran out."""

    def files_changed(self) -> None:
        """For changes to the data folder that no writer made."""

    def next_notice(self) -> Phrase | None:
        """Trouble with keeping files that no file operation shows."""


@cache
def machine() -> Machine:
    if IN_BROWSER:
        from game.system.browser.machine import BrowserMachine

        return BrowserMachine()
    from game.system.desktop.machine import DesktopMachine

    return DesktopMachine()
