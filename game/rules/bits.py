"""Python integers as sets of small numbers."""

from collections.abc import Iterable


def mask_of(numbers: Iterable[int]) -> int:
    mask = 0
    for number in numbers:
        mask |= 1 << number
    return mask


def members(mask: int) -> list[int]:
    """
    >>> members(mask_of([5, 0, 2]))
    [0, 2, 5]
    """
    found = []
    while mask:
        lowest = mask & -mask
        found.append(lowest.bit_length() - 1)
        mask ^= lowest
    return found
