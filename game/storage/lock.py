"""The released path of the lock between processes, which lives behind the seam in `game.system`."""

from game.system.desktop.lock import locked

__all__ = ["locked"]
