"""Packs a household into a backup, and says what is not in it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from game.backups.shared_files import layouts_of, note_travelling, pictures_of
from game.common.phrases import Phrase
from game.storage.backup import MOST_BACKUP_BYTES, BackupError, PackedPlayer, Person, SharedFile, encode_backup
from game.storage.history import AnyGame
from game.storage.household import Household
from game.storage.pictures import stored_set, with_jpeg
from game.storage.profile import Profile
from game.storage.records import Records
from game.storage.roster import UNNUMBERED
from game.system.jobs import Checkpoint
from game.system.machine import machine


class Packed(NamedTuple):
    data: bytes
    left_out: list[str]  # the names of the pictures and layouts for which there was no room


def people_of(household: Household) -> list[Person]:
    """Returns every player as a backup has them. From now on their saved games may be played on elsewhere."""
    household.update_opponents()
    people = []
    for profile in household.profiles():
        games = profile.games()
        mark_travelling(profile, games)
        others = [alias for alias, to in household.roster.aliases.items() if to == profile.id and alias != UNNUMBERED]
        people.append(Person(profile.id, profile.records, games, profile.settings, others))
    return people


def mark_travelling(profile: Profile, games: Iterable[AnyGame]) -> None:
    def mark(records: Records) -> None:
        for game_id in ids:
            records.mark_travelling(game_id)

    if ids := [game.id for game in games if game.id not in profile.records.tallies.travelled]:
        profile.record(mark)


class Packing:
    """The players are packed at once. The files follow in `finish`, which may run on another thread."""

    def __init__(self, household: Household, today: date) -> None:
        """Raises BackupError."""
        if not machine().has_all_files:
            raise BackupError("The browser has not handed over all your games, so no backup is made. Try again later.")
        self._household = household
        self._today = today
        self._players: list[PackedPlayer] = [person.packed() for person in people_of(household)]
        self.lacking: list[Phrase] = list(map(household.words_for, household.store.problems.lacking.values()))
        note_travelling(household)

    def finish(self, checkpoint: Checkpoint, as_jpeg: Callable[[bytes], bytes | None]) -> Packed:
        """Adds the files that fit, and returns the backup. The players always fit. Raises OSError.

        `as_jpeg` compresses the photo sets that format 1 kept as PNG, where there is no room for them as they are.
        """
        room = MOST_BACKUP_BYTES - len(encode_backup(self._today, self._players))
        left_out = []

        def fitting(groups: Iterable[tuple[str, Sequence[SharedFile]]]) -> Iterator[SharedFile]:
            nonlocal room
            for name, files in groups:
                checkpoint()
                if (size := sum(map(_size_as_json, files))) <= room:
                    room -= size
                    yield from files
                else:
                    left_out.append(name)

        layouts = list(layouts_of(self._household))
        groups: Iterable[tuple[str, list[SharedFile]]] = list(pictures_of(self._household))
        if sum(map(_size_as_json, (*layouts, *(file for _name, files in groups for file in files)))) > room:
            groups = ((name, _compressed(name, files, as_jpeg)) for name, files in groups)
        pictures = list(fitting(groups))
        layouts = list(fitting((file.name, [file]) for file in layouts))
        return Packed(encode_backup(self._today, self._players, layouts, pictures), left_out)


def _compressed(name: str, files: list[SharedFile], as_jpeg: Callable[[bytes], bytes | None]) -> list[SharedFile]:
    by_name = {file.name: file.data for file in files}
    stored = stored_set(name, by_name)
    if stored and stored.names and (png := by_name.get(f"{name}.png")) and (jpeg := as_jpeg(png)):
        return [SharedFile(*file) for file in with_jpeg(name, stored, jpeg).items()]
    return files


def _size_as_json(file: SharedFile) -> int:
    return len(file.data) * 4 // 3 + 6 * len(file.name) + 11 * len(file.earlier) + 48
