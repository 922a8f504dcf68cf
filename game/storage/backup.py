"""A player's saves, records and layouts as one file, to carry to another device."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

import msgspec

from game.phrases import Phrase
from game.storage.formats import Format, NewerFormatError
from game.storage.profile import Profile, format_of
from game.storage.puzzle_save import PuzzleGame
from game.storage.records import RECORDS, Records
from game.storage.slot import Slot
from game.storage.world_save import WorldGame

MOST_BACKUP_BYTES = 64 << 20
BACKUP_PREFIX = "three-sparrows-backup"
_MARK = "three_sparrows_backup"


class BackupError(ValueError):
    def __init__(self, template: str) -> None:
        self.phrase = Phrase(template)
        super().__init__(template)


class LayoutFile(msgspec.Struct):
    name: str  # only ever a suggestion for the name of a file
    data: bytes


class _Stored(msgspec.Struct):
    """Records and saves are whole files of their own formats, so that their migrations serve here too."""

    three_sparrows_backup: date
    records: msgspec.Raw
    saves: dict[str, msgspec.Raw]
    layouts: list[LayoutFile]


class Backup(NamedTuple):
    made: date
    records: Records
    games: list[PuzzleGame | WorldGame]
    layouts: list[LayoutFile]


def backup_name(today: date) -> str:
    return f"{BACKUP_PREFIX}-{today.isoformat()}.json"


def is_backup(start: bytes) -> bool:
    """By the first bytes of a file."""
    return _MARK.encode() in start[:200]


def packed_games(profile: Profile) -> tuple[bytes, dict[str, bytes]]:
    """The records and saves as they are now. The layouts may be added on another thread."""
    games = filter(None, map(profile.load, profile.saved_slots()))
    return RECORDS.encode(profile.records), {game.slot: format_of(game.slot).encode(game.stored()) for game in games}


def make_backup(today: date, records: bytes, saves: dict[str, bytes], layouts: Iterable[LayoutFile]) -> bytes:
    raw_saves = {slot: msgspec.Raw(data) for slot, data in saves.items()}
    data = _BACKUP.encode(_Stored(today, msgspec.Raw(records), raw_saves, list(layouts)))
    if len(data) > MOST_BACKUP_BYTES:
        raise BackupError("A backup holds 64 MB at most, and your layouts take more.")
    return data


def read_backup(data: bytes) -> Backup:
    """All of it is checked before any of it is used. Raises BackupError."""
    if not is_backup(data) or len(data) > MOST_BACKUP_BYTES:
        raise BackupError("This file is not a Three Sparrows backup. Nothing was changed.")
    try:
        return _BACKUP.decode(data)
    except NewerFormatError:
        raise BackupError("This backup is from a newer release. Nothing was changed.") from None
    except ValueError:
        raise BackupError("This backup is cut off or damaged. Nothing was changed.") from None


def clashes(profile: Profile, backup: Backup) -> list[str]:
    """The slots in which restoring would replace an unfinished game with a different one."""

    def differs(game: PuzzleGame | WorldGame) -> bool:
        present = profile.load(game.slot)
        return present is None or present.stored() != game.stored()

    return [game.slot for game in backup.games if profile.is_unfinished(game.slot) and differs(game)]


def restore(profile: Profile, backup: Backup, keep: Iterable[str] = ()) -> None:
    """Merges the records, and takes every game but those in the slots to `keep`."""
    profile.record(lambda records: records.merge(backup.records))
    kept = set(keep)
    for game in reversed(backup.games):
        if game.slot not in kept:
            profile.store(game.slot, game.stored())


def _revive(stored: _Stored) -> Backup:
    if not all(map(Slot.named, stored.saves)):
        raise ValueError("a save has no slot")
    games = [format_of(slot).decode(bytes(data)) for slot, data in stored.saves.items()]
    return Backup(stored.three_sparrows_backup, RECORDS.decode(bytes(stored.records)), games, stored.layouts)


_BACKUP = Format(1, _Stored, _revive)
