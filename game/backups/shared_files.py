"""The layouts and pictures, which all players share, on their way into a backup and out of one.

A drawn board keeps its file's name for life. The roster notes a checksum of each version of it that has travelled, so
a device can tell a later version from an earlier one, and from one that was changed on both sides.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple
from zlib import crc32

from game.layouts.drawn import DRAWN, drawing_in, is_a_drawings_name
from game.layouts.own_files import files_to_add, files_to_carry
from game.storage.backup import Backup, SharedFile
from game.storage.household import Household
from game.storage.pictures import by_picture, is_whole
from game.storage.roster import put_roster
from game.system.jobs import Checkpoint

_VERSIONS_KEPT = 30


class DrawingClash(NamedTuple):
    """Names a drawn board that has been changed both here and on the other device."""

    title: str
    theirs: SharedFile


class FilePlan(NamedTuple):
    changes: dict[str, bytes | None]  # by name within the data folder; None deletes the file
    layouts: int
    pictures: int
    drawings: list[SharedFile]  # those whose version is, or will be, the one here
    clashes: list[DrawingClash]


def layouts_of(household: Household) -> Iterator[SharedFile]:
    for name, data in files_to_carry(household.folder / "layouts"):
        yield SharedFile(name, data, household.roster.drawings.get(name, []))


def pictures_of(household: Household) -> Iterator[tuple[str, list[SharedFile]]]:
    for name, files in household.pictures.read_all().items():
        yield name, [SharedFile(*file) for file in files.items()]


def note_travelling(household: Household) -> None:
    """Notes the present version of each drawn board, as it goes into a backup."""
    for path in (household.folder / "layouts" / DRAWN).glob("*.tmx"):
        with suppress(OSError):
            note_version(household, SharedFile(f"{DRAWN}/{path.name}", path.read_bytes()))


def note_version(household: Household, drawing: SharedFile) -> None:
    known = household.roster.drawings
    versions = dict.fromkeys((*drawing.earlier, *known.get(drawing.name, ()), crc32(drawing.data)))
    known[drawing.name] = list(versions)[-_VERSIONS_KEPT:]
    put_roster(household.store, household.roster)
    household.store.save_soon()


def plan_files(household: Household, backup: Backup, checkpoint: Checkpoint) -> FilePlan:
    """Plans which of a backup's files to add. It only reads, so it may run on another thread. Raises OSError."""
    folder = household.folder / "layouts"
    drawings = [file for file in backup.layouts if is_a_drawings_name(file.name)]
    present = {file.name: file for file in drawings if (folder / file.name).is_file()}
    others = ((file.name, file.data) for file in backup.layouts if file.name not in present)
    layouts = files_to_add(others, folder, checkpoint)
    clashes = []
    for name, theirs in present.items():
        mine = (folder / name).read_bytes()
        is_later = crc32(mine) in theirs.earlier
        is_earlier = crc32(theirs.data) in household.roster.drawings.get(name, ())
        if mine == theirs.data:
            continue
        if is_later and not is_earlier:
            layouts[name] = theirs.data
            continue
        drawings.remove(theirs)
        if is_later == is_earlier:
            drawing = drawing_in(folder / name, folder)
            clashes.append(DrawingClash(drawing.name if drawing else name, theirs))
    pictures = _pictures_to_take(household, backup.pictures)
    changes: dict[str, bytes | None] = {f"layouts/{name}": data for name, data in layouts.items()}
    changes |= {f"pictures/{name}": data for files in pictures for name, data in files.items()}
    count = sum(not name.endswith(".desktop") for name in layouts)
    return FilePlan(changes, count, len(pictures), drawings, clashes)


def _pictures_to_take(household: Household, offered: Sequence[SharedFile]) -> list[dict[str, bytes | None]]:
    """Returns the changes for each picture that is missing here, or damaged."""
    present = household.pictures.read_all()
    return [
        {**dict.fromkeys(present.get(name, ())), **files}
        for name, files in by_picture({file.name: file.data for file in offered}).items()
        if name not in present or (is_whole(name, files) and not is_whole(name, present[name]))
    ]
