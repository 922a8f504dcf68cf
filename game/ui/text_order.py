"""Orders mixed text by the Unicode bidirectional algorithm.

python-bidi resolves the levels. Its pure Python part, which alone can run on the page, lacks two later rules of the
standard, and they are added here: isolates, and pairs of brackets.
"""

import re
from itertools import groupby, takewhile
from typing import Any, NamedTuple
from unicodedata import bidirectional

JOINERS = "\u200c\u200d"  # they steer the shaping of the letters beside them
_FIRST_STRONG_ISOLATE = "\u2068"
_POP_ISOLATE = "\u2069"
_OBJECT = "\ufffc"  # stands for a whole isolate, which is neutral to the text round it
_BRACKETS = {")": "(", "]": "[", "}": "{", "）": "（"}
_RIGHT_TO_LEFT_LETTER = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]")


class Run(NamedTuple):
    text: str  # in the order in which it is read
    is_right_to_left: bool


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(_RIGHT_TO_LEFT_LETTER.search(text))


def isolated(text: str, in_right_to_left: bool) -> str:
    """Returns text that cannot disturb the order of a sentence round it. Text that could not is left as it is."""
    is_foreign = any(bidirectional(it) == "L" for it in text) if in_right_to_left else has_right_to_left(text)
    return f"{_FIRST_STRONG_ISOLATE}{text}{_POP_ISOLATE}" if is_foreign else text


def begins_right_to_left(text: str) -> bool:
    """Returns the direction of the first letter that is outside every isolate."""
    strong = (kind for kind in map(bidirectional, _without_isolates(text)[0]) if kind in ("L", "R", "AL"))
    return next(strong, "L") != "L"


def from_left_to_right(text: str, is_right_to_left: bool) -> list[Run]:
    """Returns the runs of a line as they lie on screen, given the direction of its paragraph.

    >>> [run.text for run in from_left_to_right("זמן 1:05", True)]
    ['1:05', 'זמן ']
    """
    outer, isolates = _without_isolates(text)
    found = []
    for (level, isolate), letters in groupby(
        _reordered(outer, is_right_to_left), key=lambda it: (it["level"], it["isolate"])
    ):
        if isolate is None:
            run = "".join(letter["ch"] for letter in letters)
            found.append(Run(run[::-1], True) if level % 2 else Run(run, False))
        else:
            found += from_left_to_right(isolates[isolate], begins_right_to_left(isolates[isolate]))
    return found


def _without_isolates(text: str) -> tuple[str, list[str]]:
    """Returns the text with a stand-in for each outermost isolate, and what those hold. A line's end closes any."""
    outer = ""
    isolates: list[str] = []
    depth = 0
    for letter in text.replace(_OBJECT, "\ufffd"):
        depth -= depth > 0 and letter == _POP_ISOLATE
        if depth:
            isolates[-1] += letter
        elif letter == _FIRST_STRONG_ISOLATE:
            outer += _OBJECT
            isolates.append("")
        elif not "\u2066" <= letter <= _POP_ISOLATE:
            outer += letter
        depth += letter == _FIRST_STRONG_ISOLATE
    return outer, isolates


def _reordered(text: str, is_right_to_left: bool) -> list[dict[str, Any]]:
    from bidi import algorithm  # which a language that runs from the left never waits for

    storage = algorithm.get_empty_storage() | {"base_level": int(is_right_to_left), "base_dir": "LR"[is_right_to_left]}
    algorithm.get_embedding_levels(text, storage)
    numbers = iter(range(len(text)))
    for letter in storage["chars"]:
        letter["isolate"] = next(numbers) if letter["ch"] == _OBJECT else None
        if letter["ch"] in JOINERS:  # the library would drop them
            letter["type"] = letter["orig"] = "NSM"
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    for run in storage["runs"]:
        _resolve_brackets(storage["chars"][run["start"] : run["start"] + run["length"]], run["sor"])
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    letters: list[dict[str, Any]] = storage["chars"]
    for letter in reversed(letters):  # spaces at the end of a line go with its paragraph
        if letter["orig"] != "WS":
            break
        letter["level"] = storage["base_level"]
    for level in range(max((it["level"] for it in letters), default=0), 0, -1):
        parts = groupby(letters, key=lambda it: it["level"] >= level)
        letters = [it for is_raised, part in parts for it in list(part)[:: -1 if is_raised else 1]]
    return letters


def _resolve_brackets(letters: list[dict[str, Any]], at_the_start: str) -> None:
    """Gives both brackets of a pair one direction, by what they hold and what comes before them (rule N0)."""

    def directions(some: list[dict[str, Any]]) -> list[str]:
        return ["L" if it["type"] == "L" else "R" for it in some if it["type"] in ("L", "R", "EN", "AN")]

    opened: list[int] = []
    pairs = []
    for at, letter in enumerate(letters):
        if letter["ch"] in _BRACKETS.values():
            opened.append(at)
        elif partners := [it for it in opened if letters[it]["ch"] == _BRACKETS.get(letter["ch"])]:
            pairs.append((partners[-1], at))
            del opened[opened.index(partners[-1]) :]
    for first, last in sorted(pairs):
        own = "LR"[letters[first]["level"] % 2]
        if inside := directions(letters[first + 1 : last]):
            before = [at_the_start, *directions(letters[:first])][-1]
            marks = takewhile(lambda it: it["orig"] == "NSM", letters[last + 1 :])
            for letter in (letters[first], letters[last], *marks):
                letter["type"] = own if own in inside else before
