"""The released paths of the clipboard and the file manager, which live behind the seam in `game.system`."""

from game.system.desktop.clipboard import copy_text
from game.system.desktop.file_manager import open_folder

__all__ = ["copy_text", "open_folder"]
