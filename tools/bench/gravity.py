"""How many careless games on Large with gravity meet a position with no verdict in 3 s.

python -m tools.bench.gravity [GAMES]
"""

import sys
from random import Random

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.solver.advice import Advisor
from game.solver.search import OutOfTimeError, within


def meets_no_verdict(number: int) -> bool:
    dealt = deal(shipped("large").board(True), number)
    advisor = Advisor()
    random = Random(number)
    advisor.learn(dealt.position, dealt.line)
    past = [dealt.position]
    while moves := past[-1].legal_moves:
        past.append(past[-1].without(random.choice(moves)))
        try:
            advisor.line_from(past, within(3))
        except OutOfTimeError:
            return True
    return False


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 1000
    print(f"{sum(map(meets_no_verdict, range(1, games + 1)))} of {games} games")
