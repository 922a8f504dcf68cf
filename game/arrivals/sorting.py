"""Says what each file is that the player has dropped or chosen. Nothing else looks at a file to find that out."""

import email
import email.policy
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from game.common.texts import text_of
from game.layouts.envelope import LONGEST_MESSAGE, seems_to_hold_a_code
from game.layouts.layout import Layout
from game.layouts.library import files_in
from game.layouts.reading import COMPANIONS, read_file
from game.storage.backup import BACKUP_PREFIX, MOST_BACKUP_BYTES, Backup, BackupError, is_backup, read_backup
from game.system.picture_limits import PICTURE_OPENING

PICTURE_SUFFIXES = (
    ".jpg",
    ".jpeg",
    ".png",
    ".webp",
    ".heic",
    ".heif",
    ".avif",
    ".gif",
    ".bmp",
    ".tif",
    ".tiff",
    ".svg",
)
_SIDECARS = (".aae", ".xmp", ".thm", ".ini", ".db")  # what cameras and systems put beside photos
_NOTES = ("", ".txt", ".eml", ".url", ".webloc")
_OPENING = 16  # bytes, in which a picture has its mark and a backup its first brace
_MOST_IN_A_FOLDER = 2000  # files that are looked at, where it holds no layout
_MOST_MAIL_BYTES = 8 << 20


@dataclass
class Arrivals:
    layouts: list[Path] = field(default_factory=list)  # files and folders; the library says what is wrong with any
    pictures: list[Path] = field(default_factory=list)
    backup: Backup | BackupError | None = None
    message: str = ""  # with a code in it
    passed_over: list[Path] = field(default_factory=list)  # such as a video among photos


def sorting(paths: Iterable[Path], expects_backup: bool, found: Arrivals) -> Iterator[None]:
    """Sorts the files into `found`, in small steps. Where a backup is expected, a file that is none is a bad one."""
    others: list[Path] = []
    for path in paths:
        yield
        if path.is_dir():
            yield from _sorting_folder(path, found)
        elif backup := _backup_in(path, expects_backup):
            found.backup = found.backup if isinstance(found.backup, Backup) else backup
        elif _is_a_picture(path):
            found.pictures.append(path)
        elif message := _message_in(path):
            found.message = message
        else:
            others.append(path)
    for path in others:
        yield
        if not found.pictures or _holds_a_layout(path):
            found.layouts.append(path)
        elif path.suffix.lower() not in (*_SIDECARS, *COMPANIONS):
            found.passed_over.append(path)
    previews = {path.stem for path in found.layouts} | ({"tiles"} if found.layouts else set())
    found.pictures = [path for path in found.pictures if path.stem not in previews]


def _sorting_folder(folder: Path, found: Arrivals) -> Iterator[None]:
    """A folder is one of pictures if it has some, and no layout. Pictures among layouts are only their previews."""
    for name in islice(files_in(folder), _MOST_IN_A_FOLDER):
        yield
        if not _is_a_picture(Path(name)) and _holds_a_layout(Path(name)):
            found.layouts.append(folder)
            return
    files = (Path(parent, name) for parent, _folders, names in os.walk(folder) for name in sorted(names))
    visible = [path for path in islice(files, _MOST_IN_A_FOLDER) if not path.name.startswith(".")]
    pictures = list(filter(_is_a_picture, visible))
    found.pictures += pictures
    found.layouts += [] if pictures else [folder]


def _opening_of(path: Path, length: int = _OPENING) -> bytes:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(min(length, path.stat().st_size))
    return b""


def _holds_a_layout(path: Path) -> bool:
    return any(isinstance(content, Layout) for content in read_file(path))


def _is_a_picture(path: Path) -> bool:
    """Judges by its content; or by its name, unless it is a layout after all."""
    if PICTURE_OPENING.match(_opening_of(path)):
        return True
    return path.suffix.lower() in PICTURE_SUFFIXES and path.is_file() and not _holds_a_layout(path)


def _backup_in(path: Path, is_expected: bool) -> Backup | BackupError | None:
    data = _opening_of(path, MOST_BACKUP_BYTES + 1) if b"{" in _opening_of(path) else b""
    try:
        return read_backup(data) if is_expected or path.name.startswith(BACKUP_PREFIX) or is_backup(data) else None
    except BackupError as error:
        return error


def _message_in(path: Path) -> str:
    """Returns the text of a note or a mail that has a code in it, and else an empty string."""
    suffix = path.suffix.lower()
    texts = [text_of(_opening_of(path, 4 * LONGEST_MESSAGE))] if suffix in _NOTES else []
    if suffix == ".eml":
        mail = email.message_from_bytes(_opening_of(path, _MOST_MAIL_BYTES), policy=email.policy.default)
        with suppress(LookupError, ValueError):
            texts[:0] = [part.get_content() for part in mail.walk() if part.get_content_maintype() == "text"]
    return next(filter(seems_to_hold_a_code, texts), "")
