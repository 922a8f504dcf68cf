"""The pause menu, and the end of a won puzzle."""

from functools import partial

import pygame

from game.rules.puzzle import Game
from game.scenes import routes
from game.scenes.frames import Dialog, fullscreen_button
from game.scenes.names import GAME_NAMES
from game.scenes.puzzle.play import Play
from game.scenes.scene import Host
from game.scenes.triumph import Triumph
from game.ui.boxes import Column, Grid
from game.ui.buttons import Action, Button
from game.ui.desktop import copy_text
from game.ui.gestures import Gesture, Key
from game.ui.language import _, clock_text
from game.ui.style import GOLD, Type
from game.ui.tile_art import Carving
from game.ui.widgets import Label, Widget, note


class PauseDialog(Dialog):
    def __init__(self, host: Host, about: str, restart: Action, new_game: Action, game: Game) -> None:
        super().__init__(host)
        self._about, self._restart, self._new_game, self._game = about, restart, new_game, game

    def content(self) -> Widget:
        host = self.host
        buttons = [
            Button("restart", _("Restart"), "restart", self._restart),
            Button("new", _("New game"), "plus", self._new_game),
            Button("help", _("Help"), "help", partial(routes.open_help, host, self._game)),
            Button("settings", _("Settings"), "settings", partial(routes.open_settings, host)),
            fullscreen_button(host),
            Button("home", _("Home"), "home", partial(host.return_to, None)),
        ]
        return Column(Label(_("Paused"), Type.TITLE, align=0.5), note(self._about, 0.5), Grid(buttons, columns=2))

    def footer(self) -> Widget:
        return Button("resume", _("Resume"), "play", self.back, primary=True)

    def handle(self, gesture: Gesture) -> None:
        if isinstance(gesture, Key) and gesture.code == pygame.K_p and not gesture.repeated:
            self.back()
        else:
            super().handle(gesture)


class WinDialog(Triumph):
    def __init__(self, host: Host, play: Play, about: str, new_game: Action, review: Action, lesson: bool) -> None:
        super().__init__(host, [Carving(face) for face in dict.fromkeys(play.position.faces)])
        assert play.victory
        self._victory, self._game, self._about = play.victory, play.board.game, about
        self._streak = host.profile.records.streak(host.today()) if play.game.daily else 0
        self._new_game, self._review, self._lesson = new_game, review, lesson

    def content(self) -> Widget:
        victory = self._victory
        if victory.is_record:
            verdict = _("A new best time!")
        elif victory.counts and victory.best_before is not None:
            verdict = _("Best time: {time}").format(time=clock_text(victory.best_before))
        elif self._lesson:
            verdict = _("Well played! Clear a board without a hint to set a best time.")
        else:
            verdict = _("With a hint or a shuffle, the time does not count.")
        return Column(
            self.emblem(),
            Label(_("Cleared!"), Type.TITLE, align=0.5),
            Label(clock_text(victory.seconds), Type.BANNER, GOLD, 0.5),
            Label(verdict, align=0.5),
            note(self._about, 0.5),
            Label(_("Streak: {count}").format(count=self._streak), Type.STRONG, GOLD, 0.5) if self._streak else None,
            gap=2,
        )

    def footer(self) -> Widget:
        buttons = [
            Button("review", _("Review"), "review", self._review),
            Button("copy", _("Copy result"), "copy", self._copy),
            Button("home", _("Home"), "home", partial(self.host.return_to, None)),
            Button("new", _("New game"), "plus", self._new_game, primary=True),
        ]
        return Grid(buttons, columns=2)

    def _copy(self) -> None:
        result = _("Cleared in {time}") if self._victory.counts else _("Cleared in {time}, with help")
        parts = (
            "Three Sparrows",
            _(GAME_NAMES[self._game]),
            self._about,
            result.format(time=clock_text(self._victory.seconds)),
        )
        if copy_text(" · ".join(parts)):
            self.host.notify(_("The result is on the clipboard."), "copy")
        else:
            self.host.notify(" · ".join(parts), "warning")
