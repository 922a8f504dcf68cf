"""The data folder lives in memory. Whatever changes in it is handed to `web/store.js` at once."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

from game.system.browser import bridge
from game.system.writes import Write

_PASSING = (".bak", ".new")  # the store replaces a file in one step, and needs neither
_SHARED = ("layouts", "pictures", "aside")  # large folders that no writer touches
_STAGING = "pending"  # the store has transactions of its own
_Stamps = dict[str, tuple[int, int, int]]


class Mirror:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._written = self._look(is_shared=False)
        self._shared = self._look(is_shared=True)

    def copy_out_written(self) -> None:
        before = self._written
        self._written = self._look(is_shared=False)
        self._copy_out(before, self._written, is_text=True)

    def copy_out_shared(self) -> None:
        before = self._shared
        self._shared = self._look(is_shared=True)
        self._copy_out(before, self._shared, is_text=False)

    def keep_together(
        self, changes: Mapping[str, bytes | None], apply: Callable[[], None], refused: Callable[[], None]
    ) -> None:
        """Has the browser store the changes in one transaction, and only then applies them to the folder."""

        def answered(is_kept: bool) -> None:
            if not is_kept:
                refused()
                return
            apply()
            self._written = self._look(is_shared=False)
            self._shared = self._look(is_shared=True)

        copies = [
            [
                name,
                data if data is None else bridge.to_js(data),
                name.endswith(".json") and not name.startswith(_SHARED),
            ]
            for name, data in changes.items()
        ]
        bridge.when_answered(bridge.page.putTogether(bridge.to_js(copies)), answered)

    def _copy_out(self, before: _Stamps, now: _Stamps, is_text: bool) -> None:
        """Deletions go last, so that a win is kept before its game is let go."""
        for name, stamp in now.items():
            if stamp != before.get(name):
                data = (self._folder / name).read_bytes()
                bridge.page.store.put(name, bridge.to_js(data), is_text and name.endswith(".json"))
        for name in before.keys() - now.keys():
            bridge.page.store.put(name, None, is_text)

    def _look(self, is_shared: bool) -> _Stamps:
        def within(entries: Iterable[os.DirEntry[str]]) -> Iterator[os.DirEntry[str]]:
            for entry in entries:
                if entry.is_dir():
                    yield from within(os.scandir(entry))
                elif not entry.name.endswith(_PASSING):
                    yield entry

        self._folder.mkdir(exist_ok=True)
        entries = (entry for entry in os.scandir(self._folder) if not entry.name.startswith(_STAGING))
        found = within(entry for entry in entries if (entry.name in _SHARED) == is_shared)
        statuses = ((entry.path.removeprefix(f"{self._folder}/"), entry.stat()) for entry in found)
        return {name: (status.st_ino, status.st_mtime_ns, status.st_size) for name, status in statuses}


class MirroredWriter:
    """Writes at once, since the folder is in memory."""

    def __init__(self, mirror: Mirror) -> None:
        self.error: Exception | None = None
        self._mirror = mirror

    def put(self, name: str, write: Write) -> None:
        write()
        self.flush()

    def catch_up(self) -> None:
        """Nothing is ever waiting."""

    def flush(self) -> None:
        self._mirror.copy_out_written()

    def close(self) -> None:
        self.flush()
