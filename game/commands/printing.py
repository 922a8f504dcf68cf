"""The commands that open no window. A bad argument or file raises ValueError, whose text names the cause."""

import json
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import asdict, replace
from datetime import date
from pathlib import Path
from typing import Any

import msgspec

from game.commands.json_lines import Line, answer_lines
from game.dealing import LAST_NUMBER
from game.dealing.deals import daily_number, deal
from game.dealing.problems import compose
from game.layouts.catalogue import catalogue
from game.layouts.codes import Code, read_code
from game.layouts.finding import find, is_a_code, refusal
from game.layouts.layout import Layout, LayoutError
from game.layouts.reading import read_file
from game.play.games.puzzles import NEEDS_A_GUESS, offers_no_guess
from game.play.journey.progress import country_of_stop
from game.play.journey.stops import PuzzleStop, stops
from game.play.purposes.race import request_for
from game.puzzles.dealer import NoSuchDealError
from game.puzzles.table import puzzle_named
from game.puzzles.tray.row import MODES
from game.rules.falls import Fall
from game.rules.puzzle import Board, Position
from game.rules.shapes import check_position
from game.rules.world.hands import is_set
from game.rules.world.scoring import Occasion, score
from game.rules.world.tiles import COPIES, GLOBE, NAMES, tile_named
from game.solver.reasons import first_hint
from game.solver.search import OutOfTimeError, solve, within
from game.solver.world.duel import duel
from game.storage.profile import default_folder

_MOST_HINT_SECONDS = 20
_NO_GUESS_NEEDS = "--no-guess needs a Solitaire board"


class Remark(str):
    """A command says this on standard error, though nothing has failed."""


class _AskedPosition(msgspec.Struct):
    game: str
    tiles: list[tuple[int, int, int, str]]
    id: Any = None
    rows: int | None = None
    cols: int | None = None
    gravity: bool | None = False
    fall: Fall | None = None
    set: int | None = None
    room: int | None = None
    waiting: list[str] | None = None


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
    """Runs a command. A refused line or file is reported and the rest are still done; the exit status is then 2."""
    status = 0
    for result in _COMMANDS[options.command](options):
        if isinstance(result, str):
            complain(result)
            status = status if isinstance(result, Remark) else 2
        else:
            print(json.dumps(result), flush=True)
    return status


def find_layout(
    board: str, fall: Fall | None, data_dir: Path | None, no_guess: bool = False, tray: str | None = None
) -> Layout:
    """Finds a layout by a shipped board's name, a path, or the name of a file in the player's layouts folder."""
    layout = find(board, fall, (data_dir or default_folder()) / "layouts", tray and MODES[tray])
    if no_guess and not offers_no_guess(layout.game, "clear"):
        raise ValueError(_NO_GUESS_NEEDS)
    return layout


def checked_message(options: Namespace) -> str:
    """Returns the code that `--play` gives, or "" if it gives no code. Raises ValueError for a bad one."""
    board, fall, no_guess = options.play, options.fall, options.no_guess
    if not is_a_code(board):
        return ""
    if options.tray:
        layout = find_layout(board, fall, options.data_dir, no_guess, options.tray)
        board = replace(Code.of_board(layout), number=read_code(board).number).text
    request = request_for(read_code(board), date.today())
    if fall and not (request.layout and fall in request.layout.falls):
        raise ValueError("gravity needs a full, flat Shisen-Sho board")
    if no_guess and not (request.layout and offers_no_guess(request.game, request.goal)):
        raise ValueError(_NO_GUESS_NEEDS)
    return str(board)


def _deal(options: Namespace) -> Iterator[Line | Remark]:
    """Yields the deals that are asked for. A code's own number and fall are used unless the options give others."""
    code = read_code(options.board) if is_a_code(options.board) else Code("")
    fall = options.fall or code.fall
    no_guess = options.no_guess or code.no_guess
    layout = find_layout(options.board, fall, options.data_dir, no_guess, options.tray)
    board = layout.variant(fall)
    stem = (layout.id or layout.name) if code.game else Path(options.board).stem
    first = daily_number(options.daily) if options.daily else options.number or code.number or 1
    if first + options.count - 1 > LAST_NUMBER:
        raise ValueError(f"--count runs past the last deal, {LAST_NUMBER:,}")
    for number in range(first, first + options.count):
        way = {"no_guess": True} if no_guess else {}
        try:
            dealt = deal(board, number, no_guess)
        except NoSuchDealError:
            dealt, way = deal(board, number), {"no_guess": False}
            yield Remark(f"{stem}-{number}: {NEEDS_A_GUESS}")
        yield {"id": f"{stem}-{number}", **_written(dealt.position), "number": number, **way, "moves": dealt.line}


def _written(position: Position) -> Line:
    board = position.board
    line: Line = board.terms()
    if board.grid:
        line |= {"rows": board.grid[0], "cols": board.grid[1], "gravity": board.fall is not None}
    if board.fall not in (None, "down"):
        line["fall"] = board.fall
    return line | {"tiles": [(*place, face) for place, face in zip(board.places, position.faces, strict=True)]}


def _share(options: Namespace) -> Iterator[Line]:
    yield {"code": Code.of_board(find_layout(options.board, None, options.data_dir)).text}


def _boards(_options: Namespace) -> Iterator[Line]:
    for board in catalogue().values():
        yield {"id": board.id, "name": board.name, "game": board.game, "tiles": board.tiles, "upright": board.upright}


def _journey(_options: Namespace) -> Iterator[Line]:
    for stop in stops():
        if isinstance(stop, PuzzleStop):
            line = {"id": f"stop-{stop.number}", "stop": stop.number, "country": country_of_stop(stop.number)}
            gold: Line = {name: int(stop.terms[name]) for name in ("gold", "par") if name in stop.terms}
            yield {**line, **_written(stop.position), "goal": stop.goal, "moves": stop.line, **gold}


def _solve(options: Namespace) -> Iterator[Line | str]:
    def answer(asked: _AskedPosition) -> Line:
        began = time.perf_counter()
        position = _position_of(asked)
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

    return answer_lines(options.file, _AskedPosition, answer)


def _hint(options: Namespace) -> Iterator[Line | str]:
    def answer(asked: _AskedPosition) -> Line:
        try:
            advice = first_hint(_position_of(asked), within(_MOST_HINT_SECONDS))
        except OutOfTimeError:
            raise ValueError(f"no proof either way within {_MOST_HINT_SECONDS} s") from None
        return {"id": asked.id, "move": advice and advice.move, "reason": advice and advice.why and advice.why.reason}

    return answer_lines(options.file, _AskedPosition, answer)


def _problem(options: Namespace) -> Iterator[Line]:
    first = options.number or 1
    if first + options.count - 1 > LAST_NUMBER:
        raise ValueError(f"--count runs past the last problem, {LAST_NUMBER:,}")
    for number in range(first, first + options.count):
        problem = compose(options.level, number)
        line = {"id": f"problem-{options.level}-{number}", "level": options.level, "number": number}
        gold = {} if problem.gold is None else {"gold": problem.gold, "par": len(problem.line)}
        yield {**line, **_written(problem.position), "goal": problem.goal, "moves": problem.line, **gold}


def _position_of(asked: _AskedPosition) -> Position:
    position = Position.dealt(_board_of(asked), (tile[3] for tile in asked.tiles))
    check_position(position)
    return position


def _board_of(asked: _AskedPosition) -> Board:
    grid = None if asked.rows is None or asked.cols is None else (asked.rows, asked.cols)
    fall = (asked.fall or "down") if asked.gravity else None
    board = puzzle_named(asked.game).board.on([tile[:3] for tile in asked.tiles], fall, grid)
    if board.grid and not grid:
        raise ValueError("a Shisen-Sho position needs rows and cols")
    return board.on_terms({name: value for name, value in msgspec.structs.asdict(asked).items() if value is not None})


def _layout(options: Namespace) -> Iterator[Line | str]:
    for name in options.files:
        for found in read_file(Path(name)):
            if isinstance(found, LayoutError):
                yield refusal(name, found)
            else:
                yield {"file": name, "name": found.name, "game": found.game, "slots": found.slots}


def _score(options: Namespace) -> Iterator[Line | str]:
    def answer(asked: _AskedHand) -> Line:
        concealed = tuple(map(tile_named, asked.hand))
        calls = tuple(tuple(sorted(map(tile_named, call))) for call in asked.calls)
        if not all(is_set(call) and GLOBE not in call for call in calls):
            raise ValueError("a call must be a Triplet or a Route, with no Globe")
        counts = Counter(sum(calls, concealed))
        if not concealed:
            raise ValueError("the hand is empty, but it must hold the winning tile's set")
        if counts.total() != 9:
            raise ValueError(f"a hand and its calls hold nine tiles, not {counts.total()}")
        if spare := [tile for tile, count in counts.items() if count > COPIES[tile]]:
            raise ValueError(f"there are only {COPIES[spare[0]]} copies of {NAMES[spare[0]]}")
        occasion = Occasion(asked.tsumo, asked.ippatsu, asked.double_riichi, asked.last_tile, asked.first_draw)
        won = score(concealed, calls, occasion)
        points, yaku = (won.points, sorted(won.yaku)) if won else (0, [])
        return {"id": asked.id, "win": won is not None, "points": points, "yaku": yaku}

    return answer_lines(options.file, _AskedHand, answer)


def _duel(options: Namespace) -> Iterator[Line]:
    renchan_once = options.renchan == "once"
    yield asdict(
        duel(tuple(options.levels), options.matches, options.seed, renchan_once=renchan_once, is_short=options.short)
    )


_COMMANDS: dict[str, Callable[[Namespace], Iterator[Line | str]]] = {
    "deal": _deal,
    "solve": _solve,
    "layout": _layout,
    "boards": _boards,
    "journey": _journey,
    "score": _score,
    "duel": _duel,
    "share": _share,
    "hint": _hint,
    "problem": _problem,
}
