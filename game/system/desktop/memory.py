"""Giving back the memory of a game that has ended."""

import gc
import sys


def give_back() -> None:
    """Frees the memory of closed scenes. The collector may not reach them for many games, as it counts only objects."""
    gc.collect()
    if sys.platform == "linux":
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)  # glibc keeps the holes that freed pictures leave until it is asked
