"""The Web Worker's end: it runs one pickled job."""

import pickle
import time
from collections.abc import Callable
from typing import Any

from game.system.browser import bridge
from game.system.jobs import CancelledError

_ASKING_EVERY = 0.04  # seconds; asking the page takes about a millisecond


def serve(job: Any, is_cancelled: Callable[[], bool]) -> Any:
    """Returns its answer and its error, pickled."""
    asks_at = time.monotonic() + _ASKING_EVERY

    def checkpoint() -> None:
        nonlocal asks_at
        if time.monotonic() > asks_at:
            if is_cancelled():
                raise CancelledError
            asks_at = time.monotonic() + _ASKING_EVERY

    try:
        return bridge.to_js(pickle.dumps((pickle.loads(job.to_bytes())(checkpoint), None)))
    except Exception as error:
        return bridge.to_js(pickle.dumps((None, error)))
