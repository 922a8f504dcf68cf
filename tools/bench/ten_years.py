"""Launch and a move, on an empty profile and on one with ten years of daily play. It needs a display.

xvfb-run -a python -m tools.bench.ten_years
"""

import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path
from random import Random
from statistics import median

from game.dealing.deals import deal
from game.layouts.shipped import shipped, shipped_layouts
from game.play.dailies import cleared_daily
from game.storage.history import as_past
from game.storage.profile import Profile
from game.storage.records import RECORDS, Records
from game.storage.standing import DailyResult, Result
from tools.driver import Driver, play_layout

_MAIN = str(Path(__file__).parents[2] / "main.py")


def ten_years() -> Records:
    """Each day, all three dailies and three other games, one of them with a hint."""
    records = Records(stars=dict.fromkeys(range(1, 145), 7))
    random = Random(1)
    keys = [layout.board().key for layout in shipped_layouts()]
    for day in (date.today() - timedelta(back) for back in range(3653)):
        for game in ("solitaire", "shisen", "world"):
            records.days.clear(game, day, DailyResult(False, round(random.uniform(100, 900), 1), day))
        for key in random.sample(keys, 3):
            standing = records.standing(key, "A board", random.choice(("clear", "hourglass", "combo")))
            standing.add(Result(round(random.uniform(100, 900), 1), day, random.randrange(10**9), "gentle"))
        records.mark_assisted(key, random.randrange(10**9))
    for back in range(50):
        records.remember(as_past(cleared_daily(records, "solitaire", date(2020, 1, 1) + timedelta(back)), day, True))
    return records


def launch(folder: Path) -> float:
    began = time.perf_counter()
    command = [sys.executable, _MAIN, "--data-dir", str(folder), "--frame-log", "/dev/stdout"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
        assert child.stdout
        child.stdout.readline()
        child.kill()
    return time.perf_counter() - began


def moves(folder: Path) -> tuple[float, float]:
    """Milliseconds from the tap until the save is on the disk: the median first move, and the median later one."""
    driver = Driver(folder)
    first = list[float]()
    later = list[float]()
    for number in range(1, 10):
        play_layout(driver.app, shipped("shell"), number)
        for index, move in enumerate(deal(shipped("shell").board(), number).line[:8]):
            driver.wait(0.6)
            driver.app.household.store.flush()
            began = time.perf_counter()
            driver.take(move)
            driver.app.household.store.flush()
            (later if index else first).append(1000 * (time.perf_counter() - began))
    driver.close()
    return median(first), median(later)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        profile = Profile(Path(full))
        profile.record(lambda records: records.merge(ten_years()))
        profile.close()
        size = len(RECORDS.encode(profile.records))
        launches = [(launch(Path(empty)), launch(Path(full))) for _ in range(9)]
        before, after = (1000 * median(times) for times in zip(*launches, strict=True))
        print(f"records of {size / 1e6:.1f} MB; launch: {after:.0f} ms against {before:.0f} ms")
        few = moves(Path(empty))
        many = moves(Path(full))
        print(f"a move: {many[1]:.1f} ms against {few[1]:.1f} ms")
        print(f"the first move, which writes the records: {many[0]:.1f} ms against {few[0]:.1f} ms")
