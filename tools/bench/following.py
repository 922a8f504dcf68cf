"""How well the board follows a finger. It needs nothing but the game, so that a page can run this very file."""

import time
from math import cos, sin
from statistics import median

import pygame

from game.app.loop import App
from game.layouts.shipped import shipped
from game.scenes import places

_FRAME = 1 / 60


def measure(app: App) -> str:
    """Shell, with the work of each pass timed from its events to its frame being shown."""
    width, height = app.window.surface.get_size()

    def frame(kind: int = 0, *fingers: tuple[float, float]) -> float:
        for number, (x, y) in enumerate(fingers):
            pygame.event.post(pygame.Event(kind, touch_id=1, finger_id=number, x=x / width, y=y / height))
        began = time.perf_counter()
        app.tick()
        took = time.perf_counter() - began
        time.sleep(max(0.0, _FRAME - took))
        return 1000 * took

    def bare() -> float:
        began = time.perf_counter()
        app.window.surface.blit(picture, (0, 0))
        app.window.show(None)
        took = time.perf_counter() - began
        time.sleep(max(0.0, _FRAME - took))
        return 1000 * took

    def spread(reach: float) -> tuple[tuple[float, float], ...]:
        return (width / 2 - reach, height / 2), (width / 2 + reach, height / 2)

    app.go(places.Deal(shipped("shell"), number=1))
    for _ in range(60):
        frame()
    picture = app.window.surface.copy()
    yardstick = median(bare() for _ in range(90))

    frame(pygame.FINGERDOWN, *spread(150))
    pinching = [frame(pygame.FINGERMOTION, *spread(150 + 2.5 * step)) for step in range(1, 100)]
    sharpening = [frame(pygame.FINGERUP, *spread(400))]
    while app.scene.is_moving:
        sharpening.append(frame())
    frame(pygame.FINGERDOWN, (width / 2, height / 2))
    circling = ((width / 2 + 600 * sin(step / 25), height / 2 + 500 * (1 - cos(step / 25))) for step in range(1, 315))
    panning = sorted(frame(pygame.FINGERMOTION, at) for at in circling)
    frame(pygame.FINGERUP, (width / 2, height / 2))

    def told(milliseconds: float, target: int) -> str:
        return f"{milliseconds:.1f} ms, {milliseconds / yardstick:.1f} × (target {target} ×)"

    return "\n".join(
        (
            f"  a bare frame at {width} × {height}: {yardstick:.1f} ms",
            f"  panning: median {told(median(panning), 3)}",
            f"  panning: 95th percentile {told(panning[len(panning) * 95 // 100], 6)}",
            f"  pinching: median {told(median(pinching), 3)}",
            f"  the sharp redraw: {len(sharpening)} frames, the longest {told(max(sharpening), 10)}",
        )
    )
