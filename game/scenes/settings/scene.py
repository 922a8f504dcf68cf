"""The settings. Each takes effect at once."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial

from pygame import Surface

from game.scenes import places
from game.scenes.parts.frames import Page, fullscreen_button, heading
from game.scenes.parts.tile_sketches import drawn, sketch
from game.system.devices import devices
from game.ui.images.cloth import swatch
from game.ui.language import LANGUAGES, _
from game.ui.style import THEMES, Look, Theme, Type
from game.ui.tile_sets import TILE_SETS
from game.ui.widgets.basic import Icon, Label, Picture, Widget, note
from game.ui.widgets.boxes import Column, Grid, Panel, Row
from game.ui.widgets.buttons import Button, Card, choice, switch

_SIZES = (80, 100, 125, 150, 200)
_SAMPLE = sketch("1s 7m 5p")
_SAMPLE_WIDTH = 128


class SettingsScene(Page):
    name = "settings"

    def title(self) -> str:
        return _("Settings")

    def content(self) -> Widget:
        host = self.host
        change = self.host.change_settings
        sections: dict[str, list[Widget]] = {
            _("Tiles and table"): [self._tile_sets(), self._themes()],
            _("Screen"): self._screen(),
            _("Puzzles"): [Grid(self._puzzles(), 300)],
            _("Sound"): [Grid(self._sounds(), 300), self._volume()],
            _("Language"): [choice("language", LANGUAGES, host.look.language, lambda code: change(language=code), 140)],
            _("Your games"): self._backups(),
        }
        return Column(*(Panel(Column(heading(name), *parts)) for name, parts in sections.items()), gap=12)

    def _switch(self, setting: str, text: str, icon_name: str, about: str = "") -> Widget:
        on = getattr(self.host.settings, setting)
        return switch(setting, text, icon_name, on, lambda on: self.host.change_settings(**{setting: on}), about)

    def _tile_sets(self) -> Widget:
        def card(key: str) -> Card:
            def preview(look: Look, width: int, height: int) -> Surface:
                return drawn(replace(look, tile_set=key), (width, height), _SAMPLE, (), 72)

            changes = {"high_contrast": True} if key == "contrast" else {"high_contrast": False, "tile_set": key}
            button_key = "high_contrast" if key == "contrast" else f"tiles-{key}"
            choose = partial(self.host.change_settings, **changes)
            return _sample(button_key, _(TILE_SETS[key].name), preview, key == self.host.look.tile_set, choose)

        return Grid(map(card, TILE_SETS), _SAMPLE_WIDTH, even=False)

    def _themes(self) -> Widget:
        def card(key: str) -> Card:
            theme = THEMES[key]
            choose = partial(self.host.change_settings, theme=key, table_picture="")
            is_chosen = theme == self.host.look.theme
            return _sample(f"theme-{key}", _(theme.name), lambda _look, *size: _swatch(theme, size), is_chosen, choose)

        return Grid(map(card, THEMES), _SAMPLE_WIDTH, even=False)

    def _screen(self) -> list[Widget]:
        host = self.host
        switches = [
            self._switch("larger_text", _("Larger text"), "text-size"),
            self._switch("less_motion", _("Less motion"), "motion"),
            fullscreen_button(host),
        ]
        sizes = {percent: f"{percent}%" for percent in _SIZES}
        size = choice("size", sizes, host.settings.size_percent, lambda to: host.change_settings(size_percent=to), 88)
        return [Grid(switches, 230), note(_("Size of buttons and text, as far as the window has room")), size]

    def _puzzles(self) -> list[Widget]:
        net = _("Points out a losing move at once. Such games set no best time.")
        return [
            self._switch("dim_blocked", _("Dim blocked tiles"), "dim"),
            self._switch("markers", _("Markers and numbers on tiles"), "markers"),
            self._switch("hide_clock", _("Hide the clock"), "clock"),
            self._switch("follow_tiles", _("Zoom in as the board empties"), "zoom-in"),
            self._switch("partner_glow", _("Light up partners"), "eye"),
            self._switch("count_pairs", _("Count the open pairs"), "number"),
            self._switch("safety_net", _("Safety net"), "shield", net),
        ]

    def _sounds(self) -> list[Widget]:
        return [
            self._switch("sound", _("Sound effects"), "sound-on"),
            self._switch("voice", _("Voice"), "voice"),
            self._switch(
                "speech", _("Speech"), "ear", _("Reads the screen and the game aloud. F2 switches it anywhere.")
            ),
        ]

    def _volume(self) -> Widget:
        volume = self.host.settings.volume

        def turn(by: int) -> None:
            self.host.change_settings(volume=max(0, min(10, volume + by)))
            self.host.play_sound("match")

        level = Label(_("Volume: {count}").format(count=volume), Type.STRONG, align=0.5, lines=1)
        quieter = Button("quieter", _("Quieter"), "minus", lambda: turn(-1), enabled=volume > 0)
        louder = Button("louder", _("Louder"), "plus", lambda: turn(1), enabled=volume < 10)
        return Grid([quieter, level, louder], columns=3)

    def _choose_backup(self) -> None:
        self.expects_backup = True
        devices().choose_files()

    def _backups(self) -> list[Widget]:
        go = self.host.go
        restore = partial(go, places.Menu.BACKUPS) if devices().has_folders else self._choose_backup
        buttons = [
            Button("back-up", _("Back up"), "download", partial(go, places.Menu.BACKING_UP)),
            Button("restore", _("Restore"), "upload", restore),
        ]
        offline = [Row(Icon("check", 18), note(_("Ready to play offline.")))] if devices().is_ready_offline else []
        about = note(_("One file carries your games, records and layouts to another device."))
        return [about, Grid(buttons, 140), *offline]


def _sample(
    key: str, name: str, paint: Callable[[Look, int, int], Surface], is_chosen: bool, choose: Callable[[], None]
) -> Card:
    caption = Row(Icon("check", 18) if is_chosen else None, Label(name, Type.LABEL, lines=1), gap=4)
    return Card(key, Column(Picture(paint, 56), caption, gap=4), choose, 8, chosen=is_chosen)


@lru_cache(maxsize=4)
def _swatch(theme: Theme, size: tuple[int, int]) -> Surface:
    return swatch(theme, size)
