"""The arithmetic that the benchmarks share."""

from collections.abc import Sequence
from math import sqrt


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def share_text(count: int, total: int) -> str:
    """With its 95% Wilson interval."""
    share = count / total
    z = 1.96
    middle = (share + z**2 / (2 * total)) / (1 + z**2 / total)
    reach = z * sqrt(share * (1 - share) / total + z**2 / (4 * total**2)) / (1 + z**2 / total)
    return f"{share:.2%} ({middle - reach:.2%} to {middle + reach:.2%})"
