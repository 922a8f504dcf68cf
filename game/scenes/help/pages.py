"""The list of help topics, and the page that shows one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.phrases import N_
from game.scenes import routes
from game.scenes.frames import Page, heading
from game.scenes.help import puzzles, world
from game.scenes.names import GAME_NAMES
from game.scenes.scene import Host
from game.ui.boxes import Column, Grid, Panel
from game.ui.buttons import Button, choice
from game.ui.language import _
from game.ui.style import Look
from game.ui.widgets import Widget


class Topic(NamedTuple):
    title: str
    icon_name: str
    sections: Callable[[Look], Sequence[Widget]]


TOPICS = {
    "solitaire": {"solitaire": Topic(N_("How to play"), "book", puzzles.solitaire)},
    "shisen": {"shisen": Topic(N_("How to play"), "book", puzzles.shisen)},
    "world": {
        "world": Topic(N_("How to play"), "book", world.rules),
        "yaku": Topic(N_("Yaku"), "star", world.yaku),
        "countries": Topic(N_("Countries"), "language", world.countries),
    },
    "": {
        "tiles": Topic(N_("The tiles"), "tiles", puzzles.tiles),
        "controls": Topic(N_("Controls"), "hand", puzzles.controls),
        "questions": Topic(N_("Questions"), "help", puzzles.questions),
    },
}


class HelpScene(Page):
    def __init__(self, host: Host, game: str | None) -> None:
        """Opened from a game, it lists that game's topics first."""
        super().__init__(host)
        self._game = game

    def title(self) -> str:
        return _("Help")

    def content(self) -> Widget:
        return Column(*map(self._group, sorted(TOPICS, key=lambda game: game != self._game)), gap=12)

    def _group(self, game: str) -> Widget:
        buttons = [
            Button(key, _(topic.title), topic.icon_name, partial(self._open, game, key))
            for key, topic in TOPICS[game].items()
        ]
        if game:
            buttons.append(
                Button(f"guide-{game}", _("Guided game"), "coach", partial(routes.first_game, self.host, game, True))
            )
        return Panel(Column(heading(_(GAME_NAMES[game]) if game else _("More")), Grid(buttons, 160)))

    def _open(self, game: str, key: str) -> None:
        self.host.push(TopicScene(self.host, game, key))


class TopicScene(Page):
    """One topic, with the others of its group a tap away."""

    def __init__(self, host: Host, game: str, key: str) -> None:
        super().__init__(host)
        self._game, self._key = game, key

    def title(self) -> str:
        return _(GAME_NAMES[self._game]) if self._game else _("Help")

    def content(self) -> Widget:
        topics = TOPICS[self._game]
        titles = {key: _(topic.title) for key, topic in topics.items()}
        tabs = choice("topic", titles, self._key, self._turn_to) if len(topics) > 1 else None
        return Column(tabs, *topics[self._key].sections(self.host.look), gap=12)

    def _turn_to(self, key: str) -> None:
        self._key = key
        self.refresh()
