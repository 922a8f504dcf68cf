"""Which of a backup's players is which of a household's."""

from collections.abc import Callable, Mapping
from os import urandom

from game.storage.backup import Backup, clashes, restore
from game.storage.household import FIRST, Household, Player


def needs_an_owner(household: Household, backup: Backup) -> bool:
    """A backup from before there were names, where there are several players."""
    return household.is_shared and not backup.others and not _name_in(backup)


def parts_by_player(household: Household, backup: Backup, owner: str = "") -> dict[str, Backup]:
    """Those who are not known here get an id that no player has. `owner` answers `needs_an_owner`."""
    parts = [(FIRST, backup._replace(others=())), *backup.others]
    free = {player.id: player for player in household.players()}
    found: dict[str, Backup] = {}
    tests: list[Callable[[str, Backup, Player], object]] = [
        lambda _id, _part, here: here.id == owner,
        lambda _id, part, here: here.name and here.name.casefold() == _name_in(part).casefold(),
        lambda their_id, _part, here: their_id == here.id != FIRST,
        lambda _id, part, here: part.records.tallies.by_device.keys() & household.records_of(here.id).tallies.by_device,
        lambda _id, part, here: not (here.name and _name_in(part)) and not (household.is_shared and _name_in(part)),
    ]
    for is_the_same in tests:
        for their_id, part in parts.copy():
            if player := next((it for it in free.values() if is_the_same(their_id, part, it)), None):
                found[free.pop(player.id).id] = part
                parts.remove((their_id, part))
    taken = {FIRST, *(player.id for player in household.players())}
    return found | {urandom(4).hex() if their_id in taken else their_id: part for their_id, part in parts}


def restore_others(household: Household, parts: Mapping[str, Backup]) -> list[str]:
    """All but whoever is playing, each keeping the games that they have. Gives the names for which there is no room."""
    left_out = []
    for player, part in parts.items():
        is_known = any(it.id == player for it in household.players())
        if not is_known and household.is_full:
            left_out.append(_name_in(part))
            continue
        if not is_known:
            household.add("", player)
        with household.visiting(player) as profile:
            if player != household.playing:
                restore(profile, part, clashes(profile, part))
            if part.settings and not profile.settings.name:
                profile.change_settings(name=part.settings.name, sparrow=part.settings.sparrow)
    return left_out


def _name_in(part: Backup) -> str:
    return part.settings.name if part.settings else ""
