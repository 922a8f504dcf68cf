"""A page's canvas, sound, clipboard and downloads."""

import gc
import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, get_args

import pygame

from game.common.folders import ASSETS
from game.system.browser import bridge
from game.system.browser.window import PageWindow
from game.system.handover import HandoverResult
from game.system.jobs import Jobs
from game.system.picture_limits import MOST_PICTURE_PIXELS, PictureFault
from game.system.placement import Placement
from game.system.text_field import TextField

_SOUND_BUFFER = 2048  # samples; sound is mixed between frames, so a shorter one would crackle


class BrowserDevices:
    can_quit = has_folders = has_large_sheets = is_ready_offline = False
    has_live_region = has_file_dialog = True

    def __init__(self) -> None:
        self.page_address = f"{bridge.js.location.origin}{bridge.js.location.pathname}"
        self.can_vibrate = bool(bridge.page.canVibrate())
        self.can_fill_screen = bool(getattr(bridge.js.document, "fullscreenEnabled", False))

    @property
    def offers_copy_too(self) -> bool:
        return bool(bridge.page.sheetMayLackCopy())

    def open_window(self, remembered: Placement, size: tuple[int, int] | None, fullscreen: bool) -> PageWindow:
        return PageWindow()

    def open_sound(self, opened: Callable[[], None]) -> None:
        """SDL keeps it silent until the player has touched the page, as browsers demand."""
        with suppress(pygame.error):
            pygame.mixer.init(buffer=_SOUND_BUFFER)
            opened()
            self.wake_sound()

    def close_sound(self) -> None:
        """Does nothing, since sound ends with the page."""

    def in_background(self, work: Callable[[], object]) -> None:
        """There is no thread to do it on."""

    def has_asset(self, path: Path) -> bool:
        if not (is_there := path.exists()):
            bridge.page.wantAsset(path.relative_to(ASSETS.parent).as_posix())
        return is_there

    def speak(self, text: str, interrupts: bool, language: str) -> None:
        bridge.page.speak(text, interrupts, language)

    def can_speak(self) -> bool:
        return True

    def announce(self, text: str) -> None:
        bridge.page.announce(text)

    def wake_sound(self) -> None:
        bridge.page.wakeSound()

    def keep_sound_awake(self, wanted: bool) -> None:
        bridge.page.keepSoundAwake(wanted)

    def vibrate(self, seconds: float) -> None:
        if self.can_vibrate:
            bridge.js.navigator.vibrate(round(1000 * seconds))

    def keep_awake(self, wanted: bool) -> None:
        bridge.page.keepAwake(wanted)

    def preferences(self) -> dict[str, bool]:
        wishes: dict[str, bool] = json.loads(bridge.page.preferences())
        return wishes

    def start_gamepads(self) -> None:
        """Does nothing, since `web/gamepads.js` follows them."""

    def copy_text(self, text: str) -> bool:
        bridge.js.navigator.clipboard.writeText(text)
        return True

    def link(self, query: str) -> str:
        return f"{self.page_address}?{query}"

    def share_text(self, text: str, told: Callable[[HandoverResult], None], only_copy: bool = False) -> None:
        bridge.when_answered(bridge.page.shareText(text, only_copy), lambda outcome: told(HandoverResult(outcome)))

    def read_clipboard(self, title: str, known: Callable[[str], None]) -> None:
        bridge.when_answered(bridge.page.pastedText(title), lambda text: None if text is None else known(text))

    def follow_text_field(self, field: TextField | None, density: float) -> None:
        if field:
            bridge.page.showField(field.title, field.text, *field.rect)
        else:
            bridge.page.hideField()

    def show_text(self, title: str, text: str, close: str) -> bool:
        bridge.page.showText(title, text, close)
        return True

    def open_folder(self, folder: Path) -> bool:
        return False

    def choose_files(self, title: str) -> None:
        bridge.page.chooseFiles()

    def decode_picture(
        self, path: Path, most_pixels: int, chores: Jobs, done: Callable[[pygame.Surface | PictureFault], None]
    ) -> None:
        def arrived(answer: Any) -> None:
            if isinstance(answer, str):
                done(next(fault for fault in get_args(PictureFault) if fault == answer))
                return
            width, height, file = answer
            pixels = Path(file).read_bytes()
            Path(file).unlink()
            done(pygame.image.frombytes(pixels, (width, height), "RGBA"))

        bridge.when_answered(bridge.page.decodePicture(str(path), MOST_PICTURE_PIXELS, most_pixels), arrived)

    def hand_over(self, name: str, data: bytes, told: Callable[[HandoverResult], None] | None = None) -> None:
        giving = bridge.page.giveFile(name, bridge.to_js(data))
        bridge.when_answered(giving, (lambda outcome: told(HandoverResult(outcome))) if told else None)

    def download_folders(self) -> list[Path]:
        return []

    def locales(self) -> list[str]:
        return [tag.replace("-", "_") for tag in bridge.js.navigator.languages]

    def territory(self) -> str | None:
        parts = (part for locale in self.locales()[:1] for part in locale.split("_")[1:])
        return next((part.upper() for part in parts if len(part) == 2), None)

    def give_back_memory(self) -> None:
        gc.collect()
