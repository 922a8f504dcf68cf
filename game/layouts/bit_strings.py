"""Packs small numbers bit by bit, for codes. It is frozen."""

from collections.abc import Sequence

_MOST_BITS = 64  # of one number


def _packed(number: int, width: int) -> str:
    """Returns a number's exponential-Golomb code.

    Below `1 << width` it has `width + 1` bits; each doubling adds two.
    """
    bits = f"{number + (1 << width):b}"
    return "0" * (len(bits) - width - 1) + bits


class BitWriter:
    def __init__(self) -> None:
        self.bits = ""

    def number(self, number: int, width: int = 0) -> None:
        self.bits += _packed(number, width)

    def numbers(self, numbers: Sequence[int]) -> None:
        width = min(range(16), key=lambda width: sum(len(_packed(number, width)) for number in numbers))
        self.number(len(numbers))
        self.number(width)
        self.bits += "".join(_packed(number, width) for number in numbers)

    def text(self, text: str) -> None:
        data = text.encode(errors="replace")
        self.number(len(data))
        self.bits += "".join(f"{byte:08b}" for byte in data)

    def word(self, word: str, usual: Sequence[str]) -> None:
        self.number(usual.index(word) if word in usual else len(usual))
        if word not in usual:
            self.text(word)


class BitReader:
    """Raises ValueError where the bits are none that a writer made.

    >>> writer = BitWriter()
    >>> writer.numbers([5, 0, 300]), writer.text("é")
    (None, None)
    >>> reader = BitReader(writer.bits)
    >>> reader.numbers(most=3), reader.text()
    ([5, 0, 300], 'é')
    """

    def __init__(self, bits: str) -> None:
        self._bits = bits
        self._at = 0

    @property
    def is_at_the_end(self) -> bool:
        return self._at == len(self._bits)

    def number(self, width: int = 0, most: int = 1 << _MOST_BITS) -> int:
        first = self._bits.index("1", self._at, self._at + _MOST_BITS)
        zeros = first - self._at
        self._at = first
        if (number := self._take(zeros + width + 1) - (1 << width)) > most:
            raise ValueError("a number is too large")
        return number

    def numbers(self, most: int) -> list[int]:
        count = self.number(most=most)
        width = self.number(most=15)
        return [self.number(width, most=1 << 32) for _ in range(count)]

    def text(self) -> str:
        return bytes(self._take(8) for _ in range(self.number(most=400))).decode()

    def word(self, usual: Sequence[str]) -> str:
        index = self.number(most=len(usual))
        return usual[index] if index < len(usual) else self.text()

    def _take(self, count: int) -> int:
        self._at += count
        if self._at > len(self._bits):
            raise ValueError("the bits end too soon")
        return int(self._bits[self._at - count : self._at], 2)
