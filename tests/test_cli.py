import json
import os
import subprocess
import sys
import time
from datetime import date
from pathlib import Path

import pytest

from game.cli import main
from game.dealing.deals import daily_number
from game.rules.falls import FALLS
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
    assert list(tally) == ["wins", "ties", "hands", "draws", "discards"]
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
        ("missing.lay", "", "no such file"),
        ("deal small --fall sideways", "", "invalid choice"),
        ("deal small --gravity --fall up", "", "cannot go with"),
        ("deal ring --fall left", "", "settled rows"),
        ("--fall up", "", "--play"),
        ("--screen-file no/where", "", "cannot be written"),
        ("solve /dev/zero", "", "limit of 4 MB"),
        ("solve file", PAIR.replace("solitaire", "chess"), "must be one of solitaire, shisen"),
        pytest.param("score file", json.dumps({"hand": ["x" * 10**6]}), "xxx…'", id="a long name"),
        (
            "score file",
            json.dumps({"hand": [], "calls": [[f"{c}1", f"{c}2", f"{c}3"] for c in ("jp", "fr", "eg")]}),
            "empty",
        ),
    ],
)
def test_a_bad_argument_gets_one_line_that_names_the_cause(run, arguments, file, cause):
    status, results, errors = run(*arguments.split(), file=file)
    assert (status, results, len(errors)) == (2, [], 1)
    assert cause in errors[0] and len(errors[0]) < 300


@pytest.mark.parametrize("fall", FALLS)
def test_deals_that_fall_are_cleared_and_solved(run, referee, fall):
    positions = run("deal", "medium", "--fall", fall, "--count", "3")[1]
    assert all(
        position.get("fall", "down") == fall and referee.clears(position, position["moves"]) for position in positions
    )
    assert referee.faults(positions, run("solve", "file", file="\n".join(map(json.dumps, positions)))[1]) == []
    assert (positions == run("deal", "medium", "--gravity", "--count", "3")[1]) == (fall == "down")


def test_boards_lists_ids_that_deal(run):
    boards = {board["id"]: board for board in run("boards")[1]}
    assert boards["owl"] == {"id": "owl", "name": "Owl", "game": "solitaire", "tiles": 144, "upright": True}
    assert len(run("deal", "giant")[1][0]["tiles"]) == boards["giant"]["tiles"] == 12 * 24
    assert len(run("deal", "pattern-wide-small-5")[1][0]["tiles"]) == 64


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a full device")
@pytest.mark.parametrize("arguments", [("deal", "shell"), ("--help",)], ids=" ".join)
def test_output_that_cannot_be_written_gets_one_line(arguments):
    with open("/dev/full", "w") as full:
        ended = subprocess.run([sys.executable, ROOT / "main.py", *arguments], stdout=full, stderr=subprocess.PIPE)
    assert (ended.returncode, ended.stderr.count(b"\n"), b"No space left" in ended.stderr) == (2, 1, True)


def test_a_layout_file_in_a_commands_place_is_imported_and_shown(tmp_path):
    (tmp_path / "x.lay").write_text(mah(), encoding="utf-8")
    command, screen = [sys.executable, ROOT / "main.py", "x.lay", "--data-dir", "data"], tmp_path / "screen.json"
    with subprocess.Popen([*command, "--screen-file", screen], cwd=tmp_path) as game:
        while game.poll() is None and not (screen.exists() and '"new-game"' in screen.read_text()):
            time.sleep(0.05)
        game.kill()
    assert "Colline é" in [item["label"] for item in json.loads(screen.read_text())["items"]]
    assert (tmp_path / "data" / "layouts" / "x.lay").exists()


@pytest.mark.parametrize("command", ["score", "solve"])
def test_a_closed_standard_input_gets_one_line(command, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", None)
    assert (main([command, "-"]), capsys.readouterr().err) == (2, "three-sparrows: -: standard input is closed\n")


def test_share_hint_and_problem(run):
    Path("mine.mah").write_text(mah())
    (shared,) = run("share", "mine.mah")[1]
    by_code, by_file = (
        run("deal", board)[1][0]["tiles"] for board in (f"see https://a.org/#{shared['code']}", "mine.mah")
    )
    assert by_code == by_file
    assert run("deal", shared["code"][:-9])[::2] == (2, ["three-sparrows: This code is cut off. Copy the whole of it."])
    stacked = '{"id": "b", "game": "solitaire", "tiles": [[0, 0, 0, "1m"], [0, 0, 1, "1m"]]}'
    assert run("hint", "file", file=f"{PAIR}\n{stacked}")[1] == [
        {"id": "a", "move": [0, 1], "reason": "last-pair"},
        {"id": "b", "move": None, "reason": None},
    ]
    fork, gold = run("problem", "2", "--number", "3", "--count", "2")[1]
    assert (fork["goal"], gold["goal"], gold["par"], gold["gold"] in gold["moves"][-1]) == ("fork", "gold", 4, True)
    assert [run(*it)[0] for it in (("problem", "11"), ("--player", " "), ("--play", "3Sp1"))] == [2, 2, 2]
    full, short = (run("duel", "easy", "easy", "--matches", "3", *flag)[1][0] for flag in ((), ("--short",)))
    assert short["discards"] / short["hands"] < 0.7 * full["discards"] / full["hands"]


@pytest.mark.parametrize(("mode", "terms"), [("pairs", (2, 4)), ("triples", (3, 7))])
def test_the_trays_deals_are_printed_solved_and_hinted(run, tray_rules, mode, terms):
    status, deals, _errors = run("deal", "terraces", "--tray", mode, "--count", "3")
    assert status == 0 and {(it["game"], it["set"], it["room"]) for it in deals} == {("tray", *terms)}
    lines = "\n".join(map(json.dumps, deals))
    for dealt, solved, hint in zip(
        deals, run("solve", "file", file=lines)[1], run("hint", "file", file=lines)[1], strict=True
    ):
        assert tray_rules.clears(dealt, dealt["moves"]) and tray_rules.clears(dealt, solved["moves"])
        assert len(hint["move"]) == 1 and hint["reason"]


@pytest.mark.parametrize(
    ("terms", "answer"),
    [
        ({"waiting": ["1m"]}, True),
        ({}, False),
        ({"waiting": ["1m", "1m"]}, "whole set"),
        ({"waiting": ["1m"], "room": 1}, "room"),
        ({"waiting": ["0x"]}, "unknown face"),
    ],
)
def test_a_tray_position_may_have_tiles_waiting(run, terms, answer):
    asked = {"game": "tray", "set": 2, "room": 4, "tiles": [[0, 0, 0, "1m"]]} | terms
    _status, answers, errors = run("solve", "file", file=json.dumps(asked))
    assert answer in errors[0] if isinstance(answer, str) else answers[0]["solvable"] is answer


@pytest.mark.parametrize("board", ["cat", "small"])
def test_triples_need_a_solitaire_board_of_whole_sets(run, board):
    status, _deals, (error,) = run("deal", board, "--tray", "triples")
    assert status == 2 and "multiple of 3" in error
