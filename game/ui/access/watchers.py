"""Hands the description of the screen to whoever follows it, whenever it has changed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from game.ui.access.description import Description


@dataclass
class _Watcher:
    show: Callable[[Description], bool]
    in_motion: bool
    describe: Callable[[], Description]
    shown: Description | None = None
    is_behind: bool = True


class Watchers:
    def __init__(self, describe: Callable[[], Description]) -> None:
        self._describe = describe
        self._watchers: list[_Watcher] = []

    @property
    def are_behind(self) -> bool:
        return any(watcher.is_behind for watcher in self._watchers)

    @property
    def last(self) -> Description | None:
        return self._watchers[0].shown if self._watchers else None

    def add(
        self, show: Callable[[Description], bool], in_motion: bool, describe: Callable[[], Description] | None = None
    ) -> None:
        """Adds a watcher.

        `show` returns False to be called again. Unless `in_motion`, it waits for a pass with time to spare.
        """
        self._watchers.append(_Watcher(show, in_motion, describe or self._describe))

    def screen_changed(self) -> None:
        for watcher in self._watchers:
            watcher.is_behind = True

    def relabel(self, labels: Mapping[str, str]) -> None:
        """Changes only some labels, which is far quicker than making a new description."""
        for watcher in self._watchers:
            if labels and watcher.shown and not watcher.is_behind:
                items = (it._replace(label=labels[it.id]) if it.id in labels else it for it in watcher.shown.items)
                self._show(watcher, watcher.shown._replace(items=tuple(items)))

    def update(self, at_rest: bool) -> None:
        for watcher in self._watchers:
            if watcher.is_behind and (at_rest or watcher.in_motion):
                self._show(watcher, watcher.describe())

    @staticmethod
    def _show(watcher: _Watcher, description: Description) -> None:
        watcher.is_behind = not (description == watcher.shown or watcher.show(description))
        if not watcher.is_behind:
            watcher.shown = description
