"""Kyodai's `.lay`: a name, then one line of digits with a 1 at each tile's top-left quarter."""

import re

from game.layouts.layout import Draft, LayoutError

HEADER = re.compile(r"\s*Kyodai [0-9]\.[0-9]", re.IGNORECASE)
_COLUMNS = 34
_ROWS = 20
_LEVELS = 5
_DIGITS = _COLUMNS * _ROWS * _LEVELS


def read(text: str) -> list[Draft]:
    lines = [line.strip(" \t\x1a\0") for line in re.split(r"[\r\n]+", text.strip())[1:]]
    at = next((at for at, line in enumerate(lines) if len(line) > 100 and line[:100].isdigit()), len(lines))
    digits = "".join(lines[at : at + 1])
    if len(digits) != _DIGITS or not digits.isdigit():
        found = len(digits) - len(re.sub("[0-9]", "", digits))
        raise LayoutError("the file is cut off or damaged: it has {found} digits, not 3,400", found=found)
    places = [
        (index % _COLUMNS, index // _COLUMNS % _ROWS, index // (_COLUMNS * _ROWS))
        for index, digit in enumerate(digits)
        if digit == "1"
    ]
    return [Draft(places, next(filter(None, lines[:at]), "").partition("::")[0])]
