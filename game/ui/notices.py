"""News for the player, and the one piece of code that places it where it covers nothing."""

from collections import deque
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple, Protocol

from pygame import Rect, Surface

from game.ui.access.description import Item
from game.ui.style import Look
from game.ui.widgets.toast import Toast

_WIDTHS = (900, 440, 260, 190)  # logical pixels
_MOST_LINES = 6  # in any but the widest
_LEAST_SCREEN = 340  # logical pixels of height that a screen keeps when it makes room
# What it costs to cover all of something, where a full table leaves no choice.
_BLOCKED_TILE, _FREE_TILE, _ESSENTIAL = 1, 4, 1000


class Message(NamedTuple):
    """Holds a line that a screen puts up itself, and takes down itself."""

    toast: Toast
    about: tuple[tuple[int, ...], ...] = ()  # the places of what it speaks of


class Screen(Protocol):
    serial: int
    builds: int
    makes_room: bool

    @property
    def message(self) -> Message | None: ...
    def describe(self) -> list[Item]: ...
    def pictures(self) -> list[Rect]: ...
    def refresh(self) -> None: ...
    def prepare(self) -> None: ...


class _Placed(NamedTuple):
    key: str
    toast: Toast
    area: Rect  # the toast lies at its top


class Notices:
    """A notice goes to the highest clear place. If there is none, a screen that `makes_room` gives up a strip."""

    def __init__(self) -> None:
        self.toast: Toast | None = None
        self.room = 0  # the height of that strip
        self._waiting: deque[tuple[str, str]] = deque()
        self._placed: list[_Placed] = []
        self._placed_for: Hashable = None
        self._builds = 0

    def add(self, text: str, icon_name: str) -> None:
        if (text, icon_name) not in self._waiting:
            self._waiting.append((text, icon_name))

    def update(self, time: float, look: Look, area: Rect, screen: Screen) -> bool:
        """Returns whether anything has changed. A notice stays where it was put, until something comes under it."""
        if self.toast and time > self.toast.until:
            self.toast = None
        if self._waiting and not self.toast:
            self.toast = Toast.to_read(*self._waiting.popleft(), time)
        message = screen.message
        facts = (self.toast, message, look, tuple(area), screen.serial) if self.toast or message else None
        if facts == self._placed_for and not (facts and self._is_in_the_way(screen, look)):
            return False
        self._placed_for = facts
        self._give_room(screen, 0)
        self._placed = []
        inner = area.inflate(-look.gap, -look.gap)
        if message:
            place, _cost = _clearest(message.toast, look, inner, self._obstacles(screen, look))
            self._placed.append(_Placed("message", message.toast, place))
        if toast := self.toast:
            place, cost = _clearest(toast, look, inner, self._obstacles(screen, look))
            height = toast.rect(look, inner).height + look.gap
            if cost and screen.makes_room and area.height - height >= look.px(_LEAST_SCREEN):
                self._give_room(screen, height)
                place, cost = _clearest(toast, look, inner, self._obstacles(screen, look))
            self._placed.append(_Placed("notice", toast, place))
        self._builds = screen.builds
        return True

    def describe(self, look: Look) -> list[Item]:
        return [Item("text", key, toast.text, toast.rect(look, area)) for key, toast, area in reversed(self._placed)]

    def draw(self, surface: Surface, look: Look) -> None:
        for _key, toast, area in self._placed:
            toast.draw(surface, look, area)

    def _is_in_the_way(self, screen: Screen, look: Look) -> bool:
        if self._builds == screen.builds:
            return False
        self._builds = screen.builds
        essential = [*screen.pictures(), *(item.rect for item in screen.describe() if item.role != "tile")]
        return any(item.rect.collidelist(essential) >= 0 for item in self.describe(look))

    def _give_room(self, screen: Screen, height: int) -> None:
        if height != self.room:
            self.room = height
            screen.refresh()
            screen.prepare()

    def _obstacles(self, screen: Screen, look: Look) -> list[tuple[Rect, int]]:
        essential = [*screen.pictures(), *(item.rect for item in self.describe(look))]
        essential += map(Rect, screen.message.about if screen.message else ())
        costs = [(item.rect, _cost_of(item)) for item in screen.describe()]
        return [(rect, cost) for rect, cost in (*costs, *((rect, _ESSENTIAL) for rect in essential)) if rect]


def _cost_of(item: Item) -> int:
    if item.role != "tile":
        return _ESSENTIAL
    return _FREE_TILE if "free" in item.state else _BLOCKED_TILE


def _clearest(toast: Toast, look: Look, room: Rect, obstacles: Sequence[tuple[Rect, int]]) -> tuple[Rect, float]:
    """Returns the first area in which the toast covers nothing, or else the one that costs least, with that cost."""
    rects = [rect for rect, _cost in obstacles]

    def cost(candidate: tuple[Rect, Rect]) -> float:
        covered = (obstacles[at] for at in candidate[1].collidelistall(rects))
        parts = ((candidate[1].clip(rect), rect, cost) for rect, cost in covered)
        return sum(cost * (0.2 + part.w * part.h / (whole.w * whole.h)) for part, whole, cost in parts)

    candidates = list(_candidates(toast, look, room))
    clear = next((it for it in candidates if it[1].collidelist(rects) < 0), None)
    best = clear or min(candidates, key=cost)
    return best[0], cost(best)


def _candidates(toast: Toast, look: Look, room: Rect) -> Iterator[tuple[Rect, Rect]]:
    """Yields each area with the toast's own rectangle there: the widest first, and of those the highest."""
    for rank, width in enumerate(dict.fromkeys(min(room.width, look.px(width)) for width in _WIDTHS)):
        area = Rect(0, 0, width, room.height).move_to(midtop=room.midtop)
        block = toast.block(look, area)
        if rank and (block.clipped or len(block.lines) > _MOST_LINES):
            return
        rect = toast.rect(look, area)
        lowest = max(0, room.height - rect.height)
        for across in dict.fromkeys((0, room.left - rect.left, room.right - rect.right)):
            for down in (*range(0, lowest, look.gap), lowest):
                yield area.move(across, down), rect.move(across, down)
