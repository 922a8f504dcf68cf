"""Explains Solitaire by what a player can see."""

from game.puzzles.explaining import Deadlock, Explainer, Solve, Why
from game.puzzles.pairs.explaining import PairExplainer
from game.puzzles.solitaire.deadlocks import smallest_deadlock
from game.puzzles.solitaire.sure_pairs import why_sure
from game.rules.puzzle import Move, Position


class SolitaireExplainer(PairExplainer):
    hides_faces = True

    def sure_reason(self, position: Position, move: Move) -> Why | None:
        return why_sure(position, move)

    def plain_reason(self, position: Position, move: Move) -> Why | None:
        return Explainer.plain_reason(self, position, move)

    def trap(self, lost: Position, solve: Solve) -> Deadlock:
        return smallest_deadlock(lost) or super().trap(lost, solve)
