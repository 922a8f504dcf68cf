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
        move = random.choice(moves)
        past.append(past[-1].without(move))
        # Looking ahead to every move would take hours. It matters only where the move made is hard to judge.
        with suppress(OutOfTimeError):
            advisor.line_from(past, within(0.1))
        with suppress(OutOfTimeError):
            if not advisor.proofs(past[-1:]):
                advisor.look_ahead(past[:-1], within(thinking))
        try:
            if advisor.line_from(past, within(2.9)) is None:
                break
        except OutOfTimeError:
            return True
    return False


def main(games: str = "40", thinking: str = "3", *boards: str) -> None:
    for board in boards or ("large", "huge", "giant"):
        for fall in FALLS:
            count = sum(meets_no_verdict(board, fall, number, float(thinking)) for number in range(1, int(games) + 1))
            print(f"{board}, {fall}: {count} of {games}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
