"""The command line: its arguments, and what each leads to. With no command it opens the game."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.clock import steady_clock
from game.dealing import LAST_NUMBER

PROGRAM = "three-sparrows"
_LEVELS = ("easy", "normal", "hard")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(message)


def main(arguments: Sequence[str] | None = None) -> int:
    started = steady_clock()
    _borrow_console()
    try:
        options = _parser().parse_args(arguments)
        if options.command:
            from game import commands

            return commands.run(options, complain)
        launch = _launcher(options, started)
    except ValueError as error:
        complain(str(error))
        return 2
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again as it exits
        return 0
    except KeyboardInterrupt:
        return 130
    return launch()


def _borrow_console() -> None:
    """The Windows executable has no console of its own, but prints to the one that it was started from."""
    if sys.platform == "win32" and None in (sys.stdout, sys.stderr):
        import ctypes

        target = "CONOUT$" if ctypes.windll.kernel32.AttachConsole(-1) else os.devnull
        console = open(target, "w", encoding="utf-8")  # noqa: SIM115 (it stays open until the exit)
        sys.stdout, sys.stderr = sys.stdout or console, sys.stderr or console


def complain(message: str) -> None:
    print(f"{PROGRAM}: {' '.join(message.splitlines())}", file=sys.stderr)


def _launcher(options: argparse.Namespace, started: float) -> Callable[[], int]:
    """Checks the options before any window opens."""
    if not options.play and (options.number or options.gravity):
        raise ValueError("--number and --gravity go with --play")
    if options.play == "world" and options.gravity:
        raise ValueError("--gravity needs a Shisen-Sho board")
    layout = None
    if options.play and options.play != "world":
        from game.commands import find_layout

        layout = find_layout(options.play, options.gravity, options.data_dir)
    try:
        frame_log = options.frame_log and options.frame_log.open("w", encoding="utf-8")
    except OSError as error:
        raise ValueError(f"{options.frame_log}: cannot be written ({error.strerror})") from None

    from game.ui.image_files import read_ahead

    sys.setswitchinterval(0.001)  # or one thread keeps another, with a frame due, waiting for 5 ms
    read_ahead()
    from game.launch import Launch, play

    launch = Launch(
        data_dir=options.data_dir,
        size=options.size,
        fullscreen=options.fullscreen,
        layout=layout,
        world=options.play == "world",
        number=options.number,
        gravity=options.gravity,
        resume=options.resume,
        frame_log=frame_log,
        started=started,
    )
    return lambda: play(launch, complain)


def _parser() -> _Parser:
    parser = _Parser(prog=PROGRAM, description="Mahjong Solitaire, Shisen-Sho and World Mahjong.", allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"Three Sparrows {__version__}")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--fullscreen", action="store_true", default=None, help="fill the screen for this run")
    mode.add_argument("--windowed", action="store_false", default=None, dest="fullscreen", help="use a window")
    parser.add_argument("--size", type=_size, metavar="WxH", help="the window's size for this run")
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="keep saves, settings and layouts here")
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--play", metavar="BOARD", help="start on a new deal: a board's name, a layout file, or world")
    start.add_argument("--continue", action="store_true", dest="resume", help="start on the game saved last")
    parser.add_argument("--number", type=_whole(1, LAST_NUMBER), metavar="N", help="the deal's number")
    parser.add_argument("--gravity", action="store_true", help="Shisen-Sho with falling tiles")
    parser.add_argument("--frame-log", type=Path, metavar="FILE", help="write a JSON line for each frame drawn")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    deal = commands.add_parser("deal", help="print deals, each with moves that clear it")
    deal.add_argument("board", metavar="BOARD", help="a board's name or a layout file")
    which = deal.add_mutually_exclusive_group()
    which.add_argument(
        "--number", type=_whole(1, LAST_NUMBER), default=argparse.SUPPRESS, metavar="N", help="the first deal (1)"
    )
    which.add_argument("--daily", type=_day, metavar="YYYY-MM-DD", help="that day's deal")
    deal.add_argument("--count", type=_whole(1, LAST_NUMBER), default=1, metavar="K", help="how many deals (1)")
    deal.add_argument("--gravity", action="store_true", default=argparse.SUPPRESS, help="with falling tiles")

    solve = commands.add_parser("solve", help="say whether each position can be cleared, and how")
    solve.add_argument("file", metavar="FILE", help="a position on each line; - is standard input")
    solve.add_argument("--seconds", type=_seconds, default=10.0, metavar="S", help="the limit for each position (10)")

    layout = commands.add_parser("layout", help="print the slots of each layout in the files")
    layout.add_argument("files", nargs="+", metavar="FILE")

    score = commands.add_parser("score", help="score World Mahjong hands")
    score.add_argument("file", metavar="FILE", help="a hand on each line; - is standard input")

    duel = commands.add_parser("duel", help="play World Mahjong matches between two CPU levels")
    duel.add_argument("levels", nargs=2, choices=_LEVELS, metavar="LEVEL", help=", ".join(_LEVELS))
    duel.add_argument("--matches", type=_whole(1, LAST_NUMBER), default=100, metavar="N", help="how many (100)")
    duel.add_argument("--seed", type=int, default=1, metavar="S", help="which matches (1)")
    return parser


def _whole(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (re.fullmatch(r"[0-9]{1,18}", text) and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most:,}")
        return int(text)

    return parse


def _seconds(text: str) -> float:
    try:
        if float(text) >= 0:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds")


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text)
    width, height = map(int, found.groups()) if found else (0, 0)
    if min(width, height) < 360 or not 480 <= max(width, height) <= 8192:
        raise argparse.ArgumentTypeError(f"{text!r} is not a size like 1280x800, from 480x360 to 8192x8192")
    return width, height


def _day(text: str) -> date:
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a date like 2027-01-31")
