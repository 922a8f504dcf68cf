"""Takes in what was played on visits that could not read the browser's storage. docs/formats.md has the rules."""

import shutil
from datetime import date
from pathlib import Path

from game.layouts.carrying import add_files, files_to_carry
from game.storage.backup import Backup, clashes, restore
from game.storage.history import AnyGame
from game.storage.profile import Profile
from game.storage.settings import Settings
from game.system.machine import machine


def take_in(profile: Profile, asides: Path) -> None:
    """The oldest first. Taking one in twice does no harm."""
    for folder in sorted(asides.iterdir()):
        _take_in(profile, folder)
    if not any(asides.iterdir()):
        asides.rmdir()
    profile.flush()
    machine().files_changed()


def _take_in(profile: Profile, folder: Path) -> None:
    """As a backup is restored; but a game whose slot is taken stays where it is, until a start finds the slot free."""
    aside = Profile(folder)
    backup = Backup(date.min, aside.records, list(filter(None, map(aside.load, aside.saved_slots()))), [])
    taken = {game.slot: game for game in map(profile.load, clashes(profile, backup)) if game}
    kept = [game for game in backup.games if game.slot in taken and not _is_further(game, taken[game.slot])]
    restore(profile, backup, [game.slot for game in kept])
    defaults = Settings().portable()
    profile.change_settings(**{name: it for name, it in aside.settings.portable().items() if it != defaults[name]})
    for name in ("layouts", "pictures"):
        add_files(files_to_carry(folder / name), profile.folder / name)
    aside.close()
    waiting = {f"{game.slot}.json" for game in kept if game.id != taken[game.slot].id}
    for path in [path for path in folder.rglob("*") if path.is_file() and path.name not in waiting]:
        path.unlink()
    if not waiting:
        shutil.rmtree(folder)


def _is_further(game: AnyGame, present: AnyGame) -> bool:
    return game.id == present.id and len(game.times) >= len(present.times)
