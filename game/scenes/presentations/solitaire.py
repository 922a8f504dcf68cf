"""How Mahjong Solitaire is shown and taught."""

from game.common.phrases import N_
from game.rules.puzzle import Position
from game.scenes.parts.tile_sketches import sketch
from game.scenes.presentations import help_text
from game.scenes.presentations.presentation import LAST_LESSONS, GuideStep, Presentation, first_pair


def _blocked_in_view(position: Position) -> tuple[int, ...]:
    free = set(position.free_tiles)
    in_view = (tile for tiles in position.kinds() for tile in tiles if not position.board.covers(position.left, tile))
    return next(((tile,) for tile in in_view if tile not in free), ())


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
    has_daily=True,
    has_patterns=True,
)
