"""Our own Hill, written in each of the other games' formats."""

import json

from game.layouts.shipped import shipped

HILL = shipped("hill").slots


def kmahjongg(slots=HILL, version="1.1"):
    width, height, depth = (14, 12, 3) if version == "1.1" else (32, 16, 5)
    quarters = {
        (x + dx, y + dy, z): mark
        for x, y, z in slots
        for mark, dx, dy in (("1", 0, 0), ("2", 1, 0), ("3", 1, 1), ("4", 0, 1))
    }
    lines = [f"kmahjongg-layout-v{version}", "# name: Colline é", "# by: Three Sparrows"]
    lines += [f"w{width}", f"h{height}", f"d{depth}"] if version == "1.1" else []
    for z in range(depth):
        lines += [f"# Level {z}", *("".join(quarters.get((x, y, z), ".") for x in range(width)) for y in range(height))]
    return "\n".join(lines) + "\n"


def kyodai(slots=HILL):
    digits = "".join("01"[(x, y, z) in slots] for z in range(5) for y in range(20) for x in range(34))
    return f"Kyodai 6.0\nColline é::Ours\n{digits}\n"


def mah(*shapes):
    boards = [
        {"name": "Colline é", "by": "Us", "map": [[z, [[y, x]]] for x, y, z in slots]} for slots in shapes or [HILL]
    ]
    return json.dumps({"mah": "1.0", "boards": boards}, ensure_ascii=False, indent=1)


def gnome(slots=HILL):
    tiles = "\n".join(f'<tile x="{x / 2}" y="{y / 2}" z="{z}"/>' for x, y, z in slots)
    return f'<?xml version="1.0"?>\n<!-- ours -->\n<mahjongg><map name="Colline é">\n{tiles}\n</map></mahjongg>\n'


FOREIGN = {
    "kmahjongg-1.1": kmahjongg(),
    "kmahjongg-1.0": kmahjongg(version="1.0")[1:],
    "kyodai": kyodai(),
    "mah": mah(),
    "gnome": gnome(),
}
