"""What a puzzle's record holds."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from game.common.phrases import N_
from game.puzzles.explaining import Why
from game.rules.puzzle import Board, Position
from game.scenes.parts.tile_sketches import Line
from game.scenes.presentations.arrangement import Arrangement
from game.scenes.presentations.move_words import MoveWords
from game.scenes.presentations.sideboard import Sideboard
from game.ui.board.pieces import Piece
from game.ui.style import Look
from game.ui.widgets.basic import Widget

Deed = Literal["take", "take marked", "refusal", "undo", "hint", "win"]


class GuideStep(NamedTuple):
    """The player passes a step of the guided game by doing its deed."""

    deed: Deed
    text: str
    marked: Callable[[Position], Sequence[int]] = lambda _position: ()

    def why(self, position: Position) -> Why | None:
        """Returns why the marked move is sure, in a step that teaches that."""
        from game.puzzles.table import puzzle_of  # Home shows these rows, and should not wait for every search

        move = tuple(self.marked(position)) if self.deed == "take marked" else ()
        return puzzle_of(position.board).explainer.sure_reason(position, move) if move else None


LAST_LESSONS = (
    GuideStep("undo", N_("A wrong turn costs nothing. Press Undo to take a move back.")),
    GuideStep("hint", N_("Every deal can be won. Press Hint: it shows a pair that is proved safe.")),
    GuideStep("win", N_("That is all there is to it. Now clear the table!")),
)


def first_pair(position: Position) -> Sequence[int]:
    return position.legal_moves[0] if position.legal_moves else ()


class Presentation(NamedTuple):
    name: str
    blurb: str
    emblem: tuple[Piece, ...]
    help: Callable[[Look], Sequence[Widget]]
    emblem_line: Line = ()
    lessons: tuple[GuideStep, ...] = LAST_LESSONS
    no_guess_lessons: tuple[GuideStep, ...] = ()
    no_guess_help: Callable[[Look], Sequence[Widget]] | None = None
    arrangements: Callable[[Board], Sequence[Arrangement]] = lambda board: [
        Arrangement(board)
    ]  # the ways in which it may lie on screen
    has_daily: bool = False
    has_patterns: bool = False
    words: MoveWords = MoveWords()
    sideboard: type[Sideboard] = Sideboard
    mode_name: str = ""  # among those of its game, if that has several
    mode_of: str = ""  # the puzzle whose card on Home it shares
