"""The players who share a data folder. The first one's files lie at its top, and each other's in `players/ID/`."""

import re
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from os import urandom
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from game.storage.files import Files
from game.storage.formats import Format
from game.storage.pictures import PictureFolder
from game.storage.profile import Profile
from game.storage.records import RECORDS, Records
from game.storage.settings import SETTINGS, Settings

FIRST = "first"
MOST_PLAYERS = 8
_FILE = "household.json"
_OF_THE_DEVICE = ("window_size", "window_position", "maximised", "fullscreen", "advice_given")
_HANDED_ON = ("language", "size_percent", "larger_text", "speech", "page_address")  # so that a newcomer can read it


class Player(NamedTuple):
    id: str
    name: str  # the first player may have none
    sparrow: int


class _Stored(msgspec.Struct):
    playing: str = FIRST
    has_first: bool = True  # or else that player has been removed


_HOUSEHOLD = Format(1, _Stored, lambda stored: stored)


class Household:
    """Only the `profile` of whoever is playing is kept open."""

    def __init__(self, folder: Path, first: Profile | None = None) -> None:
        self.folder = folder
        self._files = Files(folder)
        self._stored = self._files.read(_FILE, _HOUSEHOLD) or _Stored()
        self.pictures = PictureFolder(folder / "pictures")
        self._ids = self._find_ids()
        self.playing = self._stored.playing if self._stored.playing in self._ids else self._ids[0]
        if first and self.playing != FIRST:
            first.close()
        self.profile = first if first and self.playing == FIRST else Profile(self.folder_of(self.playing))
        self._settings: dict[str, Settings] = {}
        self._records: dict[str, Records] = {}

    def _find_ids(self) -> list[str]:
        others = sorted(path.name for path in self.folder.glob("players/*") if is_player_id(path.name))
        has_first = self._stored.has_first or not others or self._files.exists("records.json")
        return [FIRST] * has_first + others

    def folder_of(self, player: str) -> Path:
        return self.folder if player == FIRST else self.folder / "players" / player

    @property
    def is_shared(self) -> bool:
        return len(self._ids) > 1

    @property
    def is_full(self) -> bool:
        return len(self._ids) >= MOST_PLAYERS

    def players(self) -> list[Player]:
        return sorted(map(self.player, self._ids), key=lambda it: (it.id != FIRST, it.name.casefold()))

    def others(self) -> list[Player]:
        return [player for player in self.players() if player.id != self.playing]

    def player(self, player: str) -> Player:
        if player != self.playing and player not in self._settings:
            self._settings[player] = Files(self.folder_of(player)).read("settings.json", SETTINGS) or Settings()
        settings = self.profile.settings if player == self.playing else self._settings[player]
        return Player(player, settings.name, settings.sparrow)

    def named(self, name: str) -> Player | None:
        return next((it for it in self.players() if name and it.name.casefold() == name.casefold()), None)

    def records_of(self, player: str) -> Records:
        """Only to be read."""
        if player != self.playing and player not in self._records:
            self._records[player] = Files(self.folder_of(player)).read("records.json", RECORDS) or Records()
        return self.profile.records if player == self.playing else self._records[player]

    @contextmanager
    def visiting(self, player: str) -> Iterator[Profile]:
        if player == self.playing:
            yield self.profile
            return
        with closing(Profile(self.folder_of(player))) as profile:
            yield profile
            self._settings[player] = profile.settings
            self._records[player] = profile.records

    def add(self, name: str, player: str = "") -> str:
        player = player or urandom(4).hex()
        taken = {it.sparrow for it in self.players()}
        sparrow = next((it for it in range(MOST_PLAYERS) if it not in taken), 0)
        handed_on = {setting: getattr(self.profile.settings, setting) for setting in _HANDED_ON}
        with self.visiting(player) as profile:
            profile.change_settings(name=name, sparrow=sparrow, **handed_on)
        self._ids.append(player)
        return player

    def switch(self, player: str, is_remembered: bool = True) -> None:
        """Whatever game is on the table must have been saved."""
        if player != self.playing:
            old = self.profile
            old.close()
            self._settings[self.playing] = old.settings
            self._records[self.playing] = old.records
            self.playing = player
            self.profile = Profile(self.folder_of(player))
            self.profile.change_settings(**{name: getattr(old.settings, name) for name in _OF_THE_DEVICE})
        if is_remembered:
            self._store(playing=player)

    def remove(self, player: str) -> None:
        """Anyone but whoever is playing. Raises OSError."""
        assert player != self.playing
        if player == FIRST:
            self._store(has_first=False)
            for path in (*self.folder.glob("settings.*"), *self.folder.glob("saves/*"), *self.folder.glob("records.*")):
                path.unlink()
        else:
            shutil.rmtree(self.folder_of(player))
        self._ids.remove(player)
        self.profile.flush()

    def _store(self, **changes: Any) -> None:
        self._stored = msgspec.structs.replace(self._stored, **changes)
        self._files.write(_FILE, _HOUSEHOLD, _HOUSEHOLD.encode(self._stored))
        self.profile.flush()


def is_player_id(name: str) -> bool:
    return bool(re.fullmatch("[0-9a-f]{8}", name))
