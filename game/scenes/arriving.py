"""Leads on from files that have been sorted. Work that is not stored yet is never closed for them."""

from collections.abc import Sequence

from game.arrivals.sorting import Arrivals
from game.layouts.library import Entry
from game.scenes import places
from game.scenes.parts.frames import tell
from game.scenes.puzzle.picker.picker_scene import import_summary
from game.scenes.scene import Host
from game.storage.backup import BackupError
from game.ui.language import _, say


def follow_arrivals(host: Host, arrivals: Arrivals, added: Sequence[Entry]) -> None:
    """One thing is opened: a backup, pictures, a code or the layouts, in that order. Layouts are added in any case."""
    backup = arrivals.backup
    if isinstance(backup, BackupError):
        tell(host, _("Restore"), say(backup.phrase))
    elif backup and not host.work_in_hand:
        host.go(places.Restoring(backup))
    elif arrivals.pictures:
        host.go(places.Pictures(arrivals.pictures, arrivals.passed_over))
    elif arrivals.message:
        host.go(places.Message(arrivals.message))
    elif backup:
        tell_to_finish_first(host)
    elif not host.work_in_hand:
        host.go(places.Imported(list(added)))
        return
    if added:
        host.notify(import_summary(added), "folder")


def tell_to_finish_first(host: Host) -> None:
    tell(host, _("Your pictures"), _("Finish or cancel these tiles first. Then open that again."))
