"""KMahjongg's `.layout`: levels drawn as rows of characters, with a 1 at each tile's top-left quarter."""

import re
from math import ceil

from game.layouts.layout import Draft, LayoutError, too_many_tiles
from game.rules.puzzle import MOST_TILES

HEADER = re.compile(r"\s*k?mahjongg-layout-v1\.[01]\b", re.IGNORECASE)
_SIZE = re.compile(r"([whd])\s*([0-9]{1,6})")
_CREDIT = re.compile(r"#\s*(name|by)\s*:(.*)", re.IGNORECASE)
_COMPANION_FIELD = re.compile(r"^[ \t]*(Name|Author|Description)[ \t]*=[ \t]*(\S.*)", re.MULTILINE)


def read(text: str, companion: str = "") -> list[Draft]:
    """`companion` is the text of the `.desktop` file beside it."""
    sizes = {"w": 32, "h": 16, "d": 0}
    credits = dict[str, str]()
    rows: list[str] = []
    for line in re.split(r"[\r\n]+", text.strip())[1:]:
        content = line.partition("#")[0].rstrip(" \t\x1a")
        if not content:
            if credit := _CREDIT.match(line.strip()):
                credits[credit[1].lower()] = credit[2]
        elif not rows and (size := _SIZE.fullmatch(content.strip())):
            sizes[size[1]] = int(size[2])
        else:
            rows.append(content)
    height = max(1, sizes["h"])
    expected = max(sizes["d"], ceil(len(rows) / height)) * height
    whole = len(rows) - (bool(rows) and len(rows[-1]) < min(sizes["w"], len(rows[0])))
    if whole < expected:
        raise LayoutError("the file is cut off: it has {found} of {expected} rows", found=whole, expected=expected)
    if sum(row.count("1") for row in rows) > MOST_TILES:
        raise too_many_tiles()
    places = [
        (mark.start(), number % height, number // height)
        for number, row in enumerate(rows)
        if "1" in row
        for mark in re.finditer("1", row)
    ]
    fields: dict[str, str] = dict(reversed(_COMPANION_FIELD.findall(companion.replace("\r", "\n"))))
    name = fields.get("Name", credits.get("name", ""))
    author = fields.get("Author", credits.get("by", ""))
    return [Draft(places, name, author, fields.get("Description", ""))]
