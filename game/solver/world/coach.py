"""What the coach tells the player: each discard's outlook, and Hard's choice with the term that decided it."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto

from game.rules.world.hand import Action, Call, called_set
from game.rules.world.hands import distance, helpful_tiles
from game.rules.world.scoring import POINTS
from game.rules.world.tiles import GLOBE, Tiles, country_of, without
from game.rules.world.view import View
from game.solver.world.cpu import decide
from game.solver.world.danger import dangers
from game.solver.world.hard import Terms, aims, terms_of
from game.solver.world.outlook import Outlook, outlooks

ABOUT_EQUAL = 0.08  # points between two discards


class CoachReason(Enum):
    """Names the coach's reasons. For a discard, each compares it with the `rival`."""

    WINS = auto()
    RIICHI = auto()  # faster, and declares it
    FASTEST = auto()
    SAFER = auto()  # against a Riichi
    RICHER = auto()
    RICHER_WAIT = auto()  # both declare Riichi
    CALL_HELPS = auto()
    CALL_COSTS = auto()
    EQUAL = auto()
    LIKELIER = auto()  # no faster now, but with better odds in the end
    UNLOCKED = auto()  # the rival would lock the hand against a Riichi, at worse odds
    KEEPS_A_WAY_OUT = auto()
    FEEDS_LESS = auto()  # the rival could be called
    CALL_SETTLES = auto()  # no nearer, but worth it
    CALL_IS_NO_NEARER = auto()
    MORE_WAYS = auto()  # richer through its lesser plans, with no one yaku that the rival gives up
    FASTER = auto()  # than the discard that was made, though not the fastest


@dataclass(frozen=True)
class Coaching:
    outlooks: dict[int, Outlook]
    choice: Action
    why: CoachReason
    aim: str | None = None  # a yaku of the best plan that is left; for RICHER, one that the rival would give up
    rival: int | None = None  # the fastest other discard, or the one that was played
    helpers: Tiles = ()  # of which some copy is unseen; the countries that are held most come first
    declines_riichi: bool = False


def coach(view: View, played: Action | None = None) -> Coaching:
    """Returns the coach's choice and its reason. In hindsight, it compares its choice with what was `played`."""
    choice = decide("hard", view)
    found = outlooks(view)
    if isinstance(choice, Call):
        return Coaching(found, choice, _why_call(view, choice))
    terms = terms_of(view)
    while nearer := [
        tile
        for tile in found
        if found[tile].distance < found[choice].distance and terms[choice].total - terms[tile].total < ABOUT_EQUAL
    ]:
        choice = max(nearer, key=lambda tile: terms[tile].total)  # a step back must have a reason
    helpers = tuple(tile for tile in helpful_tiles(without(view.held, choice)) if view.unseen[tile])
    held = Counter(country_of(tile) for tile in without(view.held, choice) if tile != GLOBE)
    helpers = tuple(sorted(helpers, key=lambda tile: 0 if tile == GLOBE else -held[country_of(tile)]))
    others = [tile for tile in found if tile != choice]
    if not others:
        return Coaching(found, choice, CoachReason.FASTEST, helpers=helpers)
    rival = min(others, key=lambda tile: (tile != played, found[tile].rank, -terms[tile].total))
    why = _why_discard(view, found, terms, choice, rival)
    given_up = aims(view, rival) if why is CoachReason.RICHER else ()
    kept = [name for name in aims(view, choice) if name not in given_up] if found[choice].distance > 1 else []
    if why is CoachReason.RICHER and not kept:
        why = CoachReason.MORE_WAYS
    declines = found[choice].distance > 1 and found[rival].distance == 1
    return Coaching(found, choice, why, max(kept, key=POINTS.__getitem__, default=None), rival, helpers, declines)


def _why_discard(
    view: View, found: dict[int, Outlook], terms: dict[int, Terms], choice: int, rival: int
) -> CoachReason:
    ours = terms[choice]
    theirs = terms[rival]
    if ours.total - theirs.total < ABOUT_EQUAL:
        return CoachReason.EQUAL
    danger = dangers(view)
    hand = ours.hand - theirs.hand
    reserve = theirs.reserve - ours.reserve
    risk = theirs.risk - ours.risk
    if risk > max(hand, reserve) and (danger[choice] < danger[rival] or not view.other.in_riichi):
        return CoachReason.SAFER if view.other.in_riichi else CoachReason.FEEDS_LESS
    if reserve > hand:
        return CoachReason.KEEPS_A_WAY_OUT
    is_riichi = found[choice].distance == 1
    rival_is_riichi = found[rival].distance == 1
    if found[choice].rank < found[rival].rank:
        if found[choice].rank > min(outlook.rank for outlook in found.values()):
            return CoachReason.FASTER
        return CoachReason.RIICHI if is_riichi else CoachReason.FASTEST
    alike = terms_of(view, every_win_alike=True)
    odds = alike[choice].hand - alike[rival].hand
    if hand - odds > odds:
        return CoachReason.RICHER_WAIT if is_riichi else CoachReason.RICHER
    return CoachReason.UNLOCKED if rival_is_riichi and not is_riichi and view.other.in_riichi else CoachReason.LIKELIER


def _why_call(view: View, choice: Call) -> CoachReason:
    if view.offered is None or Call.RON in view.actions:
        return CoachReason.WINS
    calls = [call for call in view.actions if call is not Call.PASS] if choice is Call.PASS else [choice]
    rests = [tuple(sorted(without((*view.held, view.offered), *called_set(call, view.offered)))) for call in calls]
    is_nearer = any(distance(without(rest, tile)) < distance(view.held) for rest in rests for tile in rest)
    if choice is Call.PASS:
        return CoachReason.CALL_COSTS if is_nearer else CoachReason.CALL_IS_NO_NEARER
    return CoachReason.CALL_HELPS if is_nearer else CoachReason.CALL_SETTLES
