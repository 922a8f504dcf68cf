"""What a finished game has brought."""

from collections.abc import Callable
from typing import NamedTuple

from game.play.achievements import Achievement, earned
from game.play.journey.progress import postcards, stop_after
from game.storage.profile import Profile
from game.storage.records import Records


class Rewards(NamedTuple):
    achievements: tuple[Achievement, ...] = ()
    stars: int = 0
    postcard: str | None = None
    next_stop: int | None = None


def record_for_rewards(profile: Profile, change: Callable[[Records], None], stop: int, stars: int) -> Rewards:
    records = profile.records
    achievements = earned(records)
    cards = postcards(records)
    profile.record(change)
    if stop and stars:
        profile.record(lambda records: records.win_stop(stop, stars))
    return Rewards(
        tuple(achievement for achievement in earned(records) if achievement not in achievements),
        stars,
        next((card for card in postcards(records) if card not in cards), None),
        stop_after(records, stop) if stop else None,
    )
