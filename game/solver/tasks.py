"""The jobs that a game in progress sends to the solver.

Each is handed all the proofs that it needs and hands back what it proved, so it may run in another process. Where it
runs, the dead ends of the last game are remembered too; but that only saves time.
"""

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from game.dealing.problems import Problem, compose
from game.puzzles.table import puzzle_of
from game.rules.bits import mask_of, members
from game.rules.puzzle import Move, Position
from game.solver.advice import Advice, Advisor, Proofs
from game.solver.blame import Blame, blame
from game.solver.reasons import with_a_loser
from game.solver.review import Review, review
from game.solver.search import OutOfTimeError, within
from game.system.jobs import Checkpoint

_MOST_EFFORT = 20.0  # seconds after which a search where moves can block gives up, to spare the battery
_LOOKING_AHEAD = 10.0
_OTHER_PAIR_EFFORT = 2.0
_PROBLEMS_KEPT = 8
_composed: dict[tuple[int, int], Problem] = {}


class Case(NamedTuple):
    game_id: str
    past: Sequence[Position]
    proofs: Proofs
    is_veiled: bool = False  # only free tiles show their faces
    no_guess: bool = False

    def advisor(self) -> Advisor:
        advisor = _advisor_of(self.game_id, self.past[0].board.key)
        advisor.absorb(self.proofs)
        return advisor


class OtherPair(NamedTuple):
    move: Move | None
    tried_all: bool
    proofs: Proofs


@lru_cache(maxsize=1)
def _advisor_of(_game_id: str, _board_key: str) -> Advisor:
    return Advisor()


def judge(case: Case, checkpoint: Checkpoint) -> Proofs:
    """Returns whether the present position can be cleared, if that is found in time."""
    advisor = case.advisor()
    with suppress(OutOfTimeError):
        advisor.line_from(case.past, within(_MOST_EFFORT, checkpoint))
    return advisor.proofs(case.past)


def look_ahead(case: Case, checkpoint: Checkpoint) -> None:
    """Judges the next moves while the player thinks. What it proves stays with the solver, for the next `judge`."""
    with suppress(OutOfTimeError):
        case.advisor().look_ahead(case.past, within(_LOOKING_AHEAD, checkpoint))


def find_loser(case: Case, checkpoint: Checkpoint) -> Advice | None:
    return with_a_loser(case.advisor(), case.past, checkpoint)


def problem_numbered(level: int, number: int, checkpoint: Checkpoint) -> Problem:
    """The last few are kept, so that one which was composed ahead is there at once."""
    if (level, number) not in _composed:
        _composed[level, number] = compose(level, number, checkpoint)
        for old in list(_composed)[:-_PROBLEMS_KEPT]:
            del _composed[old]
    return _composed[level, number]


def advise(case: Case, checkpoint: Checkpoint) -> Proofs:
    """Finds whether the present position can be cleared, and if it cannot, which move lost it."""
    advisor = case.advisor()
    advisor.advise(case.past, within(_MOST_EFFORT, checkpoint) if case.past[0].board.moves_can_block else checkpoint)
    return advisor.proofs(case.past)


def find_other_pair(case: Case, shown: Collection[Move], checkpoint: Checkpoint) -> OtherPair:
    advisor = case.advisor()
    present = case.past[-1]
    tried_all = True
    others = [move for move in present.legal_moves if move not in shown]
    for move in others:
        onward = (*case.past, present.after(move))
        try:
            if advisor.line_from(onward, within(_OTHER_PAIR_EFFORT / len(others), checkpoint)) is not None:
                return OtherPair(move, False, advisor.proofs(onward))
        except OutOfTimeError:
            tried_all = False
    return OtherPair(None, tried_all, {})


def blame_move(case: Case, index: int, checkpoint: Checkpoint) -> Blame | None:
    """Judges the move that lost the game from the position at `index`, in a puzzle that hides faces."""
    before = case.past[index]
    if not puzzle_of(before.board).explainer.hides_faces:
        return None
    hidden = before.left & ~mask_of(before.free_tiles) if case.is_veiled else before.covered
    return blame(before, tuple(members(before.left ^ case.past[index + 1].left)), hidden, checkpoint)


def review_case(case: Case, checkpoint: Checkpoint) -> Review:
    return review(case.past, case.advisor(), checkpoint)
