"""Why a hinted pair is right. Every position here is known to be winnable."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from game.puzzles.explaining import Why
from game.puzzles.table import puzzle_of
from game.rules.puzzle import Move, Position, ordered
from game.solver.advice import Advice, Advisor
from game.solver.gold import advise_towards
from game.solver.search import OutOfTimeError, within
from game.system.jobs import Checkpoint

LOSER_SECONDS = 0.5  # spent on looking for a pairing that loses


def explained(advice: Advice, line: Sequence[Move] = ()) -> Advice:
    """Returns the advice with its reason, changing to a plainer move if there is one. Ties go by the winning `line`."""
    position = advice.position
    explainer = puzzle_of(position.board).explainer
    if sure := next(iter(explainer.sure_moves(position).items()), None):
        return replace(advice, move=sure[0], why=sure[1])
    liked = {ordered(move): at for at, move in enumerate(line)}
    reasons = ((move, explainer.plain_reason(position, move)) for move in position.legal_moves)
    plain = [(move, why) for move, why in reasons if why]
    if not plain:
        return with_its_reason(advice)
    move, why = min(plain, key=lambda it: (it[1].reason != "last-pair", liked.get(it[0], len(liked))))
    return replace(advice, move=move, why=why)


def with_its_reason(advice: Advice) -> Advice:
    """Returns the advice with the reason for the move that it has."""
    assert advice.move
    position = advice.position
    explainer = puzzle_of(position.board).explainer
    if why := explainer.plain_reason(position, ordered(advice.move)) or explainer.aim_of(position, advice.move):
        return replace(advice, why=why)
    if is_a_guess(position):
        return replace(advice, why=Why("proved"))
    after = position.after(advice.move)
    freed = tuple(sorted(set(after.free_tiles) - set(position.free_tiles)))
    opened = [move for move in after.legal_moves if move not in position.legal_moves]
    why = Why("proved", freed, frees=len(freed)) if freed else Why("proved", opened[0] if opened else ())
    return replace(advice, why=why)


def is_a_guess(position: Position) -> bool:
    """Returns whether faces are hidden, so that a move which is not sure is known to win only by seeing them."""
    return puzzle_of(position.board).explainer.hides_faces and bool(position.covered)


def with_a_loser(advisor: Advisor, past: Sequence[Position], checkpoint: Checkpoint) -> Advice | None:
    """Returns a proved move together with a similar one that is proved to lose, if these are found in time."""
    position = past[-1]
    timed = within(LOSER_SECONDS, checkpoint)
    with suppress(OutOfTimeError):
        for move in map(ordered, advisor.proved_pairs(position)):
            for other in puzzle_of(position.board).explainer.alternatives(position, move):
                if advisor.line_from((*past, position.after(other)), timed) is None:
                    lit = tuple(tile for tile in other if tile not in move)
                    return Advice(position, move, why=Why("other-pairing-loses", lit, loser=other))
    return None


def first_hint(position: Position, checkpoint: Checkpoint, advisor: Advisor | None = None) -> Advice | None:
    """Returns what Hint shows after a moment to think, or None if the position is lost or cleared."""
    advisor = advisor or Advisor()
    if not (line := advisor.line_from([position], checkpoint)):
        return None
    advice = explained(Advice(position, line[0]), line)
    return (advice.why and advice.why.reason == "proved" and with_a_loser(advisor, [position], checkpoint)) or advice


def answer_to(position: Position, gold: int | None, checkpoint: Checkpoint) -> list[Advice]:
    """Returns the solution of a whole problem, hint by hint."""
    advisor = Advisor()
    steps = []
    while gold is None or position.has(gold):
        advice = (
            first_hint(position, checkpoint, advisor) if gold is None else advise_towards(gold, [position], checkpoint)
        )
        if not (advice and advice.move):
            break
        steps.append(advice)
        position = position.after(advice.move)
    return steps
