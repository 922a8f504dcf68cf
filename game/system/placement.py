"""Where a window was left."""

from typing import NamedTuple


class Placement(NamedTuple):
    """Holds a window's place in points, as it was before it was maximised or filled the screen."""

    size: tuple[int, int] | None = None
    position: tuple[int, int] | None = None
    maximised: bool = False
