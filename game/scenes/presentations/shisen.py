"""How Shisen-Sho is shown and taught."""

from itertools import combinations

from game.common.phrases import N_
from game.puzzles.pairs.board import pair_board
from game.rules.puzzle import Position
from game.scenes.parts.tile_sketches import sketch
from game.scenes.presentations import help_text
from game.scenes.presentations.grid_arrangement import grid_arrangements
from game.scenes.presentations.presentation import LAST_LESSONS, GuideStep, Presentation, first_pair


def _twins_one_turn_too_far(position: Position) -> tuple[int, ...]:
    twins = (pair for tiles in position.kinds() for pair in combinations(tiles, 2))
    refusals = filter(None, (pair_board(position).why_not_pair(position.left, *pair) for pair in twins))
    clearest = min(refusals, key=lambda refusal: len(refusal.line) or 99, default=None)
    return clearest.culprits if clearest else ()


SHISEN = Presentation(
    N_("Shisen-Sho"),
    N_("Join twins with a line of two turns at most."),
    sketch("/ 6z 5p 6z"),
    help_text.shisen,
    emblem_line=((0, 1), (0, 0.15), (2, 0.15), (2, 1)),
    lessons=(
        GuideStep("take", N_("Twins leave when a line can join them. Tap the two with dotted frames."), first_pair),
        GuideStep(
            "refusal",
            N_(
                "The line may turn only twice, and cannot cross a tile. "
                "These two cannot be joined: tap both to see why."
            ),
            _twins_one_turn_too_far,
        ),
        GuideStep("take", N_("The line may run round the outside. Tap a tile: any twin it can reach glows blue.")),
        *LAST_LESSONS,
    ),
    arrangements=grid_arrangements,
    has_daily=True,
)
