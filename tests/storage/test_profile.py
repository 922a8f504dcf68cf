import errno
import json
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path

import msgspec
import pytest

from game.play import life
from game.play.goals.table import GOALS
from game.puzzles.goal_terms import GOAL_TERMS
from game.storage import paths
from game.storage.file_problems import FileProblems
from game.storage.files import Files
from game.storage.formats import Format
from game.storage.history import game_of
from game.storage.match_records import start_match
from game.storage.profile import Profile
from game.storage.puzzle_save import PUZZLE
from game.storage.records import RECORDS, Records
from game.storage.saves import format_of
from game.storage.settings import SETTINGS
from game.storage.store import Store
from game.storage.world_save import WORLD

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "version-1"
FILES = {
    "settings.json": SETTINGS,
    "records.json": RECORDS,
    "saves/solitaire.json": PUZZLE,
    "saves/shisen.json": PUZZLE,
    "saves/world.json": WORLD,
}


@pytest.fixture
def folder(tmp_path):
    return Path(shutil.copytree(VERSION_1, tmp_path / "data"))


def held(folder):
    """Opens the first player's profile as the game does."""
    store = Store(folder)
    assert store.hold()
    return Profile(store)


@pytest.fixture
def upgraded(folder):
    """The first player's own folder."""
    (profile := held(folder)).close()
    for earlier in folder.rglob("*.bak"):
        earlier.unlink()
    return folder / paths.folder_of(profile.id)


def notices(profile):
    profile.store.flush()
    untold = profile.store.problems.untold
    return [str(untold.popleft().words) for _problem in range(len(untold))]


def holds_all_of(data, path):
    def holds(new, old):
        return all(holds(new[key], value) for key, value in old.items()) if isinstance(old, dict) else new == old

    return holds(json.loads(data) | {"version": 1}, json.loads(path.read_text()))


def test_a_chain_of_migrations_runs_in_order_from_any_version():
    class Note(msgspec.Struct):
        text: str

    steps = (lambda old: {"text": old["words"]}, lambda old: {"text": old["text"].upper()})
    format_ = Format(3, Note, lambda note: note.text, steps)
    stored = (b'{"version": 1, "words": "a"}', b'{"version": 2, "text": "b"}', b'{"version": 3, "text": "c"}')
    assert [format_.decode(data) for data in stored] == ["A", "B", "c"]
    with pytest.raises(ValueError, match="not a file of its version"):
        format_.decode(b'{"version": 1}')


def test_what_version_1_stored_opens_whole(folder):
    profile = Profile(folder)
    assert profile.saved_slots() == ["world", "daily-shisen-2027-01-15", "shisen", "solitaire"]
    assert (profile.settings.language, profile.settings.theme, profile.settings.window_size) == (
        "ja",
        "night",
        (900, 700),
    )
    assert profile.records.days.streak(date(2027, 1, 15)) == 1
    for slot in profile.saved_slots():
        stored = profile.load(slot).stored()
        assert holds_all_of((WORLD if slot == "world" else PUZZLE).encode(stored), VERSION_1 / "saves" / f"{slot}.json")
    assert holds_all_of(SETTINGS.encode(profile.settings), VERSION_1 / "settings.json")
    assert holds_all_of(RECORDS.encode(profile.records), VERSION_1 / "records.json")
    puzzle, match = profile.load("solitaire").session, profile.load("world").match
    assert (puzzle.position.count, puzzle.index, len(puzzle.moves), puzzle.moves[3]) == (28, 5, 6, None)
    assert (match.shuffles, match.scores) == (2, (10900, 9100))
    assert notices(profile) == []


def assert_falls_back(folder, name, damaged):
    path, good = folder / name, (VERSION_1 / name).read_bytes()
    path.with_suffix(".bak").write_bytes(good)
    path.write_bytes(damaged)
    files = Files(folder, problems := FileProblems(folder))
    assert files.read(name, FILES[name], may_set_aside=True) == FILES[name].decode(good), damaged
    assert "last good copy" in str(problems.untold.pop().words)
    aside = path.with_name(f"{path.name}.damaged-1")
    assert aside.read_bytes() == damaged
    aside.unlink()


@pytest.mark.sampled(2)
@pytest.mark.parametrize("name", FILES)
def test_a_file_cut_at_any_length_gives_a_message_and_the_last_good_copy(folder, name):
    data = (folder / name).read_bytes().rstrip()
    for length in range(len(data)):
        assert_falls_back(folder, name, data[:length])


@pytest.mark.parametrize("name", FILES)
def test_wrong_types_give_a_message_and_the_last_good_copy(folder, name):
    stored = json.loads((folder / name).read_text())
    for key in stored:
        for wrong in ([[["x"]]], {"x": {"played": "x"}}, -1.5):
            assert_falls_back(folder, name, json.dumps({**stored, key: wrong}).encode())
    for whole in (b"[]", b"null", b"{}", b"\xff\xfe", b"[" * 100_000, b'{"version": 0}'):
        assert_falls_back(folder, name, whole)


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("saves/solitaire.json", lambda save: save["steps"].insert(0, [0, 0])),
        ("saves/solitaire.json", lambda save: save["steps"].insert(0, [-1, 999])),
        ("saves/solitaire.json", lambda save: save["steps"].insert(1, save["steps"][0])),
        ("saves/solitaire.json", lambda save: save["steps"].append({"faces": "1m " * 36})),
        ("saves/solitaire.json", lambda save: save.update(index=99)),
        ("saves/solitaire.json", lambda save: save.update(gravity=True)),
        ("saves/solitaire.json", lambda save: save.update(faces="xx" + save["faces"][2:])),
        ("saves/solitaire.json", lambda save: save.update(faces="1f" + save["faces"][2:], steps=[], index=0)),
        ("saves/solitaire.json", lambda save: save.update(places=[], faces="", steps=[], index=0)),
        ("saves/solitaire.json", lambda save: save["places"].__setitem__(1, save["places"][0])),
        ("saves/shisen.json", lambda save: save["places"].pop()),
        ("saves/world.json", lambda save: save.update(actions="ron")),
        ("saves/world.json", lambda save: save.update(actions="next")),
        ("saves/world.json", lambda save: save.update(seed=save["seed"] + 1)),
        ("settings.json", lambda save: save.update(volume=11)),
        ("records.json", lambda save: save.update(best_hand=-1)),
    ],
)
def test_an_impossible_state_gives_a_message_and_the_last_good_copy(folder, name, change):
    stored = json.loads((folder / name).read_text())
    change(stored)
    assert_falls_back(folder, name, json.dumps(stored).encode())


def test_a_damaged_file_with_no_good_copy_is_kept_and_never_overwritten(folder, upgraded):
    for rubbish in (b"first", b"second"):
        (upgraded / "settings.json").write_bytes(rubbish)
        profile = held(folder)
        assert "no good copy" in notices(profile)[0]
        profile.close()
    assert [path.read_bytes() for path in sorted(upgraded.glob("settings*"))] == [b"first", b"second"]


def test_a_file_from_a_newer_release_is_left_alone(folder, upgraded):
    game = Profile(folder).load("solitaire")
    for name in FILES:
        (upgraded / name).write_text('{"version": 99}')
    profile = held(folder)
    assert profile.load("solitaire") is None
    on_reading = notices(profile)
    assert any(notice.startswith("saves/solitaire.json is from a newer release") for notice in on_reading)
    profile.save_puzzle(game, 0)
    profile.load("world")
    profile.delete_save("world")
    profile.record(lambda records: start_match(records, "id", "easy"))
    told = {notice.split()[0] for notice in on_reading + notices(profile) if "newer release" in notice}
    assert told == FILES.keys() - {"saves/shisen.json"}
    assert {(upgraded / name).read_text() for name in FILES} == {'{"version": 99}'}


def test_a_kill_between_the_two_renames_loses_only_that_write(folder):
    (folder / "saves" / "world.json").rename(folder / "saves" / "world.bak")
    (folder / "saves" / "world.new").write_text("{")
    profile = Profile(folder)
    assert "world" in profile.saved_slots()
    assert profile.load("world")
    assert notices(profile) == []


@pytest.mark.parametrize(("code", "message"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "cannot be written")])
def test_a_full_or_read_only_disk_is_reported_once_and_nothing_is_lost(folder, upgraded, monkeypatch, code, message):
    def fail(_):
        raise OSError(code, "no")

    profile = Profile(folder)
    game = profile.load("solitaire")
    before = [(upgraded / name).read_bytes() for name in FILES]
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", fail)
        for number in range(3):
            game.session.undo()
            profile.save_puzzle(game, 0)
            profile.record(lambda records, number=number: start_match(records, str(number), "hard"))
            profile.store.flush()
        assert [message in notice for notice in notices(profile)] == [True]
        assert [(upgraded / name).read_bytes() for name in FILES] == before
    profile.close()
    assert Profile(folder).load("solitaire").session.index == 2
    assert Profile(folder).records.world["hard"].played == 3


RIVAL = """
import sys
from pathlib import Path
from game.storage.match_records import start_match
from game.storage.profile import Profile
profile = Profile(Path(sys.argv[1]))
game = profile.load("solitaire")
for number in range(60):
    game.session.go_to(number % 6)
    profile.save_puzzle(game, 0)
    profile.record(lambda records, id=f"{sys.argv[2]} {number}": start_match(records, id, "hard"))
    while not profile.store.flush():
        pass
sys.exit(len(profile.store.problems.untold))
"""


def test_two_programs_at_once_lose_no_record_and_damage_no_save(folder, upgraded):
    copies = [subprocess.Popen([sys.executable, "-c", RIVAL, folder, name], cwd=VERSION_1.parents[2]) for name in "ab"]
    assert [copy.wait(120) for copy in copies] == [0, 0]
    profile = Profile(folder)
    assert profile.records.world["hard"].played == 120
    assert profile.load("solitaire").session.index == 5
    assert notices(profile) == []


def test_records_are_not_decoded_again_for_each_write(folder, upgraded, monkeypatch):
    profile, decoded, decode = held(folder), [], Format.decode
    monkeypatch.setattr(Format, "decode", lambda *given: decoded.append(1) or decode(*given))
    for stop in range(1, 5):
        profile.record(lambda records, stop=stop: records.win_stop(stop, 1))
        profile.store.flush()
    assert len(decoded) == 1
    profile.close()


def test_a_win_replayed_after_a_kill_counts_once():
    records = Records()
    for seconds in (50.0, 60.0):
        records.win_puzzle("id", "key", "Hill", seconds)
    assert (records.boards["key"].won, records.boards["key"].best) == (1, 50.0)


def test_the_streak_spans_both_puzzles_and_waits_for_today_and_yesterday():
    records = Records(dailies={"shisen": {date(2027, 1, 1), date(2027, 1, 3)}, "solitaire": {date(2027, 1, 4)}})
    assert [records.days.streak(date(2027, 1, day)) for day in (1, 2, 4, 5, 6, 7)] == [1, 1, 2, 2, 2, 0]


def test_what_version_2_stored_opens_whole(tmp_path):
    folder = VERSION_1.with_name("version-2")
    profile = Profile(Path(shutil.copytree(folder, tmp_path / "data")))
    stored = {"settings.json": profile.settings, "records.json": profile.records}
    for slot in profile.slots():
        game = profile.load(slot.name)
        stored[f"saves/{slot.name}.json"] = game.stored()
    assert len(stored) == 5
    for name, value in stored.items():
        as_written = msgspec.json.decode((folder / name).read_bytes(), type=type(value))
        for field in json.loads((folder / name).read_bytes()).keys() - {"version", "history", "hands", "feats"}:
            assert getattr(value, field) == getattr(as_written, field), (name, field)
    old = json.loads((folder / "records.json").read_bytes())
    assert [past.save for past in profile.records.history] == [past["save"] for past in old["history"]]
    assert old["hands"].items() <= msgspec.structs.asdict(profile.records.hands).items()
    assert set(old["feats"]) <= profile.records.feats
    combo = profile.load("shisen")
    assert (combo.goal, combo.ledger["score"], combo.session.position.board.fall) == ("combo", 60, "inward")
    assert (profile.records.stars[1], profile.load("daily-world-2027-01-15").match.renchan_once) == (7, True)
    assert [game_of(past).slot for past in profile.records.history] == [past.slot for past in profile.records.history]
    assert notices(profile) == []
    profile.close()


def test_what_version_3_stored_opens_whole_and_is_written_again_with_nothing_left_out(tmp_path):
    def holds(new, old):
        if isinstance(old, dict):
            return all(holds(new[name], part) for name, part in old.items() if name != "version")
        if isinstance(old, list):
            return isinstance(new, list) and all(any(holds(ours, part) for ours in new) for part in old)
        return new == old

    folder = VERSION_1.with_name("version-3")
    profile = Profile(Path(shutil.copytree(folder, tmp_path / "data")))
    written = {"settings.json": SETTINGS.encode(profile.settings), "records.json": RECORDS.encode(profile.records)}
    written |= {
        f"saves/{slot}.json": format_of(slot).encode(profile.load(slot).stored()) for slot in profile.saved_slots()
    }
    assert len(written) == 5
    for name, data in written.items():
        assert holds(json.loads(data), json.loads((folder / name).read_bytes())), name
    profile.close()


@pytest.mark.parametrize(
    "changes",
    [
        {"goal": "race"},
        {"goal": "gold"},
        {"goal": "gold", "ledger": {"gold": 999}},
        {"goal": "gold", "ledger": {"gold": 0.5}},
    ],
    ids=str,
)
def test_a_save_whose_goal_cannot_be_played_is_damaged(tmp_path, changes):
    save = json.loads((VERSION_1.with_name("version-3") / "saves" / "solitaire.json").read_bytes())
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves" / "solitaire.json").write_text(json.dumps(save | changes))
    profile = held(tmp_path)
    assert profile.load("solitaire") is None and "damaged" in notices(profile)[0]
    assert GOAL_TERMS.keys() == GOALS.keys()
    profile.close()


def test_a_won_game_that_version_2_played_on_is_kept_as_another_game(tmp_path):
    folder = Path(shutil.copytree(VERSION_1.with_name("version-2"), tmp_path / "data"))
    save, records = (json.loads((folder / name).read_bytes()) for name in ("saves/shisen.json", "records.json"))
    records["counted"].append(f"{save['id']} win")
    (folder / "saves/shisen.json").write_text(json.dumps(save | {"assisted": True, "spoiler": "review"}))
    (folder / "records.json").write_text(json.dumps(records))
    profile = Profile(folder)
    game = life.resume(profile, "shisen")
    assert game.has_moves and game.was_played_before and game.id != save["id"] and profile.is_unfinished("shisen")


def test_every_game_is_listed_though_none_has_reached_the_disk(folder, monkeypatch):
    monkeypatch.setattr(Files, "write", lambda *_: False)
    profile, slots = Profile(folder), [f"daily-solitaire-2027-01-{day}" for day in range(10, 30)]
    game = profile.load("solitaire")
    for slot in slots:
        profile.save(slot, game.stored(0))
    assert set(slots) <= set(profile.saved_slots())
    profile.store.close()
