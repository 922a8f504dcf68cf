"""A page's canvas, sound, clipboard and downloads."""

import gc
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pygame

from game.system.browser import bridge
from game.system.browser.window import PageWindow
from game.system.placement import Placement

_SOUND_BUFFER = 2048  # samples; sound is mixed between frames, so a shorter one would crackle


class BrowserDevices:
    can_quit = has_folders = False

    def __init__(self) -> None:
        self.can_fill_screen = bool(getattr(bridge.js.document, "fullscreenEnabled", False))

    def open_window(self, remembered: Placement, size: tuple[int, int] | None, fullscreen: bool) -> PageWindow:
        return PageWindow()

    def open_sound(self, opened: Callable[[], None]) -> None:
        """SDL keeps it silent until the player has touched the page, as browsers demand."""
        with suppress(pygame.error):
            pygame.mixer.init(buffer=_SOUND_BUFFER)
            opened()

    def close_sound(self) -> None:
        """It ends with the page."""

    def in_background(self, work: Callable[[], None]) -> None:
        """There is no thread to do it on."""

    def has_asset(self, path: Path) -> bool:
        return path.exists()

    def speak(self, text: str, interrupts: bool, language: str) -> None:
        bridge.page.speak(text)

    def can_speak(self) -> bool:
        return True

    def copy_text(self, text: str) -> bool:
        return bool(bridge.page.copyText(text))

    def open_folder(self, folder: Path) -> bool:
        return False

    def choose_files(self) -> None:
        bridge.page.chooseFiles()

    def hand_over(self, name: str, data: bytes) -> None:
        bridge.page.download(name, bridge.to_js(data))

    def download_folders(self) -> list[Path]:
        return []

    def locales(self) -> list[str]:
        return [tag.replace("-", "_") for tag in bridge.js.navigator.languages]

    def territory(self) -> str | None:
        parts = (part for locale in self.locales()[:1] for part in locale.split("_")[1:])
        return next((part.upper() for part in parts if len(part) == 2), None)

    def link(self, query: str) -> str:
        return f"{bridge.js.location.origin}{bridge.js.location.pathname}?{query}"

    def give_back_memory(self) -> None:
        gc.collect()
