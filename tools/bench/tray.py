"""Measures the tray: `python -m tools.bench.tray [dealing] [hints] [bands]`."""

import sys
from random import Random
from statistics import mean, median
from time import perf_counter

from game.dealing.deals import deal
from game.layouts.shipped import listings_of, shipped
from game.puzzles.tray.board import tray_board, waiting
from game.puzzles.tray.row import MODES
from game.rules.puzzle import Board, Move, Position
from game.rules.tiles import kind_of
from game.solver.advice import Advisor
from game.solver.rating import BANDS, pick_number
from game.solver.reasons import explained
from game.solver.search import never_stop
from tools.bench.figures import percentile

_BOARDS = ("hill", "terraces", "butterfly", "shell", "owl")


def board_of(name: str, game: str) -> Board:
    return shipped(name).played_as(game).board()


def _boards(game: str) -> list[str]:
    offered = [listing.id for listing in sorted(listings_of(game), key=lambda it: -it.tiles)]
    return list(dict.fromkeys([name for name in (*_BOARDS, *offered) if name in offered]))[:5]


def careless_move(position: Position, random: Random) -> Move:
    """Prefers a kind that is waiting, the more the better, and then one with free twins. Nothing else counts."""
    in_tray = waiting(position)
    kinds = [kind_of(position.faces[tile]) for tile in position.free_tiles]
    size = tray_board(position).set_size

    def appeal(move: Move) -> float:
        kind = kind_of(position.faces[move[0]])
        return min(size, in_tray.get(kind, 0) + kinds.count(kind)) + 0.4 * in_tray.get(kind, 0) + 0.9 * random.random()

    return max(position.legal_moves, key=appeal)


def dealing() -> None:
    for mode, game in MODES.items():
        slowest = []
        for listing in listings_of(game):
            board = board_of(listing.id, game)
            times = []
            for number in range(1, 31):
                began = perf_counter()
                deal(board, number)
                times.append(1000 * (perf_counter() - began))
            slowest.append((round(max(times), 1), listing.id))
        print(f"{mode}: {len(slowest)} boards; the slowest deal in ms: {max(slowest)}")


def hints() -> None:
    """One move in ten is any free tile. The solver gets no time between moves, and each hint counts in full."""
    for mode, game in MODES.items():
        for name in _boards(game):
            times, lost = [], 0
            for number in range(1, 31):
                dealt, advisor, random = deal(board_of(name, game), number), Advisor(), Random(number)
                advisor.learn(dealt.position, dealt.line)
                past = [dealt.position]
                while moves := past[-1].legal_moves:
                    move = random.choice(moves) if random.random() < 0.1 else careless_move(past[-1], random)
                    past.append(past[-1].after(move))
                    if past[-1].is_won:
                        break
                    began = perf_counter()
                    if (advice := advisor.advise(past, never_stop)).move:
                        explained(advice, advisor.known_line(past[-1]))
                    times.append(1000 * (perf_counter() - began))
                lost += not past[-1].is_won
            figures = f"median {median(times):.1f}, 99th {percentile(times, 0.99):.0f}, most {max(times):.0f} ms"
            print(f"{mode}, {name}: {len(times)} hints, {lost} of 30 games lost; {figures}", flush=True)


def bands() -> None:
    """The player here is not the one by which the bands are rated."""
    for mode, game in MODES.items():
        for name in _boards(game)[:4]:
            board, random, shares, seconds = board_of(name, game), Random(1), [], []
            for band in BANDS:
                wins = []
                for seed in range(20):
                    began = perf_counter()
                    number = pick_number(board, band, seed, never_stop)[0]
                    seconds.append(perf_counter() - began)
                    for _game in range(4):
                        position = deal(board, number).position
                        while position.legal_moves:
                            position = position.after(careless_move(position, random))
                        wins.append(position.is_won)
                shares.append(f"{band} {mean(wins):.0%}")
            print(f"{mode}, {name}: {', '.join(shares)}; choosing took at most {max(seconds):.2f} s", flush=True)


if __name__ == "__main__":
    for part in (dealing, hints, bands):
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            part()
