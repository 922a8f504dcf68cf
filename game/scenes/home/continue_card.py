"""Home's card for the game saved last: a picture of it, and how far it has come."""

from functools import partial

from game.rules.world.match import EXTRA_ROUND
from game.scenes import places
from game.scenes.journey.stop_text import stop_name
from game.scenes.parts.frames import is_narrow, is_short
from game.scenes.names import board_title, slot_name
from game.scenes.parts.thumbnails import thumbnail
from game.scenes.parts.tile_sketches import picture
from game.scenes.scene import Stage
from game.scenes.world.cards import laid_out
from game.scenes.world.words import round_name, scores_text
from game.storage.puzzle_save import PuzzleGame
from game.storage.slot import Slot
from game.storage.world_save import WorldGame
from game.ui.language import _, clock_text, ngettext
from game.ui.style import GOLD, Type
from game.ui.widgets.basic import Icon, Label, Progress, Widget, note
from game.ui.widgets.boxes import Column, Row
from game.ui.widgets.buttons import Card


def progress_card(host: Stage, slot: Slot, game: PuzzleGame | WorldGame | None) -> Card:
    """With no `game`, its save cannot be read just now."""
    height = 56 if is_short(host) else 92 if is_narrow(host) else 112
    image: Widget | None = None
    facts, share = "", 0.0
    if isinstance(game, PuzzleGame):
        position = game.session.position
        image = thumbnail(position.board, height, width=1.35 * height, left=position.left)
        left = ngettext("{count} tile left", "{count} tiles left", position.count)
        clock = "" if host.settings.hide_clock else clock_text(game.session.clock.banked)
        title_text = stop_name(game.stop) if game.stop else board_title(game.title, position.board.key, game.board_id)
        facts = " · ".join(filter(None, (title_text, left, clock)))
        share = 1 - position.count / len(position.faces)
    elif game:
        image = picture(laid_out([game.match.hand.seats[0].tiles[:3]], host.look), height, width=1.35 * height)
        facts, share = f"{round_name(game.match)} · {scores_text(game)}", game.match.round / EXTRA_ROUND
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
