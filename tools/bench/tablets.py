"""The speed targets for tablets, each beside its yardstick. It needs the page built, chromium and requirements-web.txt.

xvfb-run -a -s "-screen 0 2360x1640x24" python -m tools.bench.tablets [ROW ...]
"""

import pickle
import shutil
import sys
import tempfile
import threading
import time
from ast import literal_eval
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from playwright.sync_api import BrowserContext, sync_playwright

from game.backups.making import people_of
from game.dealing.deals import deal
from game.dealing.problems import compose
from game.layouts.shipped import shipped
from game.storage.backup import SharedFile, encode_backup
from game.storage.household import Household
from game.storage.ladder import Ladder
from tools.bench import fair_play, following
from tools.bench.speed import running
from tools.web.serving import server_for
from tools.web.steps import SITE, WORK
from tools.web.tablet import Tablet, open_chromium

_BARE_PAGE = """<canvas id="canvas"></canvas><script src="pyodide.js"></script><script type="module">
const [python, zip] = await Promise.all([loadPyodide(), fetch("pygame.zip").then((it) => it.arrayBuffer())]);
python.unpackArchive(zip, "zip");
python.canvas.setCanvas2D(canvas);
python.runPython("from pygame import display; display.init(); display.set_mode((2360, 1640)); display.flip()");
performance.mark("first frame");
</script>"""
_SOLVING = """
import pickle, time
from game.solver.search import solve
positions = pickle.loads(bytes.fromhex("{positions}"))
def timed():
    began = time.perf_counter()
    for position in positions:
        solve(position)
    return time.perf_counter() - began
seconds = min(timed() for _ in range(3))
"""
_ONE_GAME = """
from game.dealing.deals import deal
from game.layouts.catalogue import catalogue
from game.layouts.shipped import shipped
from game.play.commands import Pick
from game.play.purpose import GameRequest
from game.scenes import starting
boards = [board.id for board in catalogue().values() if board.tiles <= 144]
def begin(game):
    layout = shipped(boards[game * 7 % len(boards)])
    starting.start(app, GameRequest(layout.game, number=game, layout=layout))
    if game % 7 == 0:
        app.scene.prepare()
        app.scene.zoom(9)
def end(game):
    for move in deal(app.scene.play.board, game).line:
        for tile in move:
            app.scene.play.apply(Pick(tile))
"""
_FIRST_PROBLEM = """
from game.play.commands import Pick
from game.play.purposes.problem import AtProblem
from game.scenes import places
app.go(places.Play(AtProblem().request()))
"""
_SOLVE_PROBLEM = "[app.scene.play.apply(Pick(tile)) for move in {line} for tile in move] and None"
_IS_READY = """() => ["puzzle", "question"].includes(document.querySelector("#items").dataset.screen)"""
_TIMING_FRAMES = """() => {
    let last;
    globalThis.frameGaps = [];
    requestAnimationFrame(function note(time) {
        if (last) frameGaps.push(time - last);
        last = time;
        requestAnimationFrame(note);
    });
}"""


@contextmanager
def browser() -> Iterator[tuple[BrowserContext, str]]:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        root = Path(scratch)
        shutil.copytree(SITE, root / "game")
        shutil.copytree(WORK / "pyodide", root / "bare")
        shutil.make_archive(str(root / "bare" / "pygame"), "zip", WORK / "native", "pygame")
        (root / "bare" / "index.html").write_text(_BARE_PAGE)
        with server_for(root) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            yield open_chromium(playwright, root / "profile", (1180, 820), 2), f"http://127.0.0.1:{server.server_port}"
            server.shutdown()


def settled(context: BrowserContext, address: str) -> Tablet:
    tablet = Tablet(context).open(f"{address}/game/")
    tablet.await_offline_copy()
    tablet.page.wait_for_timeout(2000)
    return tablet


def desktop() -> None:
    with running((2360, 1640)) as app:
        print("on the desktop:", following.measure(app), sep="\n")


def page() -> None:
    with browser() as (context, address):
        source = Path(following.__file__).read_text(encoding="utf-8")
        print("in Chromium:", settled(context, address).python(f"{source}\nmeasure(app)"), sep="\n")


def start() -> None:
    def time_of(mark: str) -> str:
        return f"() => performance.getEntriesByName('{mark}')[0]?.startTime"

    before_it = f"""() => [...performance.getEntriesByType("resource"), ...performance.getEntriesByType("navigation")]
        .filter((it) => it.startTime < ({time_of("first frame")})()).reduce((sum, it) => sum + it.encodedBodySize, 0)"""

    def visit(name: str) -> tuple[float, float, int]:
        tablet = Tablet(context)
        tablet.page.goto(f"{address}/{name}/")
        first_frame = tablet.page.wait_for_function(time_of("first frame")).json_value()
        found = tablet.page.evaluate(time_of("picture")), first_frame, tablet.page.evaluate(before_it)
        tablet.page.wait_for_timeout(1500)
        if name == "game":
            tablet.await_offline_copy()
        tablet.page.goto("about:blank")
        tablet.page.close()
        time.sleep(1)
        return found

    with browser() as (context, address):
        size = visit("game")[2]
        visit("bare")
        visits = [(visit("bare")[1], *visit("game")[:2]) for _ in range(7)]
    bare, picture, ours = map(median, zip(*visits, strict=True))
    print(f"a return visit: a picture in {picture:.0f} ms, and a working game in {ours:.0f} ms")
    print(f"a bare page of Pyodide and pygame-ce: {bare:.0f} ms")
    print(f"downloaded before the first frame: {size / 1e6:.2f} MB (target 10 MB)")


def _renderer(context: BrowserContext) -> Path:
    """The game's process, which holds its worker too: the largest."""
    assert context.browser
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return max((Path(f"/proc/{it['id']}") for it in processes if it["type"] == "renderer"), key=_private_megabytes)


def _private_megabytes(process: Path) -> float:
    lines = (process / "smaps_rollup").read_text().splitlines()
    return sum(int(line.split()[1]) for line in lines if line.startswith("Private_")) * 1024 / 1e6


def _share_of_a_core(tablet: Tablet) -> float:
    def busy() -> float:
        return sum(int(path.read_text().split()[0]) for path in process.glob("task/*/schedstat")) / 1e9

    tablet.page.wait_for_timeout(35_000)  # for notices to leave, and the browser's compiler and collector to finish
    process = _renderer(tablet.page.context)
    before = busy()
    tablet.page.wait_for_timeout(30_000)
    return (busy() - before) / 30


def idle() -> None:
    shell = "?play=shell&number=1"
    with browser() as (context, address):
        for name, query in (("Shell, on a first visit", shell), ("Shell", shell), ("Home", "")):
            tablet = Tablet(context).open(f"{address}/game/{query}")
            tablet.await_offline_copy()
            share = _share_of_a_core(tablet)
            size = _private_megabytes(_renderer(context))
            print(f"{name}, untouched: {share:.2%} of a core; {size:.0f} MB", flush=True)
            tablet.page.close()


def restore() -> None:
    with browser() as (context, address), tempfile.TemporaryDirectory() as scratch:
        random = Random(1)
        files = [SharedFile(f"{number}.lay", random.randbytes(4_600_000), []) for number in range(10)]
        household = Household(Path(scratch, "data"))
        backup = Path(scratch, "backup.json")
        backup.write_bytes(encode_backup(date.today(), [it.packed() for it in people_of(household)], files))
        household.store.close()
        tablet = settled(context, address)
        tablet.press("settings")
        with tablet.page.expect_file_chooser() as chooser:
            tablet.press("restore")
        chooser.value.set_files(backup)
        tablet.until(lambda: tablet.screen == "restore", 120)
        tablet.press("restore")
        tablet.page.wait_for_timeout(60_000)
        size, memory = backup.stat().st_size / 1e6, _private_megabytes(_renderer(context))
        print(f"a minute after restoring {size:.0f} MB: {memory:.0f} MB, on {tablet.screen}")


def pairs() -> None:
    line = deal(shipped("shell").board(), 1).line[:8]
    for slowing, target in ((1, "none over 34 ms"), (4, "none over 100 ms")):
        with browser() as (context, address):
            settled(context, address).page.close()
            tablet = Tablet(context).open(f"{address}/game/?play=shell&number=1")
            tablet.page.wait_for_timeout(5000)
            centres = {tile: tablet.python(f"str(app.scene.display.rect_of({tile}).center)") for tile in sum(line, ())}
            tablet.cdp.send("Emulation.setCPUThrottlingRate", {"rate": slowing})
            tablet.page.evaluate(_TIMING_FRAMES)
            for centre in centres.values():
                x, y = literal_eval(centre)
                tablet.tap((x / 2, y / 2))
                tablet.page.wait_for_timeout(500)
            frames = tablet.page.evaluate("frameGaps")
            assert "Tiles: 128" in tablet.text
        slow = sum(frame > 34 for frame in frames)
        print(f"eight pairs, slowed {slowing} ×: {slow} frames over 34 ms, the longest {max(frames):.0f} ms ({target})")


def _in_the_worker(context: BrowserContext, address: str, code: str) -> Any:
    tablet = settled(context, address)
    tablet.python("from game.system.jobs import Urgency; job = app.worker.submit(callable, bool, Urgency.AWAITED)")
    tablet.page.keyboard.press("Shift")  # wakes the page
    tablet.until(lambda: tablet.python("job.finished"))
    return tablet.page.workers[0].evaluate("(code) => python.runPython(code)", code)


def no_guess() -> None:
    source = Path(fair_play.__file__).read_text(encoding="utf-8").partition("\nROWS")[0]
    boards = pickle.dumps([shipped(name).board() for name in ("terraces", "butterfly", "shell")]).hex()
    code = f"{source}\nimport pickle\nwaits(pickle.loads(bytes.fromhex('{boards}')))"  # the worker has no layouts
    with browser() as (context, address):
        print(_in_the_worker(context, address, code))


def solver() -> None:
    names: dict[str, float] = {}
    boards = [shipped("shell").board(), shipped("large").board(), shipped("medium").variant("down")]
    positions = [deal(board, number).position for board in boards for number in range(1, 41)]
    code = _SOLVING.format(positions=pickle.dumps(positions).hex())  # the worker has no layouts
    exec(code, names)
    with browser() as (context, address):
        seconds = _in_the_worker(context, address, f"{code}seconds")
    desktop = names["seconds"]
    print(f"the solver: {seconds:.2f} s against {desktop:.2f} s, {seconds / desktop:.2f} × (target 2.5 ×)")


def memory() -> None:
    with browser() as (context, address):
        tablet = settled(context, address)
        readings = []
        tablet.python(_ONE_GAME)
        for game in range(1, 101):
            for step in ("begin", "end"):
                tablet.python(f"{step}({game})")
                tablet.page.wait_for_timeout(1200 if game % 7 == 0 else 300)
            if game % 20 == 0:
                tablet.page.wait_for_timeout(5000)
                readings.append(_private_megabytes(_renderer(context)))
        tablet.python("app.return_to(None)")
        tablet.page.keyboard.press("Shift")
        tablet.page.wait_for_timeout(60_000)
        at_home = _private_megabytes(_renderer(context))
    print("private memory after each 20 games:", *(f"{size:.0f}" for size in readings), "MB")
    print(f"after a minute on Home: {at_home:.0f} MB")


def problems() -> None:
    """A player who solves each in five seconds, and so climbs to the top level."""
    ladder, today, waits = Ladder(), date.today(), []
    lines = {}
    for _ in range(101):
        level, number = ladder.next_problem(today)
        lines[level, number] = compose(level, number).line
        ladder.note(today, level, number, is_solved=True)
    with browser() as (context, address):
        tablet = settled(context, address)
        tablet.python(_FIRST_PROBLEM)
        for (level, number), line in lines.items():
            tablet.page.wait_for_function(_IS_READY)
            waits.append(time.monotonic() - tablet.tapped_at)
            if tablet.screen == "question":  # the first of a goal explains it
                tablet.press("answer-0")
            tablet.page.wait_for_timeout(5000)
            assert f"Level {level}, teaser {number}" in tablet.text
            tablet.python(_SOLVE_PROBLEM.format(line=line))
            tablet.until(lambda: tablet.screen == "win")
            tablet.press("next")
    slowest = ", ".join(f"{wait:.2f}" for wait in sorted(waits[1:])[-3:])
    print(f"100 problems, up to level {ladder.level}: the slowest came after {slowest} s (target: 99 within 1 s)")


ROWS: dict[str, Callable[[], None]] = {
    row.__name__: row for row in (desktop, page, start, idle, pairs, solver, no_guess, memory, restore, problems)
}

if __name__ == "__main__":
    for name in sys.argv[1:] or ROWS:
        ROWS[name]()
