"""The released path of the thread that writes files, which lives behind the seam in `game.system`."""

from game.system.desktop.writer import Writer
from game.system.writes import Write

__all__ = ["Write", "Writer"]
