"""A browser's standard gamepad, as the events that SDL gives on a desktop."""

import pygame

from game.system.signals import GAMEPAD_NAMED

_BY_PLACE = (
    "A B X Y LEFTSHOULDER RIGHTSHOULDER - - BACK START LEFTSTICK RIGHTSTICK DPAD_UP DPAD_DOWN DPAD_LEFT DPAD_RIGHT"
)
_BUTTONS = {
    at: getattr(pygame, f"CONTROLLER_BUTTON_{name}") for at, name in enumerate(_BY_PLACE.split()) if name != "-"
}
_TRIGGERS = {6: pygame.CONTROLLER_AXIS_TRIGGERLEFT, 7: pygame.CONTROLLER_AXIS_TRIGGERRIGHT}
_STICK_AXES = 4  # numbered as SDL numbers them
_FULL = 32767
_NINTENDO = ("057e", "nintendo", "joy-con", "pro controller")
_SONY = "054c"
_LETTERS_SWAPPED = {0: 1, 1: 0, 2: 3, 3: 2}  # a browser goes by a button's place, and Help by its letter

_nintendos: set[int] = set()


def post_arrival(pad: int, name: str) -> None:
    """A browser may know the maker only by its number."""
    _nintendos.discard(pad)
    if any(word in name.lower() for word in _NINTENDO):
        _nintendos.add(pad)
        name = "Nintendo"
    pygame.event.post(pygame.Event(GAMEPAD_NAMED, instance_id=pad, name="Sony" if _SONY in name.lower() else name))


def post_departure(pad: int) -> None:
    pygame.event.post(pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=pad))


def post_button(pad: int, place: int, is_down: bool) -> None:
    if place in _TRIGGERS:
        _post_motion(pad, _TRIGGERS[place], is_down)
    elif place in _BUTTONS:
        button = _BUTTONS[_LETTERS_SWAPPED.get(place, place) if pad in _nintendos else place]
        kind = pygame.CONTROLLERBUTTONDOWN if is_down else pygame.CONTROLLERBUTTONUP
        pygame.event.post(pygame.Event(kind, instance_id=pad, button=button))


def post_axis(pad: int, axis: int, share: float) -> None:
    if axis < _STICK_AXES:
        _post_motion(pad, axis, share)


def _post_motion(pad: int, axis: int, share: float) -> None:
    pygame.event.post(pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=int(share * _FULL)))
