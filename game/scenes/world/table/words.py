"""What the World Mahjong table says to the player."""

from collections.abc import Sequence

from game.common.phrases import N_
from game.rules.world.hand import Action, Call, HandEnding
from game.rules.world.scoring import POINT
from game.rules.world.tiles import GLOBE, Tiles, number_of
from game.rules.world.view import View
from game.rules.world.waits import Wait
from game.scenes.world.cards import caption_of, name_of
from game.scenes.world.yaku import YAKU
from game.solver.world.coach import Coaching, CoachReason
from game.solver.world.outlook import Outlook
from game.ui.language import _, labelled, ngettext, number_text

CALL_NAMES = {
    Call.TSUMO: N_("Tsumo"),
    Call.RON: N_("Ron"),
    Call.PON: N_("Pon"),
    Call.CHI: N_("Chi"),
    Call.PASS: N_("Pass"),
}
CALL_BUTTONS = {
    Call.TSUMO: N_("Win! (Tsumo)"),
    Call.RON: N_("Win! (Ron)"),
    Call.PON: N_("Take for a Triplet (Pon)"),
    Call.CHI: N_("Take for a Route (Chi)"),
    Call.PASS: N_("Leave it (Pass)"),
}
SHOUTS = {**{call.value: name for call, name in CALL_NAMES.items()}, "riichi": N_("Riichi"), "draw": N_("Draw")}
_REASONS = {
    CoachReason.WINS: N_("It wins the hand."),
    CoachReason.RIICHI: N_("It declares Riichi, with the most tiles to win on."),
    CoachReason.FASTEST: N_("It is the fastest."),
    CoachReason.FASTER: N_("It is faster than {rival}."),
    CoachReason.EQUAL: N_("{rival} is about as good."),
    CoachReason.SAFER: N_("Against the Riichi, it is less likely to be won on than {rival}."),
    CoachReason.FEEDS_LESS: N_("It is less likely to be called than {rival}."),
    CoachReason.KEEPS_A_WAY_OUT: N_("Unlike {rival}, it leaves you a less risky discard for later."),
    CoachReason.RICHER: N_("It leaves a hand that should score more than after {rival}."),
    CoachReason.MORE_WAYS: N_("It keeps more ways to a good score open than {rival} does."),
    CoachReason.RICHER_WAIT: N_("It declares Riichi, on a wait worth more than after {rival}."),
    CoachReason.LIKELIER: N_("It is no faster than {rival} now, but likelier to win in the end."),
    CoachReason.UNLOCKED: N_("Locked against the other Riichi, your odds would be worse."),
    CoachReason.CALL_HELPS: N_("It brings you nearer a win, and that is worth more than the call costs."),
    CoachReason.CALL_SETTLES: N_("It brings you no nearer, but leaves a better hand."),
    CoachReason.CALL_COSTS: N_("A call would bring you nearer, but cost more than it gains."),
    CoachReason.CALL_IS_NO_NEARER: N_("A call would bring you no nearer."),
}
_MOST_NAMED = 4  # countries of helpful tiles


def action_name(action: Action) -> str:
    return _(CALL_NAMES[action]) if isinstance(action, Call) else name_of(action)


def step_text(seat: int, names: tuple[str, str], action: Action) -> str:
    if isinstance(action, Call):
        return labelled(names[seat], action_name(action))
    text = _("{name} discards {tile}") if seat else _("You discard {tile}")
    return text.format(name=names[seat], tile=name_of(action))


def coach_text(coaching: Coaching, is_alone: bool = False, is_brief: bool = False) -> str:
    """Returns the coach's choice, what it leaves, and why. A tile `is_alone` if no other is of its country."""
    reason = _(_REASONS[coaching.why]).format(rival="" if coaching.rival is None else name_of(coaching.rival))
    if isinstance(coaching.choice, Call):
        return _("Coach: {choice}. {reason}").format(choice=_(CALL_BUTTONS[coaching.choice]), reason=reason)
    outlook = coaching.outlooks[coaching.choice]
    is_outnumbered = any(it.rank < outlook.rank for it in coaching.outlooks.values())
    is_obvious = is_alone and not is_outnumbered and coaching.why in (CoachReason.EQUAL, CoachReason.FASTEST)
    sentences = [
        _("Hold back from Riichi.") if coaching.declines_riichi else "",
        _("It is not the quickest choice.") if is_outnumbered else "",
        _("It goes with none of your other tiles.") if is_obvious else reason,
        _("Aim: {yaku}.").format(yaku=_(YAKU[coaching.aim].name)) if coaching.aim and is_outnumbered else "",
        outlook_text(outlook),
        _("Helpful: {tiles}.").format(tiles=_helpers_text(coaching.helpers))
        if coaching.helpers and not is_brief
        else "",
    ]
    reason = " ".join(filter(None, sentences)).replace("….", "…")
    return _("Coach: discard {tile}. {reason}").format(tile=name_of(coaching.choice), reason=reason)


def outlook_text(outlook: Outlook) -> str:
    return ngettext(
        "That leaves you {count} tile from a win. Tiles that would help: {helpers}.",
        "That leaves you {count} tiles from a win. Tiles that would help: {helpers}.",
        outlook.distance,
        helpers=outlook.helpers,
    )


def _helpers_text(tiles: Tiles) -> str:
    """Returns the names of helpful tiles, such as "Peru 1/3, Globe"."""
    numbers: dict[str, list[str]] = {}
    for tile in tiles:
        numbers.setdefault(caption_of(tile), []).extend([] if tile == GLOBE else [str(number_of(tile))])
    names = [f"{name} {'/'.join(found)}".strip() for name, found in numbers.items()]
    return ", ".join(names[:_MOST_NAMED]) + ("…" if names[_MOST_NAMED:] else "")


def waits_text(waits: Sequence[Wait]) -> str:
    text = _("{tile}: {count} unseen, scores {points}")
    return "; ".join(
        text.format(tile=name_of(it.tile), count=it.unseen, points=number_text(it.points * POINT)) for it in waits
    )


def prompt_text(view: View, other: str) -> str:
    if Call.TSUMO in view.actions or Call.RON in view.actions:
        return _("That tile completes your hand!")
    if view.offered is not None:
        return _("Take {tile} to lay a set open?").format(tile=name_of(view.offered))
    if view.mine.in_riichi:
        return _("One tile to go (Riichi). You will win with:")
    return (
        _("Your turn: discard a tile that fits no set.") if view.actions else _("{name} is playing.").format(name=other)
    )


def lesson_text(view: View, other: str, declares_riichi: bool) -> str:
    """Returns what the guided hand says about the present choice."""
    if Call.TSUMO in view.actions:
        return _("The tile that you drew completes your three sets. Press Win!")
    if Call.RON in view.actions:
        return _("That discard completes your three sets. Press Win!")
    if view.offered is not None:
        return _("You may take that discard to finish a set. Take it!")
    if view.mine.in_riichi:
        return _("Your hand now plays itself, until one of these turns up:")
    if not view.actions:
        return prompt_text(view, other)
    if len(view.mine.river) - 1 in view.mine.claimed:
        return _(
            "Your discard was called to finish a set, now laid open. You may do the same. Discard the dotted tile."
        )
    if declares_riichi:
        return _("Discard the dotted tile and you are one tile from a win. That is Riichi, and it locks your hand.")
    if not view.mine.river:
        return _("Collect three sets: Routes (a country's 1, 2, 3) or Triplets. Tap the dotted tile to discard it.")
    if len(view.mine.river) == 3:
        return _("A tile's colour and shape show its region. Sets from one region score more. Discard the dotted one.")
    return _("Keep tiles of the same country together. A Globe stands for any tile. Discard the dotted one.")


def ending_text(ending: HandEnding, other: str) -> str:
    if ending.winner is None:
        return _("Draw")
    text = _("{name} wins by {call}") if ending.winner else _("You win by {call}")
    return text.format(name=other, call=_(CALL_NAMES[Call.TSUMO if ending.tsumo else Call.RON]))
