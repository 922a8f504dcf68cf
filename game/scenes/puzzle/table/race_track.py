"""Two sparrows on a track, each as far along as its player. It shows how many pairs, and never which."""

from bisect import bisect_right

from game.layouts.codes import Run
from game.play.puzzle import PuzzlePlay
from game.scenes.ending.runs import rival_name
from game.scenes.parts.avatars import avatar_image
from game.scenes.parts.sparrows import sparrow_image
from game.scenes.puzzle.words import move_words
from game.scenes.scene import Stage
from game.ui.images.atlas import icon
from game.ui.images.shapes import stroke
from game.ui.language import _
from game.ui.style import GOLD, IVORY, Look, Type
from game.ui.text import Face, rendered
from game.ui.widgets.basic import Canvas, Widget


def race_track(host: Stage, play: PuzzlePlay, rival: Run, rivals_sparrow: int | None) -> Widget:
    """A run that kept no times of its moves goes at an even pace."""
    pairs = int(play.game.ledger.get("par", len(play.position.faces) // play.board.tiles_per_move))
    tenths = 10 * play.seconds
    if any(rival.times):
        theirs = bisect_right(rival.times, tenths) / len(rival.times)
    else:
        theirs = 0 if play.goal.is_scored else tenths / max(1, rival.tenths)
    mine = play.position.moves_made
    said = _(move_words(play.position).progress)
    words = said.format(mine=mine, total=pairs, name=rival_name(rival), theirs=round(min(1, theirs) * pairs))
    return _Track(
        [(host.settings.sparrow, mine / pairs), (rivals_sparrow, theirs)], (_("You"), rival_name(rival)), words
    )


class _Track(Widget):
    key = "race"

    def __init__(self, shares: list[tuple[int | None, float]], names: tuple[str, str], words: str) -> None:
        self._shares = shares
        self._names = names
        self._words = words

    def words(self) -> str:
        return self._words

    def measure(self, look: Look, width: int) -> int:
        return 2 * max(look.px(24), Face.of(look, Type.LABEL).line_height)

    def draw(self, canvas: Canvas) -> None:
        look = canvas.look
        surface = canvas.surface
        size = self.rect.height // 2
        names = [rendered(name, Face.of(look, Type.LABEL), IVORY) for name in self._names]
        start = self.rect.x + max(name.width for name in names) + size
        end = self.rect.right - 3 * size // 2
        for lane, (name, (bird, share)) in enumerate(zip(names, self._shares, strict=True)):
            y = self.rect.y + lane * size + size // 2
            x = round(start + (end - start) * min(1.0, share))
            surface.blit(name, name.get_rect(midleft=(self.rect.x, y)))
            stroke(surface, [(start, y), (end, y)], look.px(2), look.theme.faint)
            stroke(surface, [(start, y), (x, y)], look.px(3), IVORY if lane else GOLD)
            image = sparrow_image("sage", "calm", size) if bird is None else avatar_image(bird, size)
            surface.blit(image, image.get_rect(center=(x, y)))
        surface.blit(icon("flag", size, GOLD), (self.rect.right - size, self.rect.centery - size // 2))
