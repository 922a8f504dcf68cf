"""SDL's events, taken so that one bad one cannot lose the others."""

import pygame

UNREADABLE_DROP = pygame.event.custom_type()
_BAD_NAME = (SystemError, UnicodeDecodeError)  # how pygame fails on a dropped file whose name is not UTF-8


def take_events() -> list[pygame.Event]:
    if not pygame.event.peek(pygame.DROPFILE):
        try:
            return pygame.event.get()
        except _BAD_NAME:  # it arrived between the two calls
            return [pygame.Event(UNREADABLE_DROP)]
    events: list[pygame.Event] = []
    while True:
        try:
            event = pygame.event.poll()
        except _BAD_NAME:
            event = pygame.Event(UNREADABLE_DROP)
        if event.type == pygame.NOEVENT:
            return events
        events.append(event)
