"""Searches in a Web Worker, chores between frames, and a data folder that the browser's storage mirrors."""

from collections.abc import Callable, Mapping
from pathlib import Path

from game.common.phrases import Phrase
from game.system.browser import bridge
from game.system.browser.mirror import Mirror, MirroredWriter
from game.system.browser.runners import BetweenFrames, WebWorker

_FOLDER = Path("/data")


class _TabLease:
    """It is always this tab's, because `web/tabs.js` starts the game only in the tab that may play."""

    def take(self) -> bool:
        return True

    def ask(self) -> None:
        """There is nobody to ask."""

    def is_asked_for(self) -> bool:
        return False

    def release(self) -> None:
        """Does nothing, since the lease ends with the tab."""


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

    def lease(self, folder: Path) -> _TabLease:
        return _TabLease()

    @property
    def has_all_files(self) -> bool:
        return bool(bridge.page.store.unread != "late")

    def keep_together(
        self, changes: Mapping[str, bytes | None], apply: Callable[[], None], refused: Callable[[], None]
    ) -> None:
        self._mirror.keep_together(changes, apply, refused)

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
