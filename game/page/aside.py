"""Takes in what was played on visits that could not read the browser's storage. docs/formats.md has the rules."""

import shutil
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from game.backups.making import people_of
from game.backups.matching import Matching
from game.backups.plan import Difference, make_plan, preferences
from game.backups.restoring import apply_plan
from game.backups.shared_files import layouts_of, pictures_of, plan_files
from game.scenes import places
from game.solver.search import never_stop
from game.storage.backup import Backup
from game.storage.files import write_durably
from game.storage.household import Household
from game.storage.settings import Settings
from game.storage.store import Store
from game.system.machine import machine


def take_in(household: Household, asides: Path, today: date) -> places.Restoring | None:
    """Restores each such visit that raises no question, and returns the way to ask about the first that does.

    Taking one in twice does no harm.
    """
    question = None
    for folder in sorted(asides.iterdir()):
        backup = _as_backup(folder, today)
        if _restore_unasked(household, backup, today):
            _remove(folder)
        elif question is None:
            question = places.Restoring(backup, partial(_remove, folder))
    return question


def _as_backup(folder: Path, today: date) -> Backup:
    aside = Household(Store(folder).draft())
    pictures = [file for _name, files in pictures_of(aside) for file in files]
    return Backup(today, people_of(aside), list(layouts_of(aside)), pictures)


def _restore_unasked(household: Household, backup: Backup, today: date) -> bool:
    matching = Matching(household, backup)
    if not (household.is_shared or backup.people[1:]):
        matching.say_you_are(backup.people[0].id)  # it was played on this very device, which has one player
    if matching.next_question():
        return False
    plan = make_plan(matching, plan_files(household, backup, never_stop))
    differences = {game.difference for part in plan.people for game in part.games}
    if plan.left_out or plan.files.clashes or Difference.CLASH in differences:
        return False
    for name, data in apply_plan(household, plan, today).items():
        if data is None:
            (household.folder / name).unlink()
        else:
            write_durably(household.folder / name, data)
    defaults = preferences(Settings())
    for person, player, *_rest in plan.people:
        if person.settings and (profile := household.find(player or person.id)):
            chosen = preferences(person.settings).items()
            profile.change_settings(**{name: value for name, value in chosen if value != defaults[name]})
    household.pictures.look_again()
    return household.store.flush()


def _remove(folder: Path) -> None:
    machine().files_changed()  # what was taken in is stored before its source goes
    shutil.rmtree(folder)
    with suppress(OSError):
        folder.parent.rmdir()
    machine().files_changed()
