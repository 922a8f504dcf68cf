"""The released path of the solver's thread, which lives behind the seam in `game.system`."""

from game.system.desktop.threads import Worker
from game.system.jobs import Checkpoint, Job, Urgency

__all__ = ["Checkpoint", "Job", "Urgency", "Worker"]
