"""Starts a built game from another folder, in a real window, and wins Hill with real key presses from xdotool.

xvfb-run -a python -m tools.win_in_window dist/three-sparrows
xvfb-run -a python -m tools.win_in_window wine dist/three-sparrows.exe
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

_MOST_BYTES = 55_000_000


def wait_for(condition: Callable[[], object], what: str, seconds: float = 90) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            sys.exit(f"gave up waiting for {what}")
        time.sleep(0.05)


def xdotool(*arguments: str) -> str:
    return subprocess.run(["xdotool", *arguments], capture_output=True, text=True, check=False).stdout


def tiles_left(log: Path) -> int | None:
    lines = log.read_text().split("\n")[:-1] if log.exists() else []
    left: int | None = json.loads(lines[-1]).get("left") if lines else None
    return left


def win(folder: Path) -> None:
    log = folder / "frames.jsonl"
    records = folder / "data" / "records.json"
    wait_for(lambda: tiles_left(log) == 36, "the first frame")
    window = xdotool("search", "--onlyvisible", "--class", "three-sparrows").split()[-1]
    xdotool("windowfocus", "--sync", window, "mousemove", "--window", window, "300", "5", "click", "1")

    def take_a_hint() -> bool:
        xdotool("key", "h", "sleep", "0.15", "key", "Return", "sleep", "0.1")
        return tiles_left(log) == 0

    wait_for(take_a_hint, "an empty table")
    wait_for(lambda: records.exists() and '"won":1' in records.read_text(), "the win to be recorded")


def main(*command: str) -> None:
    *runner, built = command
    size = Path(built).stat().st_size
    if size > _MOST_BYTES:
        sys.exit(f"{built} is {size:,} bytes, which is over 55 MB")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        program = [*runner, shutil.copy(built, scratch)]
        environment = {name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "PYTHON"))}
        options = ["--data-dir", "data", "--play", "hill", "--size", "800x600", "--frame-log", "frames.jsonl"]
        with subprocess.Popen([*program, *options], cwd=scratch, env=environment, start_new_session=True) as game:
            try:
                win(Path(scratch))
            finally:
                os.killpg(game.pid, signal.SIGTERM)
    print(f"{built} ({size:,} bytes) won Hill")


if __name__ == "__main__":
    main(*sys.argv[1:])
