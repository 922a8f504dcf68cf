"""Three Sparrows: Mahjong Solitaire, Shisen-Sho, Tile Tray and World Mahjong."""

import os

__version__ = "1.3.0"

# pytmx imports pygame too, and the commands must print nothing but their result.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
