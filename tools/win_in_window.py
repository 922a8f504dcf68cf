"""Starts a built game from another folder, in a real window, and wins Hill with real key presses from xdotool.

It is then started again, and must show that win in Records.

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
from typing import Any

_MOST_BYTES = 65_000_000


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


def click(x: int, y: int) -> None:
    window = xdotool("search", "--onlyvisible", "--class", "three-sparrows").split()[-1]
    xdotool("windowfocus", "--sync", window, "mousemove", "--window", window, str(x), str(y), "click", "1")


def screen_in(folder: Path) -> dict[str, Any]:
    path = folder / "screen.json"
    return json.loads(path.read_bytes()) if path.exists() else {"screen": "", "items": []}


def find_the_win(folder: Path) -> None:
    wait_for(lambda: screen_in(folder)["screen"] == "home", "Home")
    x, y, width, height = next(item["rect"] for item in screen_in(folder)["items"] if item["id"] == "records")
    click(x + width // 2, y + height // 2)
    wait_for(lambda: any("Played 1, won 1" in it["label"] for it in screen_in(folder)["items"]), "the win in Records")


def win(folder: Path) -> None:
    log = folder / "frames.jsonl"
    wait_for(lambda: tiles_left(log) == 36, "the first frame")
    click(300, 5)

    def take_a_hint() -> bool:
        xdotool("key", "h", "sleep", "0.15", "key", "Return", "sleep", "0.1")
        return tiles_left(log) == 0

    wait_for(take_a_hint, "an empty table")
    wait_for(lambda: screen_in(folder)["screen"] == "win", "the result")
    xdotool("sleep", "1")


def main(*command: str) -> None:
    *runner, built = command
    size = Path(built).stat().st_size
    if size > _MOST_BYTES:
        sys.exit(f"{built} is {size:,} bytes, which is over 65 MB")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        program = [*runner, shutil.copy(built, scratch)]
        environment = {name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "PYTHON"))}
        options = ["--data-dir", "data", "--size", "800x600", "--screen-file", "screen.json"]
        for more, check in ((["--play", "hill", "--frame-log", "frames.jsonl"], win), ([], find_the_win)):
            run = [*program, *options, *more]
            with subprocess.Popen(
                run, cwd=scratch, env=environment | {"LANGUAGE": "en"}, start_new_session=True
            ) as game:
                try:
                    check(Path(scratch))
                finally:
                    os.killpg(game.pid, signal.SIGTERM)
            xdotool("sleep", "1")  # until a bundle's inner process has gone too
    print(f"{built} ({size:,} bytes) won Hill, and has that win after a restart")


if __name__ == "__main__":
    main(*sys.argv[1:])
