"""The clock for time played and for frames. It never jumps with the system's date."""

import sys
import time

# Before Python 3.13, `time.monotonic` ticks on Windows only once in 16 ms, which would make motion stutter.
steady_clock = time.perf_counter if sys.platform == "win32" else time.monotonic


def whole_tenths(seconds: float) -> int:
    """Returns a time in tenths of a second, rounded down, which is how times are kept and shown."""
    return int(10 * seconds + 1e-6)  # so that a time which is already whole tenths never loses one
