"""Searches in a Web Worker, chores between frames, and a data folder that the browser's storage mirrors."""

from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from game.phrases import Phrase
from game.system.browser import bridge
from game.system.browser.mirror import Mirror, MirroredWriter
from game.system.browser.runners import BetweenFrames, WebWorker

_FOLDER = Path("/data")


class BrowserMachine:
    chore_seconds = 0.01

    def __init__(self) -> None:
        self._mirror = Mirror(_FOLDER)
        self._told: set[str] = set()

    def data_folder(self) -> Path:
        return _FOLDER

    def start_worker(self) -> WebWorker:
        return WebWorker()

    def start_chores(self) -> BetweenFrames:
        return BetweenFrames()

    def start_writer(self) -> MirroredWriter:
        return MirroredWriter(self._mirror)

    def locked(self, path: Path, seconds: float) -> AbstractContextManager[bool]:
        """The page lets only one tab play."""
        return nullcontext(True)

    def files_changed(self) -> None:
        self._mirror.copy_out("layouts", whole_tree=True)

    def next_notice(self) -> Phrase | None:
        trouble = bridge.page.store.trouble
        if not trouble or trouble in self._told:
            return None
        self._told.add(trouble)
        if trouble == "full":
            return Phrase("The browser's storage is full. You can play on, but nothing is saved until there is room.")
        return Phrase("This browser lets the game store nothing. You can play, but nothing will be saved.")
