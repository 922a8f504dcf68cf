"""Measures no-guess deals and Review: `python -m tools.bench.fair_play [dealing] [bands] [review]`."""

import sys
from collections import Counter
from collections.abc import Callable
from itertools import product
from random import Random
from statistics import mean, median
from time import perf_counter

from game.dealing.deals import deal
from game.layouts.catalogue import catalogue
from game.layouts.shipped import shipped
from game.puzzles.solitaire.row import SOLITAIRE
from game.rules.puzzle import Board, Position
from game.solver.rating import BANDS, pick_number
from game.solver.search import never_stop
from game.solver.tasks import Case, blame_move, review_case

_DEALS = 100


def careless_game(position: Position, random: Random) -> list[Position]:
    past = [position]
    while moves := past[-1].legal_moves:
        past.append(past[-1].after(random.choice(moves)))
    return past


def dealing() -> None:
    slowest = []
    for name in (name for name, listing in catalogue().items() if listing.game == "solitaire"):
        board = shipped(name).board()
        times = []
        for number in range(1001, 1001 + _DEALS):
            began = perf_counter()
            deal(board, number, no_guess=True)
            times.append(1000 * (perf_counter() - began))
        slowest.append((round(sorted(times)[-2]), round(median(times), 1), name))
    print("99th percentile and median in ms, on the slowest boards:", sorted(slowest)[-3:])


def bands() -> None:
    """The careless player takes any open pair. It is not the player that the bands are rated with."""
    explainer = SOLITAIRE.explainer
    for name in ("hill", "terraces", "butterfly", "shell"):
        board = shipped(name).board()
        for band in BANDS:
            numbers = [pick_number(board, band, seed, never_stop, no_guess=True)[0] for seed in range(20)]
            deals = [deal(board, number, no_guess=True).position for number in numbers]
            careless = mean(careless_game(it, Random(seed))[-1].is_won for it in deals for seed in range(10))
            print(
                f"{name}, {band}: careless {careless:.0%}, sure pairs {mean(map(explainer.needs_no_guess, deals)):.0%}"
            )


def review() -> None:
    for no_guess in (False, True):
        found: Counter[str] = Counter()
        times: list[float] = []
        number = 0
        while len(times) < 60:
            number += 1
            past = careless_game(deal(shipped("shell").board(), number, no_guess).position, Random(number))
            if past[-1].is_stuck:
                began = perf_counter()
                case = Case(f"{no_guess} {number}", past, {})
                mistake = review_case(case, never_stop).mistakes[0]
                blame = blame_move(case, mistake.index, never_stop)
                times.append(perf_counter() - began)
                found.update([blame.fault.name if blame else "no verdict", *["drawn"] * bool(mistake.deadlock.holds)])
        print(
            f"60 lost Shells, no-guess {no_guess}: {dict(found)}; median {median(times):.2f} s, most {max(times):.2f} s"
        )


def waits(boards: list[Board]) -> str:
    """Times what a player waits for: a deal of a band, and Review's verdict on the last of the boards."""
    picks, verdicts = [], []
    for board, band, seed in product(boards, BANDS, range(8)):
        began = perf_counter()
        pick_number(board, band, seed, never_stop, no_guess=True)
        picks.append(perf_counter() - began)
    for number in range(1, 31):
        past = careless_game(deal(boards[-1], number, number % 2 == 0).position, Random(number))
        if past[-1].is_stuck:
            began = perf_counter()
            case = Case(str(number), past, {})
            blame_move(case, review_case(case, never_stop).mistakes[0].index, never_stop)
            verdicts.append(perf_counter() - began)
    return "; ".join(
        f"{len(times)} {name}: median {median(times):.2f} s, most {max(times):.2f} s"
        for name, times in (("deals of a band", picks), ("verdicts", verdicts))
    )


ROWS: dict[str, Callable[[], None]] = {"dealing": dealing, "bands": bands, "review": review}

if __name__ == "__main__":
    for row in sys.argv[1:] or ROWS:
        ROWS[row]()
