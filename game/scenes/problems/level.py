"""The player's level, how it has gone, and setting it by hand."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

import pygame

from game.play.purposes.problem import next_problem
from game.scenes import places
from game.scenes.parts.frames import Dialog, is_short
from game.scenes.scene import Stage
from game.storage.ladder import LEVEL_COUNT, RUNG, Try
from game.storage.profile import Profile
from game.ui.images.shapes import dot, rounded
from game.ui.language import _
from game.ui.style import GOLD, IVORY, RADIUS, Look, Type
from game.ui.text import Face, rendered
from game.ui.widgets.basic import Canvas, Label, Widget, note
from game.ui.widgets.boxes import Column, Grid
from game.ui.widgets.buttons import Button, choice

_TRIES_SHOWN = 40


class LevelDialog(Dialog):
    name = "level"
    widest = 680
    closes_by_a_tap_outside = True

    def __init__(self, host: Stage, profile: Profile) -> None:
        super().__init__(host)
        self._profile = profile

    def content(self) -> Widget:
        records = self._profile.records
        ladder = records.ladder
        tries = ladder.tries[-_TRIES_SHOWN:]
        levels = {level: str(level) for level in range(1, LEVEL_COUNT + 1)}
        return Column(
            Label(_("Level {level}").format(level=ladder.level), Type.TITLE, GOLD, 0.5, key="caption"),
            note(_("Solved at the first try: {count}").format(count=records.counts.get("problems solved", 0)), 0.5),
            _History(tries) if tries and not is_short(self.host) else None,
            note(_("Your level follows your first tries, so that you solve about seven in ten. Or set it here:")),
            choice("level", levels, ladder.level, self._set, 56),
        )

    def _set(self, level: int) -> None:
        today = self.host.today()
        self._profile.record(lambda records: records.ladder.set_level(today, level))
        self.refresh()

    def footer(self) -> Widget:
        onward = partial(self.host.go, places.Play(next_problem(self._profile.records, self.host.today())))
        play = Button("play", _("Next teaser"), "play", onward, primary=True)
        return Grid([Button("close", _("Close"), "close", self.back), play], columns=2)


class _History(Widget):
    """Draws the level after each try: a full bead where it was solved, and a ring where not."""

    def __init__(self, tries: Sequence[Try]) -> None:
        self._tries = tries

    def words(self) -> str:
        return _("Your latest levels: {levels}").format(levels=", ".join(str(it.level) for it in self._tries[-10:]))

    def measure(self, look: Look, width: int) -> int:
        return look.px(170)

    def draw(self, canvas: Canvas) -> None:
        look = canvas.look
        surface = canvas.surface
        rounded(surface, canvas.at(self.rect), look.theme.raised, look.px(RADIUS))
        rect = canvas.at(self.rect).inflate(-4 * look.gap, -3 * look.gap)
        heights = [it.height / RUNG for it in self._tries]
        top = min(LEVEL_COUNT, max(int(max(heights)) + 1, int(min(heights)) + 3))
        bottom = min(int(min(heights)), top - 3)
        for level in range(bottom, top):
            y = rect.bottom - rect.height * (level + 0.5 - bottom) / (top - bottom)
            if top - bottom <= 5 or level % 2:
                number = rendered(str(level + 1), Face.of(look, Type.SMALL), look.theme.muted)
                surface.blit(number, number.get_rect(midleft=(rect.x - look.gap, y)))
        pitch = min(look.px(28), (rect.width - 3 * look.gap) / len(heights))
        points = [
            (rect.x + 3 * look.gap + at * pitch, rect.bottom - rect.height * (height - bottom) / (top - bottom))
            for at, height in enumerate(heights)
        ]
        for start, end in pairwise(points):
            pygame.draw.aaline(surface, look.theme.muted, start, end)
        for point, it in zip(points, self._tries, strict=True):
            radius = round(min(look.px(6), pitch / 2))
            dot(surface, point, radius, GOLD if it.is_solved else IVORY)
            if not it.is_solved:
                dot(surface, point, radius - max(1, radius // 3), look.theme.raised)
