"""What carries out the writing of files."""

from collections.abc import Callable
from typing import Protocol

Write = Callable[[], bool]  # says whether it succeeded


class Writes(Protocol):
    """Writes go out in order. A newer write to a file replaces one still waiting; a failed one is tried again later."""

    error: Exception | None  # an unexpected one, for the drawing thread to raise

    def put(self, name: str, write: Write) -> None: ...

    def catch_up(self) -> None:
        """Waits, briefly, for the writes under way."""

    def flush(self) -> None: ...

    def close(self) -> None: ...
