"""One player's settings, records and saves."""

import os
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast
from zlib import crc32

import msgspec

from game.storage import paths
from game.storage.files import Combine
from game.storage.formats import Format
from game.storage.records import RECORDS, Records, new_device
from game.storage.roster import read_roster
from game.storage.saves import format_of, slots_among
from game.storage.settings import SETTINGS, Settings
from game.storage.slot import Slot
from game.storage.store import Store
from game.system.machine import machine

if TYPE_CHECKING:
    from game.storage.puzzle_save import PuzzleGame
    from game.storage.world_save import WorldGame

_RECENT = 12


def default_folder() -> Path:
    return machine().data_folder()


class Profile:
    """A change is seen at once and written in the background. Slots are given by their `Slot.name`."""

    def __init__(self, folder: Path | Store, player: str = "") -> None:
        """With no `player`, it opens whoever joined the household first."""
        self.store = folder if isinstance(folder, Store) else Store(folder)
        self.id = player or read_roster(self.store).players[0]
        self.settings: Settings = self.store.read(paths.settings_of(self.id), SETTINGS) or Settings()
        self._changed_settings: dict[str, Any] = {}
        self._has_changed = False
        self.housemate: Callable[[str], Profile | None] = lambda _id: None  # finds another player of the household

    def close(self) -> None:
        """Finishes writing. Raises OSError if a change could not be saved."""
        is_saved = self.store.flush()
        self.store.close()
        if self._has_changed and not is_saved:
            problem = self.store.problems.latest
            raise OSError(str(problem.words) if problem else f"the game is running on {self.store.folder}")

    def delete(self) -> None:
        """Deletes every file of this player's."""
        for slot in self.saved_slots():
            self.delete_save(slot)
        self._put(paths.records_of(self.id), RECORDS, None)
        self._put(paths.settings_of(self.id), SETTINGS, None)

    def _put(self, name: str, format_: Format[Any, Any], value: Any, combine: Combine | None = None) -> None:
        self._has_changed = True
        self.store.put(name, format_, None if value is None else format_.encode(value), combine)

    # Settings

    def change_settings(self, **changes: Any) -> None:
        changed = msgspec.structs.replace(self.settings, **changes)
        if changed != self.settings:
            self.settings = changed
            self._changed_settings = self._changed_settings | changes
            self.keep_settings()
        self.store.save_soon()

    def keep_settings(self) -> None:
        """Stores them even if they are the defaults, since a player with no file is not found again."""
        ours = self._changed_settings

        def combine(stored: Settings) -> bytes:
            return SETTINGS.encode(msgspec.structs.replace(stored, **ours))

        self._put(paths.settings_of(self.id), SETTINGS, self.settings, combine)

    # Records

    @cached_property
    def records(self) -> Records:
        records = self.store.read(paths.records_of(self.id), RECORDS) or Records()
        # A new name for this device is always safe. An old one is safe only for the very records that it counted in.
        settings = self.settings
        is_the_same = settings.device_place == self._place and settings.device in records.tallies.by_device
        records.device = settings.device if is_the_same and self.store.is_held else new_device()
        return records

    @cached_property
    def _unrestored(self) -> Records | None:
        return self.store.read(paths.unrestored_records_of(self.id), RECORDS)

    @cached_property
    def _place(self) -> str:
        return f"{crc32(os.fsencode(machine().place_of(self.store.folder))):08x}"

    def record(self, change: Callable[[Records], None]) -> None:
        """Makes a change to the records, and to those that undoing the last Restore would bring back."""
        self._change_records(paths.records_of(self.id), self.records, change)
        if self.store.exists(name := paths.unrestored_records_of(self.id)) and self._unrestored:
            self._unrestored.device = self.records.device
            self._change_records(name, self._unrestored, change)
        self.change_settings(device=self.records.device, device_place=self._place)

    def _change_records(self, name: str, records: Records, change: Callable[[Records], None]) -> None:
        def combine(stored: Records) -> bytes:
            stored.merge(RECORDS.decode(data))
            return RECORDS.encode(stored)

        change(records)
        data = RECORDS.encode(records)
        self._has_changed = True
        self.store.put(name, RECORDS, data, combine)

    # Saves

    def has_save(self, slot: str) -> bool:
        return self.store.exists(paths.save_of(self.id, slot))

    def is_unfinished(self, slot: str) -> bool:
        """Returns whether the slot holds a game in which a move has been made, or may do so."""
        if game := self.load(slot):
            return game.has_moves and not self.records.has_happened(game.id, "finish")
        return self.has_save(slot) and bool(self.store.problems.out_of_reach(paths.save_of(self.id, slot)))

    def saved_slots(self) -> list[str]:
        return [slot.name for slot in self.slots()]

    def slots(self) -> list[Slot]:
        """Returns the slots that hold a game, the one saved last first."""
        present = {name.removesuffix(".json") for name in self.store.names_in(f"{paths.folder_of(self.id)}/saves")}
        in_order = dict.fromkeys((*self.settings.recent_saves, *sorted(present, reverse=True)))
        return slots_among(name for name in in_order if name in present)

    def games(self) -> "list[PuzzleGame | WorldGame]":
        return list(filter(None, map(self.load, self.saved_slots())))

    def load(self, slot: str) -> "PuzzleGame | WorldGame | None":
        game: PuzzleGame | WorldGame | None = self.store.read(paths.save_of(self.id, slot), format_of(slot))
        is_old_and_helped = game and game.assisted and game.has_moves and not game.times
        if game and is_old_and_helped and self.records.has_happened(game.id, "win"):
            cast("PuzzleGame", game).begin_anew(f"{game.id}+")  # format 2 played on from a win under its id
        return game

    def save_puzzle(self, game: "PuzzleGame", now: float) -> None:
        self.save(game.slot, game.stored(now))

    def save_world(self, game: "WorldGame") -> None:
        self.save(game.slot, game.stored())

    def save(self, slot: str, stored: object, is_latest: bool = True) -> None:
        self._put(paths.save_of(self.id, slot), format_of(slot), stored)
        recent = self.settings.recent_saves
        self.change_settings(recent_saves=tuple(dict.fromkeys((slot, *recent)))[:_RECENT] if is_latest else recent)

    def delete_save(self, slot: str) -> None:
        if self.has_save(slot):
            self._put(paths.save_of(self.id, slot), format_of(slot), None)
            self.store.save_soon()
