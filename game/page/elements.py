"""The screen as elements of the page, for a screen reader: what it is shown, and what it does with them."""

import json
from typing import Any

from game.app.loop import App
from game.system.browser import bridge
from game.system.browser.events import post_tap
from game.ui.access.description import Description, Item
from game.ui.language import _

_CARDS_AHEAD = 0.4  # heights of a list; reaching the last of these brings more


class Elements:
    def __init__(self, app: App) -> None:
        self._app = app
        self._shown: Description | None = None
        self._language = ""
        app.watchers.add(self._show, in_motion=False, describe=self._describe)

    def activate(self, key: str) -> None:
        item = self._find(key)
        if item and item.scrolls:
            self._app.scene.form.reveal(key)
            item = self._find(key)
        if item and (item.role != "text" or not item.scrolls):
            post_tap(self._app.window.surface.get_size(), item.rect.center)

    def reach(self, key: str) -> None:
        if item := self._find(key):
            self._app.scene.reach(item)

    def scroll(self, offset: float) -> None:
        self._app.scene.form.scroll_to(offset)

    def _describe(self) -> Description:
        return self._app.describe_beyond(_CARDS_AHEAD)

    def _find(self, key: str) -> Item | None:
        return next((item for item in self._describe().items if item.id == key), None)

    def _show(self, description: Description) -> bool:
        before = self._shown
        self._shown = description
        if self._language != self._app.look.language:
            self._language = self._app.look.language
            bridge.page.useLanguage(self._language, self._app.look.is_mirrored)
        if before and (texts := _relabelled(before, description)) is not None:
            for item in texts:
                bridge.page.showLabel(item.id, item.label)
            return True
        items = [item.as_json() | {"spoken": _spoken(item), "scrolls": item.scrolls} for item in description.items]
        whole = {"screen": description.screen, "size": description.size, "scroll": self._list(), "items": items}
        bridge.page.showDescription(json.dumps(whole))
        return True

    def _list(self) -> dict[str, Any] | None:
        scroll = self._app.scene.form.scroll
        if scroll is None:
            return None
        return {"rect": [*scroll.rect], "offset": scroll.offset, "height": scroll.rect.height + scroll.overflow}


def _relabelled(before: Description, now: Description) -> list[Item] | None:
    """Returns the texts whose words have changed, if nothing else has."""
    if (before.screen, before.size, len(before.items)) != (now.screen, now.size, len(now.items)):
        return None
    changed = [(old, new) for old, new in zip(before.items, now.items, strict=True) if old != new]
    is_only_words = all(new.role == "text" and old._replace(label=new.label) == new for old, new in changed)
    return [new for _old, new in changed] if is_only_words else None


def _spoken(item: Item) -> str:
    """Returns an item's label, with the states that ARIA has no attribute for."""
    marks = [_("partner")] * ("partner" in item.state) + [_("hinted")] * ("hinted" in item.state)
    return ", ".join([item.label, *marks])
