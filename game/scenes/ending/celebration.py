"""The dialog that ends a game, with a celebration behind it that suits the occasion."""

from collections.abc import Sequence
from enum import Enum, auto

from pygame import Surface

from game.play.rewards import Rewards
from game.scenes import places
from game.scenes.parts.frames import Dialog, is_short
from game.scenes.parts.sparrows import BIRDS, sparrow
from game.scenes.scene import Stage
from game.ui.board.effects import Celebration
from game.ui.board.tile_art import Ink, art_for
from game.ui.input.gestures import Gesture, Tap
from game.ui.language import _
from game.ui.widgets.basic import Widget
from game.ui.widgets.boxes import Grid
from game.ui.widgets.buttons import switch
from game.ui.widgets.entrances import Cue


class Fanfare(Enum):
    LOSS = auto()
    HELPED_WIN = auto()
    WIN = auto()
    GREAT_WIN = auto()


_SOUND = "sound"  # among what has been offered
STAR_TIMES = (0.55, 0.85, 1.15)  # seconds
_THROWN_TILES = {Fanfare.HELPED_WIN: 0, Fanfare.WIN: 14, Fanfare.GREAT_WIN: 40}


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
    """Its parts come on in turn. Its buttons work from the first, and any other tap skips to the end."""

    widest = 600

    def __init__(self, host: Stage, rewards: Rewards, fanfare: Fanfare, inks: Sequence[Ink]) -> None:
        """`inks` are for the tiles that are thrown."""
        super().__init__(host)
        self.cue = Cue()
        self.sounds = [(at, "star") for bit, at in enumerate(STAR_TIMES) if rewards.stars >> bit & 1]
        self._rewards = rewards
        self._fanfare = fanfare
        self._inks = inks
        settings = host.settings
        self._offers_sound = not (fanfare is Fanfare.LOSS or settings.sound or _SOUND in settings.guides_offered)
        if self._offers_sound:
            host.change_settings(guides_offered=(*settings.guides_offered, _SOUND))
        host.play_sound("lose" if fanfare is Fanfare.LOSS else "win")
        if host.look.less_motion:
            self.cue.skip()

    def drawn(self) -> None:
        """Until now a postcard may have covered it, so a restart would have to show it again."""
        super().drawn()
        if self.host.settings.unseen_result:
            self.host.change_settings(unseen_result="")

    def show(self) -> None:
        """A postcard is delivered first."""
        self.host.push(self)
        if country := self._rewards.postcard:
            self.host.go(places.Arrival(country))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        cue = self.cue
        if not cue.seconds and self._fanfare in _THROWN_TILES:
            self.celebrate(self._inks, _THROWN_TILES[self._fanfare])
        self.form.changed |= not cue.is_over
        for at, sound in self.sounds:
            if cue.seconds <= at < cue.seconds + seconds:
                self.host.play_sound(sound)
        cue.seconds += seconds

    @property
    def is_moving(self) -> bool:
        return super().is_moving or not self.cue.is_over

    def handle(self, gesture: Gesture) -> None:
        if not self.form.handle(gesture) and isinstance(gesture, Tap):
            self.cue.skip()
            self._celebration = None
            self.refresh()

    def emblem(self) -> Widget | None:
        """All three sparrows turn out only for a great win."""
        size = 40 if is_short(self.host) else 104
        if self._fanfare is Fanfare.GREAT_WIN:
            return Grid([Widget(), *(sparrow(bird, "cheering", size) for bird in BIRDS), Widget()], columns=5, gap=0)
        if is_short(self.host):
            return None
        if self._fanfare is Fanfare.WIN:
            return sparrow("hazel", "pleased", size)
        return sparrow("pip", "worried" if self._fanfare is Fanfare.LOSS else "calm", 0.7 * size)

    def sound_offer(self) -> Widget | None:
        """Returns a switch for sound, after the first win that is played in silence."""
        if not self._offers_sound:
            return None
        host = self.host
        text = _("Play with music and birdsong")
        return switch("sound", text, "music", host.settings.sound, lambda on: host.change_settings(sound=on))

    def back(self) -> None:
        self.host.show_game(None)
