"""Keeps a file equal to the description of what is on screen."""

import json
import os
from pathlib import Path

from game.ui.access.description import Description


class ScreenFile:
    def __init__(self, path: Path) -> None:
        """Raises ValueError, naming the cause, where the file cannot be kept."""
        self._path = path
        self._fresh = Path(f"{path}.{os.getpid()}.new")
        if os.path.exists(path) and not os.path.isfile(path):
            raise ValueError(f"{path}: cannot be replaced (it is not a file)")
        try:
            self._fresh.touch()
            self._fresh.unlink()
        except OSError as error:
            raise ValueError(f"{path}: cannot be written ({error.strerror})") from None

    def show(self, description: Description) -> bool:
        """Writes the file. Returns False if it must be tried again, as when a reader holds the file on Windows."""
        try:
            self._fresh.write_text(json.dumps(description.as_json()) + "\n", encoding="utf-8")
            self._fresh.replace(self._path)
        except OSError:
            return False
        return True
