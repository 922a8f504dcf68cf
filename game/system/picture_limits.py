"""The limits on a player's pictures, which are the same on a desktop and in a browser."""

import re
from typing import Literal

MOST_PICTURE_PIXELS = 110_000_000  # a camera of "108 megapixels"
PICTURE_OPENING = re.compile(rb"\xff\xd8\xff|\x89PNG|RIFF....WEBP|GIF8[79]a|....ftyp(hei|hev|mif1|avi)", re.DOTALL)
PictureFault = Literal["too large", "damaged", "unknown kind", "no memory"]
