"""The released path of the desktop's window, which lives behind the seam in `game.system`."""

from game.system.desktop.window import Window

__all__ = ["Window"]
