"""What is on a screen, in words: one model for the screen reader, the browser's accessibility tree and scripts."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from pygame import Rect

Role = Literal["button", "switch", "tile", "text"]
State = Literal["disabled", "on", "focused", "free", "selected", "partner", "hinted"]


class Item(NamedTuple):
    role: Role
    id: str
    label: str
    rect: Rect
    state: tuple[State, ...] = ()
    scrolls: bool = False

    def as_json(self) -> dict[str, Any]:
        return {"role": self.role, "id": self.id, "label": self.label, "rect": [*self.rect], "state": [*self.state]}


class Description(NamedTuple):
    screen: str
    size: tuple[int, int]
    items: tuple[Item, ...]

    def as_json(self) -> dict[str, Any]:
        items = [item.as_json() for item in self.items]
        return {"screen": self.screen, "size": list(self.size), "items": items}


def states(**flags: bool) -> tuple[State, ...]:
    return tuple(name for name, is_set in flags.items() if is_set)  # type: ignore[misc]


def by_rows(items: Iterable[Item]) -> list[Item]:
    """Sorts items into reading order. An item is in a row if its middle is above the foot of the row's first item."""
    rows: list[list[Item]] = []
    for item in sorted(items, key=lambda item: item.rect.top):
        if rows and item.rect.centery < rows[-1][0].rect.bottom - item.rect.height // 8:
            rows[-1].append(item)
        else:
            rows.append([item])
    return [item for row in rows for item in sorted(row, key=lambda item: item.rect.left)]
