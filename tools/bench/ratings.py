"""How far apart the bands are for another simulated player: `python -m tools.bench.ratings`.

Unlike the rating's own player, this one follows the help's tips: it first takes a kind's last pair, or a kind whose
tiles can all go, and otherwise the pair that leaves most pairs open.
"""

import time
from random import Random
from typing import get_args

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.rules.falls import Fall
from game.rules.puzzle import Position
from game.solver.rating import Band, pick_number
from game.solver.search import never_stop
from tools.bench.figures import percentile

_DEALS = 40
_GAMES = 3


def clears(position: Position, random: Random) -> bool:
    while moves := list(position.legal_moves):
        random.shuffle(moves)
        kinds = {tile: tiles for tiles in position.kinds() for tile in tiles}
        others = ((move, tuple(tile for tile in kinds[move[0]] if tile not in move)) for move in moves)
        safe = None if position.board.fall else next((move for move, rest in others if not rest or rest in moves), None)
        position = position.without(safe or max(moves[:4], key=lambda move: len(position.without(move).legal_moves)))
    return position.is_won


def main() -> None:
    random = Random(1)
    falls: dict[str, Fall | None] = {"shell": None, "butterfly": None, "large": None, "medium": "down"}
    for name, fall in falls.items():
        board = shipped(name).variant(fall)
        shares = []
        waits = []
        for band in get_args(Band):
            won = 0
            for seed in range(_DEALS):
                began = time.perf_counter()
                number, _ = pick_number(board, band, seed, never_stop)
                waits.append(1000 * (time.perf_counter() - began))
                won += sum(clears(deal(board, number).position, random) for _ in range(_GAMES))
            shares.append(f"{band} {won / (_DEALS * _GAMES):.0%}")
        picking = f"picking: median {percentile(waits, 0.5):.0f} ms, 99th {percentile(waits, 0.99):.0f} ms"
        print(name + " with gravity" if fall else name, *shares, picking, sep="; ")


if __name__ == "__main__":
    main()
