"""What the World Mahjong table puts up for the moment: the prompt with its buttons, tags on tiles, and calls."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.play.world.events import Announced
from game.play.world.match import MatchPlay
from game.rules.world.hand import Action, Call
from game.scenes.frames import is_short
from game.scenes.scene import Stage
from game.scenes.world.arrangement import Arrangement
from game.scenes.world.match_text import SEAT_NAMES
from game.scenes.world.plates import Tag, winning_tiles
from game.scenes.world.table_text import CALL_NAMES, SHOUTS, coach_text, lesson_text, prompt_text
from game.ui.bindings import Intent, key_label
from game.ui.boxes import Grid, Panel
from game.ui.buttons import Button
from game.ui.language import _
from game.ui.style import GOLD, INK, IVORY, RED, TOUCH, WHITE, Type
from game.ui.widgets import Label, Widget

Placing = tuple[Widget, Rect]
CALL_INTENTS = {
    Call.TSUMO: Intent.TSUMO,
    Call.RON: Intent.RON,
    Call.PON: Intent.PON,
    Call.CHI: Intent.CHI,
    Call.PASS: Intent.PASS,
}
_ICONS = {Call.TSUMO: "trophy", Call.RON: "trophy", Call.PON: "tiles", Call.CHI: "tiles", Call.PASS: "skip"}


def prompt(
    host: Stage, play: MatchPlay, table: Arrangement, choose: Callable[[Action], None], keys: bool
) -> list[Placing]:
    """With `keys`, each button names its key."""
    look, view, advised = host.look, play.view, play.advised
    if play.match.hand.ending:
        return []
    if play.guided:
        text = lesson_text(view, bool(play.choices), advised is not None and play.declares_riichi(advised))
    else:
        text = coach_text(play.coaching) if play.coaching and advised is not None else prompt_text(view)

    def button(call: Call) -> Button:
        primary = call == advised or (advised is None and call in (Call.TSUMO, Call.RON))
        name = _(CALL_NAMES[call]) + (f" ({key_label(CALL_INTENTS[call])})" if keys and not is_short(host) else "")
        enabled = not play.guided or call == advised
        return Button(call.value, name, _ICONS[call], partial(choose, call), primary=primary, enabled=enabled)

    calls = [button(action) for action in play.choices if isinstance(action, Call)]
    beside = Grid(calls, columns=len(calls), gap=4) if calls else winning_tiles(view) if view.mine.in_riichi else None
    inner = table.prompt.inflate(-2 * look.gap, -look.px(2 if is_short(host) else 8))
    panel = (Panel(Widget()), table.prompt)
    if beside is None:
        return [panel, (Label(text, align=0.5), inner)]
    height = beside.measure(look, inner.width) or min(inner.height, look.px(56))
    if table.upright:
        place = Rect(inner.x, inner.bottom - height, inner.width, height)
        words = Rect(inner.topleft, (inner.width, inner.height - height))
    else:
        share = (3 + len(calls)) / 9 if calls else 0.6
        width = min(look.px(150) * (len(calls) or 3), int(inner.width * share))
        place = Rect(inner.right - width, inner.centery - height // 2, width, height)
        words = Rect(inner.topleft, (inner.width - width - look.gap, inner.height))
    return [panel, (beside, place), (Label(text, align=0.5 if table.upright else 1), words)]


def tags(host: Stage, play: MatchPlay, table: Arrangement, held: Sequence[tuple[int, Rect]]) -> list[Placing]:
    """Above each tile: whether discarding it declares Riichi, and the coach's two numbers."""
    outlooks = play.coaching.outlooks if play.coaching and play.choices and table.coached else {}
    placings: list[Placing] = []
    for tile, rect in held:
        riichi = play.declares_riichi(tile)
        lines = [_("Riichi")] * riichi
        if outlook := outlooks.get(tile):
            roomy = rect.width >= host.look.px(TOUCH)
            away, helpers = (_("{count} away"), _("{count} help")) if roomy else ("{count}", "{count}")
            lines = [*(lines or [away.format(count=outlook.distance)]), helpers.format(count=outlook.helpers)]
        if lines:
            colours = (RED, WHITE) if riichi else (GOLD, INK) if tile == play.advised else (IVORY, INK)
            place = Rect(rect.x + 1, rect.y - table.tags - host.look.px(3), rect.width - 2, table.tags)
            placings.append((Tag("\n".join(lines), *colours), place))
    return placings


def announcement(host: Stage, news: Announced | None, table: Arrangement) -> list[Placing]:
    if news is None:
        return []
    text = _(SHOUTS[news.shout])
    if news.seat is not None:
        text = _("{player}: {call}!").format(player=_(SEAT_NAMES[news.seat]), call=text)
    banner = Panel(Label(text, Type.TITLE if is_short(host) else Type.BANNER, INK, 0.5, lines=1), 10, GOLD)
    rivers = table.rivers[0].union(table.rivers[1])
    width = min(rivers.width, banner.natural_width(host.look) + 4 * host.look.gap)
    rect = Rect(0, 0, width, banner.measure(host.look, width))
    rect.center = rivers.center
    return [(banner, rect)]
