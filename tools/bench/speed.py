"""Every row of the speed targets, from a real window, on Linux:

xvfb-run -a -s "-screen 0 1920x1080x24" python -m tools.bench.speed [ROW ...]
"""

import gc
import io
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random

import pygame

from game.app.loop import App
from game.common.clock import steady_clock
from game.dealing.deals import deal, shuffle
from game.layouts.shipped import shipped, shipped_layouts, shipped_names
from game.play.commands import Pick
from game.scenes import routes
from game.scenes.puzzle.table.puzzle_scene import PuzzleScene
from game.storage.household import Household
from game.system.desktop.window import Window
from game.system.jobs import Urgency
from tools.bench import cpu
from tools.bench.figures import percentile
from tools.bench.layouts import fill
from tools.bench.solver import solve_for_ever
from tools.driver import play_layout, play_world

_MAIN = str(Path(__file__).parents[2] / "main.py")
_BARE = "from pygame import display; display.init(); display.set_mode((1280, 800)); display.flip(); print(flush=True)"


@contextmanager
def running(size: tuple[int, int] = (1920, 1080)) -> Iterator[App]:
    sys.setswitchinterval(0.001)
    with tempfile.TemporaryDirectory() as folder:
        app = App(Window(size, exact=True, fullscreen=False), Household(Path(folder)))
        app.tick()
        gc.freeze()  # as at launch
        yield app
        app.close()
        app.window.native.destroy()


def run_for(app: App, seconds: float) -> None:
    ends = steady_clock() + seconds
    while steady_clock() < ends:
        app.tick()
        app.rest()


def table(app: App, board: str, number: int, game: str = "") -> PuzzleScene:
    play_layout(app, shipped(board).played_as(game) if game else shipped(board), number)
    while not isinstance(app.scene, PuzzleScene) or app.scene.play.game.number != number:
        app.tick()
        app.rest()
    assert isinstance(app.scene, PuzzleScene)
    return app.scene


def frames_during(app: App, action: Callable[[], None]) -> str:
    app.frame_log = log = io.StringIO()
    action()
    app.frame_log = None
    frames = [json.loads(line) for line in log.getvalue().splitlines()]
    work = [frame["ms"] for frame in frames]
    rate = (len(frames) - 1) / (frames[-1]["t"] - frames[0]["t"])
    return f"median {percentile(work, 0.5):.1f} ms, 99th {percentile(work, 0.99):.1f} ms, {rate:.1f} frames a second"


def frames() -> None:
    """Five pairs a second, so that something is always moving."""
    with running() as app:

        def play(scene: PuzzleScene) -> None:
            for move in deal(scene.play.board, 1).line[:-1]:
                for tile in move:
                    scene.play.apply(Pick(tile))
                    run_for(app, 0.1)

        for busy in (False, True):
            scene = table(app, "shell", 1)
            run_for(app, 1)
            if busy:
                app.worker.submit(partial(solve_for_ever, "large", "down"), print, Urgency.SPARE_TIME)
            print(
                "Shell, with the solver flat out:" if busy else "Shell in motion:",
                frames_during(app, partial(play, scene)),
            )


def tray() -> None:
    """Five taps a second, in Triples."""
    with running() as app:
        scene = table(app, "shell", 1, "triples")

        def play() -> None:
            for (tile,) in deal(scene.play.board, 1).line[:75]:
                scene.play.apply(Pick(tile))
                run_for(app, 0.2)

        run_for(app, 1)
        print("the tray in motion:", frames_during(app, play))


def idle() -> None:
    with running() as app:
        table(app, "shell", 1)
        run_for(app, 3)
        used = time.process_time()
        run_for(app, 20)
        print(f"an untouched board: {(time.process_time() - used) / 20:.1%} of a core")


def launch() -> None:
    """With compiled bytecode, as after any first run or install. The bare program too is spared loading OpenGL."""
    environment = {**os.environ, "PYGAME_HIDE_SUPPORT_PROMPT": "1", "PYTHONDONTWRITEBYTECODE": ""}
    environment["SDL_FRAMEBUFFER_ACCELERATION"] = "0"

    def first_line(*arguments: str) -> float:
        began = time.perf_counter()
        with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE, env=environment) as child:
            assert child.stdout
            child.stdout.readline()
            took = time.perf_counter() - began
            child.kill()
        return 1000 * took

    with tempfile.TemporaryDirectory() as folder:
        game = (_MAIN, "--data-dir", folder, "--frame-log", "/dev/stdout")
        runs = [(first_line("-c", _BARE), first_line(*game)) for _ in range(31)]
    bare, ours = (percentile(times, 0.5) for times in zip(*runs, strict=True))
    print(f"launch: {ours:.0f} ms against a bare {bare:.0f} ms, {ours / bare:.2f} times")


def dealing() -> None:
    slowest = (0.0, "")
    for layout in shipped_layouts():
        for fall in (None, *layout.falls):
            times = []
            board = layout.variant(fall)
            for number in range(1, 101):
                began = time.perf_counter()
                position = deal(board, number).position
                dealt = time.perf_counter()
                shuffle(position, number)
                times += [dealt - began, time.perf_counter() - dealt]
            slowest = max(
                slowest, (1000 * percentile(times, 0.99), f"{layout.name}, falling {fall}" if fall else layout.name)
            )
    print(f"a deal or shuffle: 99th {slowest[0]:.0f} ms on the slowest board, {slowest[1]}")


def hints() -> None:
    """Careless play. H comes a quarter of a second after each move, which is harder than a move a second."""
    random = Random(1)
    waits = []
    with running() as app:
        for board, number in [("shell", 1), ("large", 1), ("shell", 2), ("brickwork", 1), ("step-pyramid", 1)]:
            scene = table(app, board, number)
            while moves := scene.play.position.legal_moves:
                run_for(app, 0.25)
                pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_h))
                pygame.event.post(pygame.Event(pygame.KEYUP, key=pygame.K_h))
                began = steady_clock()
                while not scene.play.hints.shown:
                    app.rest()
                    app.tick()
                waits.append(1000 * (steady_clock() - began))
                for tile in random.choice(moves):
                    scene.play.apply(Pick(tile))
    print(f"a hint: median {percentile(waits, 0.5):.0f} ms, 99th {percentile(waits, 0.99):.0f} ms of {len(waits)}")


def memory() -> None:
    """Every board in turn; one game in seven is zoomed right in, and one in ten followed by World Mahjong."""

    def megabytes() -> float:
        return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6

    boards = shipped_names()
    readings = []
    with running() as app:
        for game in range(1, 501):
            scene = table(app, boards[game % len(boards)], game)
            app.tick()
            if game % 7 == 0:
                run_for(app, 0.45)
                scene.zoom(9)
                app.tick()
            reading = megabytes()
            for move in deal(scene.play.board, game).line:
                for tile in move:
                    scene.play.apply(Pick(tile))
            app.tick()
            if game % 10 == 0:
                play_world(app, game)
                app.tick()
            readings.append(max(reading, megabytes()))
    print(
        "memory, the most in each 100 games:", *(f"{max(readings[at : at + 100]):.0f} MB" for at in range(0, 500, 100))
    )


def picker() -> None:
    with running() as app:
        app.shelf.folder.mkdir()
        fill(app.shelf.folder, 1500)
        routes.choose_game(app, "solitaire")

        def scroll(done: Callable[[], object]) -> None:
            while not done():
                pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-0.5))
                app.tick()
                app.rest()

        print("the picker, reading 1,500 layouts:", frames_during(app, partial(scroll, lambda: app.shelf.complete)))
        ends = steady_clock() + 8
        print("the picker, with them read:", frames_during(app, partial(scroll, lambda: steady_clock() > ends)))


ROWS: dict[str, Callable[[], None]] = {
    "memory": memory,
    "frames": frames,
    "tray": tray,
    "idle": idle,
    "launch": launch,
    "dealing": dealing,
    "hints": hints,
    "cpu": partial(cpu.play, ("hard", "normal"), 100),
    "picker": picker,
}

if __name__ == "__main__":
    for row in sys.argv[1:] or ROWS:
        ROWS[row]()
