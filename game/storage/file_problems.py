"""The household's one list of what has gone wrong with its files."""

import errno
from collections import deque
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from game.common.phrases import N_, Phrase
from game.storage.paths import split_owner

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class Trouble(Enum):
    DAMAGED = N_("{file} was damaged and is set aside. Its last good copy is used.")
    LOST = N_("{file} was damaged and is set aside. There was no good copy.")
    UNREADABLE = N_("{file} cannot be read just now. It is left as it is.")
    NEWER = N_("{file} is from a newer release. It is left alone, and nothing is saved to it.")
    FULL = N_("The disk is full. You can play on, but nothing is saved until there is room.")
    UNWRITABLE = N_("The folder {folder} cannot be written, so nothing will be saved.")


class FileProblem(NamedTuple):
    trouble: Trouble
    name: str  # the file's, within the data folder; empty for trouble with the whole folder
    folder: Path

    @property
    def owner(self) -> str:
        """Returns the id of the player whose file it is, or an empty string."""
        return split_owner(self.name)[0]

    @property
    def words(self) -> Phrase:
        return Phrase(self.trouble.value, file=split_owner(self.name)[1], folder=self.folder)


class FileProblems:
    """Any thread may add to it."""

    def __init__(self, folder: Path) -> None:
        self.untold: deque[FileProblem] = deque()  # each problem is put here once
        self.lacking: dict[str, FileProblem] = {}  # by name: the files whose content the game does not have
        self.latest: FileProblem | None = None
        self._folder = folder
        self._told: set[FileProblem] = set()

    def add(self, trouble: Trouble, name: str = "") -> None:
        problem = self.latest = FileProblem(trouble, name, self._folder)
        if trouble in (Trouble.LOST, Trouble.UNREADABLE, Trouble.NEWER):
            self.lacking[name] = problem
        if problem not in self._told:
            self._told.add(problem)
            self.untold.append(problem)

    def add_error(self, error: OSError) -> None:
        self.add(Trouble.FULL if error.errno in _NO_ROOM else Trouble.UNWRITABLE)

    def out_of_reach(self, name: str) -> FileProblem | None:
        """Returns why a file that may well be good cannot be read, if that is so."""
        problem = self.lacking.get(name)
        return problem if problem and problem.trouble is not Trouble.LOST else None
