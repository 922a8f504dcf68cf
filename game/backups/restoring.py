"""Carries a plan out, for every player alike."""

from datetime import date
from itertools import count

from game.backups.change import Change
from game.backups.making import mark_travelling
from game.backups.matching import NEW
from game.backups.plan import Difference, PersonPlan, Plan, game_choice, preferences, settings_choice
from game.backups.shared_files import note_version
from game.backups.undoing import forget_last_restore, note_for_undo
from game.play import life
from game.storage.backup import Person
from game.storage.household import Household
from game.storage.profile import Profile
from game.storage.roster import put_roster
from game.storage.settings import LONGEST_NAME


def restoring(household: Household, plan: Plan, today: date) -> Change:
    """Returns the Restore as one change, which can later be undone. Raises RefusedChangeError or OSError."""
    change = Change(household)
    forget_last_restore(change.draft)
    change.files = apply_plan(change.draft, plan, today)
    note_for_undo(household, change, today)
    change.seal()
    return change


def apply_plan(household: Household, plan: Plan, today: date) -> dict[str, bytes | None]:
    """Restores the players, and returns the layouts and pictures that are still to be written."""
    players = [_identify(household, part) for part in plan.people]
    for player, part in zip(players, plan.people, strict=True):
        profile = household.profile_of(player)
        _take_settings(household, profile, part, plan.chosen)
        _take_games(profile, part, plan.chosen, today)
    for player, part in zip(players, plan.people, strict=True):
        _make_the_name_unique(household, player, part.person)
    household.update_opponents()
    taken = [clash.theirs for clash in plan.files.clashes if clash.theirs.name in plan.chosen]
    for drawing in (*plan.files.drawings, *taken):
        note_version(household, drawing)
    return plan.files.changes | {f"layouts/{drawing.name}": drawing.data for drawing in taken}


def _identify(household: Household, part: PersonPlan) -> str:
    """Returns the person's id here, adding them if they are new. Their other ids are remembered."""
    person = part.person
    player = part.player
    if player == NEW:
        earlier_id = household.roster.own_id(person.id)  # as they had it before they were removed
        free_ids = (it for it in (earlier_id, person.id) if it not in household.roster.players)
        player = household.add("", next(free_ids, ""))
    if not person.is_blank:  # whose id may yet become anyone's
        household.roster.learn(player, (person.id, *person.other_ids))
    put_roster(household.store, household.roster)
    return player


def _take_settings(household: Household, profile: Profile, part: PersonPlan, chosen: set[str]) -> None:
    mine = profile.settings
    theirs = part.person.settings
    if theirs is None:
        return
    if profile.records.is_empty or settings_choice(part.person) in chosen:
        profile.change_settings(**preferences(theirs))
    if theirs.name and (not mine.name or theirs.renamings > mine.renamings):
        profile.change_settings(name=theirs.name, renamings=theirs.renamings)
    if not mine.name and theirs.sparrow != mine.sparrow:
        is_free = household.free_sparrow(theirs.sparrow) == theirs.sparrow
        profile.change_settings(sparrow=theirs.sparrow if is_free else mine.sparrow)


def _make_the_name_unique(household: Household, player: str, person: Person) -> None:
    """Adds a number to a name from the backup if someone else here has that name."""
    name = household.player(player).name
    taken = {it.name.casefold() for it in household.players() if it.id != player}
    if name and name == person.name and name.casefold() in taken:
        numbered = (f"{name[: LONGEST_NAME - 2]} {number}" for number in count(2))
        household.profile_of(player).change_settings(name=next(it for it in numbered if it.casefold() not in taken))


def _take_games(profile: Profile, part: PersonPlan, chosen: set[str], today: date) -> None:
    person = part.person
    profile.record(lambda records: records.merge(person.records))
    mark_travelling(profile, person.games)
    for mine in profile.games():
        if profile.records.has_happened(mine.id, "finish"):
            profile.delete_save(mine.slot)
    for difference, theirs, _mine in reversed(part.games):
        is_chosen = difference is Difference.CLASH and game_choice(person, theirs) in chosen
        if is_chosen:
            life.give_up(profile, theirs.slot, today)
        if is_chosen or difference in (Difference.ADDED, Difference.FURTHER_THERE):
            profile.save(theirs.slot, theirs.stored())
