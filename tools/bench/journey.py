"""How hard the Journey and the timed goals are: `python -m tools.bench.journey`.

The player here had no part in choosing the stops. It takes a pair at once when all the copies of its face that are left
are open; otherwise, mostly, the pair that opens most others. It never undoes. For Gold it must come within two of par.
"""

from collections import Counter
from random import Random
from statistics import mean

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.play.events import Taken
from game.play.goals.combo import Combo
from game.play.goals.goal import Goal, Verdict
from game.play.goals.hourglass import Hourglass
from game.play.goals.table import goal_named
from game.play.journey.progress import stops_in
from game.play.journey.stops import PuzzleStop, stop_numbered, stops
from game.rules.puzzle import Move, Position
from game.rules.tiles import kind_of
from game.rules.world.tiles import COUNTRIES

PACES = {"beginner": 6.5, "practised": 4.0, "expert": 2.5}  # mean seconds for a pair
_GAMES = 100
_THOUGHTFUL = 0.3  # the share of its moves for which it compares two pairs


def _choose(position: Position, gold: int | None, random: Random) -> Move:
    moves = position.legal_moves
    faces = position.faces
    open_pairs = Counter(kind_of(faces[a]) for a, _ in moves)
    copies = {kind_of(faces[tiles[0]]): len(tiles) for tiles in position.kinds()}
    plain = [
        move for move in moves if 2 * open_pairs[kind := kind_of(faces[move[0]])] == copies[kind] * (copies[kind] - 1)
    ]
    if wanted := [move for move in moves if gold in move] or (plain if gold is None else []):
        return random.choice(wanted)
    seen = random.sample(moves, min(len(moves), 2 if random.random() < _THOUGHTFUL else 1))
    return max(seen, key=lambda move: len(position.without(move).legal_moves)) if seen[1:] else seen[0]


def play(position: Position, goal: Goal, pace: float, random: Random) -> tuple[bool, bool]:
    """Whether it wins, and whether the sand ran out."""
    seconds = 0.0
    while position.legal_moves and position.moves_made < goal.ledger.get("par", 1000) + 2:
        seconds += random.gammavariate(2, pace / 2)
        if goal.verdict(position, seconds) is Verdict.LOST:
            return False, True
        move = _choose(position, goal.golden_tile, random)
        before = position
        position = position.without(move)
        goal.hear(Taken(move, before), position, seconds)
        if goal.verdict(position, seconds) is Verdict.WON:
            return True, False
    return False, False


def _games(stop: PuzzleStop, pace: float) -> list[tuple[bool, bool, Goal]]:
    random = Random(stop.number)
    position = stop.position
    goals = [goal_named(stop.goal)(dict(stop.terms)) for _ in range(_GAMES)]
    return [(*play(position, goal, pace, random), goal) for goal in goals]


def main() -> None:
    for country in COUNTRIES:
        puzzles = [stop for stop in map(stop_numbered, stops_in(country)) if isinstance(stop, PuzzleStop)]
        share = mean(won for stop in puzzles for won, _, _ in _games(stop, PACES["practised"]))
        print(f"{country}: wins {share:.0%} at the first try", flush=True)
    timed = [stop for stop in stops() if isinstance(stop, PuzzleStop) and stop.goal in (Hourglass.id, Combo.id)]
    hourglasses, combos = ([stop for stop in timed if stop.goal == goal.id] for goal in (Hourglass, Combo))
    shell = deal(shipped("shell").board(), 1).position
    for name, pace in PACES.items():
        sand = [mean(late for _, late, _ in _games(stop, pace)) for stop in (hourglasses[0], hourglasses[-1])]
        plain = mean(play(shell, Hourglass({}), pace, Random(game))[1] for game in range(_GAMES))
        first = _games(combos[0], pace)
        marks = mean(goal.ledger["score"] >= combos[0].target for won, _, goal in first if won)
        print(f"{name}: out of sand in {sand[0]:.0%} of the first Hourglass, {sand[1]:.0%} of the last and", end=" ")
        print(f"{plain:.0%} of Shell; makes the first Combo's mark in {marks:.0%} of its wins")


if __name__ == "__main__":
    main()
