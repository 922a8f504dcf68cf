"""The CPU levels against one another, and Hard's time: `python -m tools.bench.cpu [MATCHES]`."""

import sys
import time

from game.rules.world.hand import Action
from game.rules.world.view import View
from game.solver.world.cpu import Level, decide
from game.solver.world.duel import duel
from tools.bench.figures import percentile, share_text

_SEED = 2026  # not the seeds that Hard was tuned on


def play(levels: tuple[Level, Level], matches: int, renchan_once: bool = False) -> None:
    times = []

    def timed(level: Level, view: View) -> Action:
        began = time.perf_counter()
        action = decide(level, view)
        if level == "hard":
            times.append(1000 * (time.perf_counter() - began))
        return action

    tally = duel(levels, matches, _SEED, timed, renchan_once)
    print(f"{levels[0]} beats {levels[1]} in {share_text(tally.wins[0], matches)} of {matches} matches", end="")
    print(f", of {tally.hands / matches:.1f} hands" + " with one renchan" * renchan_once, flush=True)
    if times:
        print(f"Hard's decision: mean {sum(times) / len(times):.2f} ms, 99th {percentile(times, 0.99):.1f} ms")


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 2000
    play(("normal", "easy"), count)
    play(("hard", "normal"), count)
    play(("hard", "normal"), count, renchan_once=True)
