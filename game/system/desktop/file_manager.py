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
    """Without what a bundle set for itself: another program would load its libraries, or take itself for its child."""
    ours = ("_PYI_", "_MEIPASS", "SDL_VIDEO_X11_WMCLASS")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment


if sys.platform == "win32":

    def _start_on_windows(folder: Path) -> None:
        """`startfile` hands on this process's own environment, whose bundle variables have served their turn."""
        for name in os.environ.keys() - clean_environment().keys():
            del os.environ[name]
        os.startfile(folder)
