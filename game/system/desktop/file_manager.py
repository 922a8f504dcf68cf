"""Shows a folder in the desktop's file manager."""

import os
import sys
from pathlib import Path


def open_folder(folder: Path) -> bool:
    import subprocess

    try:
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            _start_on_windows(folder)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            quiet = subprocess.DEVNULL
            subprocess.Popen([opener, str(folder.resolve())], env=clean_environment(), stdout=quiet, stderr=quiet)
    except OSError:
        return False
    return True


def clean_environment() -> dict[str, str]:
    """Returns the environment without a bundle's own variables. They would make another program load its libraries."""
    ours = ("_PYI_", "_MEIPASS", "SDL_VIDEO_X11_WMCLASS")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment


if sys.platform == "win32":

    def _start_on_windows(folder: Path) -> None:
        """Opens a folder.

        `startfile` hands on this process's environment, so the bundle's variables are removed first.
        """
        for name in os.environ.keys() - clean_environment().keys():
            del os.environ[name]
        os.startfile(folder)
