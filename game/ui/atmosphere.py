"""Music, and the birds, water and wind of a region. Nothing is loaded until it is to be heard."""

import pygame

from game.common.folders import ASSETS
from game.system.devices import devices

AMBIENCE_CHANNEL = 1
_PIECES = 6
_FADE = 1500  # milliseconds


class Atmosphere:
    """Plays the pieces in turn, so that none comes again before all the others have. The mixer must be open."""

    def __init__(self, first_piece: int) -> None:
        self._piece = first_piece
        self._region = ""  # whose sounds are on the channel
        self._channel = pygame.mixer.Channel(AMBIENCE_CHANNEL)
        self._volumes = (0.0, 0.0)

    def follow(self, music: float, ambience: float, region: str) -> None:
        """Brings what is heard into line with two volumes, of which 0 pauses. It is called in every pass."""
        if self._volumes != (music, ambience):
            self._volumes = (music, ambience)
            pygame.mixer.music.unpause() if music else pygame.mixer.music.pause()
            self._channel.unpause() if ambience else self._channel.pause()
            devices().keep_sound_awake(bool(music or ambience))
        if music:
            self._keep_up_music(music)
        if ambience:
            self._keep_up_ambience(ambience, region)

    def _keep_up_music(self, volume: float) -> None:
        player = pygame.mixer.music
        if not player.get_busy() and devices().has_asset(
            path := ASSETS / "music" / f"piece-{self._piece % _PIECES + 1}.ogg"
        ):
            self._piece += 1
            player.load(path)
            player.play()
        player.set_volume(volume)

    def _keep_up_ambience(self, volume: float, region: str) -> None:
        if region != self._region and devices().has_asset(path := ASSETS / "ambience" / f"{region}.ogg"):
            self._region = region
            self._channel.play(pygame.mixer.Sound(path), loops=-1, fade_ms=_FADE)
        if loop := self._channel.get_sound():
            loop.set_volume(volume)
