"""The dialog that ends a game, with a celebration behind it if there are tiles to throw."""

from collections.abc import Sequence

from pygame import Surface

from game.scenes.frames import Dialog, is_short
from game.scenes.scene import Host
from game.ui.effects import Celebration
from game.ui.gestures import Gesture, Key, Tap
from game.ui.style import GOLD
from game.ui.tile_art import Ink, art_for
from game.ui.widgets import Icon, Widget

_DEAF = 0.25  # seconds in which a tap meant for the board is not taken for a button


class Triumph(Dialog):
    def __init__(self, host: Host, inks: Sequence[Ink]) -> None:
        super().__init__(host)
        art = art_for(host.look, min(host.look.px(56), min(host.area.size) // 12))
        self._began, self._won = host.time, bool(inks)
        self._celebration = None
        if inks and not host.look.less_motion:
            self._celebration = Celebration([art.tile(inks[index % len(inks)]) for index in range(36)])
        host.speaker.play("win" if inks else "lose")

    def emblem(self) -> Widget | None:
        return Icon("trophy", 56, GOLD) if self._won and not is_short(self.host) else None

    def back(self) -> None:
        self.host.show_game(None)

    def handle(self, gesture: Gesture) -> None:
        if not isinstance(gesture, Tap | Key) or self.host.time - self._began > _DEAF:
            super().handle(gesture)

    def set_active(self, active: bool) -> None:
        super().set_active(active)
        self._celebration = self._celebration if active else None

    @property
    def is_moving(self) -> bool:
        return self._celebration is not None

    def draw_backdrop(self, surface: Surface, time: float) -> None:
        super().draw_backdrop(surface, time)
        if time - self._began > Celebration.SECONDS:
            self._celebration = None
        if self._celebration:
            self._celebration.draw(surface, time - self._began)
