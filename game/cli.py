"""The command line: its arguments, and what each leads to. With no command it opens the game."""

import argparse
import gc
import os
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.common.clock import steady_clock
from game.common.phrases import shortened
from game.dealing import LAST_NUMBER
from game.layouts import code_pages
from game.rules.falls import FALLS
from game.system.desktop.console import borrow_console
from game.system.desktop.locales import environment_locales

PROGRAM = "three-sparrows"
_LEVELS = ("easy", "normal", "hard")
_COMMANDS = ("deal", "solve", "layout", "boards", "journey", "score", "duel", "share", "hint", "problem")
_FALL_HELP = f"gravity, and its way: {', '.join(FALLS)}"
_NO_GUESS_HELP = "a Solitaire deal that sure pairs alone clear"
_TRAY_MODES = ("pairs", "triples")
_TRAY_HELP = "play a Solitaire board with the tray"
_LONGEST_COMPLAINT = 900


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(message)

    def _print_message(self, message: str, file: object = None) -> None:
        """Only help and the version come here. Argparse's own would say nothing if they could not be written."""
        print(message, end="", flush=True)


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        return _run(arguments)
    finally:
        gc.enable()  # a launch that failed has left it off


def _run(arguments: Sequence[str] | None) -> int:
    started = steady_clock()
    borrow_console()
    code_pages.use_language(next(iter(environment_locales()), "en"))
    try:
        options = _options(sys.argv[1:] if arguments is None else arguments)
        if options.command:
            from game.commands import printing

            return printing.run(options, complain)
        launch = _launcher(options, started)
    except ValueError as error:
        complain(str(error))
        return 2
    except OSError as error:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again as it exits
        if isinstance(error, BrokenPipeError):
            return 0
        complain(f"{error.filename or 'the output cannot be written'} ({error.strerror})")
        return 2
    except KeyboardInterrupt:
        return 130
    return launch()


def complain(message: str) -> None:
    print(f"{PROGRAM}: {shortened(' '.join(message.splitlines()), _LONGEST_COMPLAINT)}", file=sys.stderr)


def _options(arguments: Sequence[str]) -> argparse.Namespace:
    """Parses the arguments. Files may stand in the place of a command, as "Open with" gives them."""
    parser = _game_parser(add_help=False)
    rest = parser.parse_known_args(arguments)[1]
    if rest and rest[0] not in _COMMANDS and not rest[0].startswith("-") and _looks_like_a_file(rest[0]):
        parser.add_argument("dropped", nargs="+", type=_existing, metavar="FILE")
        options = parser.parse_intermixed_args(arguments, argparse.Namespace(command=None))
    else:
        options = _parser().parse_args(arguments, argparse.Namespace(dropped=[]))
    if options.gravity and options.fall not in (None, "down"):
        raise ValueError(f"--gravity means --fall down, so it cannot go with --fall {options.fall}")
    if options.gravity:
        options.fall = "down"
    return options


def _looks_like_a_file(word: str) -> bool:
    return os.path.lexists(word) or any(mark in word for mark in "./\\")


def _launcher(options: argparse.Namespace, started: float) -> Callable[[], int]:
    """Checks the options before any window opens."""
    if not options.play and (options.number or options.fall or options.no_guess or options.tray):
        raise ValueError("--number, --gravity, --fall, --no-guess and --tray go with --play")
    if options.play == "world" and options.fall:
        raise ValueError("--gravity needs a Shisen-Sho board")
    if options.play == "world" and (options.no_guess or options.tray):
        raise ValueError(f"{'--tray' if options.tray else '--no-guess'} needs a Solitaire board")
    layout = None
    message = ""
    if options.play and options.play != "world":
        from game.commands.printing import checked_message, find_layout

        message = checked_message(options)
        layout = (
            None
            if message
            else find_layout(options.play, options.fall, options.data_dir, options.no_guess, options.tray)
        )
    try:
        frame_log = options.frame_log and options.frame_log.open("w", encoding="utf-8")
    except OSError as error:
        raise ValueError(f"{options.frame_log}: cannot be written ({error.strerror})") from None

    gc.disable()  # until the first frame: loading makes no garbage, and looking for some costs a twentieth of its time
    from game.ui.images.files import read_ahead

    sys.setswitchinterval(0.001)  # or one thread keeps another, with a frame due, waiting for 5 ms
    read_ahead()
    from game.app.launch import Launch, play
    from game.ui.access.screen_file import ScreenFile

    launch = Launch(
        data_dir=options.data_dir,
        size=options.size,
        fullscreen=options.fullscreen,
        layout=layout,
        world=options.play == "world",
        number=options.number,
        resume=options.resume,
        frame_log=frame_log,
        started=started,
        fall=options.fall,
        no_guess=options.no_guess,
        player=options.player or "",
        message=message,
        dropped=tuple(options.dropped),
        screen_file=options.screen_file and ScreenFile(options.screen_file),
    )
    return lambda: play(launch, complain)


def _game_parser(add_help: bool) -> _Parser:
    parser = _Parser(
        prog=PROGRAM,
        description="Mahjong Solitaire, Shisen-Sho, Tile Tray and World Mahjong.",
        epilog="Layout files or a backup, given in place of a command, are opened in the game.",
        allow_abbrev=False,
        add_help=add_help,
    )
    parser.add_argument("--version", action="version", version=f"Three Sparrows {__version__}")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--fullscreen", action="store_true", default=None, help="fill the screen for this run")
    mode.add_argument("--windowed", action="store_false", default=None, dest="fullscreen", help="use a window")
    parser.add_argument("--size", type=_size, metavar="WxH", help="the window's size for this run")
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="keep saves, settings and layouts here")
    start = parser.add_mutually_exclusive_group()
    start.add_argument(
        "--play", metavar="BOARD", help="start on a deal: a board's name, a layout file, a code, or world"
    )
    start.add_argument("--continue", action="store_true", dest="resume", help="start on the game saved last")
    parser.add_argument("--number", type=_whole(1, LAST_NUMBER), metavar="N", help="the deal's number")
    parser.add_argument("--gravity", action="store_true", help="Shisen-Sho with falling tiles")
    parser.add_argument("--no-guess", action="store_true", help=_NO_GUESS_HELP)
    parser.add_argument("--tray", choices=_TRAY_MODES, help=_TRAY_HELP)
    parser.add_argument("--frame-log", type=Path, metavar="FILE", help="write a JSON line for each frame drawn")
    parser.add_argument("--fall", choices=FALLS, metavar="WAY", help=_FALL_HELP)
    parser.add_argument("--player", type=_name, metavar="NAME", help="play as this player, who is added if new")
    parser.add_argument("--screen-file", type=Path, metavar="FILE", help="keep a description of the screen in FILE")
    return parser


def _parser() -> _Parser:
    parser = _game_parser(add_help=True)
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
    deal.add_argument("--fall", choices=FALLS, default=argparse.SUPPRESS, metavar="WAY", help=_FALL_HELP)
    deal.add_argument("--no-guess", action="store_true", default=argparse.SUPPRESS, help=_NO_GUESS_HELP)
    deal.add_argument("--tray", choices=_TRAY_MODES, default=argparse.SUPPRESS, help=_TRAY_HELP)

    solve = commands.add_parser("solve", help="say whether each position can be cleared, and how")
    solve.add_argument("file", metavar="FILE", help="a position on each line; - is standard input")
    solve.add_argument("--seconds", type=_seconds, default=10.0, metavar="S", help="the limit for each position (10)")

    layout = commands.add_parser("layout", help="print the slots of each layout in the files")
    layout.add_argument("files", nargs="+", metavar="FILE")

    commands.add_parser("boards", help="list the boards that come with the game")

    score = commands.add_parser("score", help="score World Mahjong hands")
    score.add_argument("file", metavar="FILE", help="a hand on each line; - is standard input")

    commands.add_parser("journey", help="print the puzzle stops of the Journey, each with moves that reach its goal")
    hint = commands.add_parser("hint", help="print what Hint shows first in each position, and why")
    hint.add_argument("file", metavar="FILE", help="a position on each line; - is standard input")

    problem = commands.add_parser("problem", help="print problems, each with moves that solve it")
    problem.add_argument("level", type=_whole(1, 10), metavar="LEVEL", help="from 1 to 10")
    problem.add_argument(
        "--number", type=_whole(1, LAST_NUMBER), default=argparse.SUPPRESS, metavar="N", help="the first (1)"
    )
    problem.add_argument("--count", type=_whole(1, LAST_NUMBER), default=1, metavar="K", help="how many (1)")

    share = commands.add_parser("share", help="print the code of a board")
    share.add_argument("board", metavar="BOARD", help="a board's name, a layout file or a code")

    duel = commands.add_parser("duel", help="play World Mahjong matches between two CPU levels")
    duel.add_argument("levels", nargs=2, choices=_LEVELS, metavar="LEVEL", help=", ".join(_LEVELS))
    duel.add_argument("--matches", type=_whole(1, LAST_NUMBER), default=100, metavar="N", help="how many (100)")
    duel.add_argument("--seed", type=int, default=1, metavar="S", help="which matches (1)")
    duel.add_argument("--renchan", choices=("once", "unlimited"), default="unlimited", help="for each hand (unlimited)")
    duel.add_argument("--short", action="store_true", help="the Short trip")
    return parser


def _existing(text: str) -> Path:
    if not os.path.lexists(text):
        raise argparse.ArgumentTypeError(f"{text}: no such file")
    return Path(os.path.abspath(text))


def _name(text: str) -> str:
    from game.layouts.layout import plain_text
    from game.storage.settings import LONGEST_NAME

    if not 0 < len(name := plain_text(text, LONGEST_NAME + 1)) <= LONGEST_NAME:
        raise argparse.ArgumentTypeError(f"{shortened(text, 40)!r} is not a name of 1 to {LONGEST_NAME} characters")
    return name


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
