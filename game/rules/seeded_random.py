"""The seeded generator behind every deal. Frozen: `random`'s methods may change between Python versions."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")
_WORD = (1 << 64) - 1


class SeededRandom:
    """This is SplitMix64, seeded with a hash of the words and numbers that name the occasion.

    >>> SeededRandom("deal", 7).below(100) == SeededRandom("deal", 7).below(100)
    True
    """

    def __init__(self, *occasion: str | int) -> None:
        self._state = int.from_bytes(sha256("/".join(map(str, occasion)).encode()).digest()[:8], "big")

    def below(self, limit: int) -> int:
        self._state = word = (self._state + 0x9E3779B97F4A7C15) & _WORD
        word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9 & _WORD
        word = (word ^ word >> 27) * 0x94D049BB133111EB & _WORD
        return (word ^ word >> 31) * limit >> 64

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def take(self, items: list[T]) -> T:
        """Removes a random item from the list."""
        index = self.below(len(items))
        items[index], items[-1] = items[-1], items[index]
        return items.pop()

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile = list(items)
        return [self.take(pile) for _ in range(len(pile))]
