"""The end of a country: its postcard is stamped, and the sparrows fly on. After the last one they come home."""

from collections.abc import Collection
from math import inf, sin

import pygame
from pygame import Rect, Surface, Vector2

from game.rules.world.tiles import COUNTRIES
from game.scenes.journey.chart import Chart
from game.scenes.journey.postcards import framed, small_postcard
from game.scenes.names import country_name
from game.scenes.parts.badges import badge_image
from game.scenes.parts.frames import centred_area
from game.scenes.parts.sparrows import BIRDS, emblem_image, sparrow_image
from game.scenes.scene import COUNTING_STEPS, Scene, Stage
from game.ui.input.gestures import Gesture, Tap
from game.ui.language import _
from game.ui.style import GOLD, QUICK, SLOW, Type, eased
from game.ui.widgets.basic import Label, Widget
from game.ui.widgets.boxes import Column, Placed
from game.ui.widgets.buttons import Button

_STAMPED = 0.8  # seconds
_TAKING_OFF = 3.2
_FLIGHT = 1.8
_FLIGHT_HOME = 11.0


class ArrivalScene(Scene):
    name = "arrival"

    def __init__(self, host: Stage, country: str, earned: Collection[str]) -> None:
        super().__init__(host)
        self._country = country
        self._earned = earned
        self._is_the_end = len(earned) == len(COUNTRIES)
        onward = COUNTRIES[COUNTRIES.index(country) :] + COUNTRIES
        self._following = next((it for it in onward if it not in earned), country)
        self._ends = _TAKING_OFF + (_FLIGHT_HOME if self._is_the_end else _FLIGHT)
        self._seconds = _STAMPED + SLOW if host.look.less_motion else 0.0
        self._chart = Chart(self._following, earned, self._following, country)
        self._room = host.area
        self._postcard = Surface((1, 1))

    @property
    def _have_sparrows_taken_off(self) -> bool:
        return self._seconds >= _TAKING_OFF

    @property
    def is_moving(self) -> bool:
        is_resting = _STAMPED + SLOW + QUICK < self._seconds < _TAKING_OFF
        return not (self.host.look.less_motion or is_resting or self._seconds >= self._ends)

    @property
    def still_for(self) -> float:
        return inf if self.host.look.less_motion or self._seconds >= self._ends else COUNTING_STEPS

    def update(self, seconds: float) -> None:
        if not self.host.look.less_motion:
            self._go_to(self._seconds + seconds)

    def _go_to(self, seconds: float) -> None:
        before = self._seconds
        self._seconds = min(seconds, self._ends)
        if before < _STAMPED + SLOW <= seconds < _TAKING_OFF:
            self.host.play_sound("stamp")
        if before < _TAKING_OFF <= seconds or before < self._ends <= seconds:
            self.refresh()
        flown = min(1.0, max(0.0, self._seconds - _TAKING_OFF) / _FLIGHT)
        self._chart.flown = flown * flown * (3 - 2 * flown)

    def handle(self, gesture: Gesture) -> None:
        if not self.form.handle(gesture) and isinstance(gesture, Tap):
            self._go_to(self._ends if self._have_sparrows_taken_off or self.host.look.less_motion else _TAKING_OFF)

    def _caption(self) -> str:
        if not self._have_sparrows_taken_off:
            return _("A postcard from {country}!").format(country=country_name(self._country))
        if self._is_the_end:
            return _("Round the world, and home again!")
        return _("Next country: {country}").format(country=country_name(self._following))

    def _foot(self) -> tuple[Widget, Rect]:
        host = self.host
        area = centred_area(host, 640)
        caption = Label(self._caption(), Type.TITLE if host.look.is_tablet else Type.HEADING, GOLD, 0.5, key="caption")
        foot = Column(caption, Button("continue", _("Continue"), "forward", self.back, primary=True), gap=6)
        return foot, Rect(0, 0, area.width, foot.measure(host.look, area.width)).move_to(bottomleft=area.bottomleft)

    def arrange(self) -> None:
        area = centred_area(self.host, 4000)
        self._room = Rect(area.topleft, (area.width, self._foot()[1].top - self.host.look.gap - area.y))
        self._postcard = (
            Surface((1, 1)) if self._have_sparrows_taken_off else framed(self.host.look, self._country, self._room.size)
        )

    def build(self) -> Widget:
        return Placed(
            *([(self._chart, self._room)] if self._have_sparrows_taken_off and not self._is_the_end else []),
            self._foot(),
        )

    def draw(self, surface: Surface, time: float) -> None:
        super().draw(surface, time)
        if not self._have_sparrows_taken_off:
            self._draw_postcard(surface)
        elif self._is_the_end:
            self._draw_homecoming(surface)

    def _draw_postcard(self, surface: Surface) -> None:
        room = self._room
        surface.blit(self._postcard, room.move(0, -(1 - eased(self._seconds / (2 * SLOW))) * room.bottom))
        if (pressed := min(1.0, (self._seconds - _STAMPED) / SLOW)) > 0:
            size = min(room.size) * 2 // 5
            mark = pygame.transform.rotozoom(
                badge_image(self.host.look, "postmark", size), 12, 1 + 1.5 * (1 - pressed**2)
            )
            mark.set_alpha(round(255 * pressed))
            surface.blit(mark, mark.get_rect(center=(room.right - 0.62 * size, room.y + 0.6 * size)))

    def _draw_homecoming(self, surface: Surface) -> None:
        """The postcards go by under them; at the last, all lie round their branch."""
        room = self._room
        look = self.host.look
        share = (self._seconds - _TAKING_OFF) / _FLIGHT_HOME
        height = min(room.height // 3, room.width // 2)
        if share >= 1:
            self._draw_home(surface)
            return
        pitch = height * 17 // 10
        for at, country in enumerate(COUNTRIES):
            x = room.right + at * pitch - share * (room.width + len(COUNTRIES) * pitch)
            if -pitch < x < surface.width:
                card = small_postcard(look, country, (height * 3 // 2, height), True)
                surface.blit(card, (x, room.centery + (at % 2) * height // 5))
        size = height * 2 // 3
        for at, bird in enumerate(BIRDS):
            bob = 0.12 * sin(5 * self._seconds + 2 * at) - 1.3 - 0.3 * (at == 1)
            surface.blit(sparrow_image(bird, "flying", size), room.center + Vector2(0.9 * at - 1.4, bob) * size)

    def _draw_home(self, surface: Surface) -> None:
        room = self._room
        columns = 6 if room.width > room.height else 3
        rows = len(COUNTRIES) // columns
        height = min(room.height * 3 // 5 // rows, room.width // columns * 2 // 3)
        corner = Vector2(room.centerx - columns * height * 3 // 4, room.bottom - rows * height)
        for at, country in enumerate(COUNTRIES):
            card = small_postcard(self.host.look, country, (height * 3 // 2 - 6, height - 6), True)
            surface.blit(card, corner + Vector2(at % columns * 1.5, at // columns) * height + (3, 3))
        emblem = emblem_image(room.width, round(corner.y) - room.y)
        surface.blit(emblem, emblem.get_rect(center=(room.centerx, (room.y + corner.y) // 2)))
