"""Hands the description of the screen to whoever follows it, whenever it has changed."""

from collections.abc import Callable
from dataclasses import dataclass

from game.ui.description import Description


@dataclass
class _Watcher:
    show: Callable[[Description], bool]
    in_motion: bool
    shown: Description | None = None
    is_behind: bool = True


class Watchers:
    def __init__(self, describe: Callable[[], Description]) -> None:
        self._describe = describe
        self._watchers: list[_Watcher] = []

    def add(self, show: Callable[[Description], bool], in_motion: bool) -> None:
        """`show` returns False to be called again. Unless `in_motion`, it waits for a drag to end."""
        self._watchers.append(_Watcher(show, in_motion))

    def screen_changed(self) -> None:
        for watcher in self._watchers:
            watcher.is_behind = True

    def update(self, at_rest: bool) -> None:
        if due := [watcher for watcher in self._watchers if watcher.is_behind and (at_rest or watcher.in_motion)]:
            description = self._describe()
            for watcher in due:
                if description == watcher.shown or watcher.show(description):
                    watcher.shown, watcher.is_behind = description, False
