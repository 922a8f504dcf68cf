"""Jobs and writes on threads, and files on a real disk."""

import os
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

from game.system.desktop.lease import FolderLease
from game.system.desktop.threads import Worker
from game.system.desktop.writer import Writer


class DesktopMachine:
    chore_seconds = 0.25
    has_all_files = True

    def data_folder(self) -> Path:
        from platformdirs import user_data_path

        return user_data_path("three-sparrows", appauthor=False)

    def place_of(self, folder: Path) -> str:
        host = os.environ.get("COMPUTERNAME", "") if sys.platform == "win32" else os.uname().nodename
        return f"{host} {os.path.abspath(folder)}"

    def start_worker(self) -> Worker:
        return Worker()

    def start_chores(self) -> Worker:
        return Worker("files")

    def start_writer(self) -> Writer:
        return Writer()

    def lease(self, folder: Path) -> FolderLease:
        return FolderLease(folder)

    def keep_together(
        self, changes: Mapping[str, bytes | None], apply: Callable[[], None], refused: Callable[[], None]
    ) -> None:
        apply()

    def files_changed(self) -> None:
        """They are on the disk already."""

    def next_notice(self) -> None:
        """Here every failure is a file operation's own."""
