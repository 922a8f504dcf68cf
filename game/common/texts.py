"""Turns the bytes of a player's file into text."""

import codecs
import json
from typing import Any

OLD_WINDOWS = "windows-1252"  # the name of the error handler below


def text_of(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), OLD_WINDOWS)


def _as_old_notepad_wrote_it(error: Any) -> tuple[str, int]:
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(OLD_WINDOWS, _as_old_notepad_wrote_it)
