"""What is spoken for a player who cannot see the screen. The voice of World Mahjong is `sound.py`'s."""

from game.system.devices import devices


class Speech:
    def __init__(self) -> None:
        self.is_on = False
        self._lines: list[str] = []
        self._interrupts = False

    @property
    def is_missing(self) -> bool:
        return self.is_on and not devices().can_speak()

    @property
    def is_heard(self) -> bool:
        """In a page a screen reader may be listening, whatever the setting."""
        return self.is_on or devices().has_live_region

    def say(self, text: str, interrupts: bool = False, is_asked: bool = False) -> None:
        """Queues a line to be spoken. What `is_asked` for by a key is said even while speech is off."""
        if text and (self.is_heard or is_asked):
            self._lines.append(text)
            self._interrupts |= interrupts

    def interrupt(self) -> None:
        """The player has acted, so whatever is said next need not wait for what went before."""
        self._interrupts = True

    def flush(self, language: str) -> None:
        """Speaks the queued lines. It is called once in each pass, so that they do not cut one another off."""
        if self._lines:
            text = ". ".join(line.removesuffix(".") for line in self._lines)
            if self.is_on or not devices().has_live_region:
                devices().speak(text, self._interrupts, language)
            else:
                devices().announce(text)
        self._lines = []
        self._interrupts = False
