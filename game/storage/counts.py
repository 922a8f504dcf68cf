"""The things that the records count. A file holds each under its name, such as "match won easy"."""

from typing import NamedTuple


class PuzzleCount(NamedTuple):
    figure: str  # "played" or "won"
    goal: str
    key: str


class MatchCount(NamedTuple):
    figure: str
    level: str


class HandCount(NamedTuple):
    figure: str


class YakuCount(NamedTuple):
    yaku: str


Counted = PuzzleCount | MatchCount | HandCount | YakuCount | str  # a text is a name in `Records.counts`
HAND_FIGURES = ("played", "won", "dealt_in")
_PREFIXES = {PuzzleCount: "puzzle", MatchCount: "match", HandCount: "hands", YakuCount: "yaku"}


def name_of(count: Counted) -> str:
    return count if isinstance(count, str) else " ".join((_PREFIXES[type(count)], *count))


def count_named(name: str) -> Counted:
    match name.split(" ", 3):
        case ["puzzle", "played" | "won" as figure, goal, key]:
            return PuzzleCount(figure, goal, key)
        case ["match", "played" | "won" as figure, level]:
            return MatchCount(figure, level)
        case ["hands", figure] if figure in HAND_FIGURES:
            return HandCount(figure)
        case ["yaku", yaku]:
            return YakuCount(yaku)
    return name
