"""The question that Restore asks, and what follows."""

from functools import partial

from game.layouts.carrying import add_files
from game.play import life
from game.scenes.parts.frames import Dialog, heading, tell
from game.scenes.scene import Stage
from game.scenes.shelf import Shelf
from game.scenes.titles import progress_text, slot_name
from game.storage import backup as backups
from game.storage.backup import Backup
from game.storage.history import AnyGame
from game.storage.household import Household
from game.storage.records import Records
from game.storage.reunion import parts_by_player, restore_others
from game.storage.slot import Slot
from game.system.jobs import Checkpoint, Jobs, Urgency
from game.ui.language import _, dated_text
from game.ui.widgets.basic import Label, Widget, note
from game.ui.widgets.boxes import Column, Grid, Panel
from game.ui.widgets.buttons import Button, switch


class RestoreDialog(Dialog):
    name = "restore"
    is_risky = True

    def __init__(
        self, host: Stage, chores: Jobs, household: Household, shelf: Shelf, whole: Backup, owner: str
    ) -> None:
        """It asks about the games of whoever is playing."""
        super().__init__(host, chores)
        profile = household.profile
        self._household = household
        self._whole = whole
        self._parts = parts_by_player(household, whole, owner)
        self._left_out: list[str] = []
        backup = self._parts.get(household.playing) or Backup(whole.made, Records(), [], [])
        self._chores = chores
        self._profile = profile
        self._shelf = shelf
        self._backup = backup
        self._games = backups.games_to_take(profile, backup)
        self._clashes = {slot: profile.load(slot) for slot in backups.clashes(profile, backup)}
        has_other_settings = (
            backup.settings and backups.settings_to_take(profile, backup.settings) != profile.settings.portable()
        )
        self._offers_settings = has_other_settings and not profile.records.is_empty
        self._takes_settings = self._is_busy = False

    def content(self) -> Widget:
        backup = self._whole
        names_in_it = [part.settings.name for part in self._parts.values() if part.settings and part.settings.name]
        games = len(self._games) + sum(len(it.games) for it in self._parts.values() if it is not self._backup)
        facts = _("Games: {games}. Layouts: {layouts}. Its records are added to yours.")
        layouts = sum(not file.name.endswith(".desktop") for file in backup.layouts)
        names = "; ".join(slot_name(slot) for slot in map(Slot.named, self._clashes) if slot)
        settings = switch("settings", _("Take its settings too"), "settings", self._takes_settings, self._take_settings)
        return Column(
            heading(_("Restore the backup of {day}?").format(day=dated_text(backup.made))),
            Label(facts.format(games=games, layouts=layouts)),
            Label(_("Players: {names}").format(names=", ".join(names_in_it))) if names_in_it else None,
            note(_("You have different unfinished games here: {games}").format(games=names)) if names else None,
            *(self._both(game) for game in self._games if game.slot in self._clashes),
            settings if self._offers_settings else None,
        )

    def _both(self, theirs: AnyGame) -> Widget:
        mine = self._clashes[theirs.slot]
        here = progress_text(mine) if mine else _("This game cannot be read.")
        lines = _("Here: {game}").format(game=here), _("In the backup: {game}").format(game=progress_text(theirs))
        return Panel(Column(*map(Label, lines), gap=4), 10, self.host.look.theme.raised)

    def _take_settings(self, wanted: bool) -> None:
        self._takes_settings = wanted
        self.refresh()

    def footer(self) -> Widget:
        button = partial(Button, enabled=not self._is_busy)
        keep = partial(self._restore, replaces=False)
        replace = partial(self._restore, replaces=True)
        return Grid(
            [
                button("cancel", _("Cancel"), "close", self.back),
                button("replace", _("Replace them"), "upload", replace) if self._clashes else None,
                button("restore", _("Keep mine") if self._clashes else _("Restore"), "check", keep, primary=True),
            ]
        )

    def _restore(self, replaces: bool) -> None:
        backup = self._backup
        profile = self._profile

        def store_files(checkpoint: Checkpoint) -> None:
            for files, folder in ((self._whole.layouts, "layouts"), (self._whole.pictures, "pictures")):
                add_files(((file.name, file.data) for file in files), self._household.folder / folder, checkpoint)

        for theirs in self._games if replaces else ():
            if (mine := self._clashes.get(theirs.slot)) and mine.id != theirs.id:
                life.give_up(profile, mine.slot, self.host.today())
        backups.restore(profile, backup, () if replaces else self._clashes)
        if self._takes_settings and backup.settings:
            profile.change_settings(**backups.settings_to_take(profile, backup.settings))
        self._left_out = restore_others(self._household, self._parts)
        self._is_busy = True
        self._chores.submit(store_files, self._done, Urgency.AWAITED, self._failed)
        self.refresh()

    def _done(self, _nothing: None) -> None:
        self.host.pop()
        if self._left_out:
            text = _("There is room for eight players, so these were left out: {names}")
            tell(self.host, _("Restore"), text.format(names=", ".join(self._left_out)))
        else:
            self.host.notify(_("The backup is restored."))

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, OSError):
            raise error
        text = _("Your games and records are restored, but not all layouts ({detail}).")
        self.host.pop()
        tell(self.host, _("Restore"), text.format(detail=error.strerror))

    def close(self) -> None:
        self._shelf.changed()
        self._household.pictures.look_again()
        self.host.change_settings()  # a picture that they name may only now be there
