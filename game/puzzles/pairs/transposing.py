"""Converts between a number for each lane and a set of lanes for each bit."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, compress

_FLAG_OF_DIGIT = bytes.maketrans(b"01", b"\0\1")
_SWAPS = ((4, b"\x0f"), (2, b"\x33"), (1, b"\x55"))  # that turn a square of 8 × 8 bits about its diagonal


def row_of(numbers: Iterable[int], size: int) -> bytes:
    return b"".join([number.to_bytes(size, "little") for number in numbers])


def numbers_in(row: bytes, size: int) -> Iterator[int]:
    return (int.from_bytes(row[at : at + size], "little") for at in range(0, len(row), size))


def lanes_of_bits(numbers: Sequence[int], bits: int) -> list[int]:
    """Returns, for each bit, the lanes whose number has that bit.

    >>> [bin(lanes) for lanes in lanes_of_bits([0b01, 0b11, 0b10], 2)]
    ['0b11', '0b110']
    """
    size = (bits + 7) // 8
    row = row_of(numbers, size)
    swaps = [(gap, int.from_bytes(byte * (len(numbers) // 8 + 1))) for gap, byte in _SWAPS]
    found = []
    for byte in range(size):
        squares = [int.from_bytes(row[byte + size * line :: 8 * size], "little") for line in range(8)]
        for gap, swapped in swaps if any(squares) else ():
            for line in range(8):
                if not line & gap:
                    change = (squares[line] >> gap ^ squares[line + gap]) & swapped
                    squares[line] ^= change << gap
                    squares[line + gap] ^= change
        found += squares
    return found[:bits]


def flags(lanes: int) -> bytes:
    """Returns a byte for each lane, up to the last of these."""
    return f"{lanes:b}".encode().translate(_FLAG_OF_DIGIT)[::-1]


class Picker:
    """Lists the lanes of a set, and passes quickly over eight that have none.

    >>> list(Picker(30).pick(1 << 29 | 0b101))
    [0, 2, 29]
    """

    def __init__(self, width: int) -> None:
        self._eights = [tuple(range(first, first + 8)) for first in range(0, width, 8)]

    def pick(self, lanes: int) -> Iterator[int]:
        octets = lanes.to_bytes(len(self._eights), "little")
        closed_up = int.from_bytes(octets.replace(b"\0", b""), "little")
        return compress(chain.from_iterable(compress(self._eights, octets)), flags(closed_up))
