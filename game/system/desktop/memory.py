"""Giving back the memory of a game that has ended."""

import gc
import sys


def give_back() -> None:
    """Scenes are full of cycles, which the collector may not reach for many games: it counts objects, not pixels."""
    gc.collect()
    if sys.platform == "linux":
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)  # glibc keeps the holes that freed pictures leave until it is asked
