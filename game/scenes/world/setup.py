"""The choices before a match, and the gear that brings them back during one."""

from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec

from game.scenes import routes
from game.scenes.frames import Dialog, Question, confirm_replacing, fullscreen_button, heading, is_short
from game.scenes.names import GAME_NAMES, LEVEL_NAMES
from game.scenes.scene import Host
from game.storage.profile import WORLD_SLOT
from game.storage.settings import Settings
from game.ui.boxes import Column, Grid
from game.ui.buttons import Button, choice, switch
from game.ui.language import LANGUAGES, _
from game.ui.widgets import Widget, note


def _choices(host: Host, settings: Settings, change: Callable[..., None]) -> list[Widget]:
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
    widest = 640

    def content(self) -> Widget:
        host = self.host
        resume = None
        if host.profile.has_save(WORLD_SLOT):
            resume = Button("continue", _("Continue"), "play", self._resume)
        return Column(
            heading(_(GAME_NAMES["world"])), resume, *_choices(host, host.profile.settings, host.change_settings)
        )

    def footer(self) -> Widget:
        host = self.host
        start = partial(confirm_replacing, host, WORLD_SLOT, partial(routes.play_world, host, None))
        buttons = [
            Button("back", _("Back"), "back", self.back),
            Button("rules", _("Rules"), "book", partial(routes.open_rules, host, "world")),
            Button("start", _("Start"), "plus" if host.profile.has_save(WORLD_SLOT) else "play", start, primary=True),
        ]
        return Grid(buttons, columns=3, gap=4 if is_short(host) else 8)

    def _resume(self) -> None:
        routes.resume(self.host, WORLD_SLOT)
        self.refresh()


class GearDialog(Dialog):
    """Nothing changes until Save."""

    widest = 640

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._changes: dict[str, Any] = {}

    def content(self) -> Widget:
        draft = msgspec.structs.replace(self.host.profile.settings, **self._changes)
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
        answers = (_("Cancel"), "close", None), (_("End match"), "finish", self._end)
        self.host.push(Question(self.host, _("End this match?"), _("It cannot be continued afterwards."), *answers))

    def _end(self) -> None:
        self.host.return_to(None)
        self.host.profile.delete_save(WORLD_SLOT)
