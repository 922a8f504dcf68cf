"""The data folder lives in memory. Whatever changes in it is handed to `web/store.js` at once."""

import os
from pathlib import Path

from game.system.browser import bridge
from game.system.writes import Write

_PASSING = (".bak", ".new")  # the store replaces a file in one step, and needs neither


class Mirror:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._stamps = {part: self._look(part, part == "layouts") for part in ("", "saves", "layouts")}

    def copy_out(self, part: str, whole_tree: bool = False) -> None:
        before, now = self._stamps[part], self._look(part, whole_tree)
        self._stamps[part] = now
        for name, stamp in now.items():
            if stamp != before.get(name):
                is_text = name.endswith(".json") and not whole_tree
                bridge.page.store.put(name, bridge.to_js((self._folder / name).read_bytes()), is_text)
        for name in before.keys() - now.keys():
            bridge.page.store.put(name, None, not whole_tree)

    def _look(self, part: str, whole_tree: bool) -> dict[str, tuple[int, int, int]]:
        root = self._folder / part
        paths = (path for path in (root.rglob("*") if whole_tree else root.glob("*")) if path.suffix not in _PASSING)
        found = ((path, path.stat()) for path in paths)
        return {
            str(path.relative_to(self._folder)): (status.st_ino, status.st_mtime_ns, status.st_size)
            for path, status in found
            if not os.path.isdir(path)
        }


class MirroredWriter:
    """Writing to memory is quick, so it is done there and then."""

    def __init__(self, mirror: Mirror) -> None:
        self.error: Exception | None = None
        self._mirror = mirror

    def put(self, name: str, write: Write) -> None:
        write()
        self.flush()

    def catch_up(self) -> None:
        """Nothing is ever waiting."""

    def flush(self) -> None:
        self._mirror.copy_out("")  # first, so that a win is kept before its game is let go
        self._mirror.copy_out("saves")

    def close(self) -> None:
        self.flush()
