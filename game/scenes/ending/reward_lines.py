"""Shows what a finished game has brought, in either game's closing dialog."""

from game.play.journey.stops import stop_numbered
from game.play.rewards import Rewards
from game.scenes.ending.celebration import STAR_TIMES
from game.scenes.journey.star_rows import stars_arriving
from game.scenes.parts.badges import achievement_badge
from game.scenes.parts.frames import is_short
from game.scenes.scene import Stage
from game.ui.language import _
from game.ui.style import GOLD, Type
from game.ui.widgets.basic import Icon, Label, Widget, note
from game.ui.widgets.boxes import Column, Panel, Row
from game.ui.widgets.entrances import Cue, Entrance


def reward_lines(host: Stage, rewards: Rewards, stop: int, cue: Cue) -> Widget | None:
    lines: list[Widget] = []
    if rewards.stars:
        size = 36 if is_short(host) else 72
        lines.append(stars_arriving(host.look, stop_numbered(stop), rewards.stars, cue, STAR_TIMES, size))
    for at, it in enumerate(rewards.achievements):
        words = Column(Label(_(it.name), Type.STRONG, GOLD), note(_(it.about)), gap=0)
        line = Panel(
            Row(achievement_badge(it, 56), words, Icon("check", 32, GOLD), grow=1, gap=12), 6, host.look.theme.raised
        )
        lines.append(Entrance(line, cue, STAR_TIMES[-1] + 0.2 * (at + 1)))
    return Column(Widget(), *lines) if lines else None
