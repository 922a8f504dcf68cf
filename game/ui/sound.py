"""All that is heard. Opening a sound device can take seconds or fail, so it is done aside, when first wanted."""

import pygame

from game.common.folders import ASSETS
from game.system.devices import devices
from game.ui.atmosphere import AMBIENCE_CHANNEL, Atmosphere


class Speaker:
    def __init__(self) -> None:
        self._effects = self._voice = self._is_opening = self._ready = False
        self._volume = 1.0
        self._music = self._ambience = 0.0
        self._atmosphere: Atmosphere | None = None
        self._clips: dict[tuple[str, str], pygame.mixer.Sound] = {}

    def configure(self, effects: bool, voice: bool, volume: float, music: float, ambience: float) -> None:
        """The volumes run from 0 to 1. Those of music and ambience are shares of `volume`, so they stay under it."""
        self._effects = effects
        self._voice = voice
        self._volume = volume**1.5
        self._music, self._ambience = (effects * (volume * share) ** 1.5 for share in (music, ambience))

    def keep_up_atmosphere(self, is_in_focus: bool, region: str, first_piece: int) -> None:
        if is_in_focus and (self._music or self._ambience) and not self._atmosphere:
            self.open()
            self._atmosphere = Atmosphere(first_piece) if self._ready else None
        if self._atmosphere:
            self._atmosphere.follow(is_in_focus * self._music, is_in_focus * self._ambience, region)

    def open(self) -> None:
        if not self._is_opening and (self._effects or self._voice):
            self._is_opening = True
            devices().open_sound(self._opened)

    def play(self, effect: str) -> None:
        if self._effects and (clip := self._clip("sounds", effect)):
            clip.play()

    def say(self, words: str) -> float:
        """Returns for how many seconds it will speak."""
        if not (self._voice and (clip := self._clip("voice", words))):
            return 0.0
        pygame.mixer.Channel(0).play(clip)
        return clip.get_length()

    def close(self) -> None:
        self.keep_up_atmosphere(False, "", 0)
        if self._is_opening:
            devices().close_sound()

    def _opened(self) -> None:
        pygame.mixer.set_reserved(AMBIENCE_CHANNEL + 1)
        self._ready = True

    def _clip(self, folder: str, name: str) -> pygame.mixer.Sound | None:
        self.open()
        path = ASSETS / folder / f"{name}.ogg"
        if self._ready and (folder, name) not in self._clips and devices().has_asset(path):
            self._clips[folder, name] = pygame.mixer.Sound(path)
        if clip := self._clips.get((folder, name)):
            clip.set_volume(self._volume)
            devices().wake_sound()
        return clip
