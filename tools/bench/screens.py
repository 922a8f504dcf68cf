"""Times the opening of every screen, with an empty profile and with eight players' ten years and 5,000 layouts.

xvfb-run -a -s "-screen 0 1920x1080x24" python -m tools.bench.screens [desktop] [page]
"""

import gc
import shutil
import subprocess
import sys
import tempfile
from base64 import b64encode
from pathlib import Path

from game.app.launch import Launch, open_app, open_first_scene
from game.storage.household import Household
from tools.bench import opening
from tools.bench.layouts import fill
from tools.bench.speed import run_for
from tools.bench.tablets import browser, settled
from tools.bench.ten_years import ten_years

_PAUSE = 1.0  # seconds between two steps, as a quick player leaves
_UNPACK = """
import base64, io, zipfile
from game.system.machine import machine
zipfile.ZipFile(io.BytesIO(base64.b64decode("{data}"))).extractall("/data")
machine().files_changed()
"""


def fill_household(folder: Path) -> None:
    household, records = Household(folder), ten_years()
    for number in range(7):
        household.add(f"Player {number + 2}")
    for player in household.players():
        household.profile_of(player.id).record(lambda empty: empty.merge(records))
    household.store.close()
    (folder / "layouts").mkdir()
    fill(folder / "layouts", 5000)


def _report(title: str, times: dict[str, float], target: int) -> None:
    shown = {name: round(time) for name, time in times.items() if not name.startswith("(")}
    print(
        f"{title}; {sum(time > target for time in shown.values())} of {len(shown)} over {target} ms:", shown, flush=True
    )


def in_this_process(folder: str, title: str) -> None:
    sys.setswitchinterval(0.001)
    app = open_app(launch := Launch(Path(folder), (1920, 1080), False))
    open_first_scene(app, launch)
    gc.enable()
    times = {}
    for name in opening.STEPS:
        run_for(app, _PAUSE if name != "The result" else 0)
        times[name] = opening.measure(app, name)
    app.close()
    _report(title, times, 100)


def desktop(title: str, folder: Path) -> None:
    """It runs in a new process, which has loaded no screen but Home."""
    code = f"from tools.bench.screens import in_this_process; in_this_process({str(folder)!r}, {title!r})"
    subprocess.run([sys.executable, "-c", code], check=True)


def page(title: str, folder: Path) -> None:
    with browser() as (context, address):
        tablet = settled(context, address)
        archive = Path(shutil.make_archive(f"{folder}-packed", "zip", folder))
        tablet.python(_UNPACK.format(data=b64encode(archive.read_bytes()).decode()))
        tablet.page.keyboard.press("Shift")
        tablet.page.wait_for_timeout(8000)
        tablet.open(f"{address}/game/").page.wait_for_timeout(3000)
        tablet.python(Path(opening.__file__).read_text(encoding="utf-8"))
        tablet.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        times = {}
        for name in opening.STEPS:
            if name != "The result":
                tablet.page.keyboard.press("Shift")  # wakes the page
                tablet.page.wait_for_timeout(2000 * _PAUSE)
            times[name] = tablet.python(f"measure(app, {name!r})")
    _report(title, times, 400)


if __name__ == "__main__":
    for where in (it for it in (desktop, page) if it.__name__ in (sys.argv[1:] or [it.__name__])):
        with tempfile.TemporaryDirectory() as scratch:
            empty, full = Path(scratch, "empty"), Path(scratch, "full")
            empty.mkdir()
            fill_household(full)
            where(f"{where.__name__}, empty", empty)
            where(f"{where.__name__}, full", full)
