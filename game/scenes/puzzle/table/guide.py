"""The guided first game of a puzzle: it listens to the game, and moves on when a lesson has been done."""

from collections.abc import Callable, Sequence

from game.play import events
from game.rules.puzzle import Move, Position
from game.scenes.presentations.presentation import Deed, GuideStep, Presentation
from game.storage.puzzle_save import PuzzleGame

_MOST_IGNORED = 3  # pairs taken, after which a lesson that is being ignored gives way to the next


class Guide:
    """Leads the guided game. How far it has come is saved with the game."""

    def __init__(self, game: PuzzleGame, lessons: Sequence[GuideStep], save: Callable[[], None]) -> None:
        self._game = game
        self._lessons = lessons
        self._save = save
        self._ignored = 0

    @property
    def lesson(self) -> GuideStep:
        return self._lessons[self._game.lesson or 0]

    def skip(self) -> None:
        self._go_to(len(self._lessons))

    def _go_to(self, lesson: int) -> None:
        self._game.lesson = lesson
        self._ignored = 0
        self._save()

    def hear(self, event: events.Event) -> None:
        match event:
            case events.Taken(move, before, 0) if self._was_asked_for(move, before):
                self.saw("take marked")
            case events.Taken(order=0):
                self.saw("take")
            case events.Refused():
                self.saw("refusal")
            case events.Went(steps) if steps < 0:
                self.saw("undo")
            case events.Advised():
                self.saw("hint")
        while self._awaits_a_marked_pair and not self.lesson.marked(self._game.session.position):
            self._go_to((self._game.lesson or 0) + 1)  # the player has gone another way, and left no such pair

    @property
    def _awaits_a_marked_pair(self) -> bool:
        return self._game.lesson != len(self._lessons) and self.lesson.deed == "take marked"

    def _was_asked_for(self, move: Move, before: Position) -> bool:
        return self._awaits_a_marked_pair and set(move) == set(self.lesson.marked(before))

    def saw(self, deed: Deed) -> None:
        if self._game.lesson == len(self._lessons):
            return
        if deed == "take":
            self._ignored += 1
        if self.lesson.deed != "win" and (deed == self.lesson.deed or self._ignored == _MOST_IGNORED):
            self._go_to((self._game.lesson or 0) + 1)


def guide_for(game: PuzzleGame, shown: Presentation, save: Callable[[], None]) -> Guide | None:
    lessons = shown.no_guess_lessons if game.no_guess else shown.lessons
    return Guide(game, lessons, save) if game.lesson in range(len(lessons)) else None
