"""The guided first game of a puzzle: it listens to the game, and moves on when a lesson has been done."""

from collections.abc import Sequence

from game.play import events
from game.scenes.presentations.presentation import Deed, Lesson

_MOST_IGNORED = 3  # pairs taken, after which a lesson that is being ignored gives way to the next


class Guide:
    def __init__(self, lessons: Sequence[Lesson]) -> None:
        self._lessons = lessons
        self._at = self._ignored = 0

    @property
    def lesson(self) -> Lesson:
        return self._lessons[self._at]

    def hear(self, event: events.Event) -> None:
        match event:
            case events.Taken(order=0):
                self.saw("take")
            case events.Refused():
                self.saw("refusal")
            case events.Went(steps) if steps < 0:
                self.saw("undo")
            case events.Advised():
                self.saw("hint")

    def saw(self, deed: Deed) -> None:
        if deed == "take":
            self._ignored += 1
        if self.lesson.deed != "win" and (deed == self.lesson.deed or self._ignored == _MOST_IGNORED):
            self._at, self._ignored = self._at + 1, 0
