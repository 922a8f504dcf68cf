"""The choices before a match, and the gear that brings them back during one."""

from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec

from game.play.names import LEVEL_NAMES
from game.scenes import places
from game.scenes.parts.frames import Dialog, confirm, fullscreen_button, heading, is_narrow, is_short
from game.scenes.parts.sparrows import OPPONENTS, sparrow
from game.scenes.scene import Stage
from game.storage.settings import Settings
from game.storage.slot import WORLD_GAME
from game.ui.language import LANGUAGES, _
from game.ui.style import GOLD, IVORY, Type
from game.ui.widgets.basic import Label, Widget, note
from game.ui.widgets.boxes import Column, Grid
from game.ui.widgets.buttons import Action, Button, Card, choice, switch

_PHONE = 500  # logical pixels on the short side


def lifts_first(host: Stage, settings: Settings | None = None) -> bool:
    chosen = (settings or host.settings).lift_first
    return min(host.area.size) < host.look.px(_PHONE) if chosen is None else chosen


def _opponents(host: Stage, settings: Settings, change: Callable[..., None]) -> Widget:
    def card(level: str) -> Widget:
        opponent = OPPONENTS[level]
        is_chosen = level == settings.cpu_level
        face = Column(
            None
            if is_short(host)
            else sparrow(opponent.bird, "pleased" if is_chosen else "calm", 96 if host.look.is_tablet else 64),
            Label(_(opponent.name), Type.STRONG, GOLD if is_chosen else IVORY, 0.5, lines=1),
            note(_(LEVEL_NAMES[level]), 0.5, lines=1),
            gap=0,
        )
        return Card(f"level-{level}", face, partial(change, cpu_level=level), 6, chosen=is_chosen)

    return Grid(map(card, OPPONENTS), columns=len(OPPONENTS))


def _voice_and_language(
    host: Stage, settings: Settings, change: Callable[..., None], is_open: bool, unfold: Action
) -> list[Widget]:
    """The languages are many, so they stay folded until asked for."""
    language = settings.language if settings.language in LANGUAGES else host.look.language
    buttons = [
        switch("voice", _("Spoken calls"), "voice", settings.voice, lambda on: change(voice=on)),
        Button("languages", LANGUAGES[language], "language", unfold, chosen=is_open),
    ]
    languages = [choice("language", LANGUAGES, language, lambda code: change(language=code), 128)] if is_open else []
    return [Grid(buttons, 150), *languages]


def _comforts(host: Stage, settings: Settings, change: Callable[..., None]) -> list[Widget]:
    paces = {"calm": _("Calm"), "brisk": _("Brisk"), "fast": _("Fast")}
    lifts = lifts_first(host, settings)
    switches = [
        switch("sound", _("Sound"), "sound-on", settings.sound, lambda on: change(sound=on)),
        switch("lift_first", _("Tap twice to discard"), "hand", lifts, lambda on: change(lift_first=on)),
    ]
    return [
        note(_("Pace")),
        choice("pace", paces, settings.pace, lambda pace: change(pace=pace), 90),
        Grid(switches, 260),
    ]


class _Choices(Dialog):
    widest = 640
    _shows_languages = False

    def _unfold(self) -> None:
        self._shows_languages = not self._shows_languages
        self.refresh()
        self.prepare()
        self.form.scroll_to(float("inf"))


class SetupScene(_Choices):
    name = "match-setup"

    def __init__(self, host: Stage, has_save: bool) -> None:
        super().__init__(host)
        self._has_save = has_save
        self._shows_options = False

    def _unfold_options(self) -> None:
        self._shows_options = not self._shows_options
        self.refresh()

    def content(self) -> Widget:
        host = self.host
        resume = None
        if self._has_save:
            resume = Button("continue", _("Continue"), "play", partial(host.go, places.Saved(WORLD_GAME)))
        settings = host.settings
        change = host.change_settings
        renchans = {"once": _("Once for each hand"), "unlimited": _("Unlimited")}
        renchan = "once" if settings.renchan_once else "unlimited"
        lengths = {"full": _("Full game"), "short": _("Short trip")}
        options = [
            note(_("Renchan: how often a winning dealer deals again")),
            choice("renchan", renchans, renchan, lambda to: change(renchan_once=to == "once"), 140),
            *_comforts(host, settings, change),
        ]
        return Column(
            heading(_("World Mahjong")),
            resume,
            _opponents(host, settings, change),
            choice(
                "length",
                lengths,
                "short" if settings.short_trip else "full",
                lambda to: change(short_trip=to == "short"),
                140,
            ),
            note(_("Nine countries instead of eighteen, and hands half as long."), 0.5)
            if settings.short_trip
            else None,
            *_voice_and_language(host, settings, change, self._shows_languages, self._unfold),
            Button("options", _("Options"), "options", self._unfold_options, chosen=self._shows_options),
            *(options if self._shows_options else ()),
        )

    def footer(self) -> Widget:
        host = self.host
        start = partial(host.go, places.Match())
        buttons = [
            Button("back", _("Back"), "back", self.back),
            Button("rules", _("Rules"), "book", partial(host.go, places.Rules(WORLD_GAME))),
            Button("start", _("Start"), "plus" if self._has_save else "play", start, primary=True),
        ]
        return Grid(buttons, columns=3, gap=4 if is_short(host) else 8)


class GearDialog(_Choices):
    """Offers the match's settings during play. Nothing changes until Save."""

    name = "match-settings"

    def __init__(self, host: Stage, abandon: Callable[[], None]) -> None:
        super().__init__(host)
        self._abandon = abandon
        self._changes: dict[str, Any] = {}

    def content(self) -> Widget:
        draft = msgspec.structs.replace(self.host.settings, **self._changes)
        keeps = note(_("This match keeps its opponent; a new one is for the next match."))
        return Column(
            heading(_("Settings")),
            _opponents(self.host, draft, self._change),
            keeps,
            *_comforts(self.host, draft, self._change),
            *_voice_and_language(self.host, draft, self._change, self._shows_languages, self._unfold),
            fullscreen_button(self.host),
        )

    def footer(self) -> Widget:
        button = partial(Button, stacked=is_narrow(self.host))
        buttons = [
            button("end", _("End match"), "finish", self._ask_to_end),
            button("cancel", _("Cancel"), "close", self.back),
            button("save", _("Save"), "check", self._save, primary=True),
        ]
        return Grid(buttons, columns=len(buttons), gap=4)

    def _change(self, **changes: Any) -> None:
        self._changes |= changes
        self.refresh()

    def _save(self) -> None:
        self.host.pop()
        self.host.change_settings(**self._changes)

    def _ask_to_end(self) -> None:
        title = _("End this match?")
        text = _("It cannot be continued afterwards.")
        confirm(self.host, title, text, (_("End match"), "finish", self._end))

    def _end(self) -> None:
        self.host.return_to(None)
        self._abandon()
