"""What the World Mahjong table puts up for the moment: the prompt with its buttons, tags on tiles, and calls."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate

from pygame import Rect

from game.play.world.events import Announced, Choose, Hurry
from game.play.world.match import MatchPlay
from game.rules.world.hand import Call
from game.rules.world.tiles import country_of
from game.rules.world.view import View
from game.rules.world.waits import waits_of
from game.scenes.parts.frames import is_narrow, is_short
from game.scenes.scene import Stage
from game.scenes.world.cards import name_of
from game.scenes.world.table.areas import TableAreas
from game.scenes.world.table.pointing import Pointing
from game.scenes.world.table.scoreboard import Placing, Tag
from game.scenes.world.table.winning_tiles import WinningTiles
from game.scenes.world.table.words import (
    CALL_BUTTONS,
    SHOUTS,
    action_name,
    coach_text,
    lesson_text,
    outlook_text,
    prompt_text,
)
from game.scenes.world.words import seat_names
from game.solver.world.coach import Coaching
from game.ui.input.bindings import Intent, key_label
from game.ui.language import _, say_all
from game.ui.style import GOLD, INK, IVORY, RED, WHITE, Look, Type
from game.ui.text import Face, fitted
from game.ui.widgets.basic import Label, Widget
from game.ui.widgets.boxes import Grid, Panel, Resized, Row
from game.ui.widgets.buttons import Button

CALL_INTENTS = {
    Call.TSUMO: Intent.TSUMO,
    Call.RON: Intent.RON,
    Call.PON: Intent.PON,
    Call.CHI: Intent.CHI,
    Call.PASS: Intent.PASS,
}
_PROMPTS_GROWTH = 52  # logical pixels, for a second row of buttons
_ICONS = {Call.TSUMO: "trophy", Call.RON: "trophy", Call.PON: "tiles", Call.CHI: "tiles", Call.PASS: "skip"}


def prompt(host: Stage, play: MatchPlay, table: TableAreas, pointing: Pointing) -> list[Placing]:
    view = play.view
    advised = play.advised
    other = seat_names(play.game)[1]
    pointed = pointing.held_tile
    names_keys = pointing.cursor is not None and not (host.is_by_gamepad or is_short(host))
    if pointing.lifted is not None and (not play.guided or advised is None or pointed == advised):
        lifted = pointing.hand[pointing.lifted]
        text = " ".join([_("Tap {tile} again to discard it.").format(tile=name_of(lifted)), *outlook_of(play, lifted)])
    elif play.guided:
        text = lesson_text(view, other, advised is not None and play.declares_riichi(advised))
    elif play.coaching and advised is not None:
        text = _coaching_text(host, play.coaching, view, pointed)
    else:
        text = prompt_text(view, other)

    is_crowded = len(play.choices) > 2 and (is_narrow(host) or is_short(host))

    def button(call: Call) -> Button:
        primary = call == advised or (advised is None and call in (Call.TSUMO, Call.RON))
        name = say_all((_(CALL_BUTTONS[call]), key_label(CALL_INTENTS[call]) if names_keys else ""))
        enabled = not play.guided or call == advised
        return Button(
            call.value,
            name,
            "" if is_crowded else _ICONS[call],
            partial(play.apply, Choose(call)),
            primary=primary,
            enabled=enabled,
        )

    if calls := [button(action) for action in play.choices if isinstance(action, Call)]:
        return beside(host, table, text, Grid(calls, columns=len(calls), gap=4), 200 * len(calls))
    if view.mine.in_riichi:
        hurry = Button(
            "hurry",
            _("Faster"),
            "fast-forward",
            partial(play.apply, Hurry()),
            chosen=play.is_hurrying,
            stacked=not is_short(host),
        )
        return beside(host, table, text, Row(_winning_tiles(host, view), hurry, grow=0), 540)
    if pointed is not None and play.declares_riichi(pointed):
        text = _("Discarding {tile} declares Riichi. You would win with:").format(tile=name_of(pointed))
        return beside(host, table, text, _winning_tiles(host, view, pointed), 460)
    return beside(host, table, text)


def _winning_tiles(host: Stage, view: View, discard: int | None = None) -> Widget:
    return WinningTiles(waits_of(view, discard), 42 if is_short(host) else 56)


def _coaching_text(host: Stage, coaching: Coaching, view: View, pointed: int | None) -> str:
    """Returns the coach's advice, or what would follow from the discard of another tile that is pointed at."""
    if pointed != coaching.choice and pointed in coaching.outlooks:
        other = _("Or {tile}?").format(tile=name_of(pointed))
        reason = f"{other} {outlook_text(coaching.outlooks[pointed])}"
        return _("Coach: discard {tile}. {reason}").format(tile=action_name(coaching.choice), reason=reason)
    countries = [country_of(tile) for tile in view.held]
    is_alone = isinstance(coaching.choice, int) and countries.count(country_of(coaching.choice)) == 1
    return coach_text(coaching, is_alone, is_brief=not host.look.is_tablet)


def beside(host: Stage, table: TableAreas, text: str, more: Widget | None = None, widest: int = 0) -> list[Placing]:
    """Places the prompt's words with `more` beside them, or below them on an upright table. The box grows upwards."""
    look = host.look
    label = Label(text, align=0.5 if table.upright or more is None else 1, key="prompt")
    padding = look.px(2 if is_short(host) else 6)
    across = table.prompt.width - 2 * look.gap
    is_beside = more is not None and not table.upright
    width = min(look.px(widest), across * (3 if widest > 300 else 2) // 5 + look.px(24)) if is_beside else across
    height = more.measure(look, width) if more else 0
    words_width = across - width - look.gap if is_beside else across
    words_height = label.measure(look, words_width)
    needed = padding + (max(words_height, height) if is_beside else words_height + height)
    box = Rect(0, 0, table.prompt.width, max(table.prompt.height, needed)).move_to(bottomleft=table.prompt.bottomleft)
    inner = box.inflate(-2 * look.gap, -padding)
    words = Rect(inner.topleft, (words_width, inner.height - (0 if is_beside else height)))
    place = Rect(inner.right - width, inner.centery - height // 2 if is_beside else words.bottom, width, height)
    words, place = look.mirrored(words, box), look.mirrored(place, box)
    return [(Panel(Widget()), box), (label, words), *([(more, place)] if more else [])]


def outlook_of(play: MatchPlay, tile: int) -> list[str]:
    """Returns the coach's sentence about discarding a tile, if the coach is on."""
    outlook = (
        play.coaching.outlooks.get(tile) if play.coaching and play.advised is not None and not play.guided else None
    )
    return [outlook_text(outlook)] if outlook else []


def tag_of(play: MatchPlay, tile: int) -> str:
    return _("Riichi") if play.declares_riichi(tile) else ""


def tags(host: Stage, play: MatchPlay, table: TableAreas, held: Sequence[tuple[int, Rect]]) -> list[Placing]:
    """Labels each tile whose discard declares Riichi, and otherwise the one that has just been drawn."""
    placings: list[Placing] = []
    for at, (tile, rect) in enumerate(held, 1):
        place = Rect(rect.x, rect.y - table.tags - host.look.px(2), rect.width, table.tags)
        if text := tag_of(play, tile):
            placings.append((_SilentTag(text, RED, WHITE), place))
        elif at == len(held) and play.view.drawn is not None:
            # TRANSLATORS: On the tile that has just been drawn. There is room for about five letters.
            word = _("New")
            is_too_long = fitted(word, Face.of(host.look, Type.LABEL), place.w - 2, place.h, host.look.scale).clipped
            placings.append((_SilentTag("+" if is_too_long else word, IVORY, INK), place))
    return placings


class _SilentTag(Tag):
    """Its tile's label says it."""

    def words(self) -> str:
        return ""


def announcement_text(news: Announced, names: tuple[str, str]) -> str:
    text = _(SHOUTS[news.shout])
    return text if news.seat is None else _("{player}: {call}!").format(player=names[news.seat], call=text)


def announcement(host: Stage, play: MatchPlay, table: TableAreas) -> list[Placing]:
    if play.announcement is None:
        return []
    text = announcement_text(play.announcement, seat_names(play.game))
    banner = Panel(Label(text, Type.BANNER if host.look.is_tablet else Type.TITLE, INK, 0.5, lines=1), 10, GOLD)
    width = min(table.mat.width, banner.natural_width(host.look) + 4 * host.look.gap)
    return [(banner, Rect(0, 0, width, banner.measure(host.look, width)).move_to(center=table.centre.center))]


def tool_places(host: Stage, table: TableAreas, tools: Sequence[Button]) -> list[Placing]:
    area = table.tools
    if table.upright:
        return [(_tool_row(host.look, area, tools), area)]
    pitch = min(host.look.px(68), area.height // len(tools))
    if area.width > host.look.px(112):
        grid = Grid(tools, columns=2, gap=2, even=False)
        if grid.measure(host.look, area.width) + host.look.px(_PROMPTS_GROWTH) <= area.height:
            return [(grid, area)]
        # In the smallest windows their words would reach down over the prompt's buttons.
        return [(Grid(_without_words(tools), columns=3, gap=2, even=False), area)]
    heights = [max(pitch, tool.measure(host.look, area.width) + pitch // 14) for tool in tools]
    heights = heights if sum(heights) <= area.height else [pitch] * len(tools)
    return [
        (tool, Rect(area.x, top, area.width, height - pitch // 14))
        for tool, top, height in zip(tools, accumulate(heights, initial=area.y), heights, strict=False)
    ]


def _tool_row(look: Look, area: Rect, tools: Sequence[Button]) -> Widget:
    """Keeps the tools off the scores below: larger words give way to the usual size, and those to icons alone."""
    for size in (look, replace(look, larger_text=False)):
        row = Resized(Grid(tools, columns=len(tools), gap=4), size)
        if row.measure(look, area.width) <= area.height:
            return row
    return Grid(_without_words(tools), columns=len(tools), gap=4)


def _without_words(tools: Sequence[Button]) -> Sequence[Button]:
    for tool in tools:
        tool.text = ""
    return tools
