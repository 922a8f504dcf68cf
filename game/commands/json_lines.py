"""Questions that the commands read, one JSON object a line, from a file or a pipe."""

import io
import json
import sys
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import msgspec

from game.common.texts import OLD_WINDOWS

T = TypeVar("T")
Line = dict[str, Any]
_LONGEST_LINE = 4 << 20


def answer_lines(name: str, shape: type[T], answer: Callable[[T], Line]) -> Iterator[Line | str]:
    """Yields an answer for each good line, and then one complaint about the first bad one."""
    first_fault = ""
    faults = 0
    for number, line in enumerate(_lines_of(name), 1):
        if line.strip():
            try:
                yield answer(msgspec.json.decode(line.strip(), type=shape))
            except (ValueError, msgspec.DecodeError, RecursionError) as error:
                first_fault = first_fault or f"{name}: line {number}: {error}"
                faults = faults + 1
    if faults:
        yield f"{first_fault} (and {faults - 1} more bad lines)" if faults > 1 else first_fault


def _lines_of(name: str) -> Iterator[str]:
    """Yields each line as it arrives, so that a program can ask through a pipe and wait for each answer."""
    if name == "-" and sys.stdin is None:
        raise ValueError("-: standard input is closed")
    try:
        with open(sys.stdin.fileno() if name == "-" else name, "rb", closefd=name != "-") as file:
            text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), OLD_WINDOWS)
            for number, line in enumerate(iter(lambda: text.readline(_LONGEST_LINE + 1), ""), 1):
                if len(line) > _LONGEST_LINE:
                    raise ValueError(f"{name}: line {number} is longer than the limit of 4 MB")
                if number == 1 and "\0" in line:
                    raise ValueError(f"{name}: not a text file")
                yield line
    except OSError as error:
        raise ValueError(f"{name}: cannot be read ({error.strerror})") from None
