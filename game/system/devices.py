"""The parts of the system that the player meets: the window, sound, the clipboard, and files that come and go."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Protocol

import pygame

from game.system import IN_BROWSER
from game.system.handover import HandoverResult
from game.system.jobs import Jobs
from game.system.picture_limits import PictureFault
from game.system.placement import Placement
from game.system.text_field import TextField


class AnyWindow(Protocol):
    native: pygame.Window
    fullscreen: bool
    is_seen: bool  # False for a driver that shows nothing, as in tests

    @property
    def surface(self) -> pygame.Surface: ...

    @property
    def density(self) -> float:
        """Returns the pixels to one of the points in which the mouse is reported."""

    @property
    def scale(self) -> float:
        """Returns the pixels to a logical pixel, as the system would have it."""

    @property
    def safe_area(self) -> pygame.Rect:
        """Returns the part that no notch or home bar covers."""

    def begin_pass(self) -> None:
        """Starts a pass. The window's size changes here or not at all, until the next pass."""

    def set_fullscreen(self, fullscreen: bool) -> None: ...

    def note(self, event: pygame.Event) -> None:
        """Lets it follow what the player does to it."""

    def changed_placement(self) -> Placement | None:
        """Returns what to remember of it, if the player has moved or resized it."""

    def show(self, area: pygame.Rect | None) -> None:
        """Puts the frame on screen. Only `area` has changed; None is all of it."""


class Devices(Protocol):
    can_quit: bool
    can_fill_screen: bool
    has_folders: bool  # the player can see the data folder, and drop files on the window
    can_vibrate: bool
    has_large_sheets: bool  # or else a file for each of an atlas's large sprites
    page_address: str  # empty on a desktop
    is_ready_offline: bool  # a page that has been kept

    @property
    def offers_copy_too(self) -> bool:
        """Returns True where the system's share sheet may have no Copy."""

    @property
    def has_file_dialog(self) -> bool: ...

    def open_window(self, remembered: Placement, size: tuple[int, int] | None, fullscreen: bool) -> AnyWindow:
        """Raises pygame.error where there can be none. A `size` overrides what is remembered."""

    def open_sound(self, opened: Callable[[], None]) -> None:
        """Opens the sound device without holding up a frame.

        `opened` is called on any thread, and only if there is sound.
        """

    def close_sound(self) -> None: ...

    def in_background(self, work: Callable[[], object]) -> None:
        """Does work that only saves time later. It is skipped where it would hold up a frame."""

    def has_asset(self, path: Path) -> bool:
        """Returns whether an asset is there yet. A page fetches most of its larger ones when asked this."""

    def speak(self, text: str, interrupts: bool, language: str) -> None:
        """Speaks through the player's screen reader, or the system's voice."""

    def can_speak(self) -> bool:
        """Returns True until it is known that there is no speech."""

    def announce(self, text: str) -> None:
        """Tells a screen reader that follows the screen by itself, as a browser's does. It needs no setting."""

    @property
    def has_live_region(self) -> bool:
        """Returns whether `announce` leads anywhere."""

    def wake_sound(self) -> None:
        """Makes sure that the sound device is running. It is called before each sound."""

    def keep_sound_awake(self, wanted: bool) -> None:
        """Keeps the sound device running between sounds, for music."""

    def vibrate(self, seconds: float) -> None: ...

    def keep_awake(self, wanted: bool) -> None: ...

    def preferences(self) -> dict[str, bool]:
        """Returns the settings that the system has a preference for."""

    def start_gamepads(self) -> None:
        """Starts listening to gamepads. Each one that is there is then reported as newly plugged in."""

    def copy_text(self, text: str) -> bool:
        """Copies text to the clipboard. Returns False if that has failed at once."""

    def link(self, query: str) -> str | None:
        """Returns an address that opens the game with these options, where the game has an address."""

    def share_text(self, text: str, told: Callable[[HandoverResult], None], only_copy: bool = False) -> None:
        """Shares text through the system's share sheet if there is one, and otherwise through the clipboard."""

    def read_clipboard(self, title: str, known: Callable[[str], None]) -> None:
        """Reads the clipboard. Where a browser refuses, the player is given a field with this title to paste into."""

    def follow_text_field(self, field: TextField | None, density: float) -> None:
        """Lets the system's keyboard and input method type into the field. With None, they are put away."""

    def show_text(self, title: str, text: str, close: str) -> bool:
        """Shows text so that it can be selected. Returns False if the system has no way to."""

    def open_folder(self, folder: Path) -> bool: ...

    def choose_files(self, title: str) -> None:
        """Lets the player choose files in the system's dialog. They arrive as if they had been dropped."""

    def decode_picture(
        self, path: Path, most_pixels: int, chores: Jobs, done: Callable[[pygame.Surface | PictureFault], None]
    ) -> None:
        """Decodes a picture: upright, in sRGB, and reduced to so many pixels."""

    def hand_over(self, name: str, data: bytes, told: Callable[[HandoverResult], None] | None = None) -> Path | None:
        """Gives the player a file, and says where it is. A page cannot, and later calls `told`. Raises OSError."""

    def download_folders(self) -> Sequence[Path]:
        """Returns the folders in which a downloaded file or a photo is likely to be found."""

    def locales(self) -> list[str]:
        """Returns the player's languages, the favourite first, written as `de` or `zh_TW`."""

    def territory(self) -> str | None:
        """Returns the country whose calendar the player uses."""

    def give_back_memory(self) -> None: ...


@cache
def devices() -> Devices:
    if IN_BROWSER:
        from game.system.browser.devices import BrowserDevices

        return BrowserDevices()
    from game.system.desktop.devices import DesktopDevices

    return DesktopDevices()
