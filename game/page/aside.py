"""Takes in what was played on visits that could not read the browser's storage. docs/formats.md has the rules."""

import shutil
from pathlib import Path

import msgspec

from game.layouts.copying import store_file
from game.storage.profile import Profile
from game.storage.settings import Settings
from game.system.machine import machine


def take_in(profile: Profile, asides: Path) -> None:
    """The oldest first. Taking one in twice does no harm."""
    for folder in sorted(asides.iterdir()):
        _take_in(profile, folder)
    profile.flush()
    machine().files_changed()


def _take_in(profile: Profile, folder: Path) -> None:
    aside = Profile(folder)
    profile.record(lambda records: records.merge(aside.records))
    defaults, theirs = msgspec.structs.asdict(Settings()), msgspec.structs.asdict(aside.settings)
    profile.change_settings(**{name: value for name, value in theirs.items() if value != defaults[name]})
    for path in sorted(path for path in (folder / "layouts").rglob("*") if path.is_file()):
        store_file(path.read_bytes(), profile.folder / path.relative_to(folder))
    waiting = [slot for slot in reversed(aside.saved_slots()) if not _take_game(profile, aside, slot)]
    aside.close()
    for path in folder.iterdir() if waiting else [folder]:
        if path.name != "saves":
            shutil.rmtree(path) if path.is_dir() else path.unlink()


def _take_game(profile: Profile, aside: Profile, slot: str) -> bool:
    """False for one that must wait, since another unfinished game has its slot."""
    game, present = aside.load(slot), profile.load(slot)
    if game and game.has_moves:
        if present and present.has_moves and present.id != game.id:
            return False
        profile.store(slot, game.stored())
    aside.delete_save(slot)
    return True
