import json
import os
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from game.cli import main
from game.dealing.deals import daily_number
from tests.layouts.samples import HILL, mah

ROOT = Path(__file__).parents[1]
PAIR = '{"id": "a", "game": "solitaire", "tiles": [[0, 0, 0, "1m"], [2, 0, 0, "1m"]], "unknown": 1}'


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, file=""):
        Path("file").write_bytes(file if isinstance(file, bytes) else file.encode())
        status = main(["--data-dir", "data", *arguments])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err.splitlines()

    return run


def test_deals_are_piped_to_solve_with_nothing_else_printed(referee):
    def command(*arguments, **options):
        environment = {name: value for name, value in os.environ.items() if name != "PYGAME_HIDE_SUPPORT_PROMPT"}
        return subprocess.run(
            [sys.executable, ROOT / "main.py", *arguments], capture_output=True, env=environment, check=True, **options
        ).stdout

    deals = command("deal", "ring", "--number", "7", "--count", "3")
    positions, answers = (
        [json.loads(line) for line in out.splitlines()] for out in (deals, command("solve", "-", input=deals))
    )
    assert [position["number"] for position in positions] == [7, 8, 9]
    assert all(referee.clears(position, position["moves"]) for position in positions)
    assert referee.faults(positions, answers) == []
    assert list(answers[0]) == ["id", "solvable", "moves", "ms"]


def test_daily_gravity_and_files_as_boards(run):
    (daily,) = run("deal", "medium", "--daily", "2027-01-01", "--gravity")[1]
    assert (daily["number"], daily["gravity"], daily["rows"], daily["cols"]) == (
        daily_number(date(2027, 1, 1)),
        True,
        8,
        9,
    )
    Path("data/layouts").mkdir(parents=True)
    Path("data/layouts/mine.mah").write_text(mah(), encoding="utf-8")
    tiles = [run("deal", board, file=mah(HILL[::-1]))[1][0]["tiles"] for board in ("hill", "file", "mine")]
    assert tiles[0] == tiles[1] == tiles[2]


def test_a_refused_file_or_line_does_not_stop_the_others(run):
    status, layouts, errors = run("layout", "missing", "file", file=mah())
    assert (status, len(errors)) == (2, 1)
    assert layouts == [
        {"file": "file", "name": "Colline é", "game": "solitaire", "slots": [list(slot) for slot in HILL]}
    ]
    status, answers, errors = run("solve", "file", file=f"{PAIR}\n\nnonsense\n{PAIR}")
    assert (status, [answer["solvable"] for answer in answers]) == (2, [True, True])
    assert "line 3" in errors[0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_files_saved_on_other_systems(run, encoding, newline):
    status, answers, _ = run("solve", "file", file=f"{PAIR}{newline}{PAIR}{newline}".encode(encoding))
    assert (status, len(answers)) == (0, 2)


def test_out_of_time_is_null(run):
    assert run("solve", "file", "--seconds", "0", file=PAIR)[1][0]["solvable"] is None


def test_score_and_duel(run, shared_lines):
    hands = shared_lines("world-scores.jsonl")
    scores = run("score", "file", file="\n".join(map(json.dumps, hands)))[1]
    assert scores == [{key: hand[key] for key in ("id", "win", "points", "yaku")} for hand in hands]
    (tally,) = run("duel", "hard", "easy", "--matches", "2", "--seed", "3")[1]
    assert list(tally) == ["wins", "ties", "hands", "draws"]
    assert run("duel", "hard", "easy", "--matches", "2", "--seed", "3")[1] == [tally]


@pytest.mark.parametrize(
    ("arguments", "file", "cause"),
    [
        ("deal nowhere", "", "no such board"),
        ("deal world", "", "no such board"),
        ("deal hill --number 0", "", "from 1 to 999,999,999"),
        ("deal hill --number 999999999 --count 2", "", "last deal"),
        ("deal hill --daily 2027-02-30", "", "not a date"),
        ("deal hill --gravity", "", "Shisen-Sho"),
        ("deal ring --gravity", "", "settled"),
        ("deal file", "hello", "unknown format"),
        ("solve missing", "", "cannot be read"),
        ("solve file", "one\ntwo\nthree", "line 1: JSON is malformed: invalid character (byte 0) (and 2 more"),
        ("solve .", "", "cannot be read"),
        ("solve file --seconds nan", "", "seconds"),
        ("solve file", PAIR.replace("[2,", "[1,"), "overlap"),
        ("solve file", PAIR.replace("1m", "0x"), "unknown face"),
        ("solve file", PAIR.replace("solitaire", "shisen"), "rows and cols"),
        ("solve file", '{"game": "shisen", "rows": 1, "cols": 1, "tiles": [[1, 0, 0, "1m"]]}', "outside"),
        ("score file", '{"hand": ["xx1"]}', "unknown tile"),
        ("score file", '{"hand": ["jp1"]}', "nine tiles"),
        ("duel easy expert", "", "invalid choice"),
        ("--size 10x10", "", "not a size"),
        ("--play nowhere", "", "no such board"),
        ("--number 3", "", "--play"),
        ("--play hill --continue", "", "not allowed"),
        ("--frame-log no/where", "", "cannot be written"),
        ("frobnicate", "", "invalid choice"),
    ],
)
def test_a_bad_argument_gets_one_line_that_names_the_cause(run, arguments, file, cause):
    status, results, errors = run(*arguments.split(), file=file)
    assert (status, results, len(errors)) == (2, [], 1)
    assert cause in errors[0]
