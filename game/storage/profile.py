"""Everything that is stored for the player, as the screens see it: changed at once, written in the background."""

import os
import re
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import msgspec

from game import __version__
from game.phrases import Phrase
from game.storage.files import Files
from game.storage.formats import Format
from game.storage.records import RECORDS, Records
from game.storage.settings import SETTINGS, Settings
from game.storage.writer import Writer

if TYPE_CHECKING:
    from game.storage.puzzle_save import PuzzleGame
    from game.storage.world_save import WorldGame

WORLD_SLOT = "world"
_SLOT = re.compile(r"world|solitaire|shisen|daily-(solitaire|shisen)-[0-9-]{10}")
_RECENT = 12


def default_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("three-sparrows", appauthor=False)


class Profile:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._files = Files(folder)
        self._writer = Writer()
        self.settings: Settings = self._files.read("settings.json", SETTINGS) or Settings()
        self.records: Records = self._files.read("records.json", RECORDS) or Records()
        self._unwritten_records: list[Callable[[Records], None]] = []
        # What this run saved last (None: deleted), so that games carry on even where nothing can be written.
        self._saves: dict[str, bytes | None] = {}

    def next_notice(self) -> Phrase | None:
        if error := self._writer.error:
            self._writer.error = None
            raise error
        return self._files.notices.popleft() if self._files.notices else None

    def change_settings(self, **changes: Any) -> None:
        changed = msgspec.structs.replace(self.settings, **changes)
        if changed != self.settings:
            self.settings = changed
            self._writer.put(
                "settings.json", partial(self._files.write, "settings.json", SETTINGS, SETTINGS.encode(changed))
            )

    def record(self, change: Callable[[Records], None]) -> None:
        change(self.records)
        self._unwritten_records.append(change)
        self._writer.put("records.json", self._write_records)

    def _write_records(self) -> bool:
        """The changes go onto the file as it is now, which keeps those of any other running copy."""
        changes = self._unwritten_records.copy()
        with self._files.exclusive():
            records = self._files.read("records.json", RECORDS) or Records()
            for change in changes:
                change(records)
            if not self._files.write("records.json", RECORDS, RECORDS.encode(records)):
                return False
        del self._unwritten_records[: len(changes)]
        return True

    def has_save(self, slot: str) -> bool:
        return self._saves[slot] is not None if slot in self._saves else self._files.exists(_file_of(slot))

    def is_unfinished(self, slot: str) -> bool:
        """Whether the slot holds a game in which a move has been made."""
        if slot == WORLD_SLOT:
            return bool((match := self.load_world()) and match.actions)
        return bool((puzzle := self.load_puzzle(slot)) and puzzle.session.moves)

    def saved_slots(self) -> list[str]:
        """The one saved last comes first."""
        stored: list[str] = []
        with suppress(OSError):
            stored = sorted((name.partition(".")[0] for name in os.listdir(self.folder / "saves")), reverse=True)
        slots = dict.fromkeys((*self.settings.recent_saves, *stored))
        return [slot for slot in slots if _is_slot(slot) and self.has_save(slot)]

    def load_puzzle(self, slot: str) -> "PuzzleGame | None":
        return cast("PuzzleGame | None", self._load(slot))

    def load_world(self) -> "WorldGame | None":
        return cast("WorldGame | None", self._load(WORLD_SLOT))

    def save_puzzle(self, game: "PuzzleGame", now: float) -> None:
        self._save(game.slot, game.stored(now))

    def save_world(self, game: "WorldGame") -> None:
        self._save(WORLD_SLOT, game.stored())

    def delete_save(self, slot: str) -> None:
        if self.has_save(slot):
            self._saves[slot] = None
            self._writer.put(slot, partial(self._files.delete, _file_of(slot), _format_of(slot)))

    def log_error(self, error: BaseException) -> Path | None:
        """Where the log is, unless it cannot be written."""
        path = self.folder / "error.log"
        try:
            with path.open("a", encoding="utf-8", errors="replace") as log:
                log.write(f"Three Sparrows {__version__}\n{''.join(traceback.format_exception(error))}\n")
        except OSError:
            return None
        return path

    def catch_up(self) -> None:
        self._writer.catch_up()

    def flush(self) -> None:
        self._writer.flush()

    def close(self) -> None:
        self._writer.close()

    def _load(self, slot: str) -> object:
        format_ = _format_of(slot)
        if slot not in self._saves:
            return self._files.read(_file_of(slot), format_)
        data = self._saves[slot]
        return None if data is None else format_.decode(data)

    def _save(self, slot: str, stored: msgspec.Struct) -> None:
        format_ = _format_of(slot)
        data = format_.encode(stored)
        if data != self._saves.get(slot):
            self._saves[slot] = data
            self._writer.put(slot, partial(self._files.write, _file_of(slot), format_, data))
        self.change_settings(recent_saves=tuple(dict.fromkeys((slot, *self.settings.recent_saves)))[:_RECENT])


def _format_of(slot: str) -> Format[Any, Any]:
    """Saves bring in the rules of every game, which the first frame should not wait for."""
    from game.storage.puzzle_save import PUZZLE
    from game.storage.world_save import WORLD

    return WORLD if slot == WORLD_SLOT else PUZZLE


def _file_of(slot: str) -> str:
    return f"saves/{slot}.json"


def _is_slot(name: str) -> bool:
    try:
        return bool(_SLOT.fullmatch(name) and (not name.startswith("daily") or date.fromisoformat(name[-10:])))
    except ValueError:
        return False
