"""How many careless games with gravity meet a position with no verdict in 3 s, for every fall on the three big boards.

python -m tools.bench.gravity [GAMES [SECONDS THAT THE PLAYER THINKS [BOARD ...]]]
"""

import sys
from contextlib import suppress
from random import Random

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.rules.falls import FALLS, Fall
from game.rules.puzzle import Position
from game.solver.advice import Advisor
from game.solver.search import OutOfTimeError, within

_QUICK = 2  # seconds
_PATIENCE = 3


def _judged(advisor: Advisor, past: list[Position], seconds: float) -> bool:
    with suppress(OutOfTimeError):
        advisor.line_from(past, within(seconds))
    return bool(advisor.proofs(past[-1:]))


def meets_no_verdict(board: str, fall: Fall, number: int, thinking: float) -> bool:
    dealt = deal(shipped(board).variant(fall), number)
    advisor = Advisor()
    random = Random(number)
    advisor.learn(dealt.position, dealt.line)
    past = [dealt.position]
    while moves := past[-1].legal_moves:
        past.append(past[-1].without(random.choice(moves)))
        if not _judged(advisor, past, _QUICK):
            # Thinking before every move would take hours. So only here is the move taken back, and made again after it.
            proofs, advisor = advisor.proofs(past), Advisor()
            advisor.absorb(proofs)
            with suppress(OutOfTimeError):
                advisor.look_ahead(past[:-1], within(thinking))
            if not _judged(advisor, past, _PATIENCE):
                return True
        if not advisor.known_line(past[-1]):
            break
    return False


def main(games: str = "40", thinking: str = "3", *boards: str) -> None:
    for board in boards or ("large", "huge", "giant"):
        for fall in FALLS:
            count = sum(meets_no_verdict(board, fall, number, float(thinking)) for number in range(1, int(games) + 1))
            print(f"{board}, {fall}: {count} of {games}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
