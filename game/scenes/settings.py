"""The settings. Each takes effect at once."""

from game.scenes.frames import Page, fullscreen_button, heading
from game.ui.boxes import Column, Grid, Panel
from game.ui.buttons import Button, choice, switch
from game.ui.language import LANGUAGES, _
from game.ui.style import THEMES, Type
from game.ui.widgets import Label, Widget


class SettingsScene(Page):
    def title(self) -> str:
        return _("Settings")

    def content(self) -> Widget:
        host, change = self.host, self.host.change_settings
        themes = {key: _(theme.name) for key, theme in THEMES.items()}
        look = [
            self._switch("larger_text", _("Larger text"), "text-size"),
            self._switch("high_contrast", _("High-contrast tiles"), "contrast"),
            self._switch("less_motion", _("Less motion"), "motion"),
            fullscreen_button(host),
        ]
        net = _("Points out a losing move at once. Such games set no best time.")
        play = [
            self._switch("dim_blocked", _("Dim blocked tiles"), "dim"),
            self._switch("markers", _("Markers and numbers on tiles"), "markers"),
            self._switch("hide_clock", _("Hide the clock"), "clock"),
            self._switch("safety_net", _("Safety net"), "shield", net),
        ]
        sound = [self._switch("sound", _("Sound effects"), "sound-on"), self._switch("voice", _("Voice"), "voice")]
        sections: dict[str, list[Widget]] = {
            _("Language"): [choice("language", LANGUAGES, host.look.language, lambda code: change(language=code), 140)],
            _("Look"): [
                choice("theme", themes, host.profile.settings.theme, lambda key: change(theme=key), 140),
                Grid(look, 300),
            ],
            _("Puzzles"): [Grid(play, 300)],
            _("Sound"): [Grid(sound, 300), self._volume()],
        }
        return Column(*(Panel(Column(heading(name), *parts)) for name, parts in sections.items()), gap=12)

    def _switch(self, setting: str, text: str, icon_name: str, about: str = "") -> Widget:
        on = getattr(self.host.profile.settings, setting)
        return switch(setting, text, icon_name, on, lambda on: self.host.change_settings(**{setting: on}), about)

    def _volume(self) -> Widget:
        volume = self.host.profile.settings.volume

        def turn(by: int) -> None:
            self.host.change_settings(volume=max(0, min(10, volume + by)))
            self.host.speaker.play("match")

        level = Label(_("Volume: {count}").format(count=volume), Type.STRONG, align=0.5, lines=1)
        quieter = Button("quieter", _("Quieter"), "minus", lambda: turn(-1), enabled=volume > 0)
        louder = Button("louder", _("Louder"), "plus", lambda: turn(1), enabled=volume < 10)
        return Grid([quieter, level, louder], columns=3)
