"""A stop's stars, as widgets."""

from game.play.journey.stops import Stop
from game.scenes.journey.stop_text import star_texts
from game.scenes.parts.earnable import Earnable
from game.ui.language import _
from game.ui.style import GOLD, IVORY, Look
from game.ui.widgets.basic import Icon, Label, Widget
from game.ui.widgets.boxes import Column, Row


def _star(look: Look, is_earned: bool, size: int, words: str) -> Icon:
    return Icon("star-filled" if is_earned else "star", size, GOLD if is_earned else look.theme.muted, words=words)


def star_row(look: Look, stars: int) -> Widget:
    said = _("Stars: {count} of {total}").format(count=stars.bit_count(), total=3)
    return Row(*(_star(look, at < stars.bit_count(), 16, "" if at else said) for at in range(3)), Widget(), gap=1)


def star_list(look: Look, stop: Stop, stars: int) -> Widget:
    def line(at: int, text: str) -> Widget:
        is_earned = bool(stars >> at & 1)
        star = _star(look, is_earned, 24, "")
        return Earnable(is_earned, star, Label(text, colour=IVORY if is_earned or not stars else None))

    return Column(*(line(at, text) for at, text in enumerate(star_texts(stop))), gap=4)
