"""News for the player, shown a line at a time over whatever screen is there."""

from collections import deque
from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from game.ui.access.description import Item
from game.ui.style import Look
from game.ui.widgets.toast import Toast


class Notices:
    def __init__(self) -> None:
        self.toast: Toast | None = None
        self._waiting: deque[tuple[str, str]] = deque()
        self._area = Rect()
        self._placed_for: object = None

    def add(self, text: str, icon_name: str) -> None:
        if (text, icon_name) not in self._waiting:
            self._waiting.append((text, icon_name))

    def update(self, time: float, look: Look, area: Rect, screen: int, beneath: Callable[[], Sequence[Item]]) -> bool:
        """Says whether anything has changed. On one `screen` a notice stays where it was put."""
        before = self._placed_for
        if self.toast and time > self.toast.until:
            self.toast = None
        if self._waiting and not self.toast:
            self.toast = Toast.to_read(*self._waiting.popleft(), time)
        self._placed_for = self.toast and (self.toast, look, area, screen)
        if self.toast and self._placed_for != before:
            room = area.inflate(-2 * look.gap, -2 * look.gap)
            self._area = room.move_to(top=_clearest_top(self.toast.rect(look, room), room, look.gap, beneath()))
        return self._placed_for != before

    def describe(self, look: Look) -> list[Item]:
        return [Item("text", "notice", self.toast.text, self.toast.rect(look, self._area))] if self.toast else []

    def draw(self, surface: Surface, look: Look) -> None:
        if self.toast:
            self.toast.draw(surface, look, self._area)


def _clearest_top(toast: Rect, room: Rect, step: int, items: Sequence[Item]) -> int:
    """The highest place that hides least: a strip of a large card matters less than all of a small button."""
    rects = [item.rect for item in items if item.rect]

    def hidden(top: int) -> float:
        moved = toast.move_to(top=top)
        parts = ((moved.clip(rects[at]), rects[at]) for at in moved.collidelistall(rects))
        return sum(part.width * part.height / (whole.width * whole.height) for part, whole in parts)

    return min(range(room.top, room.bottom - toast.height + 1, step), key=hidden, default=room.top)
