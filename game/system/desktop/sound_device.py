"""Opens the sound device, which may take seconds, without stopping the other threads."""

import pygame

from game.system.desktop.sdl import library

_INIT_AUDIO = 0x10
_RATE = 44100
_SIGNED_16_BITS = 0x8010
_STEREO = 2
_BUFFER = 512
_ANY_RATE_OR_CHANNELS = 0x1 | 0x4
_VOICES = 8


def open_mixer() -> bool:
    """Opens the sound device. It goes through ctypes, since `pygame.mixer.init` would hold the interpreter's lock."""
    try:
        if not (pygame.mixer.get_init() or _open_directly()):
            return False
        pygame.mixer.init(buffer=_BUFFER)  # it finds the device open, and does only the rest
        pygame.mixer.set_num_channels(_VOICES)  # which then does not include making its table of channels
    except (pygame.error, NotImplementedError):
        return False
    return True


def _open_directly() -> bool:
    try:
        sdl = library("SDL2", pygame.base)
        mixer = library("SDL2_mixer", pygame.mixer)
        open_device = mixer.Mix_OpenAudioDevice
    except (OSError, AttributeError):
        return True  # pygame must do it all
    if sdl.SDL_InitSubSystem(_INIT_AUDIO):
        return False
    if open_device(_RATE, _SIGNED_16_BITS, _STEREO, _BUFFER, None, _ANY_RATE_OR_CHANNELS):
        sdl.SDL_QuitSubSystem(_INIT_AUDIO)
        return False
    return True
