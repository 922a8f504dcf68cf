"""Home's card for the game saved last: a picture of it, and how far it has come."""

from functools import partial

from game.play import life
from game.scenes import places
from game.scenes.games import screens_of
from game.scenes.parts.frames import is_narrow, is_short
from game.scenes.scene import Stage
from game.scenes.titles import progress_text, slot_name
from game.storage.history import AnyGame
from game.storage.slot import Slot
from game.ui.language import _
from game.ui.style import GOLD, Type
from game.ui.widgets.basic import Icon, Label, Progress, note
from game.ui.widgets.boxes import Column, Row
from game.ui.widgets.buttons import Card


def progress_card(host: Stage, slot: Slot, game: AnyGame | None) -> Card:
    """With no `game`, its save cannot be read just now."""
    height = 56 if is_short(host) else 92 if is_narrow(host) else 112
    image = screens_of(slot.game).picture(host.look, game, height) if game else None
    facts = progress_text(game, not host.settings.hide_clock) if game else ""
    share = life.result_of(game, host.today()).progress if game else 0.0
    title = Row(
        Icon("play", 22, GOLD), Label(_("Continue"), Type.STRONG if is_short(host) else Type.HEADING, GOLD, lines=1)
    )
    name = Label(slot_name(slot), Type.LABEL if is_short(host) else Type.STRONG, lines=1)
    words = Column(
        Row(title, name) if is_short(host) else Column(title, name, gap=0), note(facts), Progress(share), gap=4
    )
    resume = partial(host.go, places.Saved(slot.name))
    padding = 8 if is_short(host) else 14
    return Card(
        f"continue-{slot.name}", Row(image, words, gap=14), resume, padding, host.look.theme.panel, primary=True
    )
