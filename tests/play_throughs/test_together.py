"""Players, Take turns and races."""

import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

import pygame
import pytest

from game.dealing.deals import daily_number, deal
from game.layouts.codes import Code
from game.layouts.shipped import shipped
from game.play.purpose import GameRequest
from game.puzzles.pairs.turns import Scores, with_a_pair_open
from game.puzzles.pairs.turns_cpu import VisibleTiles, choose_pair
from game.rules.bits import members
from game.rules.tiles import REGULAR
from game.scenes import choosing_a_game, places, starting
from game.solver.search import never_stop
from game.storage import paths
from game.storage.standing import TurnsTally
from game.system.desktop import clipboard
from tests.households import back_up, become, restore
from tools.driver import play_world
from tools.tour import finish_match, play_at_once

FIXTURES = Path(__file__).parents[1] / "fixtures"
HILL = deal(shipped("hill").board(), 2)
QUIET = {"less_motion": True, "guides_offered": ("solitaire", "goal-turns")}


def add_bob(driver):
    driver.press("settings", "add-player", "key-A", "key-N", "key-N", "ok")
    driver.type("Bob")
    driver.press("ok", "back")
    return driver.app.household.named("bob").id


def files_of(driver, player):
    driver.app.household.store.flush()
    return {path: path.read_bytes() for path in (driver.folder / paths.folder_of(player)).rglob("*.json")}


def win_the_daily(driver, seconds):
    driver.clock += seconds
    play_at_once(driver, deal(shipped("medium").board(), daily_number(driver.date)).line)


def test_an_old_folder_is_the_first_player_and_a_second_touches_none_of_it(drive, tmp_path):
    folder = Path(shutil.copytree(FIXTURES / "version-2", tmp_path / "old"))
    driver = drive(folder=folder, **QUIET)
    records, slots = driver.app.profile.records, driver.app.profile.saved_slots()
    assert "player" not in driver.buttons
    ann, bob = driver.app.profile.id, add_bob(driver)
    become(driver, bob)
    before = files_of(driver, ann)
    assert "Playing: Bob" in driver.text and not any(key.startswith("continue") for key in driver.buttons)
    driver.app.change_settings(theme="night", less_motion=True)
    driver.press("calendar", "daily-shisen")
    win_the_daily(driver, 100)
    driver.app.go(places.Stop(1))
    driver.take(driver.scene.play.position.legal_moves[0])
    play_world(driver.app, 5)
    finish_match(driver)
    driver.reopen()
    assert (driver.app.settings.name, driver.app.profile.saved_slots()) == ("Bob", ["stop-solitaire-1"])
    assert files_of(driver, ann) == before
    become(driver, ann)
    assert (driver.app.settings.name, driver.app.profile.records, driver.app.profile.saved_slots()) == (
        "Ann",
        records,
        slots,
    )
    assert driver.app.settings.theme != "night"
    driver.press("calendar")
    assert "Bob, 1:40" in driver.items[f"race-shisen-{bob}"].label
    driver.press(f"race-shisen-{bob}")
    win_the_daily(driver, 90)
    assert "You win the race!" in driver.text and driver.date in driver.app.profile.records.dailies["shisen"]


def stars(driver):
    household = driver.app.household
    return {it.name: set(household.records_of(it.id).stars) for it in household.players()}


@pytest.mark.parametrize("removed", ["Ann", "Bob"])
def test_a_removed_player_comes_back_from_a_backup(drive, no_desktop, removed):
    driver = drive(**QUIET)
    driver.app.profile.record(lambda records: records.win_stop(1, 7))
    driver.app.household.profile_of(add_bob(driver)).record(lambda records: records.win_stop(2, 7))
    whole, backup = stars(driver), back_up(driver, no_desktop)
    driver.app.return_to(None)
    driver.press("settings", f"player-{driver.app.household.named(removed).id}", "remove")
    assert "back-up" in driver.buttons
    driver.press("confirm-removal")
    driver.reopen()
    assert list(stars(driver)) == [name for name in whole if name != removed]
    assert "player" not in driver.buttons
    for _ in range(2):
        restore(driver, backup)
        assert stars(driver) == whole


def start_turns(driver, against, board="hill", fall=None, number=2):
    layout = shipped(board)
    driver.app.go(places.TakingTurns(GameRequest(layout.game, number=number, layout=layout, fall=fall)))
    driver.press(f"against-{against}")


def await_my_turn(driver):
    while driver.screen == "puzzle" and (driver.scene.play.is_waiting or driver.scene.play.is_over):
        driver.settle()
        driver.tick(0.9)
    return driver.screen == "puzzle"


@pytest.mark.parametrize(
    ("board", "fall", "device"), [("hill", None, "finger"), ("small", None, "keys"), ("small", "left", "finger")]
)
@pytest.mark.parametrize(("mine", "theirs", "screen"), [("hard", "easy", "win"), ("easy", "hard", "loss")])
def test_take_turns_is_won_and_lost_and_resumes_in_mid_turn(drive, board, fall, device, mine, theirs, screen):
    driver = drive((640, 480), device, **QUIET)
    start_turns(driver, theirs, board, fall)
    turns = 0
    while await_my_turn(driver):
        play = driver.scene.play
        assert not {"hint", "shuffle"} & set(driver.buttons)
        driver.take(choose_pair(mine, VisibleTiles.of(play.position, play.session.past), never_stop))
        if (turns := turns + 1) == 2:
            driver.reopen()
            driver.press(f"continue-turns-{play.board.game}")
            assert driver.scene.play.scores == play.scores
    assert driver.screen == screen
    assert list(driver.app.profile.records.turns.values()) == [TurnsTally(theirs, screen == "win", screen == "loss")]
    driver.press("next")
    assert driver.scene.play.scores.mover == 1, "the other side starts the rematch"


def test_undo_takes_back_one_pair_and_two_players_share_a_tally(drive):
    driver = drive(**QUIET)
    bob = add_bob(driver)
    start_turns(driver, bob)
    driver.take(*HILL.line[:3])
    driver.press("undo", "undo")
    assert driver.scene.play.session.index == 2
    play_at_once(driver, HILL.line[2:])
    ann, bobs = Scores.after([HILL.position.without(sum(HILL.line[:at], ())) for at in range(19)], 0).pairs
    tally = [int(ann > bobs), int(bobs > ann)]
    assert sum(tally) == 1 and "Games won: Ann {} · Bob {}".format(*tally) in driver.text
    first = driver.app.profile.id
    become(driver, bob)
    driver.press("records", "tab-games")
    assert f"Bob {bobs} · Ann {ann}" in driver.items["past-0"].label
    assert (driver.app.profile.records.wins, driver.app.profile.records.history[0].won) == (tally[1], tally[1])
    driver.app.go(places.TakingTurns(GameRequest("solitaire", layout=shipped("hill"))))
    assert "{1} – {0}".format(*tally) in driver.items[f"against-{first}"].label


def test_a_shuffle_that_only_opens_a_pair_helps_and_a_last_stack_ends_the_game():
    board = shipped("hill").board().on([(0, 0, 0), (0, 0, 1), (0, 0, 2), (4, 0, 0)])
    position = replace(HILL.position, board=board, faces=("1m", "2m", "2m", "1m"), left=0b1111)
    faces = with_a_pair_open(position, 1)
    assert position.is_stuck and sorted(faces) == sorted(position.faces) and faces[2] == faces[3]
    assert with_a_pair_open(replace(position, faces=faces).without((2, 3)), 1) is None


@pytest.mark.parametrize("board", ["shell", "step-pyramid"])
def test_hidden_faces_never_change_a_sparrows_move(board):
    random = Random(1)
    past = [deal(shipped(board).board(), 1).position]
    for _ in range(12):
        position = past[-1]
        hidden = {tile for tile in members(position.left) if position.board.covers(position.left, tile)}
        faces = tuple(random.choice(REGULAR) if tile in hidden else face for tile, face in enumerate(position.faces))
        for level in ("easy", "normal", "hard"):
            real, changed = (VisibleTiles.of(it, past) for it in (position, replace(position, faces=faces)))
            move = choose_pair(level, real, never_stop)
            assert move == choose_pair(level, changed, never_stop)
        assert hidden
        past.append(position.without(move))


def test_a_race_goes_to_a_friend_and_the_answer_comes_back(drive, tmp_path, monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy_text", lambda text: copied.append(text) or True)
    monkeypatch.setattr(clipboard, "pasted_text", lambda: f"Hello!\n> {copied[-1][:90]}\n> {copied[-1][90:]}")
    ann = drive(name="{Ann}", page_address="https://example.org/", **QUIET)
    ann.press("calendar", "daily-shisen")
    win_the_daily(ann, 100)
    ann.press("copy")
    assert "https://example.org/#3Sp1" in copied[0]
    bob = drive(folder=tmp_path / "bob", **QUIET)
    bob.key(pygame.K_v, mod=pygame.KMOD_LCTRL)
    bob.press("play", "hint")
    assert "{Ann}: 0" in bob.items["race"].label
    bob.tick(101)
    assert "{Ann}: 36" in bob.items["race"].label
    bob.reopen()
    bob.press("continue-race-shisen")
    win_the_daily(bob, 20)
    times = [bob.items[key].label for key in ("run-0", "run-1")]
    assert "Your rival wins" in bob.text and "With help" in bob.text and times[1].startswith("1:40.")
    assert bob.app.profile.records.days.streak(bob.date) == 1
    bob.press("copy")
    ann.app.return_to(None)
    ann.press("calendar", "paste")
    assert [ann.items[key].label for key in ("run-0", "run-1")] == times


def test_a_match_is_shared_with_its_walls_and_score(drive, monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy_text", lambda text: copied.append(text) or True)
    driver = drive(short_trip=True, **QUIET)
    driver.app.go(places.Match())
    opening = driver.scene.play.game.opening
    finish_match(driver)
    score = driver.scene.match.scores[0]
    driver.press("copy")
    driver.app.go(places.Message(copied[0]))
    assert driver.items["run-0"].label == f"{score:,}".replace("-", "−")
    driver.press("play")
    assert driver.scene.play.game.opening == opening and opening.is_short
    records = driver.app.profile.records
    assert (list(records.world), records.hands.played, records.yaku) == (["short-normal"], 0, {})
    assert records.counts["short played"] >= 4


def test_ones_own_best_is_raced_from_the_records(table):
    driver = table(**QUIET)
    driver.take(*HILL.line)
    driver.wait(0.6)
    driver.press("home", "records", f"clear-{HILL.position.board.key}", f"race-{driver.app.profile.id}")
    assert driver.scene.play.position == HILL.position
    assert len(driver.scene.play.purpose.rival().times) == 18


def test_a_code_never_replaces_a_game_unasked(table, tmp_path):
    driver = table(**QUIET)
    driver.take(HILL.line[0])
    own = Code("solitaire", places=shipped("heart").slots, title="Mine")
    (note := tmp_path / "note.txt").write_text(f"For you: {own.text}", encoding="utf-16")
    driver.drop(note)
    for _look in range(2):
        driver.wait(0.1)
        driver.settle()
    driver.press("keep", "play")
    assert driver.screen == "question" and len(list(driver.app.shelf.folder.glob("drawn/*.tmx"))) == 1
    choosing_a_game.play_code(driver.app, replace(own, number=5).text, None, None, False)
    assert driver.screen == "question" and driver.app.profile.load("solitaire").number == 2


def test_a_pinned_household_opens_whole(drive, tmp_path):
    driver = drive(folder=Path(shutil.copytree(FIXTURES / "household-1", tmp_path / "pinned")))
    app = driver.app
    assert [player.name for player in app.household.players()] == ["Ann", "おばあ"] and "Playing: おばあ" in driver.text
    assert app.look.theme.photo.exists() and app.look.own_tiles.names == ("Rex",)
    assert app.profile.records.ladder.next_problem(driver.date) == (1, 2)
    for slot, said in {
        "turns-solitaire": "Hill · Take turns",
        "race-solitaire": "To beat: 0:42.3",
        "problem-solitaire": "Level 1, teaser 2 · Mahjong Solitaire · Gold",
        "special-solitaire-2027-01-15": "Hourglass",
    }.items():
        starting.resume(app, slot)
        if driver.screen != "puzzle":
            app.pop()
        assert said in driver.text and driver.scene.play.game.has_moves, slot
    match = app.profile.load("world").match
    assert (match.is_short, match.seed, app.notices.toast) == (True, 5, None)


def test_a_notice_keeps_off_the_button_that_it_speaks_of(drive):
    driver = drive((390, 844))
    add_bob(driver)
    assert "Bob is added" in driver.items["notice"].label
    assert not driver.items["notice"].rect.colliderect(driver.items["player"].rect)


def test_a_korean_name_is_typed_past_a_syllable_that_no_font_has(drive):
    driver = drive(language="ko")
    driver.press("settings", "add-player", "key-ㅁ", "key-ㅣ", "key-ㅋ")
    assert driver.items["field"].label == "미ㅋ|"
    driver.press("key-ㅏ")
    assert driver.items["field"].label == "미카|"
