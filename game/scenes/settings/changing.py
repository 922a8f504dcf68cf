"""The wait while a Restore is carried out or undone."""

from collections.abc import Callable

from game.backups.change import Change, RefusedChangeError
from game.scenes import places
from game.scenes.parts.frames import heading, tell
from game.scenes.parts.waiting import WaitingDialog
from game.scenes.scene import Stage
from game.system.jobs import Jobs, Urgency
from game.ui.language import _, say
from game.ui.widgets.basic import Widget


class ChangingDialog(WaitingDialog):
    """It can be cancelled until the change is committed. `done` is called on a fresh Home."""

    name = "restoring"

    def __init__(
        self, host: Stage, chores: Jobs, title: str, draft: Callable[[], Change], done: Callable[[], None]
    ) -> None:
        super().__init__(host, chores)
        self._title = title
        self._draft = draft
        self._done = done
        self._has_begun = self._is_committing = False
        self._chores = chores
        self._shows_at = host.time

    def content(self) -> Widget:
        return heading(self._title)

    def back(self) -> None:
        if not self._is_committing:
            super().back()

    def drawn(self) -> None:
        """The drafting holds up the next frame, so it waits until this screen is on show."""
        super().drawn()
        if not self._has_begun:
            self._has_begun = True
            self._chores.submit(lambda _checkpoint: None, self._begin, Urgency.AWAITED)

    def _begin(self, _nothing: None) -> None:
        try:
            change = self._draft()
        except (RefusedChangeError, OSError) as error:
            self._failed(error)
        else:
            self._chores.submit(change.stage, lambda _nothing: self._commit(change), Urgency.AWAITED, self._failed)

    def _commit(self, change: Change) -> None:
        self._is_committing = True
        change.commit(self._committed, self._failed)

    def _committed(self) -> None:
        self.host.go(places.Menu.FRESH_HOME)
        self._done()

    def _failed(self, error: Exception) -> None:
        self.host.pop()
        tell_unchanged(self.host, self._title, error)


def tell_unchanged(host: Stage, title: str, error: Exception) -> None:
    """Says why a change could not be made. An error of any other kind is raised again."""
    if isinstance(error, RefusedChangeError):
        reason = say(error.reason)
    elif isinstance(error, OSError):
        reason = _("The file cannot be written ({detail}).").format(detail=error.strerror)
    else:
        raise error
    tell(host, title, f"{reason}\n{_('Nothing was changed.')}")
