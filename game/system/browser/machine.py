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
        self._told: str | None = None

    def data_folder(self) -> Path:
        return _FOLDER

    def place_of(self, folder: Path) -> str:
        return f"{bridge.page.store.folder} {folder}"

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
        self._mirror.copy_out_shared()

    def next_notice(self) -> Phrase | None:
        trouble = bridge.page.store.trouble
        if trouble == self._told:
            return None
        self._told = trouble
        if trouble == "full":
            return Phrase("The browser's storage is full. You can play on, but nothing is saved until there is room.")
        if trouble:
            return Phrase(
                "The browser is storing nothing just now. You can play on, and the game keeps trying to save."
            )
        return Phrase("The browser is storing again, and everything is saved.")
