"""A field into which the system may type."""

from typing import NamedTuple

from pygame import Rect


class TextField(NamedTuple):
    rect: Rect
    title: str
    text: str
