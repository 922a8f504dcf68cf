"""A score for every lane, counted in binary with one integer for each digit."""

from struct import unpack

from game.puzzles.pairs.transposing import flags


class LaneScores:
    def __init__(self, width: int) -> None:
        self._width = width
        self._digits = [0] * 16

    def add(self, lanes: int, points: int = 1) -> None:
        digits = self._digits
        for first in range(points.bit_length()):
            carry = lanes if points >> first & 1 else 0
            place = first
            while carry:
                digits[place], carry = digits[place] ^ carry, digits[place] & carry
                place += 1

    def best(self, among: int, count: int) -> int:
        """Returns about `count` of these lanes, those with the highest scores. Ties go to the low lanes.

        >>> tally = LaneScores(4)
        >>> tally.add(0b0110, 3)
        >>> tally.add(0b1100, 2)
        >>> bin(tally.best(0b1111, 2)), bin(tally.best(0b1001, 1))
        ('0b110', '0b1000')
        """
        better = 0
        for digit in reversed(self._digits):
            if higher := among & digit:
                if (found := higher.bit_count()) >= count:
                    among = higher
                else:
                    better, among, count = better | higher, among ^ higher, count - found
        if (tied := among.bit_count()) > count:
            among = among & (1 << self._width * count // tied) - 1 or among & -among
        return better | among

    def scores(self) -> tuple[int, ...]:
        """Returns each lane's points."""
        total = 0
        for place, digit in enumerate(self._digits):
            if digit:
                wide = bytearray(2 * self._width)
                wide[: 2 * digit.bit_length() : 2] = flags(digit)
                total |= int.from_bytes(wide, "little") << place
        return unpack(f"<{self._width}H", total.to_bytes(2 * self._width, "little"))
