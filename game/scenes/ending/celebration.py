"""The dialog that ends a game, with a celebration behind it that suits the occasion."""

from collections.abc import Sequence
from enum import Enum, auto

from pygame import Surface

from game.scenes.parts.frames import Dialog, is_short
from game.scenes.parts.sparrows import BIRDS, sparrow
from game.scenes.scene import Stage
from game.ui.board.effects import Celebration
from game.ui.board.tile_art import Ink, art_for
from game.ui.widgets.basic import Widget
from game.ui.widgets.boxes import Grid


class Occasion(Enum):
    LOSS = auto()
    HELPED_WIN = auto()
    WIN = auto()
    GREAT_WIN = auto()


_THROWN_TILES = {Occasion.HELPED_WIN: 0, Occasion.WIN: 14, Occasion.GREAT_WIN: 40}


class CelebratingDialog(Dialog):
    is_risky = True
    _celebration: Celebration | None = None
    _began = 0.0

    def celebrate(self, inks: Sequence[Ink], count: int) -> None:
        """Throws so many tiles behind it."""
        host = self.host
        if not host.look.less_motion:
            art = art_for(host.look, min(host.look.px(56), min(host.area.size) // 12))
            self._celebration = Celebration([art.tile(inks[index % len(inks)]) for index in range(count)])
            self._began = host.time

    def set_active(self, active: bool) -> None:
        super().set_active(active)
        self._celebration = self._celebration if active else None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._celebration and self.host.time - self._began > Celebration.SECONDS:
            self._celebration = None
            self.refresh()

    @property
    def is_moving(self) -> bool:
        return self._celebration is not None

    def draw_backdrop(self, surface: Surface, time: float) -> None:
        super().draw_backdrop(surface, time)
        if self._celebration:
            self._celebration.draw(surface, time - self._began)


class GameOverDialog(CelebratingDialog):
    def __init__(self, host: Stage, occasion: Occasion, inks: Sequence[Ink]) -> None:
        """`inks` are for the tiles that are thrown."""
        super().__init__(host)
        self._occasion = occasion
        host.change_settings(unseen_result="")
        if occasion in _THROWN_TILES:
            self.celebrate(inks, _THROWN_TILES[occasion])
        host.play_sound("lose" if occasion is Occasion.LOSS else "win")

    def emblem(self) -> Widget | None:
        """All three sparrows turn out only for a great win."""
        size = 40 if is_short(self.host) else 104
        if self._occasion is Occasion.GREAT_WIN:
            return Grid([Widget(), *(sparrow(bird, "cheering", size) for bird in BIRDS), Widget()], columns=5, gap=0)
        if is_short(self.host):
            return None
        if self._occasion is Occasion.WIN:
            return sparrow("hazel", "pleased", size)
        return sparrow("pip", "worried" if self._occasion is Occasion.LOSS else "calm", 0.7 * size)

    def back(self) -> None:
        self.host.show_game(None)
