"""What both sides of the seam agree on about a player's pictures."""

from typing import Literal

MOST_PICTURE_PIXELS = 110_000_000  # a camera of "108 megapixels"
PictureFault = Literal["too large", "damaged", "unknown kind", "no memory"]
