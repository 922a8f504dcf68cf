"""A household's players, layouts and pictures as one file, to carry to another device."""

from collections.abc import Mapping, Sequence
from datetime import date
from hashlib import sha256
from typing import NamedTuple

import msgspec

from game.common.phrases import Phrase
from game.common.texts import text_of
from game.storage.formats import Document, Format, NewerFormatError, only_additions
from game.storage.history import AnyGame
from game.storage.opponents import update_game, update_records
from game.storage.paths import is_player_id
from game.storage.records import RECORDS, Records
from game.storage.roster import UNNUMBERED
from game.storage.saves import format_of
from game.storage.settings import SETTINGS, Settings
from game.storage.slot import Slot

MOST_BACKUP_BYTES = 64 << 20
BACKUP_PREFIX = "three-sparrows-backup"
_MARK = "three_sparrows_backup"


class BackupError(ValueError):
    def __init__(self, template: str) -> None:
        self.phrase = Phrase(template)
        super().__init__(template)


class SharedFile(msgspec.Struct, omit_defaults=True):
    name: str  # only ever a suggestion for a path within its folder, with `/` between the parts
    data: bytes
    earlier: list[int] = []  # for a drawn board, the checksums of the versions that led to this one


class PackedPlayer(msgspec.Struct):
    """Each part is a whole file of its own format, so that its migrations serve here too."""

    id: str
    records: msgspec.Raw
    saves: dict[str, msgspec.Raw]
    settings: msgspec.Raw = msgspec.Raw(b"null")
    other_ids: list[str] = []


class _Stored(msgspec.Struct):
    three_sparrows_backup: date
    players: list[PackedPlayer]
    layouts: list[SharedFile]
    pictures: list[SharedFile] = []


class Person(NamedTuple):
    """Holds one player as a backup has them."""

    id: str
    records: Records
    games: list[AnyGame]
    settings: Settings | None = None  # format 1 had none
    other_ids: Sequence[str] = ()

    @property
    def name(self) -> str:
        return self.settings.name if self.settings else ""

    @property
    def is_blank(self) -> bool:
        """Returns whether this is a profile that nobody has named or played in."""
        return not (self.name or self.records.has_been_used or any(game.has_moves for game in self.games))

    @property
    def sparrow(self) -> int:
        return self.settings.sparrow if self.settings else 0

    def packed(self) -> PackedPlayer:
        saves = {game.slot: msgspec.Raw(format_of(game.slot).encode(game.stored())) for game in self.games}
        settings = SETTINGS.encode(Settings(**self.settings.portable())) if self.settings else b"null"
        records = RECORDS.encode(self.records)
        return PackedPlayer(self.id, msgspec.Raw(records), saves, msgspec.Raw(settings), list(self.other_ids))


class Backup(NamedTuple):
    """Holds a backup's content. `records`, `games` and `settings` are those of the household's first player."""

    made: date
    people: Sequence[Person]
    layouts: Sequence[SharedFile] = ()
    pictures: Sequence[SharedFile] = ()

    @property
    def records(self) -> Records:
        return self.people[0].records

    @property
    def games(self) -> list[AnyGame]:
        return self.people[0].games

    @property
    def settings(self) -> Settings | None:
        return self.people[0].settings


def backup_name(today: date) -> str:
    return f"{BACKUP_PREFIX}-{today.isoformat()}.json"


def is_backup(start: bytes) -> bool:
    """Judges by as much of a file as is given. A backup that is as the game wrote it needs only its first bytes."""
    return f'"{_MARK}"' in text_of(start)


def encode_backup(
    today: date,
    players: Sequence[PackedPlayer],
    layouts: Sequence[SharedFile] = (),
    pictures: Sequence[SharedFile] = (),
) -> bytes:
    return _BACKUP.encode(_Stored(today, list(players), list(layouts), list(pictures)))


def read_backup(data: bytes) -> Backup:
    """Checks all of a backup before any of it is used. Raises BackupError."""
    if len(data) > MOST_BACKUP_BYTES or not is_backup(data):
        raise BackupError("This file is not a Three Sparrows backup. Nothing was changed.")
    try:
        return _BACKUP.decode(text_of(data).encode())
    except NewerFormatError:
        raise BackupError("This backup is from a newer release. Nothing was changed.") from None
    except ValueError:
        raise BackupError("This backup is cut off or damaged. Nothing was changed.") from None


def _unpacked(player: PackedPlayer) -> Person:
    other_ids = [other for other in player.other_ids if other != UNNUMBERED]
    if not all(map(is_player_id, (player.id, *other_ids))) or not all(map(Slot.named, player.saves)):
        raise ValueError("a player has no id, or a save no slot")
    games = [format_of(slot).decode(bytes(data)) for slot, data in player.saves.items()]
    settings = None if bytes(player.settings) == b"null" else SETTINGS.decode(bytes(player.settings))
    return Person(player.id, RECORDS.decode(bytes(player.records)), games, settings, other_ids)


def _revive(stored: _Stored) -> Backup:
    people = [_unpacked(player) for player in stored.players]
    if not 0 < len(people) == len({person.id for person in people}):
        raise ValueError("there is no player, or one is there twice")
    if UNNUMBERED in stored.players[0].other_ids:
        _number_the_first(people)
    return Backup(stored.three_sparrows_backup, people, stored.layouts, stored.pictures)


def _number_the_first(people: Sequence[Person]) -> None:
    """Gives the first player their id in the others' games.

    Format 2 called them "first", unless they had been removed.
    """
    top, *others = people
    opponents = {it.purpose.terms().get("against") for it in top.games}
    opponents |= {it.against for it in top.records.turns.values()}
    ids: Mapping[str, str] = {} if UNNUMBERED in opponents else {UNNUMBERED: top.id}

    def identify(player: str) -> tuple[str, str]:
        return ids.get(player, player), ""

    for person in others:
        update_records(person.records, person.id, identify)
        for game in person.games:
            update_game(game, person.id, identify)


def _list_the_players(backup: Document) -> Document:
    """Migrates from format 2, where one player lay at the top with no id. Theirs is made from the file's content."""
    top = {part: backup[part] for part in ("records", "saves", "settings") if part in backup}
    made_up = sha256(msgspec.json.encode(top, order="sorted")).hexdigest()[:8]
    others = [player | {"id": player_id} for player_id, player in backup.get("others", {}).items()]
    return backup | {"players": [top | {"id": made_up, "other_ids": [UNNUMBERED]}, *others]}


_BACKUP = Format(3, _Stored, _revive, (only_additions, _list_the_players))
