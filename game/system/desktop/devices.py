"""A desktop's window, sound, clipboard and folders."""

import threading
from collections.abc import Callable
from pathlib import Path

import pygame

from game.common.folders import numbered_names
from game.system.desktop import clipboard, file_dialog, file_manager, memory, sound_device
from game.system.desktop.locales import LOCALE, environment_locales, first_set
from game.system.desktop.speech import SystemSpeech
from game.system.desktop.window import Window
from game.system.handover import HandoverResult
from game.system.jobs import Checkpoint, Jobs, Urgency
from game.system.picture_limits import PictureFault
from game.system.placement import Placement
from game.system.text_field import TextField


class DesktopDevices:
    can_quit = can_fill_screen = has_folders = has_large_sheets = True
    has_live_region = is_ready_offline = offers_copy_too = False
    page_address = ""
    can_vibrate = False

    def __init__(self) -> None:
        self._opening_sound: threading.Thread | None = None
        self._speech: SystemSpeech | None = None

    def open_window(self, remembered: Placement, size: tuple[int, int] | None, fullscreen: bool) -> Window:
        if size:
            return Window(size, True, fullscreen)
        return Window(remembered.size, False, fullscreen, remembered.position, remembered.maximised)

    def open_sound(self, opened: Callable[[], None]) -> None:
        def work() -> None:
            if sound_device.open_mixer():
                opened()

        self._opening_sound = threading.Thread(target=work, name="sound", daemon=True)
        self._opening_sound.start()

    def close_sound(self) -> None:
        if self._opening_sound:
            self._opening_sound.join(0.5)

    def in_background(self, work: Callable[[], object]) -> None:
        threading.Thread(target=work, name="ahead", daemon=True).start()

    def has_asset(self, path: Path) -> bool:
        return True

    def speak(self, text: str, interrupts: bool, language: str) -> None:
        self._speech = self._speech or SystemSpeech()
        self._speech.say(text, interrupts, language)

    def can_speak(self) -> bool:
        if self._speech and self._speech.is_missing:
            self._speech = None  # the next try looks again
            return False
        return True

    def announce(self, text: str) -> None:
        """A window of SDL's has nothing for a screen reader to follow."""

    def wake_sound(self) -> None:
        """It never sleeps."""

    def keep_sound_awake(self, wanted: bool) -> None:
        """It never sleeps."""

    def vibrate(self, seconds: float) -> None:
        """Only its gamepads can."""

    def keep_awake(self, wanted: bool) -> None:
        pygame.display.set_allow_screensaver(not wanted)

    def preferences(self) -> dict[str, bool]:
        return {}

    def start_gamepads(self) -> None:
        from pygame._sdl2 import controller

        controller.init()

    def copy_text(self, text: str) -> bool:
        return clipboard.copy_text(text)

    def link(self, query: str) -> None:
        """A bundle does not know where a page of the game is published."""

    def share_text(self, text: str, told: Callable[[HandoverResult], None], only_copy: bool = False) -> None:
        told(HandoverResult.COPIED if self.copy_text(text) else HandoverResult.REFUSED)

    def read_clipboard(self, title: str, known: Callable[[str], None]) -> None:
        known(clipboard.pasted_text())

    def follow_text_field(self, field: TextField | None, density: float) -> None:
        if field:
            pygame.key.set_text_input_rect([round(length / density) for length in field.rect])
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    def show_text(self, title: str, text: str, close: str) -> bool:
        return False

    def open_folder(self, folder: Path) -> bool:
        return file_manager.open_folder(folder)

    @property
    def has_file_dialog(self) -> bool:
        return file_dialog.is_available()

    def choose_files(self, title: str) -> None:
        file_dialog.choose_files(title)

    def decode_picture(
        self, path: Path, most_pixels: int, chores: Jobs, done: Callable[[pygame.Surface | PictureFault], None]
    ) -> None:
        def work(_checkpoint: Checkpoint) -> pygame.Surface | PictureFault:
            from game.system.desktop.pictures import decoded  # launching should not pay for Pillow

            return decoded(path, most_pixels)

        chores.submit(work, done, Urgency.AWAITED)

    def hand_over(self, name: str, data: bytes, told: Callable[[HandoverResult], None] | None = None) -> Path:
        wanted = next(iter(self.download_folders()), Path.home()) / name
        path = next(path for path in numbered_names(wanted) if not path.exists())
        try:
            path.write_bytes(data)
        except OSError:
            path.unlink(missing_ok=True)
            raise
        return path

    def download_folders(self) -> list[Path]:
        from platformdirs import user_desktop_path, user_documents_path, user_downloads_path, user_pictures_path

        folders = (user_downloads_path(), user_documents_path(), user_desktop_path(), user_pictures_path(), Path.home())
        return [folder for folder in dict.fromkeys(folders) if folder.is_dir()]

    def locales(self) -> list[str]:
        return environment_locales() + _system_locales()

    def territory(self) -> str | None:
        named = map(LOCALE.match, [first_set("LC_ALL", "LC_TIME", "LANG"), *_system_locales()])
        return next((found["territory"] for found in named if found and found["territory"]), None)

    def give_back_memory(self) -> None:
        memory.give_back()


def _system_locales() -> list[str]:
    found = pygame.system.get_pref_locales()
    return ["_".join(filter(None, (locale["language"], locale.get("country")))) for locale in found]
