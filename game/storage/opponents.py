"""Keeps the people in races and Take turns up to date. Such a game holds its opponent's id, and the names to show."""

from collections.abc import Callable

import msgspec

from game.storage.profile import Profile
from game.storage.records import Records
from game.storage.saved_game import GameInProgress
from game.storage.slot import RACE, TURNS, Slot, Terms
from game.storage.standing import PastGame

Identify = Callable[[str], tuple[str, str]]  # returns the id that a person has now, and their name if it is known


def _updated_terms(terms: Terms, owner: str, identify: Identify) -> Terms:
    against, their_name = identify(str(terms.get("against", "")))
    names = {"their_name": their_name, "my_name": identify(owner)[1] if terms.get("my_name") else ""}
    return terms | {name: value for name, value in (names | {"against": against}).items() if value}


def update_game(game: GameInProgress, owner: str, identify: Identify) -> bool:
    """Brings the people in a game up to date, and returns whether that changed anything."""
    before = game.purpose.terms()
    game.set_terms(_updated_terms(before, owner, identify))
    return game.purpose.terms() != before


def update_records(records: Records, owner: str, identify: Identify) -> None:
    records.history = _updated_history(records, owner, identify)
    for key, tally in records.turns.items():
        records.turns[key] = msgspec.structs.replace(tally, against=identify(tally.against)[0])


def update_profile(profile: Profile, identify: Identify) -> None:
    records = profile.records
    has_old_ids = any(identify(against)[0] != against for against in {it.against for it in records.turns.values()})
    if has_old_ids or _updated_history(records, profile.id, identify) != records.history:
        profile.record(lambda records: update_records(records, profile.id, identify))
    for slot in profile.slots():
        game = profile.load(slot.name) if slot.purpose in (TURNS, RACE) else None
        if game and update_game(game, profile.id, identify):
            profile.save(slot.name, game.stored(), is_latest=False)


def _updated_history(records: Records, owner: str, identify: Identify) -> list[PastGame]:
    def updated(past: PastGame) -> PastGame:
        slot = Slot.named(past.slot)
        if not (slot and slot.purpose in (TURNS, RACE)):
            return past
        try:
            save = msgspec.json.decode(past.save, type=dict[str, object])
            save["terms"] = _updated_terms(msgspec.convert(save.get("terms"), Terms), owner, identify)
        except msgspec.DecodeError:
            return past
        return msgspec.structs.replace(past, save=msgspec.json.encode(save).decode())

    return [updated(past) for past in records.history]
