"""The guided first game of either puzzle: a few lessons on the real board, each passed by doing it."""

from itertools import combinations
from typing import Literal

from game.phrases import N_
from game.rules.puzzle import Game, Position
from game.ui.language import _

Deed = Literal["take", "refusal", "undo", "hint", "win"]

_SHARED: list[tuple[Deed, str]] = [
    ("undo", N_("A wrong turn costs nothing. Press Undo to take a move back.")),
    ("hint", N_("Every deal can be won. Press Hint: it shows a pair that is proved safe.")),
    ("win", N_("That is all there is to it. Now clear the table!")),
]
_LESSONS: dict[Game, list[tuple[Deed, str]]] = {
    "solitaire": [
        ("take", N_("Tiles leave in matching pairs. Tap the two with dotted frames.")),
        (
            "refusal",
            N_("Only free tiles can go: nothing on top, and one side open. The dotted one is not. Tap it to see why."),
        ),
        ("take", N_("The bright tiles are the free ones. Find a pair yourself.")),
        *_SHARED,
    ],
    "shisen": [
        ("take", N_("Twins leave when a line can join them. Tap the two with dotted frames.")),
        (
            "refusal",
            N_(
                "The line may turn only twice, and cannot cross a tile. These two cannot be joined: tap both to see "
                "why."
            ),
        ),
        ("take", N_("The line may run round the outside. Tap a tile: any twin it can reach glows blue.")),
        *_SHARED,
    ],
}
_PATIENCE = 3  # pairs taken, after which a lesson that is being ignored gives way to the next


class Guide:
    def __init__(self, game: Game) -> None:
        self._lessons = _LESSONS[game]
        self._at = self._ignored = 0

    @property
    def text(self) -> str:
        return _(self._lessons[self._at][1])

    @property
    def awaited(self) -> Deed:
        return self._lessons[self._at][0]

    def saw(self, deed: Deed) -> None:
        self._ignored += deed == "take"
        if self.awaited != "win" and (deed == self.awaited or self._ignored == _PATIENCE):
            self._at, self._ignored = self._at + 1, 0

    def marked(self, position: Position) -> tuple[int, ...]:
        if self._at == 0:
            return position.legal_moves[0] if position.legal_moves else ()
        if self.awaited != "refusal":
            return ()
        if position.board.game == "shisen":
            twins = (pair for tiles in position.kinds() for pair in combinations(tiles, 2))
            refusals = filter(None, (position.board.parting(position.left, *pair) for pair in twins))
            # The clearest is a line with just one turn too many.
            clearest = min(refusals, key=lambda refusal: len(refusal.line) or 99, default=None)
            return clearest.culprits if clearest else ()
        free = set(position.free_tiles())
        in_view = (t for tiles in position.kinds() for t in tiles if not position.board.covers(position.left, t))
        return next(((tile,) for tile in in_view if tile not in free), ())
