"""Counts World Mahjong's matches and hands. A hand's id is its match's, a space and its number."""

from collections.abc import Iterable
from itertools import compress

from game.storage.counts import HAND_FIGURES, HandCount, MatchCount, YakuCount
from game.storage.records import Records


def start_match(records: Records, match_id: str, level: str) -> None:
    records.count(match_id, "start", MatchCount("played", level))


def win_match(records: Records, match_id: str, level: str) -> None:
    records.count(match_id, "win", MatchCount("won", level))


def end_match(records: Records, match_id: str, won: bool) -> None:
    if records.count(match_id, "end"):
        hands = records.hands
        hands.streak = hands.streak + 1 if won else 0
        hands.longest_streak = max(hands.longest_streak, hands.streak)
        hands.streak_age = max(hands.streak_age + 1, hands.played)


def end_hand(records: Records, hand_id: str, won: bool, dealt_in: bool) -> None:
    match_id, _space, number = hand_id.partition(" ")
    figures = compress(HAND_FIGURES, (True, won, dealt_in))
    records.count(match_id, f"{number} end" if number else "hand", *map(HandCount, figures))


def win_hand(
    records: Records, hand_id: str, yaku: tuple[str, ...], points: int, tiles: str = "", countries: Iterable[str] = ()
) -> None:
    match_id, _space, number = hand_id.partition(" ")
    if records.count(match_id, number, *map(YakuCount, yaku)):
        if points >= records.best_hand:
            records.best_hand = points
            records.best_tiles = tiles
        records.passport.update(countries)


def end_short_hand(
    records: Records, hand_id: str, yaku: tuple[str, ...], points: int, dealt_in: bool, countries: Iterable[str] = ()
) -> None:
    """Counts a hand of the Short trip. It was won if it has any yaku."""
    match_id, _space, number = hand_id.partition(" ")
    figures = (f"short {name}" for name in compress(HAND_FIGURES, (True, yaku, dealt_in)))
    records.count(match_id, f"{number} end", *figures, *(f"short yaku {name}" for name in yaku))
    records.best_short_hand = max(records.best_short_hand, points)
    records.passport.update(countries)


def short_yaku(records: Records) -> dict[str, int]:
    return {name.split()[-1]: count for name, count in records.counts.items() if name.startswith("short yaku ")}
