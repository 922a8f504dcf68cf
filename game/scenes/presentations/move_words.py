"""The table's sentences that depend on what a move is."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.common.phrases import N_, Phrase
from game.rules.puzzle import Position


def _open_pairs(position: Position) -> Phrase:
    return Phrase("Open pairs: {count}", count=len(position.legal_moves))


class MoveWords(NamedTuple):
    """The defaults speak of pairs."""

    tally: Callable[[Position], Phrase] = _open_pairs
    reasons: Mapping[str, str] = {
        "last-pair": N_("The last two of their kind: taking them can do no harm."),
        "all-copies": N_("All four can go: the dotted two, and then the two marked with an eye."),
        "spare-copy": N_(
            "Take the dotted two. The one marked with an eye blocks nothing, so it can wait for the fourth."
        ),
        "only-move": N_("This is the only open pair."),
        "other-pairing-loses": N_("This pair wins."),
    }
    hint: str = N_("Hint: {tiles}. Enter takes them.")
    only_winner: str = N_("This is the only pair that can still win.")
    no_other: str = N_("No other pair is proved safe.")
    stuck: str = N_("No moves left.")
    progress: str = N_("You: {mine} of {total} pairs. {name}: {theirs}.")
    # These are Review's.
    taken_next: str = N_("Still winnable. The ticked pair was taken next.")
    mistake: str = N_("{tile}: the pair marked × lost the game, by where it let other tiles fall.")
    better: str = N_("{tile}: the dotted pair wins.")
    left_no_move: str = N_("It left no pair to take.")
    dead_end: str = N_("A dead end: no pair is left to take, and the tiles marked × are trapped.")
    instead: str = N_("The dotted pair instead, and what follows from it…")
