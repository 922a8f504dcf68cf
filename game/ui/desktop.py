"""The little that the game asks of the desktop round it."""

import os
import sys
from pathlib import Path

import pygame


def copy_text(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def open_folder(folder: Path) -> bool:
    import subprocess

    try:
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            environment = dict(os.environ)
            if getattr(sys, "frozen", False):  # the file manager must not load the bundle's libraries
                environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            quiet = subprocess.DEVNULL
            subprocess.Popen([opener, str(folder.resolve())], env=environment, stdout=quiet, stderr=quiet)
    except OSError:
        return False
    return True
