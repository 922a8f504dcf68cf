"""What a Restore would do. Making a plan changes nothing."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

from game.backups.matching import NEW, Matching
from game.backups.shared_files import FilePlan
from game.storage import paths
from game.storage.backup import Person
from game.storage.history import AnyGame
from game.storage.profile import Profile
from game.storage.records import Records
from game.storage.settings import OF_THE_PERSON, Settings


class Difference(Enum):
    ADDED = auto()  # no game is under way in its slot here
    FURTHER_THERE = auto()  # two copies of one game
    FURTHER_HERE = auto()
    CLASH = auto()  # two different games, so the player chooses


class GamePlan(NamedTuple):
    difference: Difference
    theirs: AnyGame
    mine: AnyGame | None = None


class PersonPlan(NamedTuple):
    person: Person
    player: str  # their id here, or NEW
    wins_added: int
    games: list[GamePlan]
    offers_settings: bool = False  # they differ, and this profile has been played in


@dataclass
class Plan:
    people: list[PersonPlan]
    left_out: list[Person]
    files: FilePlan
    chosen: set[str] = field(default_factory=set)  # the choices on which the backup's side is to be taken


def game_choice(person: Person, game: AnyGame) -> str:
    return f"{person.id}-{game.slot}"


def settings_choice(person: Person) -> str:
    return f"{person.id}-settings"


def make_plan(matching: Matching, files: FilePlan) -> Plan:
    pairs, left_out = matching.pairs()
    people = [
        PersonPlan(person, NEW, person.records.wins, [GamePlan(Difference.ADDED, game) for game in person.games])
        if player == NEW
        else _plan_for(person, matching.household.profile_of(player))
        for person, player in pairs
    ]
    return Plan(people, left_out, files)


def preferences(settings: Settings) -> dict[str, Any]:
    """Returns the settings that are a matter of taste."""
    return {name: value for name, value in settings.portable().items() if name not in OF_THE_PERSON}


def _plan_for(person: Person, profile: Profile) -> PersonPlan:
    records = profile.records.copy()
    records.merge(person.records)
    games = list(filter(None, (_compare(game, profile, records) for game in person.games)))
    differs = person.settings is not None and preferences(person.settings) != preferences(profile.settings)
    offers_settings = differs and not profile.records.is_empty
    return PersonPlan(person, profile.id, records.wins - profile.records.wins, games, offers_settings)


def _compare(theirs: AnyGame, profile: Profile, merged: Records) -> GamePlan | None:
    """Returns None where the backup's game is of no use: it has ended, is here already, or was never begun."""
    mine = profile.load(theirs.slot)
    if mine and merged.has_happened(mine.id, "finish"):
        mine = None
    if merged.has_happened(theirs.id, "finish") or profile.records.has_happened(theirs.id, "give up"):
        return None
    if mine is None:
        is_unreadable = profile.store.problems.out_of_reach(paths.save_of(profile.id, theirs.slot))
        return None if is_unreadable else GamePlan(Difference.ADDED, theirs)
    if mine.id == theirs.id:
        if mine.moves_made == theirs.moves_made:
            return None
        is_further = theirs.moves_made > mine.moves_made
        return GamePlan(Difference.FURTHER_THERE if is_further else Difference.FURTHER_HERE, theirs, mine)
    if not theirs.has_moves:
        return None
    return GamePlan(Difference.CLASH if mine.has_moves else Difference.ADDED, theirs, mine)
