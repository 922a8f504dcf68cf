"""Where the files that ship with the game lie, and what a new file is called beside others."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries them inside the package; a checkout and a bundle, beside it.
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
LEVELS = _ROOT / "levels"


def numbered_names(wanted: Path) -> Iterator[Path]:
    """Yields the name itself, then "name (2)", and so on."""
    yield wanted
    for number in count(2):
        yield wanted.with_stem(f"{wanted.stem} ({number})")
