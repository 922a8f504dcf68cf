"""The settings. Each takes effect at once."""

import re
from datetime import date
from functools import partial

from game.backups.undoing import day_of_last_restore
from game.scenes import places
from game.scenes.parts.big_and_simple import big_and_simple_switch
from game.scenes.parts.frames import Page, confirm, fullscreen_button, heading, is_narrow, tell, uses_file_dialog
from game.scenes.parts.typing_pad import LETTERS, TypingPad
from game.scenes.players.managing import players_section
from game.scenes.scene import Stage
from game.scenes.settings.looks import picture_buttons, theme_cards, tile_set_cards
from game.storage.household import Household
from game.system.devices import devices
from game.ui.language import LANGUAGES, _, dated_text, labelled
from game.ui.style import INK, IVORY, SIZES, Type, most_scale
from game.ui.widgets.basic import Icon, Label, Widget, note
from game.ui.widgets.boxes import Column, Grid, Panel, Row
from game.ui.widgets.buttons import Button, choice, switch


class SettingsScene(Page):
    name = "settings"
    widest = 1040
    _keeps_in_sight = ""

    def __init__(self, host: Stage, household: Household) -> None:
        super().__init__(host)
        self._household = household
        self._restored_on = day_of_last_restore(household)

    def title(self) -> str:
        return _("Settings")

    def tool(self) -> Button:
        """Returns the way to the languages, for someone who cannot read the present one."""
        language = self.host.look.language
        return Button(
            "languages", "Language", "globe", self._show_languages, spoken=labelled(_("Language"), LANGUAGES[language])
        )

    def _show_languages(self) -> None:
        assert self.form.scroll
        first = self.form.buttons[f"language-{next(iter(LANGUAGES))}"]
        self.form.scroll_to(first.rect.top - self.form.scroll.rect.top - self.host.look.px(56))
        self.form.focus(f"language-{self.host.look.language}" if self.form.focused else None)

    def content(self) -> Widget:
        host = self.host
        change = self.host.change_settings
        sections: dict[str, list[Widget]] = {
            _("Screen"): self._screen(),
            _("Tiles and table"): [
                part(host, self._household.pictures) for part in (tile_set_cards, theme_cards, picture_buttons)
            ],
            _("Puzzles"): [Grid(self._puzzles(), 300)],
            _("Sound"): [Grid(self._sounds(), 300), *self._volumes()],
            _("Language"): [choice("language", LANGUAGES, host.look.language, lambda code: change(language=code), 140)],
            _("Players"): players_section(host, self._household),
            _("Friends"): self._friends(),
            _("Your games"): self._backups(),
        }
        return Column(*(Panel(Column(heading(name), *parts)) for name, parts in sections.items()), gap=12)

    def _switch(self, setting: str, text: str, icon_name: str, about: str = "") -> Widget:
        on = getattr(self.host.settings, setting)
        return switch(setting, text, icon_name, on, lambda on: self.host.change_settings(**{setting: on}), about)

    def _screen(self) -> list[Widget]:
        host = self.host
        return [
            big_and_simple_switch(host),
            self._size(),
            Grid([self._switch("less_motion", _("Less motion"), "motion"), fullscreen_button(host)], 230),
        ]

    def _size(self) -> Widget:
        """The screen itself is the preview, with a sample at the place where the player is looking."""
        host = self.host
        present = (host.settings.size_percent, host.settings.larger_text)

        def step(key: str, text: str, icon_name: str, sizes: list[tuple[int, bool]]) -> Button:
            def take() -> None:
                host.change_settings(size_percent=sizes[0][0], larger_text=sizes[0][1])
                self._keeps_in_sight = key

            return Button(key, text, icon_name, take, enabled=bool(sizes), stacked=True)

        def scale(size: tuple[int, bool]) -> tuple[float, bool]:
            return min(most_scale(host.area.size), host.look.usual_scale * size[0] / 100), size[1]

        smaller = step("smaller", _("Smaller"), "minus", [it for it in SIZES[::-1] if scale(it) < scale(present)])
        larger = step("larger", _("Larger"), "plus", [it for it in SIZES if scale(it) > scale(present)])
        words = Label(_("Words and buttons are this size."), colour=INK, align=0.5, key="caption")
        return Row(smaller, Panel(words, 12, IVORY), larger, grow=1)

    def prepare(self) -> None:
        super().prepare()
        if key := self._keeps_in_sight:
            self._keeps_in_sight = ""
            self.form.reveal(key)

    def _puzzles(self) -> list[Widget]:
        net = _("Points out a losing move at once. Such games set no best time.")
        return [
            self._switch("dim_blocked", _("Dim blocked tiles"), "dim"),
            self._switch("markers", _("Tile labels"), "markers"),
            self._switch("hide_clock", _("Hide the clock"), "clock"),
            self._switch("follow_tiles", _("Zoom in as the board empties"), "zoom-in"),
            self._switch("partner_glow", _("Light up partners"), "eye"),
            self._switch("count_pairs", _("Count the open pairs"), "number"),
            self._switch("hint_in_steps", _("Hints in two steps"), "hint", _("First the kind of tile, then the pair.")),
            self._switch("safety_net", _("Safety net"), "shield", net),
        ]

    def _sounds(self) -> list[Widget]:
        can_vibrate = devices().can_vibrate or self.host.is_by_gamepad
        return [
            self._switch("sound", _("Sound"), "sound-on", _("The tiles, music and birdsong.")),
            self._switch("voice", _("Spoken calls"), "voice", _("A voice makes the calls in World Mahjong.")),
            self._switch("speech", _("Read the screen aloud"), "ear", _("F2 switches it anywhere.")),
            *([self._switch("vibration", _("Vibration"), "vibration")] if can_vibrate else []),
        ]

    def _volumes(self) -> list[Widget]:
        names = {"volume": _("Volume"), "music": _("Music"), "ambience": _("Birds, water and wind")}
        return [self._volume(setting, name) for setting, name in names.items()]

    def _volume(self, setting: str, name: str) -> Widget:
        level = getattr(self.host.settings, setting)

        def button(key: str, text: str, icon_name: str, to: int) -> Button:
            def turn() -> None:
                self.host.change_settings(**{setting: to})
                self.host.play_sound("match" if setting == "volume" else "button")

            key = key if setting == "volume" else f"{setting}-{key}"
            spoken = labelled(name, text)
            return Button(
                key, text, icon_name, turn, enabled=0 <= to <= 10, stacked=is_narrow(self.host), spoken=spoken
            )

        words = Label(labelled(name, str(level)), Type.STRONG, align=0.5, lines=1)
        quieter = button("quieter", _("Quieter"), "minus", level - 1)
        return Grid([quieter, words, button("louder", _("Louder"), "plus", level + 1)], columns=3)

    def _friends(self) -> list[Widget]:
        host = self.host
        address = host.settings.page_address
        pad = TypingPad(host, _("The page's address"), LETTERS, self._set_address, address, 200)
        about = note(address or _("With the address of the game's page, Share gives a link instead of a bare code."))
        paste = Button("paste", _("Paste a code"), "paste", host.paste)
        if devices().page_address:
            return [paste]
        return [Grid([paste, Button("address", _("The page's address"), "share", partial(host.push, pad))], 200), about]

    def _set_address(self, typed: str) -> None:
        """Any link to the page will do."""
        address = re.split("[?#]", typed.strip())[0]
        address = address.lower() if address.isupper() else address  # as the drawn keys type it
        if address and not re.fullmatch(r"(https?://)?[\w.-]+(:\d+)?(/\S*)?", address):
            tell(self.host, _("The page's address"), _("That is not a web address."))
        else:
            self.host.change_settings(
                page_address=address if not address or "://" in address else f"https://{address}"[:200]
            )

    def _choose_backup(self) -> None:
        if not uses_file_dialog(self.host):
            self.host.go(places.Menu.BACKUPS)
            return
        self.expects_backup = True
        devices().choose_files(_("Restore"))

    def _confirm_undoing(self, day: date) -> None:
        text = _("All that the Restore of {day} brought is taken out again. What has been played since is kept.")
        undo = partial(self.host.go, places.Menu.UNDOING_RESTORE)
        confirm(self.host, _("Undo the last Restore"), text.format(day=dated_text(day)), (_("Undo it"), "undo", undo))

    def _backups(self) -> list[Widget]:
        go = self.host.go
        buttons = [
            Button("back-up", _("Back up"), "download", partial(go, places.Menu.BACKING_UP)),
            Button("restore", _("Restore"), "upload", self._choose_backup),
        ]
        if day := self._restored_on:
            buttons.append(
                Button("undo-restore", _("Undo the last Restore"), "undo", partial(self._confirm_undoing, day))
            )
        offline = [Row(Icon("check", 18), note(_("Ready to play offline.")))] if devices().is_ready_offline else []
        about = note(_("One file carries everyone's games, records, layouts and pictures to another device."))
        return [about, Grid(buttons, 200 if self._restored_on else 140), *offline]
