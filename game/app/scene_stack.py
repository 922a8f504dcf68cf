"""The open scenes, from Home at the bottom to the one that the player is using."""

from collections.abc import Callable
from itertools import takewhile

from game.scenes.scene import Scene


class SceneStack:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self.scenes: list[Scene] = []
        self._on_change = on_change

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def work_in_hand(self) -> Scene | None:
        return next((scene for scene in self.scenes if scene.holds_work), None)

    def push(self, scene: Scene) -> None:
        self._restack([*self.scenes, scene])

    def pop(self) -> None:
        self._restack(self.scenes[:-1] or self.scenes)

    def return_to(self, scene: Scene | None) -> None:
        self._restack(self.scenes[: self.scenes.index(scene) + 1 if scene else 1])

    def close_games(self) -> None:
        self._restack(self._menus())

    def _menus(self) -> list[Scene]:
        return list(takewhile(lambda scene: scene.outlasts_games, self.scenes))

    def beneath(self, scene: Scene) -> Scene:
        return self.scenes[self.scenes.index(scene) - 1]

    def _restack(self, scenes: list[Scene]) -> None:
        old = self.scenes
        self.scenes = scenes
        leaving = [scene for scene in old if scene not in scenes]
        for scene in leaving:  # first, so that no error below can leave a job running
            for jobs in scene.jobs:
                jobs.end()
        if old and old[-1] is not self.scene:
            old[-1].set_active(False)
        for scene in leaving:
            scene.close()
        self._on_change()
        self.scene.set_active(True)
