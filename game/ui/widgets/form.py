"""Brings a screen's widgets to life: presses, the keyboard's focus, and scrolling with momentum."""

from collections.abc import Callable, Iterator
from itertools import count

import pygame
from pygame import Rect, Vector2

from game.ui.access.description import Item, states
from game.ui.input.bindings import Intent
from game.ui.input.gestures import Drag, Gesture, Hover, Press, Release, Tap, Wheel
from game.ui.input.stepping import step
from game.ui.style import Look
from game.ui.widgets.basic import Canvas, Picture, Progress, Widget
from game.ui.widgets.boxes import Scroll
from game.ui.widgets.buttons import LazyCard, Pressable

_FRICTION = 0.04  # the share of its speed that a flung list keeps after a second
_PAINTING = 0.03  # seconds of a frame
_LINE = 64  # logical pixels for an arrow key or a notch of the wheel
_PAGES = {Intent.PAGE_UP: -0.9, Intent.PAGE_DOWN: 0.9, Intent.FIRST: -1e6, Intent.LAST: 1e6}


class Form:
    def __init__(self, on_press: Callable[[], None], now: Callable[[], float]) -> None:
        self.owes_pictures = False  # the last frame had no time for some
        self._now = now
        self._painted = 0  # pictures of the last frame, which are cached and so cost little in the next
        self.root = Widget()
        self.buttons: dict[str, Pressable] = {}
        self.scroll: Scroll | None = None
        self.focused: str | None = None
        self.changed = False  # since it was last drawn
        self._on_press = on_press
        self._scrolling: set[str] = set()
        self._pressed: str | None = None
        self._hovered: str | None = None
        self._offset = self._speed = 0.0
        self._caught = False
        self._line = _LINE

    def show(self, root: Widget, look: Look, area: Rect) -> None:
        root.place(look, area)
        self.root = root
        self._line = look.px(_LINE)
        widgets = list(root.walk())
        self.buttons = {widget.key: widget for widget in widgets if isinstance(widget, Pressable)}
        self.scroll = next((widget for widget in widgets if isinstance(widget, Scroll)), None)
        inside = self.scroll.walk() if self.scroll else ()
        self._scrolling = {widget.key for widget in inside if isinstance(widget, Pressable)}
        if self.focused not in self.buttons:
            self.focused = None
        self.scroll_to(self._offset)

    def draw(self, surface: pygame.Surface, look: Look) -> None:
        """Draws the widgets. Pictures that would hold up the frame are left for the next ones."""
        deadline = self._now() + _PAINTING
        at_least, self._painted, self.owes_pictures = self._painted + 1, 0, False

        def may_paint() -> bool:
            self.owes_pictures |= self._painted >= at_least and self._now() > deadline
            self._painted += not self.owes_pictures
            return not self.owes_pictures

        self.root.draw(Canvas(surface, look, self.focused, self._pressed, self._hovered, 0, may_paint))

    def describe(self, look: Look, beyond: float | None = None) -> list[Item]:
        """Describes the widgets in the order in which they were built. A text with no key of its own is numbered.

        It is what is in sight, unless `beyond` asks for what must be scrolled to as well, each as a line at its
        place. A long list's cards are dear to word, so they come only from within so many heights of the list.
        """
        numbers = count(1)

        def rect_of(widget: Widget, scroll: Scroll | None) -> Rect | None:
            if scroll is None:
                return widget.rect
            rect = widget.rect.move(0, -scroll.offset)
            if beyond is None or rect.colliderect(scroll.rect):
                return rect.clip(scroll.rect)
            away = max(rect.top - scroll.rect.bottom, scroll.rect.top - rect.bottom) / scroll.rect.height
            return None if isinstance(widget, LazyCard) and away > beyond else Rect(rect.midleft, (rect.width, 1))

        def within(widget: Widget, scroll: Scroll | None) -> Iterator[Item]:
            if isinstance(widget, Pressable):
                if rect := rect_of(widget, scroll):
                    state = states(disabled=not widget.enabled, on=widget.chosen, focused=widget.key == self.focused)
                    yield Item(widget.role, widget.key, widget.label(look), rect, state, scroll is not None)
            elif words := widget.words():
                key = widget.key or f"text-{next(numbers)}"
                if rect := rect_of(widget, scroll):
                    yield Item("text", key, words, rect, (), scroll is not None)
            else:
                for child in widget.children:
                    yield from within(child, widget if isinstance(widget, Scroll) else scroll)

        return list(within(self.root, None))

    def pictures(self) -> list[Rect]:
        """Returns the places of the pictures in sight, which a description leaves out."""
        scroll = self.scroll
        inside = set(map(id, scroll.walk())) if scroll else set()
        return [
            it.rect.move(0, -scroll.offset).clip(scroll.rect) if scroll and id(it) in inside else it.rect
            for it in self.root.walk()
            if isinstance(it, Picture | Progress)
        ]

    def reach(self, item: Item) -> None:
        """Moves the focus to an item that a screen reader has come to."""
        if item.id in self.buttons:
            self.focus(item.id)
        elif self.scroll and item.scrolls and not self.scroll.rect.inflate(2, -2).contains(item.rect):
            self.scroll_to(self._offset + item.rect.centery - self.scroll.rect.centery)

    def update(self, seconds: float) -> None:
        if self._speed:
            before = self._offset
            self.scroll_to(before + self._speed * seconds)
            self._speed *= _FRICTION**seconds
            if abs(self._speed) < 20 or self._offset == before:
                self._speed = 0

    @property
    def is_scrolling(self) -> bool:
        return bool(self._speed)

    def scroll_to(self, offset: float) -> None:
        if self.scroll:
            self._offset = max(0, min(offset, self.scroll.overflow))
            self.scroll.offset = round(self._offset)
        self.changed = True

    def visible_rect(self, key: str) -> Rect:
        rect = self.buttons[key].rect
        if self.scroll and key in self._scrolling:
            return rect.move(0, -self.scroll.offset).clip(self.scroll.rect)
        return rect

    def controls(self) -> dict[str, Rect]:
        return {key: rect for key in reversed(self.buttons) if (rect := self.visible_rect(key))}

    def can_drag(self, at: Vector2) -> bool:
        """A list can be dragged from beside it too, but not from a button that stays put."""
        key = self.key_at(at)
        return bool(self.scroll and self.scroll.overflow) and (key is None or key in self._scrolling)

    def reveal(self, key: str) -> None:
        if self.scroll and key in self._scrolling:
            rect = self.buttons[key].rect.inflate(0, self._line // 2)
            window = self.scroll.rect
            self.scroll_to(min(rect.top - window.top, max(self._offset, rect.bottom - window.bottom)))

    def key_at(self, at: Vector2 | None) -> str | None:
        if at is None:
            return None
        return next((key for key in reversed(self.buttons) if self.visible_rect(key).collidepoint(at)), None)

    def handle(self, gesture: Gesture) -> bool:
        """Returns whether the gesture was the form's."""
        before = (self.focused, self._pressed, self._hovered)
        used = self._handle(gesture)
        self.changed |= before != (self.focused, self._pressed, self._hovered)
        return used

    def _handle(self, gesture: Gesture) -> bool:
        match gesture:
            case Press(at):
                # A touch that stops a moving list does nothing else.
                self._caught = abs(self._speed) > 3 * self._line
                self._speed = 0
                self._pressed = None if self._caught else self.key_at(at)
                self.focused = None
                return self._pressed is not None
            case Tap(at):
                key = self.key_at(at)
                self._pressed = None
                if key and not self._caught:
                    self.press(key)
                return key is not None
            case Drag(_, by):
                self._pressed = None
                if self.scroll:
                    self.scroll_to(self._offset - by.y)
                return self.scroll is not None
            case Release(velocity):
                self._pressed = None
                self._speed = -velocity.y if self.scroll else 0
            case Wheel(_, steps) if self.scroll:
                self.scroll_to(self._offset - steps * self._line)
                return True
            case Hover(at):
                self._hovered = self.key_at(at)
        return False

    def press(self, key: str) -> None:
        if self.buttons[key].enabled:
            self._on_press()
            self.buttons[key].action()

    def perform(self, intent: Intent) -> None:
        keys = list(self.buttons)
        direction = intent.direction
        default = next((name for name in keys if self.buttons[name].primary), None)
        if intent is Intent.CONFIRM and (chosen := self.focused or default):
            self.press(chosen)
        elif intent is Intent.NEXT_CONTROL and keys:
            self.focus(keys[(keys.index(self.focused) + 1) % len(keys)] if self.focused else keys[0])
        elif intent is Intent.PREVIOUS_CONTROL and keys:
            self.focus(keys[keys.index(self.focused) - 1] if self.focused else keys[-1])
        elif direction and direction[1] and self.scroll and self.scroll.overflow and not self._scrolling:
            self.scroll_to(self._offset + direction[1] * self._line)
        elif (direction or intent is Intent.CONFIRM) and keys and not self.focused:
            self.focus(default or next((name for name in keys if name in self._scrolling), keys[0]))
        elif direction and self.focused:
            if target := step({name: self._whereabouts(name) for name in keys}, self.focused, direction):
                self.focus(target)
            else:
                self.scroll_to(self._offset + direction[1] * self._line)
        elif intent in _PAGES and self.scroll:
            self.scroll_to(self._offset + _PAGES[intent] * self.scroll.rect.height)

    def _whereabouts(self, key: str) -> tuple[float, float]:
        """Returns a button's centre as if the list were unrolled, with whatever lies under it pushed down."""
        rect = self.buttons[key].rect
        below = self.scroll and key not in self._scrolling and rect.top >= self.scroll.rect.bottom
        return rect.centerx, rect.centery + (self.scroll.overflow if self.scroll and below else 0)

    def focus(self, key: str | None) -> None:
        self.changed |= key != self.focused
        self.focused = key
        if key:
            self.reveal(key)
