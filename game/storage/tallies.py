"""Who counted what, so that two devices' counts can be added however often they meet.

A count has three parts: what formats 1 and 2 counted, which has no owner; what each device has counted; and the events
of games that have travelled in a backup, which any device may play on, and which are therefore kept one by one.
"""

from collections import Counter
from collections.abc import Sequence

import msgspec

from game.storage.standing import Count


class Tallies(msgspec.Struct):
    by_device: dict[str, dict[str, Count]] = {}  # by device, and then by the count's name
    # Games that went into a backup, and so may be finished on two devices. By game and event: the counts it added to.
    travelled: dict[str, dict[str, tuple[str, ...]]] = {}

    def add(self, device: str, game_id: str, event: str, names: Sequence[str]) -> bool:
        """Counts an event. Returns False if it belongs to a travelled game and some device has counted it already."""
        if (events := self.travelled.get(game_id)) is not None:
            is_new = event not in events
            events.setdefault(event, tuple(names))
            return is_new
        for name in names:
            counts = self.by_device.setdefault(device, {})
            counts[name] = counts.get(name, 0) + 1
        return True

    def totals(self) -> Counter[str]:
        found = Counter(name for events in self.travelled.values() for names in events.values() for name in names)
        for counts in self.by_device.values():
            found.update(counts)
        return found

    def merge(self, other: "Tallies") -> None:
        for device, theirs in other.by_device.items():
            self.by_device[device] = dict(Counter(self.by_device.get(device)) | Counter(theirs))
        for game_id, their_events in other.travelled.items():
            events = self.travelled.setdefault(game_id, {})
            events |= {event: max(names, events.get(event, ())) for event, names in their_events.items()}
