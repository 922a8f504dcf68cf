"""Problems and Today's special: true, pinned, and fit to be shown."""

import json
from datetime import date, timedelta
from hashlib import sha256
from pathlib import Path

import pytest
from pygame import Rect

from game.dealing.deals import daily_number, deal
from game.dealing.problems import LEVELS, compose
from game.layouts.shipped import shipped
from game.layouts.specials import special_of
from game.scenes.presentations.arrangement import usual_tile_width
from game.scenes.presentations.table import PRESENTATIONS
from game.ui.style import THEMES, Look, View
from tests.positions import as_json

PINNED = Path(__file__).parents[1] / "fixtures" / "problems.json"
DAYS = [date(2027, 1, 1) + timedelta(days) for days in range(3 * 365 + 1)]


def digest(value):
    return sha256(json.dumps(value).encode()).hexdigest()[:12]


def digest_of(problem):
    return digest([as_json(problem.position), problem.line, problem.gold])


def digest_of_specials():
    return digest([(it.layout.key, it.goal, it.fall) for it in map(special_of, DAYS[:154])])


def confirm(referee, problem):
    asked = as_json(problem.position)
    start = referee.start(asked)
    assert {z for _x, _y, z in problem.position.board.places} == {0}, "every face is in sight"

    def onward(board):
        return [referee.play(asked, board, move) for move in referee.legal_pairs(asked, board)]

    if problem.gold is None:
        known = {frozenset(): True}

        def wins(board):
            if (key := frozenset(board)) not in known:
                known[key] = any(map(wins, onward(board)))
            return known[key]

        verdicts = list(map(wins, onward(start)))
        assert referee.clears(asked, problem.line) and len(start) <= 28
        assert len(verdicts) >= 3 and 2 * verdicts.count(False) >= len(verdicts)
        return
    boards = [start]
    for _move in problem.line[1:]:
        boards = list({frozenset(after): after for board in boards for after in onward(board)}.values())
        assert all(problem.gold in board for board in boards), "no fewer moves take it"
    for move in problem.line:
        assert referee.is_legal(asked, start, move)
        start = referee.play(asked, start, move)
    assert problem.gold not in start and 4 <= len(problem.line) <= 12


@pytest.mark.parametrize("level", LEVELS)
def test_problems_are_frozen_and_the_referee_confirms_them(referee, level, thorough):
    pinned = json.loads(PINNED.read_text())[str(level)]
    for number in range(1, 201 if thorough else 3):
        problem = compose(level, number)
        assert number > len(pinned) or digest_of(problem) == pinned[number - 1]
        confirm(referee, problem)


def tile_width(layout, size):
    view = View(Rect((0, 0), size), Look(THEMES["jade"]))
    return usual_tile_width(PRESENTATIONS[layout.game].arrangements(layout.board()), view)


def test_specials_are_frozen_varied_large_and_can_be_won(referee, thorough):
    assert digest_of_specials() == json.loads(PINNED.read_text())["specials"]
    sizes = [(1920, 1080), (1180, 820), (820, 1180), (390, 844), (844, 390)]
    least = {size: tile_width(shipped("shell"), size) for size in sizes}
    last_seen, sorts = {}, {}
    for day in DAYS if thorough else DAYS[:154]:
        layout, sort, _goal, fall = special_of(day)
        assert sorts.setdefault(day.weekday(), sort) == sort
        assert (day - last_seen.get(layout.key, date.min)).days > 62, day
        last_seen[layout.key] = day
        assert all(tile_width(layout, size) >= least[size] for size in sizes), (day, layout.id)
        assert len(layout.slots) >= 36 and (day.weekday() != 5 or layout.levels == 2), day
        if thorough or day < DAYS[14]:
            dealt = deal(layout.variant(fall), daily_number(day))
            assert referee.clears(as_json(dealt.position), dealt.line)
    assert len(set(sorts.values())) == 7
