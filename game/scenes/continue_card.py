"""The card that continues a saved game: a picture of it, and how far it has come."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.common.phrases import Duration
from game.play import life
from game.scenes import places
from game.scenes.parts.frames import is_narrow, is_short
from game.scenes.scene import Stage
from game.scenes.titles import slot_name
from game.storage.history import AnyGame
from game.storage.slot import Slot
from game.ui.language import _, say_all
from game.ui.style import GOLD, INK, Look, Type
from game.ui.widgets.basic import Icon, Label, Widget
from game.ui.widgets.boxes import Column, Panel, Row
from game.ui.widgets.buttons import Card


def progress_card(host: Stage, slot: Slot, game: AnyGame | None, picture: Callable[[Look, Any, float], Widget]) -> Card:
    """Returns the card of a saved game. `game` is None if its save cannot be read just now."""
    height = 56 if is_short(host) else 76 if is_narrow(host) else 96
    image = picture(host.look, game, height) if game else None
    result = life.result_of(game, host.today()) if game else None
    names = [*filter(None, life.title_of(result))][:2] if result else [slot_name(slot)]
    summary = result.summary if result else ()
    facts = say_all(part for part in summary if not (host.settings.hide_clock and isinstance(part, Duration)))
    words = Column(
        Row(Icon("play", 26, INK), Label(_("Continue"), Type.HEADING, INK)),
        Label(say_all((*names, facts)), Type.BODY if host.look.is_tablet else Type.SMALL, INK),
        gap=0,
    )
    face = Row(image and Panel(image, 4), words, gap=14)
    return Card(f"continue-{slot.name}", face, partial(host.go, places.Saved(slot.name)), 8, GOLD, primary=True)
