"""Effects and voice. Opening a sound device can take seconds or fail, so it is done aside, when first wanted."""

import pygame

from game.common.folders import ASSETS
from game.system.devices import devices


class Speaker:
    def __init__(self) -> None:
        self._effects = self._voice = self._is_opening = self._ready = False
        self._volume = 1.0
        self._clips: dict[tuple[str, str], pygame.mixer.Sound] = {}

    def configure(self, effects: bool, voice: bool, volume: float) -> None:
        self._effects = effects
        self._voice = voice
        self._volume = volume**1.5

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
        if self._is_opening:
            devices().close_sound()

    def _opened(self) -> None:
        pygame.mixer.set_reserved(1)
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
