"""The pause menu."""

from collections.abc import Callable
from functools import partial

from game.play.purposes.trial import Trial
from game.play.puzzle import PuzzlePlay
from game.scenes import places
from game.scenes.parts.frames import Dialog, fullscreen_button
from game.scenes.puzzle.table.leaving import Leaving
from game.scenes.puzzle.table.tools import tools_in_the_menu
from game.scenes.puzzle.words import deal_text, no_best_text
from game.scenes.scene import Stage
from game.ui.input.bindings import PAUSED, PUZZLE, Intent
from game.ui.language import _, say_all
from game.ui.style import Type
from game.ui.widgets.basic import Label, Widget, note
from game.ui.widgets.boxes import Column, Grid
from game.ui.widgets.buttons import Button

_LEFT_OUT_WHEN_SIMPLE = ("markers", "looks", "fullscreen", "redo")  # Settings has the first three


class PauseDialog(Dialog):
    name = "pause"
    widest = 600
    keymaps = (PUZZLE, PAUSED)

    def __init__(
        self, host: Stage, play: PuzzlePlay, leaving: Leaving, on_table: Callable[[Intent], None], is_zoomed: bool
    ) -> None:
        super().__init__(host)
        self._play = play
        self._leaving = leaving
        self._on_table = on_table
        self._is_zoomed = is_zoomed

    def content(self) -> Widget:
        host = self.host
        play = self._play
        toggle_markers = partial(self._use_tool, Intent.MARKERS)
        buttons = [
            Button("restart", _("Restart"), "restart", self._leaving.restart),
            self._leaving.elsewhere(),
            *(tools_in_the_menu(host, play, self._use_tool, self._is_zoomed) if play.goal.allows_hint else ()),
            Button("markers", _("Tile labels"), "markers", toggle_markers, chosen=host.settings.markers, switches=True),
            Button("looks", _("Tiles and table"), "tiles", partial(self._use_tool, Intent.LOOKS)),
            Button("help", _("Help"), "help", partial(host.go, places.Help(play.board.game))),
            Button("settings", _("Settings"), "settings", partial(host.go, places.Menu.SETTINGS)),
            fullscreen_button(host),
            Button("home", _("Home"), "home", partial(host.return_to, None)),
        ]
        if host.settings.big_and_simple:
            buttons = [it for it in buttons if it and it.key not in _LEFT_OUT_WHEN_SIMPLE]
        title = Label(_("Paused"), Type.TITLE, align=0.5)
        about = None if play.game.goal == "clear" else note(_(play.goal.about), 0.5)
        return Column(
            title,
            note(say_all((deal_text(play.game), play.spoiler and no_best_text(play))), 0.5, key="about"),
            about,
            Grid(buttons, columns=2),
        )

    def footer(self) -> Widget:
        return Button("resume", _("Resume"), "play", self.back, primary=True)

    def perform(self, intent: Intent) -> None:
        if intent is Intent.LEAVE:
            self.host.show_game(None) if isinstance(self._play.purpose, Trial) else self.host.return_to(None)
        else:
            super().perform(Intent.BACK if intent is Intent.PAUSE else intent)

    def _use_tool(self, intent: Intent) -> None:
        self.back()
        self._on_table(intent)
