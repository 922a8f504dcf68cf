"""How long `layout` takes over 4,000 files, copies of the shipped maps: `python -m tools.bench.layouts`."""

import shutil
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from game.common.folders import LEVELS


def fill(folder: Path, count: int) -> list[str]:
    sources = islice(cycle(sorted(LEVELS.glob("*.tmx"))), count)
    return [Path(shutil.copy(source, folder / f"{number}.tmx")).name for number, source in enumerate(sources)]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, str(LEVELS.parent / "main.py"), "layout", *fill(Path(folder), 4000)]
        began = time.perf_counter()
        lines = subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout.count(b"\n")
        print(f"{lines} layouts in {time.perf_counter() - began:.1f} s")


if __name__ == "__main__":
    main()
