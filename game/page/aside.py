"""Takes in what was played on visits that could not read the browser's storage. docs/formats.md has the rules."""

import shutil
from contextlib import closing
from datetime import date
from pathlib import Path

from game.layouts.carrying import add_files, files_to_carry
from game.storage.backup import Backup, clashes, restore, settings_to_take
from game.storage.history import AnyGame
from game.storage.household import Household
from game.storage.profile import Profile
from game.storage.settings import Settings
from game.system.machine import machine


def take_in(household: Household, asides: Path) -> None:
    """The oldest first. Taking one in twice does no harm."""
    for folder in sorted(asides.iterdir()):
        _take_in_other_players(household, folder)
        with household.visiting(household.players()[0].id) as profile:
            _take_in(profile, folder, household.folder)
    if not any(asides.iterdir()):
        asides.rmdir()
    household.profile.flush()
    household.pictures.look_again()
    machine().files_changed()


def _take_in_other_players(household: Household, folder: Path) -> None:
    for theirs in sorted(folder.glob("players/*")):
        with closing(Profile(theirs)) as aside:
            name = aside.settings.name
        known = household.named(name) or next((it for it in household.players() if it.id == theirs.name), None)
        with household.visiting(known.id if known else household.add(name, theirs.name)) as profile:
            _take_in(profile, theirs, household.folder)


def _take_in(profile: Profile, folder: Path, shared: Path) -> None:
    """As a backup is restored; but a game whose slot is taken stays where it is, until a start finds the slot free."""
    aside = Profile(folder)
    backup = Backup(date.min, aside.records, list(filter(None, map(aside.load, aside.saved_slots()))), [])
    taken = {game.slot: game for game in map(profile.load, clashes(profile, backup)) if game}
    kept = [game for game in backup.games if game.slot in taken and not _is_further(game, taken[game.slot])]
    restore(profile, backup, [game.slot for game in kept])
    chosen = settings_to_take(profile, aside.settings)
    defaults = Settings().portable()
    profile.change_settings(**{name: it for name, it in chosen.items() if it != defaults[name]})
    for name in ("layouts", "pictures"):
        add_files(files_to_carry(folder / name), shared / name)
    aside.close()
    waiting = {f"{game.slot}.json" for game in kept if game.id != taken[game.slot].id}
    for path in list(folder.rglob("*")):
        if path.is_file() and path.name not in waiting and path.relative_to(folder).parts[0] != "players":
            path.unlink()
    if not waiting and not any(folder.glob("players/*")):
        shutil.rmtree(folder)


def _is_further(game: AnyGame, present: AnyGame) -> bool:
    return game.id == present.id and len(game.times) >= len(present.times)
