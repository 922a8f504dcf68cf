"""The commands that open no window. A bad argument or file raises ValueError, whose text names the cause."""

import json
import re
import sys
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.dealing import LAST_NUMBER
from game.dealing.deals import daily_number, deal
from game.layouts.documents import decode
from game.layouts.layout import Layout, LayoutError
from game.layouts.library import files_in
from game.layouts.reading import read_file
from game.layouts.shipped import shipped, shipped_names
from game.rules.puzzle import Board, Game, Position
from game.rules.shapes import check_position
from game.rules.shisen import Shisen
from game.rules.solitaire import Solitaire
from game.rules.world.hands import is_set
from game.rules.world.scoring import Occasion, score
from game.rules.world.tiles import COPIES, GLOBE, NAMES, tile_named
from game.solver.search import OutOfTimeError, solve, within
from game.solver.world.duel import duel
from game.storage.profile import default_folder

T = TypeVar("T")
Line = dict[str, Any]


class _AskedPosition(msgspec.Struct):
    game: Game
    tiles: list[tuple[int, int, int, str]]
    id: Any = None
    rows: int | None = None
    cols: int | None = None
    gravity: bool | None = False


class _AskedHand(msgspec.Struct):
    hand: list[str]
    calls: list[list[str]] = []
    id: Any = None
    tsumo: bool = False
    ippatsu: bool = False
    double_riichi: bool = False
    last_tile: bool = False
    first_draw: bool = False


def run(options: Namespace, complain: Callable[[str], None]) -> int:
    """A refused line or file is reported and the rest are still done; the exit status is then 2."""
    status = 0
    for result in _COMMANDS[options.command](options):
        if isinstance(result, str):
            complain(result)
            status = 2
        else:
            print(json.dumps(result), flush=True)
    return status


def find_layout(board: str, gravity: bool, data_dir: Path | None) -> Layout:
    """By a shipped board's name, a path, or the name of a file in the player's layouts folder."""
    if board.lower() in shipped_names():
        layout = shipped(board.lower())
    else:
        own = (Path(name) for name in files_in((data_dir or default_folder()) / "layouts"))
        path = Path(board) if _exists(board) else next((path for path in own if path.stem == board), None)
        if path is None:
            raise ValueError(f"{board}: no such board or file; try hill, shell, small or large")
        faults = []
        for found in read_file(path):
            if isinstance(found, Layout):
                layout = found
                break
            faults.append(found)
        else:
            raise ValueError(_refusal(board, faults[0]))
    if gravity:
        try:
            check_position(Position.dealt(layout.board(gravity), ["1m"] * len(layout.slots)))
        except ValueError as error:
            raise ValueError(f"{board}: {error}") from None
    return layout


def _exists(name: str) -> bool:
    try:
        return Path(name).exists()
    except OSError:
        return False


def _refusal(name: str, fault: LayoutError) -> str:
    return f"{name}: layout {fault.layout_name}: {fault}" if fault.layout_name else f"{name}: {fault}"


def _deal(options: Namespace) -> Iterator[Line]:
    board = find_layout(options.board, options.gravity, options.data_dir).board(options.gravity)
    first = daily_number(options.daily) if options.daily else options.number or 1
    if first + options.count - 1 > LAST_NUMBER:
        raise ValueError(f"--count runs past the last deal, {LAST_NUMBER:,}")
    grid = {"rows": board.rows, "cols": board.cols, "gravity": board.gravity} if isinstance(board, Shisen) else {}
    for number in range(first, first + options.count):
        dealt = deal(board, number)
        tiles = [(*place, face) for place, face in zip(board.places, dealt.position.faces, strict=True)]
        name = f"{Path(options.board).stem}-{number}"
        yield {"id": name, "game": board.game, **grid, "tiles": tiles, "number": number, "moves": dealt.line}


def _solve(options: Namespace) -> Iterator[Line | str]:
    def answer(asked: _AskedPosition) -> Line:
        began = time.perf_counter()
        position = Position.dealt(_board_of(asked), (tile[3] for tile in asked.tiles))
        check_position(position)
        try:
            moves = solve(position, within(options.seconds))
            solvable: bool | None = moves is not None
        except OutOfTimeError:
            moves = solvable = None
        return {
            "id": asked.id,
            "solvable": solvable,
            "moves": moves,
            "ms": round(1000 * (time.perf_counter() - began), 2),
        }

    return _answer_lines(options.file, _AskedPosition, answer)


def _board_of(asked: _AskedPosition) -> Board:
    places = tuple(tile[:3] for tile in asked.tiles)
    if asked.game == "solitaire":
        return Solitaire(places, bool(asked.gravity))
    if asked.rows is None or asked.cols is None:
        raise ValueError("a Shisen-Sho position needs rows and cols")
    return Shisen(places, bool(asked.gravity), rows=asked.rows, cols=asked.cols)


def _layout(options: Namespace) -> Iterator[Line | str]:
    for name in options.files:
        for found in read_file(Path(name)):
            if isinstance(found, LayoutError):
                yield _refusal(name, found)
            else:
                yield {"file": name, "name": found.name, "game": found.game, "slots": found.slots}


def _score(options: Namespace) -> Iterator[Line | str]:
    def answer(asked: _AskedHand) -> Line:
        concealed = tuple(map(tile_named, asked.hand))
        calls = tuple(tuple(sorted(map(tile_named, call))) for call in asked.calls)
        if not all(is_set(call) and GLOBE not in call for call in calls):
            raise ValueError("a call must be a Triplet or a Route, with no Globe")
        counts = Counter(sum(calls, concealed))
        if counts.total() != 9:
            raise ValueError(f"a hand and its calls hold nine tiles, not {counts.total()}")
        if spare := [tile for tile, count in counts.items() if count > COPIES[tile]]:
            raise ValueError(f"there are only {COPIES[spare[0]]} copies of {NAMES[spare[0]]}")
        occasion = Occasion(asked.tsumo, asked.ippatsu, asked.double_riichi, asked.last_tile, asked.first_draw)
        won = score(concealed, calls, occasion)
        points, yaku = (won.points, sorted(won.yaku)) if won else (0, [])
        return {"id": asked.id, "win": won is not None, "points": points, "yaku": yaku}

    return _answer_lines(options.file, _AskedHand, answer)


def _duel(options: Namespace) -> Iterator[Line]:
    yield asdict(duel(tuple(options.levels), options.matches, options.seed))


def _answer_lines(name: str, shape: type[T], answer: Callable[[T], Line]) -> Iterator[Line | str]:
    """However many lines are bad, the file gets one complaint, about the first."""
    faults = []
    for number, line in enumerate(_lines_of(name), 1):
        if line.strip():
            try:
                yield answer(msgspec.json.decode(line.strip(), type=shape))
            except (ValueError, msgspec.DecodeError, RecursionError) as error:
                faults.append(f"{name}: line {number}: {error}")
    if faults:
        yield faults[0] + f" (and {len(faults) - 1} more bad lines)" * (len(faults) > 1)


def _lines_of(name: str) -> Iterator[str]:
    """Line by line, so that a program can ask through a pipe and wait for each answer."""
    try:
        with open(sys.stdin.fileno() if name == "-" else name, "rb", closefd=name != "-") as file:
            if b"\0" in file.peek(4)[:4]:
                yield from re.split(r"\r\n|\r|\n", decode(file.read()))
            elif (first := file.readline()) and b"\0" in first:
                raise ValueError(f"{name}: not a text file")
            else:
                yield from decode(first).rstrip("\r\n").split("\r")
                yield from map(decode, file)
    except OSError as error:
        raise ValueError(f"{name}: cannot be read ({error.strerror})") from None


_COMMANDS: dict[str, Callable[[Namespace], Iterator[Line | str]]] = {
    "deal": _deal,
    "solve": _solve,
    "layout": _layout,
    "score": _score,
    "duel": _duel,
}
