"""Everything that is stored for the player, as the screens see it: changed at once, written in the background."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast
from zlib import crc32

import msgspec

from game.phrases import Phrase
from game.storage.files import Files, UnreadableError
from game.storage.formats import Format
from game.storage.records import RECORDS, Records, new_device
from game.storage.settings import SETTINGS, Settings
from game.storage.slot import WORLD_GAME, Slot
from game.system.machine import machine

if TYPE_CHECKING:
    from game.storage.puzzle_save import PuzzleGame
    from game.storage.world_save import WorldGame

WORLD_SLOT = Slot(WORLD_GAME).name
_RECENT = 12


def default_folder() -> Path:
    return machine().data_folder()


class Profile:
    """Slots are given by their `Slot.name`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._files = Files(folder)
        self._writer = machine().start_writer()
        self.settings: Settings = self._files.read("settings.json", SETTINGS) or Settings()
        self.records: Records = self._files.read("records.json", RECORDS) or Records()
        self.records.device = self._device = self._own_device()
        self._changed_settings: dict[str, Any] = {}
        self._unwritten_records: list[Callable[[Records], None]] = []
        # What this run saved last (None: deleted), so that games carry on even where nothing can be written.
        self._saves: dict[str, bytes | None] = {}

    def _own_device(self) -> str:
        """A new name is always safe. An old one is safe only for the very records that it has counted in."""
        settings = self.settings
        is_the_same = settings.device_place == self._place and settings.device in self.records.tallies.by_device
        return settings.device if is_the_same else new_device()

    @cached_property
    def _place(self) -> str:
        return f"{crc32(os.fsencode(machine().place_of(self.folder))):08x}"

    def next_notice(self) -> Phrase | None:
        return self._files.notices.popleft() if self._files.notices else machine().next_notice()

    def raise_the_writers_error(self) -> None:
        """A fault of ours on the writer's thread must not pass unseen."""
        if error := self._writer.error:
            self._writer.error = None
            raise error

    def change_settings(self, **changes: Any) -> None:
        changed = msgspec.structs.replace(self.settings, **changes)
        if changed != self.settings:
            self.settings = changed
            self._changed_settings = ours = self._changed_settings | changes

            def onto(stored: Settings | None) -> Settings:
                return msgspec.structs.replace(stored, **ours) if stored else changed

            self._writer.put("settings.json", partial(self._files.update, "settings.json", SETTINGS, onto))

    def record(self, change: Callable[[Records], None]) -> None:
        change(self.records)
        self._unwritten_records.append(change)
        self._writer.put("records.json", self._write_records)
        self.change_settings(device=self._device, device_place=self._place)

    def _write_records(self) -> bool:
        changes = self._unwritten_records.copy()

        def onto(stored: Records | None) -> Records:
            records = stored or Records()
            records.device = self._device
            for change in changes:
                change(records)
            return records

        if changes and not self._files.update("records.json", RECORDS, onto):
            return False
        del self._unwritten_records[: len(changes)]
        return True

    def has_save(self, slot: str) -> bool:
        return self._saves[slot] is not None if slot in self._saves else self._files.exists(_file_of(slot))

    def is_unfinished(self, slot: str) -> bool:
        """Whether the slot holds a game in which a move has been made, or may do so."""
        try:
            game = self._load(slot)
        except UnreadableError:
            return True
        return game is not None and game.has_moves and not self.records.has_happened(game.id, "finish")

    def saved_slots(self) -> list[str]:
        """The one saved last comes first."""
        return [slot.name for slot in self.slots()]

    def slots(self) -> list[Slot]:
        stored: list[str] = []
        with suppress(OSError):
            files = map(os.path.splitext, os.listdir(self.folder / "saves"))
            stored = sorted((name for name, ending in files if ending in (".json", ".bak")), reverse=True)
        present = {*stored, *self._saves} - {name for name, data in self._saves.items() if data is None}
        in_order = dict.fromkeys((*self.settings.recent_saves, *stored, *self._saves))
        names = (name for name in in_order if name in present)
        return [slot for slot in map(Slot.named, names) if slot and _is_a_game(slot.game)]

    def load(self, slot: str) -> "PuzzleGame | WorldGame | None":
        try:
            return self._load(slot)
        except UnreadableError:
            return None

    def load_puzzle(self, slot: str) -> "PuzzleGame | None":
        return cast("PuzzleGame | None", self.load(slot))

    def load_world(self, slot: str = WORLD_SLOT) -> "WorldGame | None":
        return cast("WorldGame | None", self.load(slot))

    def save_puzzle(self, game: "PuzzleGame", now: float) -> None:
        self.store(game.slot, game.stored(now))

    def save_world(self, game: "WorldGame") -> None:
        self.store(game.slot, game.stored())

    def store(self, slot: str, stored: msgspec.Struct) -> None:
        format_ = format_of(slot)
        data = format_.encode(stored)

        def write() -> bool:
            self._write_records()  # the game that this one replaces may just have been won
            return self._files.write(_file_of(slot), format_, data)

        if data != self._saves.get(slot):
            self._saves[slot] = data
            self._writer.put(slot, write)
        self.change_settings(recent_saves=tuple(dict.fromkeys((slot, *self.settings.recent_saves)))[:_RECENT])

    def delete_save(self, slot: str) -> None:
        """The file stays until the records are written, so that a game and its win are never both gone."""
        if self.has_save(slot):
            self._saves[slot] = None
            format_ = format_of(slot)
            self._writer.put(slot, lambda: self._write_records() and self._files.delete(_file_of(slot), format_))

    def write_soon(self, name: str, write: Callable[[], bool]) -> None:
        """For a file of another's, in the saves' queue: so the next tap waits for it, and closing does."""
        self._writer.put(name, write)

    def log_error(self, error: BaseException) -> Path | None:
        """Where the log is, unless it cannot be written."""
        from game.storage.error_log import append_error

        path = self.folder / "error.log"
        try:
            append_error(path, error)
        except OSError:
            return None
        return path

    def catch_up(self) -> None:
        self._writer.catch_up()

    def flush(self) -> None:
        self._writer.flush()

    def close(self) -> None:
        self._writer.close()

    def _load(self, slot: str) -> "PuzzleGame | WorldGame | None":
        format_: Format[Any, PuzzleGame | WorldGame] = format_of(slot)
        if slot not in self._saves:
            game = self._files.read_or_raise(_file_of(slot), format_)
            is_old_and_helped = game and game.assisted and game.has_moves and not game.times
            if game and is_old_and_helped and self.records.has_happened(game.id, "win"):
                cast("PuzzleGame", game).begin_anew(f"{game.id}+")  # format 2 played on from a win under its id
            return game
        data = self._saves[slot]
        return None if data is None else format_.decode(data)


def format_of(slot: str) -> Format[Any, Any]:
    """Saves bring in the rules of their game, which a first frame without any should not wait for."""
    if (named := Slot.named(slot)) and named.is_match:
        from game.storage.world_save import WORLD

        return WORLD
    from game.storage.puzzle_save import PUZZLE

    return PUZZLE


def _is_a_game(game: str) -> bool:
    from game.puzzles.table import PUZZLES

    return game == WORLD_GAME or game in PUZZLES


def _file_of(slot: str) -> str:
    return f"saves/{slot}.json"
