"""How Mahjong Solitaire is shown and taught."""

from functools import partial

from game.common.phrases import N_
from game.puzzles.explaining import HintReason
from game.rules.puzzle import Move, Position
from game.scenes.parts.tile_sketches import sketch
from game.scenes.presentations import help_text
from game.scenes.presentations.presentation import LAST_LESSONS, GuideStep, Presentation, first_pair


def _blocked_in_view(position: Position) -> tuple[int, ...]:
    free = set(position.free_tiles)
    in_view = (tile for tiles in position.kinds() for tile in tiles if not position.board.covers(position.left, tile))
    return next(((tile,) for tile in in_view if tile not in free), ())


def _sure_pair(reason: HintReason, position: Position) -> Move:
    from game.puzzles.table import puzzle_of  # which Home should not wait for

    sure = puzzle_of(position.board).explainer.sure_moves(position)
    return next((move for move, why in sure.items() if why.reason == reason), ())


_SURE_PAIR_LESSONS = (
    GuideStep(
        "take marked",
        N_("A sure pair cannot lose. All four of this kind can go: take the dotted two first."),
        partial(_sure_pair, "all-copies"),
    ),
    GuideStep(
        "take marked", N_("The last two of a kind are always sure. Take them."), partial(_sure_pair, "last-pair")
    ),
    GuideStep(
        "take marked",
        N_("One copy is hidden. The one marked with an eye blocks nothing, so it can wait. Take the dotted two."),
        partial(_sure_pair, "spare-copy"),
    ),
    GuideStep("hint", N_("Any other pair is a guess. Press Hint: it shows a sure pair, and says why.")),
    GuideStep("win", N_("With No guessing there is always a sure pair. Take only those, and you will win.")),
)

SOLITAIRE = Presentation(
    N_("Mahjong Solitaire"),
    N_("Match free tiles and clear the stack."),
    sketch("1p 3s 9m", "1s 7z", shift=(0.5, -0.22)),
    help_text.solitaire,
    lessons=(
        GuideStep("take", N_("Tiles leave in matching pairs. Tap the two with dotted frames."), first_pair),
        GuideStep(
            "refusal",
            N_("Only free tiles can go: nothing on top, and one side open. The dotted one is not. Tap it to see why."),
            _blocked_in_view,
        ),
        GuideStep("take", N_("The bright tiles are the free ones. Find a pair yourself.")),
        *LAST_LESSONS,
    ),
    no_guess_lessons=_SURE_PAIR_LESSONS,
    no_guess_help=help_text.sure_pairs,
    has_daily=True,
    has_patterns=True,
)
