"""How hard each level of Problems is, how long one takes to compose, and where players of three strengths settle.

python -m tools.bench.problems [PROBLEMS OF EACH LEVEL]

The player had no part in composing them. Before each move it imagines so many moves, along lines that it picks by
chance, and remembers the dead ends. It plays a line that it has seen to win; else the one that it saw go furthest.
"""

import sys
import time
from datetime import date
from random import Random
from statistics import mean

from game.dealing.problems import LEVELS, Problem, compose
from game.rules.puzzle import Position
from game.storage.ladder import Ladder

STRENGTHS = {"beginner": 6, "practised": 25, "expert": 90}  # moves imagined before each one that is made


def solves(problem: Problem, imagination: int, random: Random) -> bool:
    def is_solved(position: Position) -> bool:
        return position.is_won if problem.gold is None else not position.has(problem.gold)

    position = problem.position
    dead_ends: set[int] = set()
    for to_go in range(len(problem.line), 0, -1):
        furthest: list[Position] = []
        line: list[Position] = []
        for _move in range(imagination):
            here = line[-1] if line else position
            onward = [after for after in map(here.without, here.legal_moves) if after.left not in dead_ends]
            if onward and len(line) < to_go:
                line.append(next(filter(is_solved, onward), None) or random.choice(onward))
                if is_solved(line[-1]):
                    return True
            else:
                dead_ends.add(here.left)
                furthest = max(furthest, line, key=len)
                line = []
        if not position.legal_moves:
            return False
        hopes = [it[0] for it in (furthest, line) if it and it[0].left not in dead_ends]
        position = hopes[0] if hopes else position.without(random.choice(position.legal_moves))
    return is_solved(position)


def main(count: str = "200") -> None:
    problems: dict[int, list[Problem]] = {}
    random = Random(1)
    for level in LEVELS:
        seconds = []
        problems[level] = []
        for number in range(1, int(count) + 1):
            began = time.process_time()
            problems[level].append(compose(level, number))
            seconds.append(time.process_time() - began)
        seconds.sort()
        shares = (mean(solves(it, strength, random) for it in 3 * problems[level]) for strength in STRENGTHS.values())
        solved = ", ".join(f"{share:.0%}" for share in shares)
        slow = seconds[len(seconds) * 99 // 100]
        print(
            f"level {level}: solved {solved}; composed in {seconds[len(seconds) // 2]:.2f} s, 99th {slow:.2f} s",
            flush=True,
        )
    for name, strength in STRENGTHS.items():
        ladder = Ladder()
        tries = []
        for number in range(1, 1101):
            is_solved = solves(random.choice(problems[ladder.level]), strength, random)
            tries.append((ladder.level, is_solved))
            ladder.note(date.min, ladder.level, number, is_solved)
        levels, outcomes = zip(*tries[100:], strict=True)
        print(f"{name}: settles at level {mean(levels):.1f}, and solves {mean(outcomes):.0%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
