"""A change to a whole household, which happens whole or not at all."""

from collections.abc import Callable

from game.common.phrases import Phrase
from game.storage import transaction
from game.storage.household import Household
from game.system.jobs import Checkpoint
from game.system.machine import machine


class RefusedChangeError(Exception):
    def __init__(self, reason: Phrase) -> None:
        self.reason = reason
        super().__init__(str(reason))


class Change:
    """Make the change in `draft` and `files`. Then call `seal`, `stage` and `commit`, in that order."""

    def __init__(self, household: Household) -> None:
        """Raises RefusedChangeError."""
        self._household = household
        self._check_that_all_is_saved()
        self.draft = household.draft()
        self.files: dict[str, bytes | None] = {}  # layouts and pictures, by name within the data folder
        self._changes: dict[str, bytes | None] = {}

    def seal(self) -> None:
        """Ends the drafting. Raises RefusedChangeError if it would overwrite a file that cannot be read."""
        self._changes = self.draft.store.drafted_changes() | self.files
        if problem := next(filter(None, map(self._household.store.problems.out_of_reach, self._changes)), None):
            raise RefusedChangeError(self._household.words_for(problem))

    def stage(self, checkpoint: Checkpoint) -> None:
        """Does the slow writing, with no effect yet. It may run on another thread. Raises OSError."""
        transaction.stage(self._household.folder, self._changes, checkpoint)

    def commit(self, done: Callable[[], None], failed: Callable[[Exception], None]) -> None:
        """Calls one of the two, perhaps later. After `failed`, nothing has changed."""
        household = self._household

        def apply() -> None:
            try:
                household.store.commit(self.draft.store)
            except OSError as error:
                refuse(error)
                return
            household.read_again(household.playing)
            done()

        def refuse(error: Exception | None = None) -> None:
            transaction.discard_staged(household.folder)
            failed(error or RefusedChangeError(Phrase("The browser's storage is full, or refuses to store it.")))

        household.store.flush()
        machine().keep_together(self._changes, apply, refuse)

    def _check_that_all_is_saved(self) -> None:
        store = self._household.store
        if not machine().has_all_files:
            raise RefusedChangeError(Phrase("The browser has not handed over all your games. Try again later."))
        if not store.flush():
            problem = store.problems.latest
            words = self._household.words_for(problem) if problem else None
            raise RefusedChangeError(words or Phrase("The game is open in another tab or window."))
