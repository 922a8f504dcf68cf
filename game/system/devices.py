"""The half of the seam that the player meets: the window, sound, the clipboard, and files that come and go."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Protocol

import pygame

from game.system import IN_BROWSER
from game.system.handover import Handed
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
        """Pixels to one of the points in which the mouse is reported."""

    @property
    def scale(self) -> float:
        """Pixels to a logical pixel, as the system would have it."""

    @property
    def safe_area(self) -> pygame.Rect:
        """The part that no notch or home bar covers."""

    def begin_pass(self) -> None:
        """Its size changes here or not at all, until the next pass."""

    def set_fullscreen(self, fullscreen: bool) -> None: ...

    def note(self, event: pygame.Event) -> None:
        """Lets it follow what the player does to it."""

    def changed_placement(self) -> Placement | None:
        """What to remember of it, if the player has moved or resized it."""

    def show(self, area: pygame.Rect | None) -> None:
        """Puts the frame on screen. Only `area` has changed; None is all of it."""


class Devices(Protocol):
    can_quit: bool
    can_fill_screen: bool
    has_folders: bool  # the player can see the data folder, and drop files on the window
    has_large_sheets: bool  # or else a file for each of an atlas's large sprites
    page_address: str  # empty on a desktop
    is_ready_offline: bool  # a page that has been kept

    @property
    def offers_copy_too(self) -> bool:
        """Is True where the system's share sheet may have no Copy."""

    def open_window(self, remembered: Placement, size: tuple[int, int] | None, fullscreen: bool) -> AnyWindow:
        """Raises pygame.error where there can be none. A `size` overrides what is remembered."""

    def open_sound(self, opened: Callable[[], None]) -> None:
        """Never holds up a frame. `opened` may be called on any thread, and is not called if there is no sound."""

    def close_sound(self) -> None: ...

    def in_background(self, work: Callable[[], None]) -> None:
        """Work that only saves time later. It is skipped where it would hold up a frame."""

    def has_asset(self, path: Path) -> bool:
        """A page gets its larger assets after the first frame."""

    def speak(self, text: str, interrupts: bool, language: str) -> None:
        """Through the player's screen reader, or the system's voice."""

    def can_speak(self) -> bool:
        """True until it is known not to be."""

    def announce(self, text: str) -> None:
        """For a screen reader that follows the screen by itself, as a browser's does. It needs no setting."""

    @property
    def has_live_region(self) -> bool:
        """Whether `announce` leads anywhere."""

    def wake_sound(self) -> None:
        """Before each sound."""

    def keep_awake(self, wanted: bool) -> None: ...

    def preferences(self) -> dict[str, bool]:
        """The settings that the system has a wish about."""

    def start_gamepads(self) -> None:
        """Each one that is there is then reported as newly plugged in."""

    def copy_text(self, text: str) -> bool:
        """False where it has failed at once."""

    def link(self, query: str) -> str | None:
        """An address that opens the game with these options, where the game has an address."""

    def share_text(self, text: str, told: Callable[[Handed], None], only_copy: bool = False) -> None:
        """Through the system's share sheet where there is one, and else the clipboard."""

    def read_clipboard(self, title: str, known: Callable[[str], None]) -> None:
        """Where a browser refuses, the player is given a field with this title to paste into."""

    def follow_text_field(self, field: TextField | None, density: float) -> None:
        """Lets the system's keyboard and input method type into the field. With None, they are put away."""

    def show_text(self, title: str, text: str, close: str) -> bool:
        """So that it can be selected. False where the system has no way to."""

    def open_folder(self, folder: Path) -> bool: ...

    def choose_files(self) -> None:
        """Where there are no folders. What the player chooses arrives as if it had been dropped."""

    def decode_picture(
        self, path: Path, most_pixels: int, chores: Jobs, done: Callable[[pygame.Surface | PictureFault], None]
    ) -> None:
        """Decodes a picture: upright, in sRGB, and reduced to so many pixels."""

    def hand_over(self, name: str, data: bytes, told: Callable[[Handed], None] | None = None) -> Path | None:
        """Gives the player a file, and says where it is. A page cannot, and later calls `told`. Raises OSError."""

    def download_folders(self) -> Sequence[Path]:
        """Where such a file is likely to be found again."""

    def locales(self) -> list[str]:
        """The player's languages, the favourite first, written as `de` or `zh_TW`."""

    def territory(self) -> str | None:
        """Whose calendar the player uses."""

    def give_back_memory(self) -> None: ...


@cache
def devices() -> Devices:
    if IN_BROWSER:
        from game.system.browser.devices import BrowserDevices

        return BrowserDevices()
    from game.system.desktop.devices import DesktopDevices

    return DesktopDevices()
