"""Widgets that can be pressed. `key` names one across rebuilds, for the keyboard's focus."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from math import ceil
from typing import TypeVar

from pygame import Rect

from game.ui.access.description import Role
from game.ui.images.atlas import icon
from game.ui.images.shapes import dot, rounded
from game.ui.style import BLACK, GOLD, INK, IVORY, RADIUS, TOUCH, UNIT, WHITE, Colour, Look, Type, mix
from game.ui.text import Block, Face, fitted, longest_word, width_of, wrapped
from game.ui.widgets.basic import Canvas, Icon, Label, Widget, note, pointing_icon
from game.ui.widgets.boxes import Column, Grid, Panel, Row

T = TypeVar("T")
Action = Callable[[], object]
_RIM = 3  # pixels, of which the plate covers all but one


def _words_in(widget: Widget) -> str:
    return ", ".join(filter(None, (part.words() for part in widget.walk())))


class Pressable(Widget):
    action: Action
    role: Role = "button"
    enabled = True
    primary = chosen = False
    spoken = ""  # where its face does not say enough by itself

    def label(self, look: Look) -> str:
        return self.spoken or _words_in(self)

    def _draw_base(self, canvas: Canvas, colour: Colour) -> Rect:
        look = canvas.look
        rect = canvas.at(self.rect)
        if self.enabled and canvas.pressed == self.key:
            colour = mix(colour, BLACK, 0.22)
        elif self.enabled and canvas.hovered == self.key:
            colour = mix(colour, WHITE, 0.1)
        rounded(canvas.surface, rect, mix(colour, WHITE, 0.18 if self.enabled else 0.06), look.px(RADIUS), _RIM)
        rounded(canvas.surface, rect.inflate(-2, -2), colour, look.px(RADIUS) - 1)
        if canvas.focused == self.key:
            ring = look.px(3)
            rounded(canvas.surface, rect.inflate(2 * ring, 2 * ring), WHITE, look.px(RADIUS) + ring, ring)
            rounded(canvas.surface, rect, INK, look.px(RADIUS), max(1, ring // 2))
        return rect


class Button(Pressable):
    """Shows an icon and a word: side by side, or `stacked` for a toolbar."""

    def __init__(
        self,
        key: str,
        text: str,
        icon_name: str,
        action: Action,
        *,
        primary: bool = False,
        chosen: bool = False,
        enabled: bool = True,
        stacked: bool = False,
        quiet: bool = False,
        switches: bool = False,
        spoken: str = "",
    ) -> None:
        """A `quiet` one has no plate until it is touched. One that `switches` is on when it is `chosen`."""
        self.quiet = quiet
        self.spoken = spoken or text
        self.role = "switch" if switches else "button"
        self.key = key
        self.text = text
        self.icon_name = icon_name
        self.action = action
        self.primary = primary
        self.chosen = chosen
        self.enabled = enabled
        self.stacked = stacked

    def measure(self, look: Look, width: int) -> int:
        usual = ceil((TOUCH + (12 if self.stacked else 4 if look.larger_text or look.is_tablet else 0)) * look.scale)
        across, down = self._margins(look)
        return max(usual, wrapped(self.text, self._face(look), max(1, width - across)).height + down)

    def natural_width(self, look: Look) -> int:
        text = width_of(self.text, self._face(look))
        return max(ceil(TOUCH * look.scale), text + look.px(14 if self.stacked else 28) + self._beside(look))

    def least_width(self, look: Look) -> int:
        return max(ceil(TOUCH * look.scale), longest_word(self.text, self._face(look)) + self._margins(look)[0])

    def _margins(self, look: Look) -> tuple[int, int]:
        """Returns the room that is not for its words, across and down."""
        across = look.px(6 if self.stacked or not self.icon_name else 14) + self._beside(look)
        return across, look.px(33 if self.stacked and self.icon_name else 6)

    def _face(self, look: Look) -> Face:
        return Face.of(look, Type.SMALL if self.stacked and self.icon_name else Type.STRONG)

    def _beside(self, look: Look) -> int:
        return look.px(28) if self.icon_name and not self.stacked else 0

    def blocks(self, look: Look) -> list[Block]:
        across, down = self._margins(look)
        return [fitted(self.text, self._face(look), self.rect.width - across, self.rect.height - down + 4, look.scale)]

    def draw(self, canvas: Canvas) -> None:
        look = canvas.look
        theme = canvas.look.theme
        fill = GOLD if self.primary and self.enabled else IVORY if self.chosen else theme.raised
        is_bare = self.quiet and not self.chosen and self.key not in (canvas.pressed, canvas.hovered, canvas.focused)
        plate = fill if self.enabled else mix(theme.panel, theme.rim, 0.5)
        rect = canvas.at(self.rect) if is_bare else self._draw_base(canvas, plate)
        ink = theme.faint if not self.enabled else INK if self.primary or self.chosen else IVORY
        block = self.blocks(look)[0]
        size = look.px(24 if self.stacked else 22)
        if self.stacked and self.icon_name:
            top = rect.centery - (size + block.height) // 2
            corner = (rect.centerx - size // 2, top)
            words = Rect(rect.x, top + size, rect.width, block.height)
        else:
            beside = self._beside(look) if self.text else size
            left = rect.centerx - (block.width + beside) // 2
            corner = (left, rect.centery - size // 2)
            words = Rect(left + beside, rect.y, block.width, rect.height)
        if self.icon_name:
            image = pointing_icon(look, self.icon_name, size, ink)
            canvas.surface.blit(image, look.mirrored(Rect(corner, image.size), rect))
        block.draw(canvas.surface, look.mirrored(words, rect), ink, 0.5)


class Card(Panel, Pressable):
    """Makes any widget into one large button."""

    def __init__(
        self,
        key: str,
        child: Widget,
        action: Action,
        padding: float = 1.5 * UNIT,
        colour: Colour | None = None,
        *,
        primary: bool = False,
        chosen: bool = False,
    ) -> None:
        """A `primary` or `chosen` one has a rim."""
        super().__init__(child, padding, colour)
        self.key = key
        self.action = action
        self.primary = primary
        self.chosen = chosen

    def measure(self, look: Look, width: int) -> int:
        return max(ceil(TOUCH * look.scale), super().measure(look, width))

    def draw(self, canvas: Canvas) -> None:
        look = canvas.look
        rect = self._draw_base(canvas, self.colour or look.theme.raised)
        if self.primary or (self.chosen and self.role == "button"):
            rounded(canvas.surface, rect, GOLD if self.primary else IVORY, look.px(RADIUS), look.px(2.5))
        Widget.draw(self, canvas)


class LazyCard(Pressable):
    """Stands for one of very many cards. Given a `height`, its face is built only if it comes into view."""

    def __init__(self, key: str, face: Callable[[], Widget], action: Action, height: int = 0) -> None:
        self.key = key
        self.action = action
        self._make_face = face
        self._height = height
        self._is_placed = False

    @staticmethod
    def height_of(face: Widget, look: Look) -> int:
        return face.measure(look, look.px(200)) + 2 * look.px(10)

    def measure(self, look: Look, width: int) -> int:
        return self._height or self._face.measure(look, width - 2 * look.px(10)) + 2 * look.px(10)

    def least_width(self, look: Look) -> int:
        return 0 if self._height else self._face.least_width(look) + 2 * look.px(10)

    @cached_property
    def _face(self) -> Widget:
        return self._make_face()

    def face(self, look: Look) -> Widget:
        if not self._is_placed:
            self._is_placed = True
            self._face.place(look, self.rect.inflate(-2 * look.px(10), -2 * look.px(10)))
        return self._face

    def label(self, look: Look) -> str:
        return _words_in(self.face(look))

    def blocks(self, look: Look) -> list[Block]:
        return [block for widget in self.face(look).walk() for block in widget.blocks(look)]

    def draw(self, canvas: Canvas) -> None:
        self._draw_base(canvas, canvas.look.theme.panel)
        self.face(canvas.look).draw(canvas)


class _Lever(Widget):
    def __init__(self, on: bool) -> None:
        self.on = on

    def measure(self, look: Look, width: int) -> int:
        return look.px(26)

    def natural_width(self, look: Look) -> int:
        return look.px(46)

    def draw(self, canvas: Canvas) -> None:
        rect = canvas.at(self.rect)
        theme = canvas.look.theme
        half = rect.height // 2
        rounded(canvas.surface, rect, GOLD if self.on else theme.panel, half)
        knob = (rect.right - half if self.on != canvas.look.is_mirrored else rect.x + half, rect.y + half)
        dot(canvas.surface, knob, half - canvas.look.px(3), INK if self.on else theme.muted)
        if self.on:
            tick = icon("check", half + 2, GOLD)
            canvas.surface.blit(tick, tick.get_rect(center=knob))


def switch(
    key: str, text: str, image: str | Widget, on: bool, change: Callable[[bool], object], about: str = ""
) -> Card:
    """Returns a switch. Its `image` is a picture, or the name of an icon."""
    image = Icon(image) if isinstance(image, str) else image
    words = Column(Label(text), note(about) if about else None, gap=0)
    card = Card(key, Row(image, words, _Lever(on), grow=1, gap=12), partial(change, not on), 11, chosen=on)
    card.role = "switch"
    return card


def choice(key: str, options: Mapping[T, str], chosen: T, choose: Callable[[T], object], cell: float = 0) -> Grid:
    """Returns buttons for a choice of one among several. The chosen one has a tick as well as a colour."""
    buttons = [
        Button(
            f"{key}-{value}", text, "check" if value == chosen else "", partial(choose, value), chosen=value == chosen
        )
        for value, text in options.items()
    ]
    return Grid(buttons, cell or 104)
