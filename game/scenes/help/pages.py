"""The list of help topics, and the page that shows one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.common.phrases import N_
from game.scenes import places
from game.scenes.help import controls
from game.scenes.names import game_name
from game.scenes.parts.frames import Page, heading
from game.scenes.presentations import help_text
from game.scenes.presentations.table import PRESENTATIONS, card_of
from game.scenes.scene import Stage
from game.scenes.world import reference
from game.storage.slot import WORLD_GAME
from game.ui.language import _
from game.ui.style import Look
from game.ui.widgets.basic import Widget
from game.ui.widgets.boxes import Column, Grid, Panel
from game.ui.widgets.buttons import Button, choice


class Topic(NamedTuple):
    title: str
    icon_name: str
    sections: Callable[[Stage], Sequence[Widget]]


def _still(sections: Callable[[Look], Sequence[Widget]]) -> Callable[[Stage], Sequence[Widget]]:
    """Wraps the sections of a page that has nothing to press."""
    return lambda host: sections(host.look)


def _puzzle_topics(game: str) -> dict[str, Topic]:
    shown = PRESENTATIONS[game]
    found = {game: Topic(N_("How to play"), "book", _still(shown.help))}
    if sections := shown.no_guess_help:

        def with_its_lesson(host: Stage) -> list[Widget]:
            learn = partial(host.go, places.SurePairLesson(game))
            return [*sections(host.look), Button("guide-sure-pairs", _("Guided game"), "coach", learn, primary=True)]

        found["sure-pairs"] = Topic(N_("Sure pairs"), "shield", with_its_lesson)
    return found


def topics() -> dict[str, dict[str, Topic]]:
    """Returns the topics of each game, followed by those for all games."""
    return {
        **{game: _puzzle_topics(game) for game in PRESENTATIONS if card_of(game) == game},
        WORLD_GAME: {
            WORLD_GAME: Topic(N_("How to play"), "book", _still(reference.rules)),
            "yaku": Topic(N_("Yaku"), "star", reference.yaku),
            "countries": Topic(N_("Countries"), "language", _still(reference.countries)),
            "world-controls": Topic(N_("Controls"), "hand", controls.world_controls),
        },
        "": {
            "tiles": Topic(N_("The tiles"), "tiles", _still(help_text.tiles)),
            "problems": Topic(N_("Brain teasers"), "problem", _still(help_text.problems)),
            "controls": Topic(N_("Controls"), "hand", controls.controls),
            "questions": Topic(N_("Questions"), "help", _still(help_text.questions)),
        },
    }


class HelpScene(Page):
    name = "help"

    def __init__(self, host: Stage, game: str | None) -> None:
        """If it is opened from a game, it lists that game's topics first."""
        super().__init__(host)
        self._game = game and card_of(game)

    def title(self) -> str:
        return _("Help")

    def content(self) -> Widget:
        return Column(*map(self._group, sorted(topics(), key=lambda game: game != self._game)), gap=12)

    def _group(self, game: str) -> Widget:
        go = self.host.go
        buttons = [
            Button(key, _(topic.title), topic.icon_name, partial(go, places.Rules(game, key)))
            for key, topic in topics()[game].items()
        ]
        if game:
            buttons.append(
                Button(f"guide-{game}", _("Guided game"), "coach", partial(go, places.FirstGame(game, True)))
            )
        return Panel(Column(heading(game_name(game) if game else _("More")), Grid(buttons, 160)))


class TopicScene(Page):
    """Shows one topic, with the others of its group a tap away."""

    name = "topic"

    def __init__(self, host: Stage, game: str, key: str) -> None:
        super().__init__(host)
        self._game = game
        self._key = key

    def title(self) -> str:
        return game_name(self._game) if self._game else _("Help")

    def content(self) -> Widget:
        group = topics()[self._game]
        titles = {key: _(topic.title) for key, topic in group.items()}
        tabs = choice("topic", titles, self._key, self._turn_to) if len(group) > 1 else None
        return Column(tabs, *group[self._key].sections(self.host), gap=12)

    def _turn_to(self, key: str) -> None:
        self._key = key
        self.refresh()
