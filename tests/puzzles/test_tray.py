"""The tray's rules, dealer and search, against the independent check."""

import json
from collections import Counter
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest

from game.dealing.deals import deal, shuffle
from game.layouts.shipped import listings_of, shipped
from game.puzzles.tray.board import Tray, waiting
from game.rules.bits import members
from game.rules.puzzle import Position
from game.rules.tiles import REGULAR, kind_of
from game.solver.reasons import first_hint
from game.solver.search import never_stop, solve
from tests.positions import as_json

GAMES = ("tray", "triples")
BOARDS = [(game, listing.id) for game in GAMES for listing in listings_of(game)]
GOLDEN = json.loads((Path(__file__).parents[1] / "fixtures" / "deals.json").read_text())


def board_of(game, name):
    return shipped(name).played_as(game).board()


def fingerprint(game, name):
    deals = (deal(board_of(game, name), number) for number in (1, 2, 3, 999_999_999))
    return sha256(" / ".join(" ".join(it.position.faces) for it in deals).encode()).hexdigest()[:16]


@pytest.mark.parametrize("game", GAMES)
def test_numbers_deal_what_they_always_did(game):
    assert {name: fingerprint(game, name) for name in GOLDEN[game]} == GOLDEN[game]


@pytest.mark.sampled(16)
@pytest.mark.parametrize(("game", "name"), BOARDS)
def test_the_check_clears_every_deal(tray_rules, game, name, thorough):
    for number in range(1, 201 if thorough else 4):
        dealt = deal(board_of(game, name), number)
        assert tray_rules.clears(as_json(dealt.position), dealt.line)
        copies = Counter(map(kind_of, dealt.position.faces))
        assert game == "tray" or (sum(count != 6 for count in copies.values()) <= 1 and set(copies) <= set(REGULAR))


def shuffled_ending(random):
    """Returns the last tiles of a deal with their faces mixed, and with what then waits in the tray."""
    game, name = random.choice([it for it in BOARDS if it[1] in ("hill", "terraces", "shell", "wells", "snowman")])
    dealt = deal(board_of(game, name), random.randint(1, 9999))
    position = dealt.position.without(tile for (tile,) in dealt.line[: -random.randint(10, 18)])
    tiles = members(position.left)
    faces = random.sample([position.faces[tile] for tile in tiles], len(tiles))
    kin = {kind_of(face): face for face in faces}
    held = [kin[kind] for kind, count in waiting(position).items() for _copy in range(count)]
    room = max(position.board.set_size, len(held), position.board.room - random.randint(0, 3))
    terms = position.board.terms() | {"room": room, "waiting": held}
    ending = Position.dealt(Tray.on([position.board.places[tile] for tile in tiles]).on_terms(terms), faces)
    return ending, as_json(ending) | terms


def test_the_search_agrees_with_brute_force_on_shuffled_endings(tray_rules, thorough):
    random, verdicts = Random(1), Counter()
    for _ in range(2000 if thorough else 120):
        ending, written = shuffled_ending(random)
        line = solve(ending)
        assert (line is not None) == tray_rules.is_solvable(written)
        assert line is None or tray_rules.clears(written, line)
        verdicts[line is None] += 1
    assert 0.25 < verdicts[True] / verdicts.total() < 0.75


@pytest.mark.parametrize("game", GAMES)
def test_in_random_games_the_moves_are_the_checks_and_a_hint_or_a_shuffle_keeps_a_win(tray_rules, referee, game):
    reasons = set()
    for number in range(1, 13):
        random, position = Random(number), deal(board_of(game, "terraces"), number).position
        written = as_json(position)
        board, tray = referee.start(written), ()
        while True:
            assert [tile for (tile,) in position.legal_moves] == tray_rules.legal_tiles(written, board, tray)
            assert waiting(position) == Counter(tray)
            if not position.legal_moves:
                break
            if advice := first_hint(position, never_stop):
                reasons.add(advice.why.reason)
                assert solve(position.after(advice.move)) is not None
            move = advice.move if advice and random.random() < 0.8 else random.choice(position.legal_moves)
            if shuffled := shuffle(position, number) if random.random() < 0.1 else None:
                assert waiting(shuffled.position) == waiting(position) and solve(shuffled.position)
            position = position.after(move)
            board, tray = tray_rules.take(written, board, tray, move[0])
    assert reasons >= {"last-copies", "completes-set", "starts-set", "digs"}
