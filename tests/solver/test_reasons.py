from collections import Counter
from itertools import count, islice
from random import Random

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.solver.reasons import first_hint
from game.solver.search import never_stop, solve
from tests.positions import as_json

BOARDS = [("small", None), ("small", "down"), ("raised-bed", None), ("small", "left")]


def hints():
    """Along careless games, for as long as each can be won."""
    for number in count(1):
        name, fall = BOARDS[number % len(BOARDS)]
        position, random = deal(shipped(name).variant(fall), number).position, Random(number)
        asked, moves = as_json(position), []
        while advice := first_hint(position, never_stop):
            yield asked, moves, advice
            moves = [*moves, random.choice(position.legal_moves)]
            position = position.without(moves[-1])


def test_in_shisen_sho_every_reason_is_true_and_a_plain_one_is_given_whenever_one_is_open(referee, thorough):
    seen = Counter()
    for asked, moves, advice in islice(hints(), 10_000 if thorough else 300):
        board = referee.start(asked)
        for move in moves:
            board = referee.play(asked, board, move)
        kind = {tile: referee.kind(asked["tiles"][tile][3]) for tile in board}
        pairs = {frozenset(pair) for pair in referee.legal_pairs(asked, board)}

        def plain(pair, board=board, kind=kind, pairs=pairs, falls=advice.position.board.fall):
            rest = frozenset(tile for tile in board if kind[tile] == kind[min(pair)]) - pair
            tests = {
                "last-pair": not falls and not rest,
                "all-copies": not falls and rest in pairs,
                "only-move": len(pairs) == 1,
            }
            return [reason for reason, holds in tests.items() if holds]

        why, position = advice.why, advice.position
        seen[why.reason] += 1
        assert referee.clears(asked, [*moves, advice.move, *solve(position.without(advice.move))])
        open_reasons = [
            it for it in ("last-pair", "all-copies", "only-move") if any(it in plain(pair) for pair in pairs)
        ]
        if open_reasons:
            assert why.reason == open_reasons[0] and why.reason in plain(frozenset(advice.move))
        elif why.reason == "other-pairing-loses":
            assert frozenset(why.loser) in pairs and kind[why.loser[0]] == kind[advice.move[0]]
            assert solve(position.without(why.loser)) is None
            rest = referee.play(asked, board, why.loser)
            tiles = [[*place, asked["tiles"][tile][3]] for tile, place in rest.items()]
            assert len(tiles) > 20 or not referee.is_solvable(asked | {"tiles": tiles})
        else:
            after = referee.play(asked, board, advice.move)
            opened = {frozenset(pair) for pair in referee.legal_pairs(asked, after)} - pairs
            assert why.reason == "proved"
            if not why.frees:
                assert frozenset(why.lit) in opened if opened else not why.lit
    assert len(seen) == 5
