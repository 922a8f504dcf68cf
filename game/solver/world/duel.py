"""Matches between two CPU levels."""

from collections.abc import Callable
from dataclasses import dataclass, field

from game.rules.seeded_random import SeededRandom
from game.rules.world.hand import Action, Call
from game.rules.world.match import Match
from game.rules.world.view import View
from game.solver.world.cpu import Level, decide

Decider = Callable[[Level, View], Action]


@dataclass
class Tally:
    wins: list[int] = field(default_factory=lambda: [0, 0])
    ties: int = 0
    hands: int = 0
    draws: int = 0
    discards: int = 0


def duel(
    levels: tuple[Level, Level],
    matches: int,
    seed: int,
    decider: Decider = decide,
    renchan_once: bool = False,
    is_short: bool = False,
) -> Tally:
    """Plays matches between two levels, which change seats from match to match."""
    tally = Tally()
    for number in range(matches):
        swapped = number % 2
        match = Match.begin(SeededRandom("duel", seed, number).below(1 << 62), renchan_once, is_short=is_short)
        while True:
            if ending := match.hand.ending:
                tally.hands += 1
                tally.draws += ending.winner is None
                tally.discards += sum(len(seat.river) for seat in match.hand.seats)
                if match.is_over:
                    break
                match = match.after(Call.NEXT)
            seat = match.hand.turn
            actions = match.legal_actions
            match = match.after(decider(levels[seat ^ swapped], View.of(match, seat)) if actions[1:] else actions[0])
        if match.leader is None:
            tally.ties += 1
        else:
            tally.wins[match.leader ^ swapped] += 1
    return tally
