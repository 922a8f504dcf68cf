"""The line over a puzzle's board."""

from game.play.puzzle import PuzzlePlay
from game.scenes.puzzle.chrome import status_line
from game.scenes.puzzle.puzzle_text import deal_text
from game.scenes.scene import Stage
from game.ui.language import _, clock_text
from game.ui.widgets import Widget


def status_of(host: Stage, play: PuzzlePlay) -> Widget:
    position, settings = play.position, host.settings
    counts = [
        _("Tiles: {count}").format(count=position.count),
        _("Open pairs: {count}").format(count=len(position.legal_moves)),
        "" if settings.hide_clock else clock_text(play.seconds),
        _("No best time") if play.spoiler else "",
    ]
    return status_line(host, deal_text(play.game, play.band), "  ·  ".join(filter(None, counts)))
