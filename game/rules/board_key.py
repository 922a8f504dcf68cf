"""The name of a shape and variant in the records. Frozen: best times are stored under it."""

import re
from typing import NamedTuple

from game.rules.falls import FALLS, Fall

_WRITTEN = re.compile(rf"(\w+)-(\w+)(-gravity(?:-({'|'.join(FALLS)}))?)?")


class BoardKey(NamedTuple):
    """
    >>> str(BoardKey("shisen", "46d1", "down")), BoardKey.parse("shisen-46d1-gravity-up").fall
    ('shisen-46d1-gravity', 'up')
    """

    game: str
    shape: str  # a hash of the places
    fall: Fall | None = None

    @classmethod
    def parse(cls, text: str) -> "BoardKey | None":
        if not (found := _WRITTEN.fullmatch(text)):
            return None
        game, shape, gravity, way = found.groups()
        return cls(game, shape, next(fall for fall in FALLS if fall == (way or "down")) if gravity else None)

    @staticmethod
    def shape_in(text: str) -> str:
        """Returns the part of a key that is the same in every puzzle and variant."""
        return parsed.shape if (parsed := BoardKey.parse(text)) else text

    def __str__(self) -> str:
        variant = {None: "", "down": "-gravity"}.get(self.fall, f"-gravity-{self.fall}")
        return f"{self.game}-{self.shape}{variant}"
