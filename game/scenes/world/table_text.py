"""What the World Mahjong table says to the player."""

from game.phrases import N_
from game.rules.world.hand import Call
from game.rules.world.view import View
from game.scenes.world.cards import name_of
from game.scenes.world.yaku import YAKU
from game.solver.world.coach import Coaching, Why
from game.ui.language import _

CALL_NAMES = {
    Call.TSUMO: N_("Tsumo"),
    Call.RON: N_("Ron"),
    Call.PON: N_("Pon"),
    Call.CHI: N_("Chi"),
    Call.PASS: N_("Pass"),
}
SHOUTS = {**{call.value: name for call, name in CALL_NAMES.items()}, "riichi": N_("Riichi"), "draw": N_("Draw")}
_REASONS = {
    Why.WINS: N_("It wins the hand."),
    Why.RIICHI: N_("It declares Riichi, with the most tiles to win on."),
    Why.FASTEST: N_("No other discard brings you nearer a win."),
    Why.SAFER: N_("The CPU is less likely to want it than the faster discards."),
    Why.RICHER: N_("Fewer tiles help now, but the waits that follow are better."),
    Why.RICHER_WAIT: N_("It declares Riichi. Fewer tiles would win, but they are worth more."),
    Why.CALL_HELPS: N_("The speed is worth more than the call costs."),
    Why.CALL_COSTS: N_("A call would cost more than it gains."),
}


def coach_text(coaching: Coaching) -> str:
    reason = _(_REASONS[coaching.why])
    if coaching.aim:
        reason = _("It is not the fastest, but it keeps a chance of {yaku}.").format(yaku=_(YAKU[coaching.aim].name))
    if isinstance(coaching.choice, Call):
        return _("Coach: {choice}. {reason}").format(choice=_(CALL_NAMES[coaching.choice]), reason=reason)
    advice = _("Coach: discard {tile}. {reason}").format(tile=name_of(coaching.choice), reason=reason)
    return advice + "\n" + _("After each discard: tiles still needed, and unseen tiles that would help.")


def prompt_text(view: View) -> str:
    if Call.TSUMO in view.actions or Call.RON in view.actions:
        return _("That tile completes your hand!")
    if view.offered is not None:
        return _("Take {tile} to lay a set open?").format(tile=name_of(view.offered))
    if view.mine.in_riichi:
        return _("Riichi. You win with:")
    return _("Your turn: choose a tile to discard.") if view.actions else _("The CPU's turn.")


def lesson_text(view: View, choosing: bool, declares_riichi: bool) -> str:
    """For the guided hand."""
    if Call.TSUMO in view.actions:
        return _("Your own draw completes three sets: press Tsumo to win! Winning on a discard is called Ron.")
    if Call.RON in view.actions:
        return _("The CPU's discard completes your three sets. Press Ron to win!")
    if view.offered is not None:
        return _("You may take the CPU's discard to finish a set. Chi makes a Route, Pon a Triplet. Take it!")
    if view.mine.in_riichi:
        return _("Your hand now plays itself, until one of these turns up:")
    if len(view.mine.river) - 1 in view.mine.claimed:
        return _("The CPU took your discard to finish a set, and laid it open. You may do the same. Discard again.")
    if not choosing:
        return _("The CPU's turn.")
    if declares_riichi:
        return _("Discard the dotted tile and you are one tile from a win. That is Riichi, and it locks your hand.")
    if not view.mine.river:
        return _("Collect three sets: Routes (a country's 1, 2, 3) or Triplets. Tap the dotted tile to discard it.")
    if len(view.mine.river) == 3:
        return _("A tile's colour and shape show its region. Sets from one region score more. Discard the dotted one.")
    return _("Keep tiles of the same country together. A Globe stands for any tile. Discard the dotted one.")
