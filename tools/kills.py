"""Kills the playing game at random instants, and checks what it left: `python -m tools.kills [KILLS [SEED]]`.

The child plays a move every 20 ms, several times a fast player's pace, and reports each once it has been made.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.scenes import starting
from game.storage.profile import Profile

_PACE = 0.02


def play_until_killed(folder: str) -> None:
    from tools.driver import Driver, play_layout

    driver = Driver(Path(folder), (480, 360))
    if not starting.resume(driver.app, "solitaire"):
        play_layout(driver.app, shipped("shell"), 1)
    driver.wait(0.5)
    driver.app.household.store.flush()
    line = deal(shipped("shell").board(), 1).line
    session = driver.scene.play.session
    print(session.index, flush=True)
    while True:
        if session.index == len(line) - 1:
            driver.press("menu", "restart", "answer-1")
        else:
            driver.take(line[session.index])
        print(session.index, flush=True)
        if not session.index:
            driver.wait(0.5)  # until the tiles are laid
        time.sleep(_PACE)


def kill_often(folder: Path, kills: int, seed: int) -> Counter[int]:
    """How many kills lost how many moves. Raises where a file was damaged."""
    random = Random(seed)
    losses = Counter[int]()
    environment = {**os.environ, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    command = [sys.executable, "-m", "tools.kills", "--child", str(folder)]
    for _ in range(kills):
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment, cwd=Path(__file__).parents[1]) as child:
            assert child.stdout
            first = child.stdout.readline()
            time.sleep(random.uniform(0, 0.2))
            assert child.poll() is None, "the game ended by itself"
            child.kill()
            reported = [int(index) for index in (first + child.stdout.read()).split()]
        profile = Profile(folder)
        saved = profile.load("solitaire")
        assert not profile.store.problems.untold
        assert saved or profile.records.history  # a restart gives one game up before it saves the next
        profile.close()
        behind = (reported[-1] - (saved.moves_made if saved else 0)) % 72
        losses[0 if behind == 71 else behind] += 1  # a move may be saved before it is reported
    return losses


def main(kills: int = 500, seed: int = 1) -> None:
    with tempfile.TemporaryDirectory() as folder:
        print("moves lost: kills", dict(sorted(kill_often(Path(folder), kills, seed).items())))


if __name__ == "__main__":
    if sys.argv[1:2] == ["--child"]:
        play_until_killed(sys.argv[2])
    main(*map(int, sys.argv[1:]))
