"""Starts a built game from another folder, in a real window, and wins a game of each kind with keys from xdotool.

It is then started again, and must show those wins in Records.

xvfb-run -a python -m tools.win_in_window dist/three-sparrows
xvfb-run -a python -m tools.win_in_window wine dist/three-sparrows.exe
"""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from game.storage.profile import Profile
from tools.follower import ENDINGS, SETTINGS, SHORT_WIN, next_key

_MOST_BYTES = 65_000_000
_GAMES = ("--play hill", "--play small", "--play hill --tray pairs", f"--play world --number {SHORT_WIN}")
_LONGEST_ANSWER = 0.5  # seconds that a key is given to change the screen


def wait_for(condition: Callable[[], object], what: str, seconds: float = 90) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            sys.exit(f"gave up waiting for {what}")
        time.sleep(0.05)


def xdotool(*arguments: str) -> str:
    return subprocess.run(["xdotool", *arguments], capture_output=True, text=True, check=False).stdout


def click(x: int, y: int) -> None:
    window = xdotool("search", "--onlyvisible", "--class", "three-sparrows").split()[-1]
    xdotool("windowfocus", "--sync", window, "mousemove", "--window", window, str(x), str(y), "click", "1")


def screen_in(folder: Path) -> tuple[str, dict[str, Any]]:
    path = folder / "screen.json"
    described: Any = json.loads(path.read_bytes()) if path.exists() else {"screen": "", "items": []}
    return described["screen"], {item["id"]: SimpleNamespace(**item) for item in described["items"]}


def press(folder: Path, key: str) -> None:
    wait_for(lambda: key in screen_in(folder)[1], key)
    x, y, width, height = screen_in(folder)[1][key].rect
    xdotool("sleep", "0.5")
    click(x + width // 2, y + height // 2)


def find_the_wins(folder: Path) -> None:
    def labels() -> str:
        return " | ".join(item.label for item in screen_in(folder)[1].values())

    press(folder, "records")
    wait_for(lambda: re.search(r"Easy\D+1\D+1", labels()), "the match in Records", 15)
    press(folder, "tab-puzzles")
    wait_for(lambda: labels().count("Played 1, won 1") == 3, "the puzzles' wins in Records", 15)


def win(folder: Path) -> None:
    def has_ended() -> bool:
        screen, items = before = screen_in(folder)
        if screen not in ENDINGS and (key := next_key(screen, items)):
            xdotool("key", key)
            deadline = time.monotonic() + _LONGEST_ANSWER
            while screen_in(folder) == before and time.monotonic() < deadline:
                time.sleep(0.01)
        return screen in ENDINGS

    wait_for(lambda: screen_in(folder)[0], "the first frame")
    click(300, 5)
    wait_for(has_ended, "the result", 180)
    xdotool("sleep", "0.5")


def main(*command: str) -> None:
    *runner, built = command
    size = Path(built).stat().st_size
    if size > _MOST_BYTES:
        sys.exit(f"{built} is {size:,} bytes, which is over 65 MB")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        profile = Profile(folder / "data")
        profile.change_settings(**SETTINGS)
        profile.close()
        program = [*runner, shutil.copy(built, scratch)]
        environment = {name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "PYTHON"))}
        options = ["--data-dir", "data", "--size", "800x1000", "--screen-file", "screen.json"]
        for more in (*_GAMES, ""):
            (folder / "screen.json").unlink(missing_ok=True)
            run = [*program, *options, *more.split()]
            with subprocess.Popen(
                run, cwd=folder, env=environment | {"LANGUAGE": "en"}, start_new_session=True
            ) as game:
                try:
                    win(folder) if more else find_the_wins(folder)
                    xdotool("key", "ctrl+q")
                    game.wait(30)
                finally:
                    with suppress(ProcessLookupError):
                        os.killpg(game.pid, signal.SIGTERM)
    print(f"{built} ({size:,} bytes) won a game of each kind, and has those wins after a restart")


if __name__ == "__main__":
    main(*sys.argv[1:])
