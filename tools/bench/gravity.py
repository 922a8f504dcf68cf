"""How many careless games with gravity meet a position with no verdict in 3 s, for every fall on the three big boards.

python -m tools.bench.gravity [GAMES [SECONDS THAT THE PLAYER THINKS [BOARD ...]]]
"""

import sys
from contextlib import suppress
from random import Random

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.rules.falls import FALLS, Fall
from game.solver.advice import Advisor
from game.solver.search import OutOfTimeError, within


def meets_no_verdict(board: str, fall: Fall, number: int, thinking: float) -> bool:
    dealt = deal(shipped(board).variant(fall), number)
    advisor = Advisor()
    random = Random(number)
    advisor.learn(dealt.position, dealt.line)
    past = [dealt.position]
    while moves := past[-1].legal_moves:
        past.append(past[-1].without(random.choice(moves)))
        # A stopped search goes on where it was, so the thinking may as well come second, and only if needed.
        with suppress(OutOfTimeError):
            advisor.line_from(past, within(3))
        with suppress(OutOfTimeError):
            if not advisor.proofs(past[-1:]):
                advisor.look_ahead(past[:-1], within(thinking))
        if not advisor.proofs(past[-1:]):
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
