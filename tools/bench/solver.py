"""The exact solver.

python -m tools.bench.solver FOLDER    against FOLDER/baseline.py, on FOLDER/data/positions/
python -m tools.bench.solver           the share of 10,000 plain Shell shuffles that are lost; cancelling
"""

import json
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from random import Random

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.rules.falls import Fall
from game.rules.puzzle import Position
from game.solver.search import solve
from game.system.desktop.threads import Worker
from game.system.jobs import Checkpoint, Urgency
from tools.bench.figures import percentile, share_text

_SHUFFLES = 10_000


def compare(folder: Path) -> None:
    def answers(*command: str | Path) -> list[dict[str, float]]:
        output = subprocess.run([sys.executable, *command], capture_output=True, check=True).stdout
        return [json.loads(line) for line in output.splitlines()]

    for name in ("solitaire", "shisen", "stacked", "gravity"):
        path = folder / "data" / "positions" / f"{name}.jsonl"
        truth = [json.loads(line)["solvable"] for line in path.read_text().splitlines()]
        ours = answers(Path(__file__).parents[2] / "main.py", "solve", path)
        theirs = answers(folder / "baseline.py", path)
        right = sum(answer["solvable"] is verdict for answer, verdict in zip(ours, truth, strict=True))
        times = [answer["ms"] for answer in ours]
        baseline = sum(answer["ms"] for answer in theirs)
        print(
            f"{name}: {right} of {len(truth)} right; {sum(times):.0f} ms against {baseline:.0f} ms, "
            f"{baseline / sum(times):.1f} times faster; "
            f"median {percentile(times, 0.5):.1f} ms, slowest {max(times):.0f} ms"
        )


def plain_shuffles() -> None:
    shell = deal(shipped("shell").board(), 1).position
    random = Random(1)
    times = []
    lost = 0
    for _ in range(_SHUFFLES):
        position = Position.dealt(shell.board, random.sample(shell.faces, len(shell.faces)))
        began = time.perf_counter()
        lost += solve(position) is None
        times.append(1000 * (time.perf_counter() - began))
    print(f"plain Shell shuffles that cannot be cleared: {lost} of {_SHUFFLES}, {share_text(lost, _SHUFFLES)}")
    print(f"median {percentile(times, 0.5):.1f} ms, 99th {percentile(times, 0.99):.0f} ms, slowest {max(times):.0f} ms")


def solve_for_ever(board: str, fall: Fall | None, checkpoint: Checkpoint) -> None:
    positions = [deal(shipped(board).variant(fall), number).position for number in (1, 2)]
    while True:
        for position in positions:
            solve(position, checkpoint)


def cancelling() -> None:
    worker = Worker()
    waits = []
    cases: list[tuple[str, Fall | None]] = [("shell", None), ("large", None), ("large", "down")]
    for board, fall in cases * 30:
        job = worker.submit(partial(solve_for_ever, board, fall), print, Urgency.EXPECTED)
        time.sleep(0.06)
        began = time.perf_counter()
        job.cancel()
        worker.wait_until_idle(10)
        waits.append(1000 * (time.perf_counter() - began))
    print(f"a cancelled search stops within {max(waits):.1f} ms")


if __name__ == "__main__":
    if sys.argv[1:]:
        compare(Path(sys.argv[1]))
    else:
        cancelling()
        plain_shuffles()
