"""The Great Wall of China, winding over its ridges from tower to tower."""

from collections.abc import Sequence

from tools.art.landmarks.poster import ASIA, Poster, bush, poster, sun
from tools.art.landmarks.svg import (
    Point,
    between,
    on_curve,
    path,
    placed,
    rect,
    round_arch,
    solid,
    stroke,
    through,
)

_STONE_LIT = "#fff0cf"
_STONE = "#e9c694"
_STONE_SHADE = "#b98760"
_STONE_DARK = "#55302b"


def great_wall() -> Poster:
    return poster(
        ASIA,
        sun(64, 58, 27, "#ffe9c2"),
        path("M0 112L26 94L56 108L104 72L140 92L190 70L240 62L264 72V200H0Z", "#b9504f"),
        solid(
            "M60 170Q120 110 150 96T204 62Q236 66 264 96V264H60Z",
            "#587a50",
            path("M206 60Q200 100 230 130L264 150V60Z", "#3f5f44"),
        ),
        rampart(((204, 60), (176, 62), (170, 88), (128, 96)), 10, 13, 9),
        watchtower(205, 72, 0.36),
        solid("M90 170Q112 112 142 110Q190 120 216 132T264 140V264H90Z", "#3f7048"),
        rampart(((128, 96), (170, 98), (176, 130), (222, 126)), 13, 18, 9),
        watchtower(128, 112, 0.34),
        solid(
            "M0 170Q40 160 90 176T220 146Q246 150 264 166V264H0Z",
            "#2c5c3e",
            path("M226 146Q214 200 264 236V146Z", "#223f32"),
        ),
        rampart(((222, 126), (186, 132), (176, 176), (100, 160)), 19, 30, 10),
        watchtower(223, 150, 0.5),
        watchtower(70, 196, 1.12),
        _walkway(),
        bush(250, 268, 1.4, "#3f6b47", "#1d382d"),
    )


def rampart(curve: Sequence[Point], far: float, near: float, merlons: int) -> str:
    """A stretch of wall seen from the side. It hangs from `curve`, and its height grows from `far` to `near`."""
    steps = merlons * 2
    line = [on_curve(curve, step / steps) for step in range(steps + 1)]
    heights = [between(far, near, step / steps) for step in range(steps + 1)]

    def lowered(share: float) -> list[Point]:
        return [(x, y + height * share) for (x, y), height in zip(line, heights, strict=True)]

    battlements = _battlements(line, [height * 0.24 for height in heights])
    face = path(through(battlements + lowered(1)[::-1]), _STONE)
    return (
        face
        + path(through(battlements + lowered(0.26)[::-1]), _STONE_LIT)
        + path(through(lowered(0.74) + lowered(1)[::-1]), _STONE_SHADE)
    )


def _battlements(line: Sequence[Point], rises: Sequence[float]) -> list[Point]:
    outline: list[Point] = []
    for step in range(len(line) - 1):
        rise = 0 if step % 2 else rises[step]
        outline += [(x, y - rise) for x, y in line[step : step + 2]]
    return outline


def _walkway() -> str:
    """The top of the wall, running from the nearest tower's door to the viewer's feet."""
    left = ((48, 194), (46, 214), (26, 236), (-14, 262))
    right = ((82, 194), (94, 220), (150, 232), (200, 296))
    shares = [(step / 15) ** 1.25 for step in range(16)]
    edges = [[on_curve(edge, share) for share in shares] for edge in (left, right)]
    stairs = stroke("".join(f"M-20 {y}H200" for _, y in edges[1][1:]), "#d9b07e", 2)
    floor = solid(through([*edges[0], (0, 290), *edges[1][::-1]]), "#f6dcae", stairs)
    parapets = ""
    for edge, colour in zip(edges, (_STONE_SHADE, _STONE), strict=True):
        heights = [between(9, 26, share) for share in shares]
        top = [(x, y - height) for (x, y), height in zip(edge, heights, strict=True)]
        parapets += path(through(_battlements(top, [height * 0.55 for height in heights]) + edge[::-1]), colour)
    return floor + parapets + stroke(through(edges[1]), _STONE_SHADE, 2.5)


def watchtower(x: float, y: float, scale: float) -> str:
    front = path("M-36 0L-32 -54V-66h9v7h6v-7h9v7h6v-7h9v7h6v-7h9V-54L24 0Z", _STONE)
    side = path("M22 -66l6 1v7l4 1v-7l6 1V-52L41 -2L24 0L22 -54Z", _STONE_SHADE)
    pavilion = rect(-17, -76, 38, 20, "#8c2a24") + path(
        "M-31 -79Q-16 -80 -10 -93H14Q20 -80 35 -79Q30 -72 22 -73H-18Q-26 -72 -31 -79Z", "#3a2630"
    )
    windows = "".join(path(round_arch(across, -45, 8, 13), _STONE_DARK) for across in (-21, -5, 11))
    return placed(
        x,
        y,
        pavilion,
        front,
        side,
        rect(-33, -54, 55, 4, _STONE_LIT),
        windows,
        path(round_arch(31, -44, 5, 13), _STONE_DARK),
        path(round_arch(-5, -24, 17, 24), _STONE_DARK),
        scale=scale,
    )
