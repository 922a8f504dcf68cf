"""The choices before a match, and the gear that brings them back during one."""

from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec

from game.scenes import places
from game.scenes.frames import Dialog, confirm, fullscreen_button, heading, is_short
from game.scenes.names import LEVEL_NAMES
from game.scenes.scene import Stage
from game.storage.settings import Settings
from game.storage.slot import WORLD_GAME
from game.ui.boxes import Column, Grid
from game.ui.buttons import Button, choice, switch
from game.ui.language import LANGUAGES, _
from game.ui.widgets import Widget, note


def _choices(host: Stage, settings: Settings, change: Callable[..., None]) -> list[Widget]:
    levels = {level: _(name) for level, name in LEVEL_NAMES.items()}
    sounds = [
        switch("voice", _("Voice"), "voice", settings.voice, lambda on: change(voice=on)),
        switch("sound", _("Sound effects"), "sound-on", settings.sound, lambda on: change(sound=on)),
    ]
    language = settings.language if settings.language in LANGUAGES else host.look.language
    return [
        note(_("CPU level")),
        choice("level", levels, settings.cpu_level, lambda level: change(cpu_level=level), 90),
        Grid(sounds, 260),
        note(_("Language")),
        choice("language", LANGUAGES, language, lambda code: change(language=code), 128),
    ]


class SetupScene(Dialog):
    name = "match-setup"
    widest = 640

    def __init__(self, host: Stage, has_save: bool) -> None:
        super().__init__(host)
        self._has_save = has_save

    def content(self) -> Widget:
        host = self.host
        resume = None
        if self._has_save:
            resume = Button("continue", _("Continue"), "play", partial(host.go, places.Saved(WORLD_GAME)))
        return Column(heading(_("World Mahjong")), resume, *_choices(host, host.settings, host.change_settings))

    def footer(self) -> Widget:
        host = self.host
        start = partial(host.go, places.Match())
        buttons = [
            Button("back", _("Back"), "back", self.back),
            Button("rules", _("Rules"), "book", partial(host.go, places.Rules(WORLD_GAME))),
            Button("start", _("Start"), "plus" if self._has_save else "play", start, primary=True),
        ]
        return Grid(buttons, columns=3, gap=4 if is_short(host) else 8)


class GearDialog(Dialog):
    """Nothing changes until Save."""

    name = "match-settings"
    widest = 640

    def __init__(self, host: Stage, abandon: Callable[[], None]) -> None:
        super().__init__(host)
        self._abandon = abandon
        self._changes: dict[str, Any] = {}

    def content(self) -> Widget:
        draft = msgspec.structs.replace(self.host.settings, **self._changes)
        keeps = note(_("This match keeps its CPU level; a new level is for the next one."))
        end = Button("end", _("End match"), "finish", self._ask_to_end)
        return Column(
            heading(_("Settings")),
            *_choices(self.host, draft, self._change),
            keeps,
            Grid([fullscreen_button(self.host), end], columns=2),
        )

    def footer(self) -> Widget:
        save = Button("save", _("Save"), "check", self._save, primary=True)
        return Grid([Button("cancel", _("Cancel"), "close", self.back), save], columns=2)

    def _change(self, **changes: Any) -> None:
        self._changes |= changes
        self.refresh()

    def _save(self) -> None:
        self.host.pop()
        self.host.change_settings(**self._changes)

    def _ask_to_end(self) -> None:
        title, text = _("End this match?"), _("It cannot be continued afterwards.")
        confirm(self.host, title, text, (_("End match"), "finish", self._end))

    def _end(self) -> None:
        self.host.return_to(None)
        self._abandon()
