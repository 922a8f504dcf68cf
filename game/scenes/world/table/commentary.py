"""A match in words: what has just happened, and the answers to the keys that ask."""

from collections.abc import Callable, Iterable

from game.play.world import events
from game.play.world.match import MatchPlay
from game.play.world.seats import CPU, PLAYER
from game.rules.world.hand import Call, Seat
from game.rules.world.waits import waits_of
from game.scenes.world.cards import name_of
from game.scenes.world.table.prompts import CALL_INTENTS, announcement_text
from game.scenes.world.table.words import CALL_BUTTONS, step_text, waits_text
from game.scenes.world.words import round_name, scores_text, seat_names
from game.ui.input.bindings import Intent, key_label
from game.ui.language import _, labelled


def introduction(play: MatchPlay) -> str:
    return ". ".join(filter(None, (_score_text(play), _hand_text(play), _turn_text(play))))


def speech_for(play: MatchPlay, speak: Callable[[str], None], event: events.Event) -> None:
    names = seat_names(play.game)
    match event:
        case events.Announced():
            speak(announcement_text(event, names))
        case events.Acted(Call.NEXT):
            speak(introduction(play))
        case events.Acted(action, before):
            if isinstance(action, int):
                speak(step_text(before.turn, names, action))
            speak(_turn_text(play))


def _turn_text(play: MatchPlay) -> str:
    view = play.view
    drew = "" if view.drawn is None else _("You draw {tile}").format(tile=name_of(view.drawn))
    calls = [
        labelled(_(CALL_BUTTONS[call]), key_label(CALL_INTENTS[call]))
        for call in view.actions
        if isinstance(call, Call)
    ]
    return ". ".join(filter(None, (drew, *calls)))


def answer(play: MatchPlay, intent: Intent, tile: int | None) -> str:
    """Returns the answer to a key that asks, or "" for any other intent. `tile` is the one pointed at."""
    seats = play.match.hand.seats
    names = seat_names(play.game)
    if intent is Intent.ASK_FREE:
        return _hand_text(play)
    if intent is Intent.ASK_SCORE:
        return _score_text(play)
    if intent is Intent.ASK_NEIGHBOURS:
        return ". ".join(f"{names[seat]}. {_river_text(seats[seat])}" for seat in (CPU, PLAYER))
    if intent is Intent.ASK_PARTNERS and seats[PLAYER].in_riichi:
        return waits_text(waits_of(play.view))
    if intent not in (Intent.ASK_PARTNERS, Intent.ASK_COPIES):
        return ""
    if tile is None:
        return _("Move to a tile first.")
    if intent is Intent.ASK_PARTNERS:
        return waits_text(waits_of(play.view, tile)) if play.declares_riichi(tile) else _("Not in Riichi")
    return _("{tile}: {count} unseen").format(tile=name_of(tile), count=play.view.unseen[tile])


def _listed(tiles: Iterable[int]) -> str:
    return ", ".join(map(name_of, tiles)) or _("None")


def _open_text(seat: Seat) -> str:
    return _("Open sets: {tiles}").format(tiles="; ".join(map(_listed, seat.calls))) if seat.calls else ""


def _hand_text(play: MatchPlay) -> str:
    return ". ".join(filter(None, (labelled(_("Your hand"), _listed(play.view.held)), _open_text(play.view.mine))))


def _river_text(seat: Seat) -> str:
    river = _("Discards, the latest first: {tiles}").format(tiles=_listed(reversed(seat.river)))
    return ". ".join(filter(None, (_("Riichi") if seat.in_riichi else "", _open_text(seat), river)))


def _score_text(play: MatchPlay) -> str:
    match = play.match
    dealer = labelled(_("Dealer"), seat_names(play.game)[match.dealer])
    wall = _("Left to draw: {count}").format(count=len(match.hand.wall))
    return f"{round_name(match)}. {scores_text(play.game)}. {dealer}. {wall}"
