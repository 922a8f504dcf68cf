"""Who the players of a data folder are, and which other ids are known to mean the same people."""

from collections.abc import Iterable

import msgspec

from game.storage import paths
from game.storage.formats import Format, only_additions
from game.storage.records import RECORDS
from game.storage.saves import format_of, slots_among
from game.storage.settings import SETTINGS
from game.storage.store import Store

UNNUMBERED = "first"  # what format 1 calls the player whose files lie at the top of the folder


class Roster(msgspec.Struct):
    playing: str = ""
    players: list[str] = []  # in the order in which they joined
    aliases: dict[str, str] = {}  # from an id that a person has elsewhere to their id here
    drawings: dict[str, list[int]] = {}  # by a drawn board's file: a checksum of each version that has travelled

    def own_id(self, player: str) -> str:
        """Returns the id that a person has here, given any of their ids."""
        return self.aliases.get(player, player)

    def learn(self, player: str, other_ids: Iterable[str]) -> None:
        """Notes that other ids mean this player. An id of someone else who plays here is left as it is."""
        for known in [self.own_id(other) for other in other_ids]:
            if known not in self.players:
                self.aliases = {alias: player if to == known else to for alias, to in self.aliases.items()}
                self.aliases[known] = player
        self.aliases.pop(player, None)


_ROSTER = Format(2, Roster, lambda roster: roster, (only_additions,))


def read_roster(store: Store) -> Roster:
    """Returns a roster of at least one player. The players' folders count for more than the list, which may be lost."""
    stored = store.read(paths.ROSTER, _ROSTER) or Roster()
    roster = Roster(stored.playing, list(stored.players), dict(stored.aliases), dict(stored.drawings))
    if files_at_the_top(store):
        player = roster.aliases.setdefault(UNNUMBERED, paths.new_player_id())
        roster.players = roster.players if player in roster.players else [player, *roster.players]
        _move_into_folder(store, player)
    found = set(filter(paths.is_player_id, store.names_in(paths.PLAYERS)))
    listed = [player for player in dict.fromkeys(roster.players) if player in found]
    roster.players = [*listed, *sorted(found.difference(listed))] or roster.players[:1] or [paths.new_player_id()]
    roster.playing = roster.own_id(roster.playing) if roster.own_id(roster.playing) in found else roster.players[0]
    if roster != stored:
        put_roster(store, roster)
    return roster


def put_roster(store: Store, roster: Roster) -> None:
    if not store.problems.out_of_reach(paths.ROSTER):
        store.put(paths.ROSTER, _ROSTER, _ROSTER.encode(roster))


def files_at_the_top(store: Store) -> bool:
    return store.exists("settings.json") or store.exists("records.json") or bool(store.names_in("saves"))


def _move_into_folder(store: Store, player: str) -> None:
    """Gives the player at the top a folder like anyone's. The old files are deleted last, so it may be repeated.

    A file that cannot be read, or a save whose slot has been taken meanwhile, stays for a later start.
    """
    if settings := store.read("settings.json", SETTINGS):
        if not store.exists(paths.settings_of(player)):
            store.put(paths.settings_of(player), SETTINGS, SETTINGS.encode(settings))
        store.put("settings.json", SETTINGS, None)
    moved = store.read(paths.records_of(player), RECORDS)
    if not store.problems.out_of_reach(paths.records_of(player)) and (records := store.read("records.json", RECORDS)):
        if moved:
            records.merge(moved)
        store.put(paths.records_of(player), RECORDS, RECORDS.encode(records))
        store.put("records.json", RECORDS, None)
    for slot in slots_among(name.removesuffix(".json") for name in store.names_in("saves")):
        format_ = format_of(slot.name)
        target = paths.save_of(player, slot.name)
        game = store.read(f"saves/{slot.name}.json", format_)
        if game and not store.exists(target):
            store.put(target, format_, format_.encode(game.stored()))
        if game and (present := store.read(target, format_)) and present.id == game.id:
            store.put(f"saves/{slot.name}.json", format_, None)
