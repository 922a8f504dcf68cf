"""Wraps a code so that it can be found in any message, and damage to it can be told. It is frozen.

It is `3Sp`, a version digit, the body's length in three digits, a digit that checks those four, the body, six digits
of CRC-32, and `Sp`. The digits are 0-9, A-Z and a-z, which no program takes for punctuation or markup.
"""

import re
from functools import reduce
from itertools import islice
from string import ascii_lowercase, ascii_uppercase, digits
from urllib.parse import unquote
from zlib import crc32

from game.common.phrases import N_, Phrase

LONGEST_CODE = 8000
LONGEST_MESSAGE = 100_000
_LATEST_VERSION = 2
_DIGITS = digits + ascii_uppercase + ascii_lowercase
_OPENING = re.compile("3Sp(?=[0-9])")
_RECASED = re.compile("3(?:SP[0-9][0-9A-Z]|sp[0-9][0-9a-z])[0-9A-Za-z]{10}")
_UNQUOTED_LINE = re.compile(r"^(?![ \t]*[>|])[^\n]*?3Sp[0-9]", re.MULTILINE)
_CLOSING = "Sp"
_MAILS_MARKS = re.compile(r"[\s>=|\u00ad\u200b-\u200f\u2060\ufeff-]")  # of broken and quoted lines


class CodeError(ValueError):
    def __init__(self, template: str) -> None:
        self.phrase = Phrase(template)
        super().__init__(template)


class CorruptCodeError(CodeError):
    def __init__(self) -> None:
        super().__init__(N_("This code has been altered on its way. Ask for it again."))


class NewerCodeError(CodeError):
    def __init__(self) -> None:
        super().__init__(N_("This code is from a newer release. Update the game to open it."))


def _written(number: int, least_length: int = 1) -> str:
    found = []
    while number:
        number, digit = divmod(number, len(_DIGITS))
        found.append(_DIGITS[digit])
    return "".join(reversed(found)).rjust(least_length, "0")


def _value(text: str) -> int:
    return reduce(lambda number, digit: number * len(_DIGITS) + _DIGITS.index(digit), text, 0)


def _check_digit(head: str) -> str:
    return _DIGITS[sum(weight * _DIGITS.index(digit) for weight, digit in zip((1, 3, 5, 7), head, strict=True)) % 62]


def _checksum(text: str) -> str:
    return _written(crc32(text.encode()), 6)


def sealed(bits: str, version: int = 1) -> str:
    body = _written(int(f"1{bits}", 2))
    head = str(version) + _written(len(body), 3)
    return f"3Sp{head}{_check_digit(head)}{body}{_checksum(head + body)}{_CLOSING}"


def seems_to_hold_a_code(message: str) -> bool:
    text = _unbroken(message[:LONGEST_MESSAGE])
    return bool(_OPENING.search(text) or _RECASED.search(text))


def _unbroken(message: str) -> str:
    return _MAILS_MARKS.sub("", unquote(message))


def opened(message: str) -> tuple[int, str]:
    """Returns the version and bits of the first whole code in it, where a quoted one comes last. Raises CodeError."""
    if len(message) > LONGEST_MESSAGE:
        raise CodeError("This is too long to be a code.")
    unquoted = _UNQUOTED_LINE.search(message)
    text = _unbroken(message[unquoted.start() :] if unquoted else message)
    faults: list[CodeError] = [CorruptCodeError()] if _RECASED.search(text) and not _OPENING.search(text) else []
    for opening in islice(_OPENING.finditer(text), 20):
        try:
            return _bits_of(text[opening.end() : opening.end() + LONGEST_CODE + 20])
        except CodeError as fault:
            faults.append(fault)
    raise faults[0] if faults else CodeError("There is no Three Sparrows code in this text.")


def _bits_of(rest: str) -> tuple[int, str]:
    text = re.split("[^0-9A-Za-z]", rest, maxsplit=1)[0]
    cut_off = CodeError("This code is cut off. Copy the whole of it.")
    if len(text) < 5:
        raise cut_off
    head = text[:4]
    if text[4] != _check_digit(head):
        raise CorruptCodeError()
    if not 1 <= int(head[0]) <= _LATEST_VERSION:
        raise NewerCodeError()
    if (length := _value(head[1:])) > LONGEST_CODE:
        raise CodeError("This is too long to be a code.")
    body, tail = text[5 : 5 + length], text[5 + length : 13 + length]
    if tail[:6] != _checksum(head + body):
        raise CorruptCodeError() if rest[11 + length : 13 + length] == _CLOSING else cut_off
    return int(head[0]), f"{_value(body):b}"[1:]
