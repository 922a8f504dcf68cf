"""How often each sparrow beats the one below at Take turns, and how often the starter wins.

python -m tools.bench.turns [GAMES]
"""

import sys

from game.layouts.shipped import shipped
from game.puzzles.pairs.turns import Scores, with_a_pair_open
from game.puzzles.pairs.turns_cpu import VisibleTiles, choose_pair
from game.puzzles.table import puzzle_of
from game.rules.falls import Fall
from game.rules.puzzle import Board, Position
from game.solver.search import never_stop

BOARDS: tuple[tuple[str, Fall | None], ...] = (
    *(("hill", None), ("terraces", None), ("shell", None)),
    *(("small", None), ("medium", None), ("medium", "down")),
)


def winner(board: Board, number: int, levels: tuple[str, str], starter: int) -> int | None:
    dealer = puzzle_of(board).dealer
    past = [dealer.deal(board, number).position]
    mover = starter
    while True:
        position = past[-1]
        if position.legal_moves:
            past.append(position.without(choose_pair(levels[mover], VisibleTiles.of(position, past), never_stop)))
            mover = Scores.after(past[-2:], mover).mover
        elif faces := with_a_pair_open(position, number):
            dealt = dealer.shuffle(position, number + len(past))
            past.append(dealt.position if dealt else Position(board, faces, position.left))
        else:
            first, second = Scores.after(past, starter).pairs
            return None if first == second else int(second > first)


def main(games: str = "1000") -> None:
    for name, fall in BOARDS:
        board = shipped(name).variant(fall)
        for levels in (("normal", "easy"), ("hard", "normal")):
            winners = [winner(board, number, levels, number % 2) for number in range(1, int(games) + 1)]
            starters = sum(won == number % 2 for number, won in enumerate(winners, 1))
            shares = (count / len(winners) for count in (winners.count(0), winners.count(None), starters))
            print(
                name,
                fall or "",
                *levels,
                "wins {:.0%}, ties {:.0%}; the starter wins {:.0%}".format(*shares),
                flush=True,
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
