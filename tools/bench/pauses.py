"""How long a match keeps the player waiting at the fastest pace, voice on: `python -m tools.bench.pauses`."""

import os
import tempfile
from pathlib import Path
from statistics import mean

from game.solver.world.cpu import decide
from tools.driver import Driver, play_world

_MATCHES = 20


def waiting(driver: Driver, seed: int) -> float:
    """The player answers at once, and skips nothing."""
    play_world(driver.app, seed)
    play = driver.scene.play
    began = driver.app.time
    while not (play.match.is_over and getattr(driver.scene, "paid", 0) == 1):
        driver.settle()
        if getattr(driver.scene, "paid", 0) == 1 and not play.match.is_over:
            driver.app.pop()
            play.act(play.match.legal_actions[0])
        elif play.choices:
            play.act(decide("normal", play.view))
    return driver.app.time - began


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder), (480, 360), pace="fast", voice=True, less_motion=True)
        print(f"{mean(waiting(driver, seed) for seed in range(1, _MATCHES + 1)):.0f} s in an average match")
        driver.close()
