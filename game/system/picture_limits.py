"""What both sides of the seam agree on about a player's pictures."""

from typing import Literal

MOST_PICTURE_PIXELS = 51_000_000  # a camera of "50 megapixels" has a few more
PictureFault = Literal["too large", "damaged"]
