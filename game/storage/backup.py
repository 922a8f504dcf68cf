"""A household's saves, records, settings, layouts and pictures as one file, to carry to another device."""

import json
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

import msgspec

from game.phrases import Phrase
from game.storage.formats import Format, NewerFormatError, only_additions
from game.storage.household import FIRST, Household, is_player_id
from game.storage.profile import Profile, format_of
from game.storage.puzzle_save import PuzzleGame
from game.storage.records import RECORDS, Records
from game.storage.settings import SETTINGS, Settings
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
    name: str  # only ever a suggestion for a path within its folder, with `/` between the parts
    data: bytes


class PackedPlayer(msgspec.Struct):
    """Each part is a whole file of its own format, so that its migrations serve here too."""

    records: msgspec.Raw
    saves: dict[str, msgspec.Raw]
    settings: msgspec.Raw = msgspec.Raw(b"null")


class _Stored(msgspec.Struct):
    """The first player's parts lie at the top, where format 1 has them."""

    three_sparrows_backup: date
    records: msgspec.Raw
    saves: dict[str, msgspec.Raw]
    layouts: list[LayoutFile]
    settings: msgspec.Raw = msgspec.Raw(b"null")
    pictures: list[LayoutFile] = []
    others: dict[str, PackedPlayer] = {}


class Backup(NamedTuple):
    made: date
    records: Records
    games: list[PuzzleGame | WorldGame]
    layouts: list[LayoutFile]
    settings: Settings | None = None
    pictures: Sequence[LayoutFile] = ()
    others: Sequence[tuple[str, "Backup"]] = ()  # the other players, each with an id


def backup_name(today: date) -> str:
    return f"{BACKUP_PREFIX}-{today.isoformat()}.json"


def is_backup(start: bytes) -> bool:
    """By as much of a file as is given. A backup that is as the game wrote it needs only its first bytes."""
    return f'"{_MARK}"' in _text_of(start)


def packed_games(profile: Profile) -> tuple[bytes, dict[str, bytes]]:
    """The records and saves as they are now. The layouts may be added on another thread."""
    games = list(filter(None, map(profile.load, profile.saved_slots())))
    _mark_travelling(profile, games)
    return RECORDS.encode(profile.records), {game.slot: format_of(game.slot).encode(game.stored()) for game in games}


def packed_players(household: Household) -> dict[str, PackedPlayer]:
    def packed(player: str) -> PackedPlayer:
        with household.visiting(player) as profile:
            return _packed(*packed_games(profile), profile.settings)

    return {player.id: packed(player.id) for player in household.players()}


def household_backup(
    today: date, players: Mapping[str, PackedPlayer], layouts: Iterable[LayoutFile], pictures: Iterable[LayoutFile] = ()
) -> bytes:
    (_id, first), *others = players.items()
    data = _BACKUP.encode(
        _Stored(today, first.records, first.saves, [*layouts], first.settings, [*pictures], dict(others))
    )
    if len(data) > MOST_BACKUP_BYTES:
        raise BackupError("A backup holds 64 MB at most, and your layouts take more.")
    return data


def make_backup(
    today: date,
    records: bytes,
    saves: dict[str, bytes],
    layouts: Iterable[LayoutFile],
    settings: Settings | None = None,
) -> bytes:
    """Of one player."""
    return household_backup(today, {FIRST: _packed(records, saves, settings)}, layouts)


def read_backup(data: bytes) -> Backup:
    """All of it is checked before any of it is used. Raises BackupError."""
    if len(data) > MOST_BACKUP_BYTES or not is_backup(data):
        raise BackupError("This file is not a Three Sparrows backup. Nothing was changed.")
    try:
        return _BACKUP.decode(_text_of(data).encode())
    except NewerFormatError:
        raise BackupError("This backup is from a newer release. Nothing was changed.") from None
    except ValueError:
        raise BackupError("This backup is cut off or damaged. Nothing was changed.") from None


def games_to_take(profile: Profile, backup: Backup) -> list[PuzzleGame | WorldGame]:
    """Not those that have ended here, nor any that is not begun where a game here is."""

    def is_wanted(game: PuzzleGame | WorldGame) -> bool:
        has_ended = any(profile.records.has_happened(game.id, event) for event in ("finish", "give up"))
        return not has_ended and (game.has_moves or not profile.is_unfinished(game.slot))

    return list(filter(is_wanted, backup.games))


def clashes(profile: Profile, backup: Backup) -> list[str]:
    """The slots in which restoring would replace an unfinished game with a different one."""

    def differs(game: PuzzleGame | WorldGame) -> bool:
        present = profile.load(game.slot)
        if present is None:
            return True
        return present.stored() != game.stored() and not backup.records.has_happened(present.id, "finish")

    games = games_to_take(profile, backup)
    return [game.slot for game in games if profile.is_unfinished(game.slot) and differs(game)]


def restore(profile: Profile, backup: Backup, keep: Iterable[str] = ()) -> None:
    """Merges the records, and takes every game but those in the slots to `keep`.

    A profile that has not been played in takes the settings too, but keeps a name that it has.
    """
    if backup.settings and profile.records.is_empty:
        profile.change_settings(**settings_to_take(profile, backup.settings))
    kept = set(keep)
    games = [game for game in games_to_take(profile, backup) if game.slot not in kept]
    profile.record(lambda records: records.merge(backup.records))
    _mark_travelling(profile, backup.games)
    for present in filter(None, map(profile.load, profile.saved_slots())):
        if profile.records.has_happened(present.id, "finish"):
            profile.delete_save(present.slot)
    for game in reversed(games):
        profile.store(game.slot, game.stored())


def settings_to_take(profile: Profile, theirs: Settings) -> dict[str, Any]:
    own = profile.settings
    return theirs.portable() | ({"name": own.name, "sparrow": own.sparrow} if own.name else {})


def _mark_travelling(profile: Profile, games: Iterable[PuzzleGame | WorldGame]) -> None:
    def mark(records: Records) -> None:
        for game_id in ids:
            records.mark_travelling(game_id)

    if ids := [game.id for game in games]:
        profile.record(mark)


def _text_of(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), errors="replace")


def _packed(records: bytes, saves: dict[str, bytes], settings: Settings | None) -> PackedPlayer:
    portable = SETTINGS.encode(Settings(**settings.portable())) if settings else b"null"
    raw_saves = {slot: msgspec.Raw(data) for slot, data in saves.items()}
    return PackedPlayer(msgspec.Raw(records), raw_saves, msgspec.Raw(portable))


def _unpacked(made: date, player: PackedPlayer) -> Backup:
    if not all(map(Slot.named, player.saves)):
        raise ValueError("a save has no slot")
    games = [format_of(slot).decode(bytes(data)) for slot, data in player.saves.items()]
    settings = None if bytes(player.settings) == b"null" else SETTINGS.decode(bytes(player.settings))
    return Backup(made, RECORDS.decode(bytes(player.records)), games, [], settings)


def _revive(stored: _Stored) -> Backup:
    if not all(map(is_player_id, stored.others)):
        raise ValueError("a player has no id")
    made = stored.three_sparrows_backup
    others = [(player, _unpacked(made, packed)) for player, packed in stored.others.items()]
    first = _unpacked(made, PackedPlayer(stored.records, stored.saves, stored.settings))
    return first._replace(layouts=stored.layouts, pictures=stored.pictures, others=others)


_BACKUP = Format(2, _Stored, _revive, (only_additions,))
