"""What became of a file that a page handed to the player."""

from enum import Enum


class Handed(Enum):
    DOWNLOADED = "downloaded"
    SHARED = "shared"
    CANCELLED = "cancelled"
    NEEDS_A_TOUCH = "needs a touch"  # the last one is too long ago
    REFUSED = "refused"
