"""The players who share a data folder. Each has an id, and their files in `players/ID/`."""

from pathlib import Path
from typing import NamedTuple

from game.common.phrases import Phrase, Words
from game.storage import paths
from game.storage.file_problems import FileProblem
from game.storage.opponents import update_profile
from game.storage.pictures import PictureFolder
from game.storage.profile import Profile
from game.storage.records import Records
from game.storage.roster import files_at_the_top, put_roster, read_roster
from game.storage.settings import OF_THE_SCREEN
from game.storage.store import Store
from game.system.machine import machine

MOST_PLAYERS = 8
_HANDED_ON = ("language", "size_percent", "larger_text", "speech", "page_address")  # so that a newcomer can read it


class Player(NamedTuple):
    id: str
    name: str  # someone who plays alone may have none
    sparrow: int
    number: int  # from 1, in the order of joining

    @property
    def label(self) -> Words:
        return self.name or Phrase("Player {number}", number=self.number)


class Household:
    def __init__(self, folder: Path | Store) -> None:
        """Opens a data folder and holds it. If another copy of the game holds it, nothing is written."""
        self.store = folder if isinstance(folder, Store) else _opened(folder)
        self.folder = self.store.folder
        self.pictures = PictureFolder(self.folder / "pictures")
        self.read_again()

    def read_again(self, playing: str = "") -> None:
        """Drops every profile that is open, since the files have changed beneath it."""
        is_upgraded = files_at_the_top(self.store)
        self.roster = read_roster(self.store)
        self.playing = playing if playing in self.roster.players else self.roster.playing
        self._profiles: dict[str, Profile] = {}
        self.unchecked = list(self.roster.players)  # those whose records have not been read yet
        self.pictures.look_again()
        if is_upgraded:
            self.update_opponents()

    def draft(self) -> "Household":
        """Returns a copy to make changes in, which stay in memory until the store commits them."""
        draft = Household(self.store.draft())
        draft.roster.players = list(self.roster.players)
        draft.playing = self.playing
        return draft

    # Who they are

    @property
    def profile(self) -> Profile:
        return self.profile_of(self.playing)

    def profile_of(self, player: str) -> Profile:
        if player not in self._profiles:
            self._profiles[player] = Profile(self.store, player)
            self._profiles[player].housemate = self.find
        return self._profiles[player]

    def profiles(self) -> list[Profile]:
        return [self.profile_of(player) for player in self.roster.players]

    def find(self, player: str) -> Profile | None:
        """Returns the profile of the person who has this id, here or on another device."""
        own_id = self.roster.own_id(player)
        return self.profile_of(own_id) if own_id in self.roster.players else None

    def records_of(self, player: str) -> Records:
        return self.profile_of(player).records

    def player(self, player: str) -> Player:
        settings = self.profile_of(player).settings
        return Player(player, settings.name, settings.sparrow, self.roster.players.index(player) + 1)

    def players(self) -> list[Player]:
        return [self.player(player) for player in self.roster.players]

    def others(self) -> list[Player]:
        return [player for player in self.players() if player.id != self.playing]

    def named(self, name: str) -> Player | None:
        return next((it for it in self.players() if name and it.name.casefold() == name.casefold()), None)

    @property
    def is_shared(self) -> bool:
        return len(self.roster.players) > 1

    @property
    def is_full(self) -> bool:
        return len(self.roster.players) >= MOST_PLAYERS

    def free_sparrow(self, wanted: int = 0) -> int:
        taken = {player.sparrow for player in self.players()}
        return next((sparrow for sparrow in (wanted, *range(MOST_PLAYERS)) if sparrow not in taken), wanted)

    # Changes

    def add(self, name: str, player: str = "") -> str:
        """Returns the id of the new player."""
        player = player or paths.new_player_id()
        handed_on = {setting: getattr(self.profile.settings, setting) for setting in _HANDED_ON}
        sparrow = self.free_sparrow()
        self.roster.players.append(player)
        self.roster.learn(player, [player])
        put_roster(self.store, self.roster)
        self.profile.keep_settings()
        self.profile_of(player).keep_settings()
        self.profile_of(player).change_settings(name=name, sparrow=sparrow, **handed_on)
        return player

    def rename(self, player: str, name: str) -> None:
        profile = self.profile_of(player)
        profile.change_settings(name=name, renamings=profile.settings.renamings + bool(profile.settings.name))
        self.update_opponents()

    def switch(self, player: str, is_remembered: bool = True) -> None:
        """Makes another player the one who is playing. Whatever game is on the table must have been saved."""
        before = self.profile.settings
        self.playing = player
        if is_remembered:
            self.roster.playing = player
            put_roster(self.store, self.roster)
        self.profile.change_settings(**{name: getattr(before, name) for name in OF_THE_SCREEN})

    def remove(self, player: str) -> None:
        """Deletes the files of anyone but whoever is playing. Raises OSError."""
        assert player != self.playing
        self.store.remove_folder(f"{paths.UNDO}/{player}")
        self.store.remove_folder(paths.folder_of(player))
        self.roster.players.remove(player)
        self._profiles.pop(player, None)
        put_roster(self.store, self.roster)
        self.store.save_soon()

    def update_opponents(self) -> None:
        """Gives everyone in races and games of Take turns, saved or past, the id and the name that they have now."""
        for profile in self.profiles():
            update_profile(profile, self.identity_of)

    def identity_of(self, player: str) -> tuple[str, str]:
        """Returns a person's id here, and their name, which is empty if they have none or are not here."""
        profile = self.find(player)
        return self.roster.own_id(player), profile.settings.name if profile else ""

    # Problems

    def check_one(self) -> None:
        """Reads one more player's records, so that damage is reported whoever is playing."""
        if self.unchecked and (profile := self.find(self.unchecked.pop())):
            self.records_of(profile.id)

    def next_notice(self) -> Phrase | None:
        untold = self.store.problems.untold
        return self.words_for(untold.popleft()) if untold and self.store.is_held else machine().next_notice()

    def words_for(self, problem: FileProblem) -> Phrase:
        if not (self.is_shared and problem.owner in self.roster.players):
            return problem.words
        return Phrase("{label}: {value}", label=self.player(problem.owner).label, value=problem.words)

    # Other copies of the game

    def take_over(self) -> bool:
        """Asks the copy that holds the folder to step aside. Once it has, this opens the folder and returns True."""
        if not self.store.lease.take():
            self.store.lease.ask()
            return False
        self.store.close()
        self.store = _opened(self.folder)
        self.read_again()
        return self.store.is_held


def _opened(folder: Path) -> Store:
    store = Store(folder)
    if not store.hold():
        store.close()
    return store
