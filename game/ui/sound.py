"""Effects and voice. Opening a sound device can take seconds or fail, so it happens on a thread, when first wanted."""

import threading

import pygame

from game.folders import ASSETS


class Speaker:
    def __init__(self) -> None:
        self._effects = self._voice = self._ready = False
        self._volume = 1.0
        self._opening: threading.Thread | None = None
        self._clips: dict[tuple[str, str], pygame.mixer.Sound] = {}

    def configure(self, effects: bool, voice: bool, volume: float) -> None:
        self._effects, self._voice, self._volume = effects, voice, volume**1.5

    def open(self) -> None:
        if self._opening is None and (self._effects or self._voice):
            self._opening = threading.Thread(target=self._open, name="sound", daemon=True)
            self._opening.start()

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
        if self._opening:
            self._opening.join(0.5)

    def _open(self) -> None:
        try:
            pygame.mixer.init(buffer=512)
            pygame.mixer.set_reserved(1)
        except (pygame.error, NotImplementedError):
            return
        self._ready = True

    def _clip(self, folder: str, name: str) -> pygame.mixer.Sound | None:
        self.open()
        if not self._ready:
            return None
        if (folder, name) not in self._clips:
            self._clips[folder, name] = pygame.mixer.Sound(ASSETS / folder / f"{name}.ogg")
        self._clips[folder, name].set_volume(self._volume)
        return self._clips[folder, name]
