"""Undoes the last Restore, and keeps whatever has been played since.

`undo/restore.json` says what the Restore changed. Beside it lie each player's records as they would be without it:
`Profile.record` makes every later change to those too.
"""

from contextlib import suppress
from datetime import date, timedelta
from typing import Any
from zlib import crc32

import msgspec

from game.backups.change import Change
from game.storage import paths
from game.storage.formats import Format, NewerFormatError
from game.storage.history import AnyGame
from game.storage.household import Household
from game.storage.profile import Profile
from game.storage.records import RECORDS
from game.storage.roster import put_roster
from game.storage.saves import format_of
from game.storage.settings import Settings

_KEPT_FOR = timedelta(30)


class _SaveChange(msgspec.Struct):
    before: str  # as the save's file held it; empty where there was none
    after: str  # as `_progress` writes it


class _PlayerChange(msgspec.Struct):
    before: Settings
    after: Settings
    saves: dict[str, _SaveChange]


class _FileChange(msgspec.Struct):
    before: bytes | None
    after: int | None  # a checksum


class _LastRestore(msgspec.Struct):
    day: date
    aliases: dict[str, str]
    drawings: dict[str, list[int]]
    changed: dict[str, _PlayerChange]
    added: dict[str, int]  # by player: a checksum of all that they have played
    files: dict[str, _FileChange]


_LAST_RESTORE = Format(1, _LastRestore, lambda last: last)


def day_of_last_restore(household: Household) -> date | None:
    last = household.store.read(paths.LAST_RESTORE, _LAST_RESTORE)
    return last.day if last else None


def forget_last_restore(household: Household) -> None:
    store = household.store
    for player in filter(paths.is_player_id, store.names_in(paths.UNDO)):
        store.put(paths.unrestored_records_of(player), RECORDS, None)
    if store.exists(paths.LAST_RESTORE):
        store.put(paths.LAST_RESTORE, _LAST_RESTORE, None)
    store.save_soon()


def forget_an_old_restore(household: Household, today: date) -> None:
    if (day := day_of_last_restore(household)) and today > day + _KEPT_FOR:
        forget_last_restore(household)


def note_for_undo(household: Household, change: Change, today: date) -> None:
    """Adds to a drafted Restore all that undoing it will need. Raises OSError."""
    draft = change.draft
    changed = {}
    for before in household.profiles():
        after = draft.profile_of(before.id)
        changed[before.id] = _PlayerChange(before.settings, after.settings, _save_changes(before, after))
        records = before.records.copy()
        for game in after.games():
            records.mark_travelling(game.id)
        draft.store.put(paths.unrestored_records_of(before.id), RECORDS, RECORDS.encode(records))
    added = {profile.id: _checksum_of_play(profile) for profile in draft.profiles() if profile.id not in changed}
    files = {name: _FileChange(_content(household, name), _checksum(data)) for name, data in change.files.items()}
    last = _LastRestore(today, household.roster.aliases, household.roster.drawings, changed, added, files)
    draft.store.put(paths.LAST_RESTORE, _LAST_RESTORE, _LAST_RESTORE.encode(last))


def undoing(household: Household) -> Change:
    """Returns the undoing as one change. Raises RefusedChangeError or OSError."""
    change = Change(household)
    draft = change.draft
    store = draft.store
    if last := store.read(paths.LAST_RESTORE, _LAST_RESTORE):
        for player in set(last.changed).intersection(draft.roster.players):
            if records := store.read(paths.unrestored_records_of(player), RECORDS):
                store.put(paths.records_of(player), RECORDS, RECORDS.encode(records))
        forget_last_restore(draft)
        for profile in draft.profiles():
            if profile.id in last.changed:
                _undo_for(profile, last.changed[profile.id])
            elif last.added.get(profile.id) == _checksum_of_play(profile) and draft.is_shared:
                draft.roster.players.remove(profile.id)
                profile.delete()
        draft.roster.aliases, draft.roster.drawings = last.aliases, last.drawings
        put_roster(store, draft.roster)
        draft.update_opponents()
        is_as_restored = {name: _checksum(_content(household, name)) == it.after for name, it in last.files.items()}
        change.files = {name: it.before for name, it in last.files.items() if is_as_restored[name]}
    change.seal()
    return change


def _undo_for(profile: Profile, change: _PlayerChange) -> None:
    """Undoes the Restore for one player. A setting or a game that has been changed since stays as it is."""
    before, after, now = (it.portable() for it in (change.before, change.after, profile.settings))
    settings: dict[str, Any] = {name: before[name] for name in now if now[name] == after[name]}
    profile.change_settings(**settings)
    for slot, save in change.saves.items():
        if _progress(profile.load(slot)) == save.after:
            profile.delete_save(slot)
            with suppress(ValueError, NewerFormatError):
                profile.save(slot, format_of(slot).decode(save.before.encode()).stored())


def _save_changes(before: Profile, after: Profile) -> dict[str, _SaveChange]:
    changes = {}
    for slot in {*before.saved_slots(), *after.saved_slots()}:
        old, new = before.load(slot), after.load(slot)
        if _progress(old) != _progress(new):
            changes[slot] = _SaveChange(format_of(slot).encode(old.stored()).decode() if old else "", _progress(new))
    return changes


def _progress(game: AnyGame | None) -> str:
    return f"{game.id} {game.moves_made}" if game else ""


def _checksum_of_play(profile: Profile) -> int:
    counts = sorted(profile.records.tallies.totals().items())
    return crc32(repr((counts, len(profile.records.turns), sorted(map(_progress, profile.games())))).encode())


def _content(household: Household, name: str) -> bytes | None:
    path = household.folder / name
    return path.read_bytes() if path.is_file() else None


def _checksum(data: bytes | None) -> int | None:
    return None if data is None else crc32(data)
