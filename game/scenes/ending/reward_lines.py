"""Shows what a finished game has brought, in either game's closing dialog."""

from game.play.journey.stops import stop_numbered
from game.play.rewards import Rewards
from game.scenes.journey.postcards import PostcardDialog, postcard_picture
from game.scenes.journey.star_rows import star_list
from game.scenes.names import country_name
from game.scenes.parts.frames import is_short
from game.scenes.scene import Stage
from game.ui.language import _
from game.ui.style import GOLD, Type
from game.ui.widgets.basic import Icon, Label, Widget, note
from game.ui.widgets.boxes import Column, Panel, Row
from game.ui.widgets.buttons import Card


def reward_lines(host: Stage, rewards: Rewards, stop: int) -> Widget | None:
    lines: list[Widget] = []
    if country := rewards.postcard:
        words = Label(_("A postcard from {country}!").format(country=country_name(country)), Type.STRONG, GOLD, 0.5)
        face = Column(postcard_picture(country, 70 if is_short(host) else 170), words, gap=4)
        lines.append(Card("postcard", face, lambda: host.push(PostcardDialog(host, country)), 8))
    if rewards.stars:
        lines.append(Panel(star_list(host.look, stop_numbered(stop), rewards.stars), 10))
    lines += [
        Row(Icon("medal", 26, GOLD), Column(Label(_(it.name), Type.STRONG, GOLD), note(_(it.about)), gap=0))
        for it in rewards.achievements
    ]
    return Column(Widget(), *lines) if lines else None
