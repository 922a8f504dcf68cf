"""Writes and reads codes. A code holds a board, and perhaps a deal and how people did on it. It is frozen."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import accumulate, pairwise
from typing import NamedTuple

from game.layouts.bit_strings import BitReader, BitWriter
from game.layouts.envelope import CorruptCodeError, opened, sealed
from game.layouts.layout import Layout, plain_text
from game.rules.falls import FALLS, Fall
from game.rules.puzzle import MOST_TILES, Place

_GAMES = ("solitaire", "shisen", "world")
_GOALS = ("clear", "hourglass", "combo", "veil", "gold", "fork")
_FALLS = ("", "down", "up", "left", "right", "inward", "outward")
_OPPONENTS = ("", "easy", "normal", "hard")
_FIRST_DAY = date(1999, 12, 31)
_MOST_MOVES = 2000
_LONGEST_NAME = 16


class Run(NamedTuple):
    """Records how someone did on a deal."""

    name: str
    tenths: int  # of the goal's measure: of seconds, moves, points or a margin
    times: tuple[int, ...] = ()  # of each move, in tenths of a second
    had_help: bool = False
    had_played_before: bool = False


@dataclass(frozen=True)
class Code:
    game: str
    board: str = ""  # one of ours, by its id; or else a player's own has its `places` and `title`
    places: tuple[Place, ...] = ()
    title: str = ""
    number: int = 0  # of the deal, the walls or the problem
    fall: Fall | None = None
    goal: str = "clear"
    day: date | None = None
    stop: int = 0
    level: int = 0  # of a problem
    opponent: str = ""
    renchan_once: bool = False
    is_short: bool = False
    runs: tuple[Run, ...] = ()  # the sender's, and in an answer the one that was raced
    no_guess: bool = False

    @classmethod
    def of_board(cls, layout: Layout) -> "Code":
        return cls(layout.game, layout.id) if layout.id else cls(layout.game, places=layout.slots, title=layout.name)

    @property
    def text(self) -> str:
        writer = BitWriter()
        writer.word(self.game, _GAMES)
        writer.text(self.board)
        _write_places(writer, self.places)
        writer.text(self.title)
        writer.number(self.number, 30)
        writer.word(self.fall or "", _FALLS)
        writer.word(self.goal, _GOALS)
        writer.word(self.opponent, _OPPONENTS)
        for number in (max(0, (self.day - _FIRST_DAY).days) if self.day else 0, self.stop, self.level):
            writer.number(number)
        for number in (self.renchan_once, self.is_short, len(self.runs)):
            writer.number(number)
        for run in self.runs:
            _write_run(writer, run)
        if not self.no_guess:
            return sealed(writer.bits)  # so that every release can read it
        writer.number(self.no_guess)
        return sealed(writer.bits, 2)


def read_code(message: str) -> Code:
    """Reads the code in a message or link. Raises CodeError. The caller must check that its board and goal exist."""
    version, bits = opened(message)
    reader = BitReader(bits)
    try:
        code = Code(
            game=reader.word(_GAMES),
            board=reader.text(),
            places=_read_places(reader),
            title=plain_text(reader.text(), 80),
            number=reader.number(30),
            fall=_fall_named(reader.word(_FALLS)),
            goal=reader.word(_GOALS),
            opponent=reader.word(_OPPONENTS),
            day=_FIRST_DAY + timedelta(days) if (days := reader.number(most=2_000_000)) else None,
            stop=reader.number(),
            level=reader.number(),
            renchan_once=bool(reader.number(most=1)),
            is_short=bool(reader.number(most=1)),
            runs=tuple(_read_run(reader) for _ in range(reader.number(most=2))),
            no_guess=version >= 2 and bool(reader.number(most=1)),
        )
    except ValueError:
        raise CorruptCodeError() from None
    if not reader.is_at_the_end:
        raise CorruptCodeError()
    return code


def _fall_named(name: str) -> Fall | None:
    return FALLS[FALLS.index(name)] if name else None


def _write_places(writer: BitWriter, places: Sequence[Place]) -> None:
    """Writes the places as the gaps between them, counted row by row through their bounding box."""
    across, down = (max((place[axis] for place in places), default=0) + 1 for axis in (0, 1))
    indices = sorted((z * down + y) * across + x for x, y, z in places)
    gaps = [later - earlier for earlier, later in pairwise(indices)]
    least = min(gaps, default=0)
    for number in (across, down, least):
        writer.number(number)
    writer.numbers([*indices[:1], *(gap - least for gap in gaps)])


def _read_places(reader: BitReader) -> tuple[Place, ...]:
    across, down, least = reader.number(), reader.number(), reader.number()
    if not across * down:
        raise ValueError("an empty box")
    indices = accumulate(reader.numbers(most=MOST_TILES), lambda index, gap: index + gap + least)
    return tuple((index % across, index // across % down, index // (across * down)) for index in indices)


def _write_run(writer: BitWriter, run: Run) -> None:
    writer.text(run.name[:_LONGEST_NAME])
    writer.number(2 * abs(run.tenths) + (run.tenths < 0), 10)
    writer.numbers([later - earlier for earlier, later in pairwise(accumulate((0, *run.times[:_MOST_MOVES]), max))])
    writer.number(run.had_help)
    writer.number(run.had_played_before)


def _read_run(reader: BitReader) -> Run:
    name = plain_text(reader.text(), _LONGEST_NAME)
    size, is_negative = divmod(reader.number(10, most=1 << 35), 2)
    times = tuple(accumulate(reader.numbers(most=_MOST_MOVES)))
    return Run(name, -size if is_negative else size, times, bool(reader.number(most=1)), bool(reader.number(most=1)))
