"""What became of a file or a text that was handed to the player."""

from enum import Enum


class HandoverResult(Enum):
    DOWNLOADED = "downloaded"
    SHARED = "shared"
    COPIED = "copied"
    CANCELLED = "cancelled"
    NEEDS_A_TOUCH = "needs a touch"  # the last one is too long ago
    REFUSED = "refused"
