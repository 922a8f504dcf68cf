"""A stop's stars, as widgets."""

from collections.abc import Sequence

from game.play.journey.stops import Stop
from game.scenes.journey.stop_text import star_texts
from game.scenes.parts.earnable import Earnable
from game.ui.language import _
from game.ui.style import GOLD, IVORY, Look, Type
from game.ui.widgets.basic import Icon, Label, Widget
from game.ui.widgets.boxes import Column, Grid, Overlay, Row, Worded
from game.ui.widgets.entrances import Cue, Entrance


def star(look: Look, is_earned: bool, size: int) -> Icon:
    return Icon("star-filled" if is_earned else "star", size, GOLD if is_earned else look.theme.muted)


def star_row(look: Look, stars: int) -> Widget:
    said = _("Stars: {count} of {total}").format(count=stars.bit_count(), total=3)
    size = 20 if look.is_tablet else 15
    return Worded(said, Row(*(star(look, at < stars.bit_count(), size) for at in range(3)), gap=0))


def star_list(look: Look, stop: Stop, stars: int) -> Widget:
    def line(at: int, text: str) -> Widget:
        is_earned = bool(stars >> at & 1)
        return Earnable(
            is_earned, star(look, is_earned, 24), Label(text, colour=IVORY if is_earned or not stars else None)
        )

    return Column(*(line(at, text) for at, text in enumerate(star_texts(stop))), gap=4)


def stars_arriving(look: Look, stop: Stop, stars: int, cue: Cue, times: Sequence[float], size: int) -> Widget:
    def column(at: int, text: str) -> Widget:
        is_earned = bool(stars >> at & 1)
        arriving = Entrance(star(look, True, size), cue, times[at], 2.2) if is_earned else None
        words = Label(text, Type.SMALL, IVORY if is_earned else None, 0.5)
        both = Overlay(star(look, False, size), arriving, corner=(0.5, 0))
        return Column(Earnable(is_earned, Column(both, words, gap=2)))

    return Grid([column(at, text) for at, text in enumerate(star_texts(stop))], columns=3, gap=12)
