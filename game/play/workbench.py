"""A drawing being worked on, with no window: strokes, Undo, its file and its verdict."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.layouts.drawing import Brush, Drawing, DrawingCheck, judge
from game.layouts.drawn import store_drawing
from game.storage.store import Store
from game.system.jobs import Job, Jobs, Urgency
from game.system.machine import machine


class Workbench:
    def __init__(self, drawing: Drawing, path: Path, store: Store, jobs: Jobs, changed: Callable[[], None]) -> None:
        self.drawing = drawing  # with the stroke that is under way
        self.path = path
        self.brush = Brush()
        self.verdict: DrawingCheck | None = None  # until it has been worked out
        self.failure: OSError | None = None  # of the last save
        self.is_saved_board = path.exists()
        self._history = [drawing]
        self._index = 0
        self._store = store
        self._jobs = jobs
        self._changed = changed
        self._judging: Job | None = None
        self._judge()

    @property
    def can_undo(self) -> bool:
        return self._index > 0

    @property
    def can_redo(self) -> bool:
        return self._index < len(self._history) - 1

    @property
    def before_the_stroke(self) -> Drawing:
        return self._history[self._index]

    def sketch(self, drawing: Drawing) -> None:
        """Shows the drawing partway through a stroke."""
        if drawing != self.drawing:
            self.drawing = drawing
            self._changed()

    def end_stroke(self) -> None:
        if self.drawing != self.before_the_stroke:
            self._history[self._index + 1 :] = [self.drawing]
            self.step(1)

    def step(self, by: int) -> None:
        """Moves through the history, backwards if `by` is negative."""
        if 0 <= self._index + by < len(self._history):
            self._index += by
            self.drawing = self._history[self._index]
            self.save()
            self._judge()

    def save(self) -> None:
        """Writes the drawing. While a saved board is wholly erased, its file holds it as it was when it was opened."""
        drawing = self._history[0] if self.is_saved_board and not self.drawing.places else self.drawing
        self._store.queue(str(self.path), partial(self._write, drawing))

    def _write(self, drawing: Drawing) -> bool:
        try:
            store_drawing(drawing, self.path)
        except OSError as error:
            self.failure = error
            return False
        self.failure = None
        machine().files_changed()
        return True

    def _judge(self) -> None:
        if self._judging:
            self._judging.cancel()
        self.verdict = None
        self._judging = self._jobs.submit(partial(judge, self.drawing), self._judged, Urgency.AWAITED)
        self._changed()

    def _judged(self, verdict: DrawingCheck) -> None:
        self.verdict = verdict
        self._changed()
