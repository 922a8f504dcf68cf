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

    def say(self, text: str, interrupts: bool = False) -> None:
        if self.is_on and text:
            self._lines.append(text)
            self._interrupts |= interrupts

    def interrupt(self) -> None:
        """The player has acted, so whatever is said next need not wait for what went before."""
        self._interrupts = True

    def flush(self, language: str) -> None:
        """Once in each pass, so that the lines of one deed do not cut one another off."""
        if self._lines:
            text = ". ".join(line.removesuffix(".") for line in self._lines)
            devices().speak(text, self._interrupts, language)
        self._lines, self._interrupts = [], False
