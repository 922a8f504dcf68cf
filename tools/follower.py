"""A player who follows hints and the coach. It reads only the description of the screen, in any language."""

from collections.abc import Collection, Mapping
from typing import Protocol

SHORT_WIN = 37  # the number of a match against Easy that the coach's choices win
SETTINGS = {"coach": True, "cpu_level": "easy", "pace": "fast", "less_motion": True, "lift_first": False}
ENDINGS = ("win", "match-result")
_CALL_KEYS = {"tsumo": "t", "ron": "r", "pon": "p", "chi": "c", "pass": "s"}


class Described(Protocol):
    @property
    def label(self) -> str: ...

    @property
    def state(self) -> Collection[str]: ...


def _hinted(items: Mapping[str, Described]) -> list[str]:
    return [key for key, item in items.items() if "hinted" in item.state]


def _advised_call(items: Mapping[str, Described]) -> str | None:
    """The coach names a call as its button does, but for the key that the button may add."""
    names = {call: items[call].label.split(" · ")[0].strip("\u2068\u2069") for call in _CALL_KEYS if call in items}
    return next((call for call, name in names.items() if name in items["prompt"].label), None)


def next_taps(screen: str, items: Mapping[str, Described]) -> list[str]:
    """Returns the ids to tap, which are none while the game is busy."""
    if screen == "puzzle":
        return _hinted(items) or ["hint"]
    if screen == "hand-result":
        return ["next"]
    return [call] if (call := _advised_call(items)) else _hinted(items)[:1]


def next_key(screen: str, items: Mapping[str, Described]) -> str | None:
    """Returns a key by the name that both X and SDL have for it, or None while the game is busy."""
    hinted = _hinted(items)
    if screen == "puzzle":
        return "Return" if hinted else "h"
    if screen == "hand-result":
        return "Return"
    if call := _advised_call(items):
        return _CALL_KEYS[call]
    if hinted:
        return "Return" if any("focused" in items[key].state for key in hinted) else "Right"
    return "f"
