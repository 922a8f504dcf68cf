"""What screens are described with. A screen builds its widgets afresh whenever something in them changes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect

from game.ui.images.atlas import icon
from game.ui.images.shapes import rounded
from game.ui.style import GOLD, IVORY, Colour, Look, Type, mix
from game.ui.text import Block, Face, cut_short, fitted, longest_word, width_of, wrapped

_POINTING = ("back", "forward", "first", "last", "undo", "redo", "skip", "play", "fast-forward", "quit", "backspace")


@dataclass
class Canvas:
    surface: pygame.Surface
    look: Look
    focused: str | None = None
    pressed: str | None = None
    hovered: str | None = None
    scrolled: int = 0
    may_paint: Callable[[], bool] = lambda: True  # it is asked before each picture

    def at(self, rect: Rect) -> Rect:
        return rect.move(0, -self.scrolled)


class Widget:
    children: Sequence["Widget"] = ()
    rect = Rect(0, 0, 0, 0)
    key = ""  # names it across rebuilds and languages

    def measure(self, look: Look, width: int) -> int:
        """Returns the height that it needs at this width."""
        return 0

    def natural_width(self, look: Look) -> int:
        return 0

    def least_width(self, look: Look) -> int:
        """Returns the least width in which none of its words is broken."""
        return max((child.least_width(look) for child in self.children), default=self.natural_width(look))

    def place(self, look: Look, rect: Rect) -> None:
        self.rect = rect

    def draw(self, canvas: Canvas) -> None:
        visible = canvas.surface.get_clip().move(0, canvas.scrolled).inflate(0, 2 * canvas.look.gap)
        for child in self.children:
            if child.rect.colliderect(visible):
                child.draw(canvas)

    def blocks(self, look: Look) -> list[Block]:
        """Returns its own text, as it is drawn."""
        return []

    def words(self) -> str:
        """Returns what it says to someone who cannot see it. A widget with words speaks for its children too."""
        return ""

    def walk(self) -> Iterator["Widget"]:
        yield self
        for child in self.children:
            yield from child.walk()


class Label(Widget):
    """Wraps to any height, and takes at least so many `lines`. One that `cuts` a player's long text takes no more."""

    def __init__(
        self,
        text: str,
        style: Type = Type.BODY,
        colour: Colour | None = IVORY,
        align: float = 0,
        lines: int = 0,
        *,
        at_top: bool = False,
        cuts: bool = False,
        key: str = "",
    ) -> None:
        self.text = text
        self.style = style
        self.colour = colour
        self.align = align
        self.lines = lines
        self.at_top = at_top
        self.cuts = cuts
        self.key = key

    def words(self) -> str:
        return self.text

    def measure(self, look: Look, width: int) -> int:
        face = Face.of(look, self.style)
        return max(self.lines * face.line_height, 0 if self.cuts else wrapped(self.text, face, width).height)

    def least_width(self, look: Look) -> int:
        return 0 if self.cuts else longest_word(self.text, Face.of(look, self.style))

    def natural_width(self, look: Look) -> int:
        return width_of(self.text, Face.of(look, self.style))

    def blocks(self, look: Look) -> list[Block]:
        face = Face.of(look, self.style)
        if self.cuts:
            return [cut_short(wrapped(self.text, face, self.rect.width), self.rect.height)]
        return [fitted(self.text, face, self.rect.width, self.rect.height, look.scale)]

    def draw(self, canvas: Canvas) -> None:
        block = self.blocks(canvas.look)[0]
        rect = canvas.at(self.rect)
        if self.at_top:
            rect.height = block.height
        block.draw(canvas.surface, rect, self.colour or canvas.look.theme.muted, self.align)


def note(text: str, align: float = 0, lines: int = 0, key: str = "", cuts: bool = False) -> Label:
    """Returns a label in small print. If it needs fewer than its `lines`, it keeps to the top."""
    return Label(text, Type.SMALL, None, align, lines, at_top=lines > 1, key=key, cuts=cuts)


def pointing_icon(look: Look, name: str, size: int, colour: Colour, atlas: str = "icons") -> pygame.Surface:
    """Returns an icon. One that points onward or back is turned round where the screen is mirrored."""
    image = icon(name, size, colour, atlas)
    return pygame.transform.flip(image, True, False) if look.is_mirrored and name in _POINTING else image


class Icon(Widget):
    def __init__(
        self, name: str, size: int = 22, colour: Colour = IVORY, atlas: str = "icons", words: str = ""
    ) -> None:
        """It needs `words` where it says something that no text beside it does."""
        self.name = name
        self.size = size
        self.colour = colour
        self.atlas = atlas
        self._words = words

    def words(self) -> str:
        return self._words

    def measure(self, look: Look, width: int) -> int:
        return look.px(self.size)

    def natural_width(self, look: Look) -> int:
        return look.px(self.size)

    def draw(self, canvas: Canvas) -> None:
        image = pointing_icon(canvas.look, self.name, canvas.look.px(self.size), self.colour, self.atlas)
        canvas.surface.blit(image, image.get_rect(center=canvas.at(self.rect).center))


class Picture(Widget):
    """`paint` gives an image no larger than a size, and should cache it."""

    def __init__(
        self, paint: Callable[[Look, int, int], pygame.Surface], height: float, width: float = 0, words: str = ""
    ) -> None:
        self.paint = paint
        self.height = height
        self.width = width
        self._words = words

    def measure(self, look: Look, width: int) -> int:
        return look.px(self.height)

    def natural_width(self, look: Look) -> int:
        return look.px(self.width)

    def words(self) -> str:
        return self._words

    def draw(self, canvas: Canvas) -> None:
        if canvas.may_paint():
            image = self.paint(canvas.look, *self.rect.size)
            canvas.surface.blit(image, image.get_rect(center=canvas.at(self.rect).center))


class Progress(Widget):
    def __init__(self, share: float, colour: Colour = GOLD) -> None:
        self.share = min(1.0, max(0.0, share))
        self.colour = colour

    def measure(self, look: Look, width: int) -> int:
        return look.px(8)

    def draw(self, canvas: Canvas) -> None:
        rect = canvas.at(self.rect)
        theme = canvas.look.theme
        rounded(canvas.surface, rect, mix(theme.panel, IVORY, 0.2), rect.height)
        if self.share:
            done = Rect(rect.topleft, (max(rect.height, round(rect.width * self.share)), rect.height))
            rounded(canvas.surface, canvas.look.mirrored(done, rect), self.colour, rect.height)
