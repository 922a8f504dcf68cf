"""Works out who in a backup is who here. An id settles it; anything else is asked."""

from typing import NamedTuple

from game.storage.backup import Backup, Person
from game.storage.household import MOST_PLAYERS, Household, Player
from game.storage.records import Records
from game.storage.slot import TURNS

NEW = ""  # in place of a player's id: nobody who plays here


class WhoAreYou(NamedTuple):
    """Asks someone who plays alone which person in the backup they are."""

    candidates: list[Person]
    suggested: str


class WhoIsThis(NamedTuple):
    """Asks which player of a shared household one person in the backup is."""

    person: Person
    candidates: list[Player]
    suggested: str


class Matching:
    def __init__(self, household: Household, backup: Backup) -> None:
        self.household = household
        self.backup = backup
        self.people = [person for person in backup.people if not person.is_blank] or list(backup.people[:1])
        self.players: dict[str, str] = {}  # by a person's id in the backup: their id here, or NEW
        for person in sorted(self.people, key=lambda person: person.id not in household.roster.players):
            known = (profile.id for profile in map(household.find, (person.id, *person.other_ids)) if profile)
            if player := next((it for it in known if it not in self.players.values()), None):
                self.players[person.id] = player
        profile = household.profile
        me = Person(profile.id, profile.records, profile.games(), profile.settings)
        self.is_fresh = me.is_blank and not household.is_shared
        if not self.players and (self.is_fresh or self.people[0].is_blank):
            self.say_you_are(self.people[0].id)  # one of the two has nothing, so nobody's games are mixed

    def next_question(self) -> WhoAreYou | WhoIsThis | None:
        unknown = [person for person in self.people if person.id not in self.players]
        free = [player for player in self.household.players() if player.id not in self.players.values()]
        if not (unknown and free):
            return None
        if not self.household.is_shared:
            return WhoAreYou(unknown, next((it.id for it in unknown if self._seem_alike(it, free[0])), NEW))
        return WhoIsThis(unknown[0], free, next((it.id for it in free if self._seem_alike(unknown[0], it)), NEW))

    def say_you_are(self, person: str) -> None:
        """Answers `WhoAreYou` with the id of someone in the backup, or with NEW for none of them."""
        self.players = {it.id: self.household.playing if it.id == person else NEW for it in self.people}

    def say(self, person: str, player: str) -> None:
        """Answers `WhoIsThis`."""
        self.players[person] = player

    def pairs(self) -> tuple[list[tuple[Person, str]], list[Person]]:
        """Returns each person with their id here or NEW; and the new people for whom there is no room."""
        pairs = [(person, self.players.get(person.id, NEW)) for person in self.people]
        room = max(0, MOST_PLAYERS - len(self.household.roster.players))
        left_out = [person for person, player in pairs if player == NEW][room:]
        return [pair for pair in pairs if not any(pair[0] is it for it in left_out)], left_out

    def _seem_alike(self, person: Person, player: Player) -> bool:
        """Two people seem alike if they have one name, or if their records have anything in common."""
        has_the_name = bool(player.name) and person.name.casefold() == player.name.casefold()
        return has_the_name or bool(_traces(person.records) & _traces(self.household.records_of(player.id)))


def _traces(records: Records) -> set[str]:
    """Returns the devices that these records were counted on, and the last games that were this person's alone."""
    return {*records.tallies.by_device, *(past.id for past in records.history if not past.slot.startswith(TURNS))}
