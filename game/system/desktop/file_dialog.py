"""The system's own dialog for choosing files. It waits on a thread, so that the window goes on answering."""

import shutil
import sys
import threading
from functools import cache

import pygame

_is_open = threading.Lock()


@cache
def is_available() -> bool:
    """On Linux the dialog is a program of its own. Tk's would do instead, but only on the main thread."""
    return sys.platform in ("win32", "darwin") or any(map(shutil.which, ("zenity", "yad")))


def choose_files(title: str) -> None:
    """Opens the dialog, unless it is open already. What is chosen arrives as dropped files do."""

    def ask() -> None:
        import xdialog

        try:
            for name in xdialog.open_file(title, multiple=True):
                pygame.event.post(pygame.Event(pygame.DROPFILE, file=name))
        finally:
            _is_open.release()

    if _is_open.acquire(blocking=False):
        threading.Thread(target=ask, name="file dialog", daemon=True).start()
