"""Brings the records of earlier releases up to date, one version at a time."""

from datetime import date

from game.storage.formats import Document, only_additions
from game.storage.slot import Slot
from game.storage.standing import counts_for_the_streak

_OUTCOMES = ("won", "lost", "tied")


def _know_the_last_games(records: Document) -> Document:
    """Any game of format 2 may lie in a backup. And a day that was won on the next one now counts for the streak."""
    travelled: dict[str, dict[str, list[str]]] = {}
    for game_id, _space, event in (event.partition(" ") for event in records.get("counted", ())):
        if not event.startswith("rank"):
            travelled.setdefault(game_id, {})[event] = []
    late = set(records.get("late", ()))
    for order, past in enumerate(records.get("history", ())):
        past["order"] = order
        travelled.setdefault(past["id"], {})["finish" if past["won"] else "give up"] = []
        day = (slot := Slot.named(past["slot"])) and slot.day
        if day and past["won"] and counts_for_the_streak(day, date.fromisoformat(past["day"])):
            late.discard(day.isoformat())
    for events in travelled.values():
        events |= {"finish": []} if "win" in events else {}
    hands = records.get("hands", {})
    hands["streak_age"] = hands.get("played", 0)
    if any(stars & 2 for stars in records.get("stars", {}).values()):
        records["feats"] = [*records.get("feats", ()), "stars-of-format-2"]  # whose second meant no help of any kind
    return records | {"tallies": {"travelled": travelled}, "late": sorted(late), "hands": hands}


def _set_the_tallies_apart(records: Document) -> Document:
    """Format 3 had the opponent in a count's name, as in "turns first won", where it could never be changed."""
    turns: dict[str, dict[str, int]] = {}
    opponents = {}
    tallies = records.get("tallies", {})
    for device, counts in tallies.get("by_device", {}).items():
        for name in [name for name in counts if name.startswith("turns ")]:
            _turns, against, outcome = name.split()
            opponents[f"{device} {against}"] = against
            turns.setdefault(f"{device} {against}", {})[outcome] = counts.pop(name)
    for game_id, events in tallies.get("travelled", {}).items():
        for name in events.pop("turns", ()):
            _turns, opponents[game_id], outcome = name.split()
            turns[game_id] = {outcome: 1}
    return records | {
        "turns": {key: [opponents[key], *(ends.get(it, 0) for it in _OUTCOMES)] for key, ends in turns.items()},
        "counts": {name: count for name, count in records.get("counts", {}).items() if not name.startswith("turns ")},
        "cleared": _solved_forks(records),
    }


def _solved_forks(records: Document) -> list[str]:
    """The odd-numbered problems are those in which a board is cleared. Their shapes were not noted."""
    tries = records.get("ladder", {}).get("tries", ())
    return [
        f"problem-{level}_{number}" for _day, _order, level, number, solved, _height in tries if solved and number % 2
    ]


MIGRATIONS = (only_additions, _know_the_last_games, _set_the_tallies_apart)
