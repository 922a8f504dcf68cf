"""The line over a puzzle's board."""

from game.play.journey.stops import stop_numbered
from game.play.puzzle import PuzzlePlay
from game.scenes.journey.stop_text import mark_text
from game.scenes.puzzle.board.surround import status_line
from game.scenes.puzzle.words import counts_text, deal_text
from game.scenes.scene import Stage
from game.ui.language import _
from game.ui.widgets.basic import Progress, Widget
from game.ui.widgets.boxes import Column


def status_of(host: Stage, play: PuzzlePlay) -> Widget:
    game, gauge = play.game, play.goal.gauge(play.position, play.seconds)
    about = deal_text(game, play.band)
    if game.stop and "par" not in game.ledger:  # par is among the counts
        about += " · " + _("Third star: {mark}").format(mark=mark_text(stop_numbered(game.stop)))
    line = status_line(host, about, counts_text(host.settings, play))
    return line if gauge is None else Column(line, Progress(gauge), gap=2)
