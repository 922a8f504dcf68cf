"""The player's languages, as the environment names them."""

import os
import re

LOCALE = re.compile(r"[a-z]{2,3}(?:[_-][A-Z][a-z]{3})?(?:[_-](?P<territory>[A-Z]{2}))?(?![A-Za-z])")


def first_set(*names: str) -> str:
    return next(filter(None, map(os.environ.get, names)), "")


def environment_locales() -> list[str]:
    """Returns those of LANGUAGE, and then the one that POSIX's order picks. Its "C" locale is English."""
    posix = re.sub(r"^(C|POSIX)\b.*", "en", first_set("LC_ALL", "LC_MESSAGES", "LANG"))
    named = map(LOCALE.match, [*os.environ.get("LANGUAGE", "").split(":"), posix])
    return [found[0].replace("-", "_") for found in named if found]
