"""The line over a puzzle's board, which is redrawn by itself as the clock ticks."""

import re
from collections.abc import Callable
from math import inf

from game.play.puzzle import PuzzlePlay
from game.scenes.parts.surround import StatusLine
from game.scenes.puzzle.table.race_track import race_track
from game.scenes.puzzle.words import counts_text
from game.scenes.scene import Stage
from game.ui.widgets.basic import Progress, Widget
from game.ui.widgets.boxes import Column, Swappable

_GAUGE_RATE = 4  # redrawings a second


def status_line(host: Stage, play: PuzzlePlay, about: str, rivals_sparrow: int | None) -> Widget:
    counts = counts_text(host.settings, play)
    line = StatusLine(about, counts, re.sub(r"\d+", "000", counts))
    gauge = play.goal.gauge(play.position, play.seconds)
    rival = play.purpose.rival()
    track = race_track(host, play, rival, rivals_sparrow) if rival else None
    return Column(line, None if gauge is None else Progress(gauge), track, gap=2)


class Ticker:
    """Rebuilds the line alone when the time on it changes, so that an untouched board costs next to nothing."""

    def __init__(self, host: Stage, play: PuzzlePlay, build_line: Callable[[], Widget]) -> None:
        self.has_ticked = False  # since the last frame
        self._host = host
        self._play = play
        self._build_line = build_line
        self._line = Swappable(Widget())
        self._shown_ticks = 0

    def new_line(self) -> Widget:
        self._shown_ticks = self._ticks
        self._line = Swappable(self._build_line())
        return self._line

    def update(self) -> None:
        if self._ticks != self._shown_ticks:
            self._shown_ticks = self._ticks
            self._line.swap(self._build_line())
            self.has_ticked = True

    @property
    def seconds_to_next_tick(self) -> float:
        play = self._play
        return (self._shown_ticks + 1) / self._rate - play.seconds if self._rate and play.is_clock_running else inf

    def new_labels(self) -> dict[str, str]:
        return {part.key: part.words() for part in self._line.walk() if part.key} if self.has_ticked else {}

    @property
    def _ticks(self) -> int:
        return int(self._rate * self._play.seconds)

    @property
    def _rate(self) -> int:
        """Returns the ticks in a second, which is 0 if no time is shown."""
        purpose = self._play.purpose
        if self._play.goal.is_timed:
            return _GAUGE_RATE
        return 1 if purpose.rival() or (purpose.shows_clock and not self._host.settings.hide_clock) else 0
