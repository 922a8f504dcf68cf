"""The 42 faces of the two puzzles, and which of them match. Frozen: deals depend on their order."""

REGULAR = (*(f"{n}{suit}" for suit in "mps" for n in range(1, 10)), *(f"{n}z" for n in range(1, 8)))
FLOWERS = ("1f", "2f", "3f", "4f")
SEASONS = ("1e", "2e", "3e", "4e")
FACES = frozenset((*REGULAR, *FLOWERS, *SEASONS))


def kind_of(face: str) -> str:
    """Returns a face's kind. Tiles match when their kinds are equal.

    >>> kind_of("1f") == kind_of("4f") != kind_of("1e")
    True
    """
    return face[1] if face[1] in "fe" else face
