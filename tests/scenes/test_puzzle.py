import threading
from itertools import pairwise
from random import Random

import pygame
import pytest

from game.dealing.deals import daily_number, deal
from game.layouts.layout import Layout
from game.layouts.shipped import shipped
from game.puzzles.dealer import Dealer
from game.rules.bits import members
from game.solver.search import solve
from game.ui.board.tile_art import Tone
from tests.positions import careless_game
from tools.driver import play_layout
from tools.tour import careless_line, play_at_once

HILL = deal(shipped("hill").board(), 2)
BARE_TABLE = (200, 80)


def toned(driver, tone):
    driver.tick()
    return {piece.tile for piece in driver.scene.display.view.pieces if piece.tone is tone}


def blocked_in_view(position):
    board = position.board
    return next(t for t in range(36) if board.obstacle(position.left, t) and not board.covers(position.left, t))


def session_of(driver, slot="solitaire"):
    return driver.app.profile.load(slot).session


@pytest.mark.parametrize("key", [pygame.K_z, pygame.K_s])
def test_no_selection_survives_undo_or_shuffle(table, key):
    driver = table()
    driver.take(HILL.line[0])
    driver.wait(0.5)
    driver.pick(HILL.line[1][0])
    assert driver.tiles("selected")
    driver.key(key)
    assert not driver.tiles("selected")


@pytest.mark.parametrize(("way", "index"), [(["undo"], -1), (["prompt-shuffle"], 1), (["restart", "answer-1"], None)])
def test_there_is_a_way_on_when_stuck(table, way, index):
    driver, line = table(), careless_line("hill", 2)
    driver.take(*line)
    assert {"prompt-undo", "prompt-shuffle", "restart", "new"} <= set(driver.items)
    driver.press(*way)
    assert session_of(driver).index == (0 if index is None else len(line) + index)
    assert "prompt" not in driver.items


def test_a_shuffle_can_be_undone_and_redone_and_restart_deals_the_same(table):
    driver = table()
    driver.take(HILL.line[0])
    before = session_of(driver).position
    driver.press("shuffle")
    shuffled = session_of(driver).position
    assert shuffled != before
    driver.key(pygame.K_z, mod=pygame.KMOD_CTRL)
    assert session_of(driver).position == before
    driver.key(pygame.K_y)
    assert session_of(driver).position == shuffled
    driver.wait(2)
    driver.press("menu", "restart", "answer-1")
    assert session_of(driver).position == HILL.position
    assert driver.items["counts"].label.endswith("0:00")


def test_an_impossible_shuffle_says_so_and_changes_nothing(drive):
    driver = drive()
    play_layout(driver.app, Layout("solitaire", ((0, 0, 0), (4, 0, 0), (8, 0, 0), (0, 0, 1)), "Tower"), 1)
    driver.take((1, 2))
    assert "prompt-shuffle" not in driver.items and "disabled" in driver.items["shuffle"].state
    driver.key(pygame.K_s)
    assert "nothing was shuffled" in driver.text
    assert "No best time" not in driver.text
    assert session_of(driver).moves == [(1, 2)]
    driver.key(pygame.K_RETURN)
    driver.settle()
    assert "Tiles: 4" in driver.text


def test_moves_history_and_clock_survive_reopening(table):
    driver = table()
    driver.take(*HILL.line[:3])
    driver.press("shuffle", "undo")
    driver.tick(75)
    before, seconds = driver.scene.play.session.positions, driver.scene.play.seconds
    driver.reopen()
    driver.clock += 1000
    assert "30 tiles left" in driver.items["continue-solitaire"].label
    driver.press("continue-solitaire")
    after = driver.scene.play
    assert (after.session.positions, after.session.index) == (before, 3)
    assert after.seconds == pytest.approx(seconds, abs=0.1)


def test_only_a_free_tile_lights_up_under_the_pointer(table):
    driver, blocked, free = table(), blocked_in_view(HILL.position), HILL.line[0][0]
    driver.hover(driver.centre_of(free))
    assert toned(driver, Tone.HOVER) == {free}
    driver.hover(driver.centre_of(blocked))
    assert toned(driver, Tone.HOVER) == set()
    assert blocked in toned(driver, Tone.DIM)


def test_holding_a_tile_lights_its_copies_and_takes_nothing(table):
    driver, (a, b) = table(), HILL.line[0]
    driver.pick(a)
    driver.wait(0.5)
    driver.finger(pygame.FINGERDOWN, driver.centre_of(blocked := blocked_in_view(HILL.position)))
    driver.wait(0.7)
    assert toned(driver, Tone.KIN) - {a, b} == {t for t in range(36) if HILL.position.matches(t, blocked)} - {a, b}
    driver.finger(pygame.FINGERUP, driver.centre_of(blocked))
    driver.wait(0.1)
    assert (toned(driver, Tone.KIN), driver.tiles("selected"), "message" in driver.items) == (set(), {a}, False)


def test_a_tap_on_a_tiles_edge_picks_that_tile(table):
    driver = table("shell")
    top, depth = driver.items["tile-143"].rect, driver.scene.display.view.art.depth
    for edge in ((top.right + depth - 2, top.centery), (top.centerx, top.bottom + depth - 2)):
        driver.tap(edge)
        assert driver.tiles("selected") == {143}
        driver.key(pygame.K_ESCAPE)
        driver.tick(1)


def test_a_blocked_tile_says_why_and_flashes_the_tiles_at_fault(table):
    driver, blocked = table(), blocked_in_view(HILL.position)
    driver.pick(blocked)
    assert "Both sides" in driver.items["message"].label
    assert toned(driver, Tone.FAULT) == {blocked - 1, blocked + 1}


def test_refused_twins_flash_and_the_message_keeps_off_them(table):
    driver = table("large", 1, (915, 412))
    position = driver.scene.play.position
    a, b = next((a, b) for a, b, *_ in position.kinds() if 6 < a < 10 and b < 100 and not position.is_legal((a, b)))
    driver.take((a, b))
    assert toned(driver, Tone.FAULT) == {a, b}
    assert driver.items["message"].rect.collidelist([driver.items[f"tile-{tile}"].rect for tile in (a, b)]) < 0


def test_partners_glow_and_a_later_tap_or_the_table_deselects(table):
    driver, tile = table(), HILL.line[0][0]
    for second_tap in (driver.centre_of(tile), BARE_TABLE):
        driver.tick(1)
        driver.pick(tile)
        assert driver.tiles("partner") == set(HILL.position.partners(tile))
        driver.tick(0.4)
        driver.tap(second_tap)
        assert not driver.tiles("selected")


def test_a_double_tap_takes_the_only_pair_and_a_third_tap_nothing(table):
    driver = table("shell")
    position = driver.scene.play.position
    spot = driver.centre_of(next(t for t in reversed(position.free_tiles) if len(position.partners(t)) == 1))
    for _ in range(3):
        driver.tap(spot)
    assert ("Tiles: 142" in driver.text, driver.tiles("selected"), "message" in driver.items) == (True, set(), False)


def test_a_double_tap_with_two_partners_only_selects(table):
    driver = table()
    tile = next(t for t in range(36) if len(HILL.position.partners(t)) > 1)
    driver.double_tap(driver.centre_of(tile))
    assert ("Tiles: 36" in driver.text, driver.tiles("selected")) == (True, {tile})


def test_a_fast_player_loses_no_tap(table):
    driver = table("small", 1)
    for a, b in deal(shipped("small").board(), 1).line[:10]:
        driver.pick(a)
        driver.pick(b)
    assert len(driver.tiles()) == 16


def test_a_hint_on_a_lost_board_offers_the_fewest_undos(table):
    driver = table()
    driver.take(*careless_line("hill", 2))
    driver.press("hint")
    driver.settle()
    driver.press("prompt-undo")
    session = session_of(driver)
    assert solve(session.position) is not None
    assert solve(session.positions[session.index + 1]) is None


@pytest.mark.parametrize(("name", "fall"), [("hill", None), ("small", "down")])
def test_hint_again_goes_round_all_the_pairs_that_win(table, name, fall):
    driver, shown = table(name, fall=fall), set()
    position = driver.scene.play.position
    for _ in range(2 * len(position.legal_moves)):
        driver.press("hint")
        driver.settle()
        shown.add(tuple(sorted(driver.tiles("hinted"))))
    assert shown == {move for move in position.legal_moves if solve(position.without(move)) is not None}
    assert len(shown) > 1


def test_an_arrow_or_a_tap_dismisses_a_hint(table):
    driver = table()
    for dismiss in (lambda: driver.key(pygame.K_LEFT), lambda: driver.tap(BARE_TABLE)):
        driver.press("hint")
        assert driver.tiles("hinted")
        dismiss()
        assert not driver.tiles("hinted")


@pytest.fixture
def endless_search(monkeypatch):
    steps = [0]

    def think_for_ever(position, checkpoint, *_):
        while True:
            checkpoint()
            steps[0] += 1

    monkeypatch.setattr("game.solver.advice.solve", think_for_ever)
    monkeypatch.setattr("game.solver.advice.still_clears", lambda *_: False)
    return steps


def test_a_long_gravity_proof_is_admitted_after_two_seconds(table, endless_search):
    driver = table("small", 1, fall="down")
    driver.take(*deal(shipped("small").variant("down"), 1).line[:2])
    driver.press("hint")
    driver.wait(1)
    assert "Thinking" in driver.text
    driver.wait(1.2)
    assert "No proof yet" in driver.text and "2 moves back" in driver.text
    driver.press("prompt-undo")
    assert len(driver.tiles()) == 36


@pytest.mark.parametrize("away", ["paused", "minimised"])
def test_a_long_search_rests_while_nobody_looks_and_files_do_not_wait_for_it(table, endless_search, away, tmp_path):
    driver = table()
    driver.take(HILL.line[0])
    assert not driver.app.worker.wait_until_idle(0.05)
    driver.key(pygame.K_p) if away == "paused" else driver.post(pygame.WINDOWMINIMIZED)
    driver.tick()
    assert driver.app.worker.wait_until_idle(30)
    driver.key(pygame.K_p) if away == "paused" else driver.post(pygame.WINDOWFOCUSGAINED)
    driver.tick()
    assert not driver.app.worker.wait_until_idle(0.05)
    (tmp_path / "notes.txt").write_text("hello")
    driver.drop(tmp_path / "notes.txt")
    assert "Unknown format" in driver.text


def test_the_safety_net_points_out_a_losing_move(table):
    driver = table(safety_net=True)
    for move in careless_line("hill", 2):
        driver.take(move)
        driver.settle()
        assert ("prompt-undo" in driver.items) == (solve(driver.scene.play.position) is None)
        if "prompt-undo" in driver.items:
            break
    assert "1 move ago" in driver.text


def test_review_shows_the_wrong_pairing_and_its_dead_end_and_play_goes_on_from_there(table):
    driver, line = table(), careless_line("hill", 2)
    driver.take(*line)
    driver.press("review")
    driver.settle()
    (mistake,) = driver.scene.review.mistakes
    assert f"Move {mistake.index} of" in driver.text
    assert toned(driver, Tone.FAULT) == set(line[mistake.index])
    name = driver.scene.display.name_of(line[mistake.index][0])
    assert f"{name}: pairing the two" in driver.text and not driver.tiles("hinted")
    for key, is_better in (("next", True), ("next", False), ("previous", True), ("previous", False), ("better", True)):
        driver.press(key)
        assert (f"{name}: to win" in driver.text) == is_better
    assert f"Move {mistake.index} of" in driver.text and not toned(driver, Tone.FAULT)
    for is_zoomed in (True, False):
        driver.press("zoom")
        driver.wait(1)
        assert driver.scene.display.view.is_zoomed == is_zoomed
    assert driver.tiles("hinted") == {tile for pair in mistake.pairing for tile in pair} > set(line[mistake.index])
    driver.press("show-me")
    driver.wait(9)
    assert "dead end" in driver.text
    assert driver.scene.display.position.is_stuck and toned(driver, Tone.FAULT)
    driver.tap((driver.scene.timeline.x_of(2), driver.scene.timeline.rect.centery))
    driver.key(pygame.K_RIGHT)
    driver.press("play-on")
    assert (driver.screen, session_of(driver).index) == ("puzzle", 3)


def stuck_with_gravity(driver, most_left=36):
    games = (careless_game(driver.scene.play.position, Random(seed)) for seed in range(500))
    past = next(game for game in games if 0 < game[-1].count < most_left)
    play_at_once(driver, (members(before.left ^ after.left) for before, after in pairwise(past)))


def test_with_gravity_review_plays_both_moves_out(table):
    driver, captions = table("small", 1, fall="down"), {}
    stuck_with_gravity(driver)
    driver.press("review")
    driver.settle()
    driver.press("better")
    driver.press("show-me")
    for _ in range(60):
        driver.wait(0.4)
        captions[driver.items["caption"].label[:10]] = len(driver.tiles())
    assert list(captions) == ["Your move,", "A dead end", "The dotted", "Cleared!"]
    assert captions["A dead end"] > captions["Cleared!"] == 0


def test_the_clock_stops_on_pause_and_without_focus_and_pause_hides_the_tiles(table):
    driver = table()
    scene, start = driver.scene, driver.scene.play.seconds
    driver.key(pygame.K_p)
    assert driver.screen == "pause"
    assert {piece.tone for piece in scene.display.view.pieces} == {Tone.FACE_DOWN}
    driver.tick(100)
    driver.key(pygame.K_p)
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.tick()
    driver.tick(100)
    driver.post(pygame.WINDOWFOCUSGAINED)
    driver.tick()
    driver.tick(5)
    assert scene.play.seconds - start == pytest.approx(5, abs=0.2)


def test_finish_is_offered_once_every_tile_is_free(table):
    driver, line = table(), list(HILL.line)
    while "finish" not in driver.items:
        assert len(driver.tiles("free")) < 2 * len(line)
        driver.take(line.pop(0))
    driver.press("finish")
    driver.wait(2)
    assert "A new best time!" in driver.text
    driver.press("next")
    assert (driver.screen, "Tiles: 36" in driver.text, "Deal 2 " in driver.text) == ("puzzle", True, False)


def test_a_new_game_over_an_unfinished_one_asks_first(table):
    driver = table()
    driver.take(HILL.line[0])
    driver.press("menu", "new", "play", "answer-0")
    assert driver.app.profile.load("solitaire").number == 2
    driver.press("play", "answer-1")
    assert "Tiles: 36" in driver.text


def test_an_earlier_daily_has_its_own_save(table):
    driver = table()
    driver.take(HILL.line[0])
    driver.press("menu", "home", "calendar", "2027-01-16", "2027-01-14", "daily-shisen")
    number = daily_number(driver.date.replace(day=14))
    assert "Medium · 14 January" in driver.text and driver.scene.play.game.number == number
    driver.take(*solve(driver.scene.play.position))
    driver.wait(1)
    driver.press("copy")
    assert str(number) in pygame.scrap.get_text()
    assert driver.app.profile.saved_slots() == ["solitaire"]


def test_a_prompt_keeps_off_the_tiles_that_are_left(table):
    driver = table("small", 1, (600, 960), fall="down")
    stuck_with_gravity(driver, 16)
    assert "prompt-undo" in driver.items
    assert len(driver.tiles()) == driver.scene.play.position.count


@pytest.mark.sampled(2)
@pytest.mark.parametrize(
    ("tile_set", "kinds"), [("classic", ["Flower", "Season"]), ("garden", ["butterfly", "weather"])]
)
@pytest.mark.usefixtures("undrawn")
def test_a_hint_says_why_two_unlike_faces_are_a_pair(table, tile_set, kinds):
    driver, explained = table("shell", tile_set=tile_set), []
    while not (position := driver.scene.play.position).is_won:
        driver.settle()
        driver.key(pygame.K_h)
        (a, b), message = driver.scene.play.hinted, driver.items["message"].label
        named = [kind for kind in kinds if f"Any {kind}" in message]
        assert bool(named) == (position.faces[a] != position.faces[b])
        explained += named
        driver.key(pygame.K_RETURN)
    assert sorted(explained) == sorted(2 * kinds)


@pytest.mark.parametrize(("tile_set", "name"), [("classic", "9 of Dots"), ("garden", "Fern")])
def test_a_tile_is_named_after_its_picture(table, tile_set, name):
    driver = table(tile_set=tile_set)
    tile = next(tile for tile in driver.tiles() if HILL.position.faces[tile] == "9p")
    assert driver.items[f"tile-{tile}"].label.startswith(f"{name}, ")


@pytest.mark.parametrize(
    ("tile_set", "words"),
    [("classic", {"bird", "blank", "Flower"}), ("modern", {"blank", "Flower"}), ("garden", {"butterfly"})],
)
def test_help_speaks_only_of_what_the_tile_set_shows(drive, tile_set, words):
    driver = drive(tile_set=tile_set)
    driver.press("help", "tiles")
    assert {word for word in ("bird", "blank", "Flower", "butterfly") if word in driver.text} == words


def test_only_a_stacked_board_opens_with_its_rule(table):
    driver = table("step-pyramid")
    assert "same level" in driver.items["message"].label
    play_layout(driver.app, shipped("small"), 1)
    assert "message" not in driver.items


def test_a_very_large_board_is_dealt_and_shuffled_off_the_drawing_thread(drive, monkeypatch):
    driver, threads, arranged = drive(), set(), Dealer._arranged
    monkeypatch.setattr(
        Dealer, "_arranged", lambda *args: threads.add(threading.current_thread().name) or arranged(*args)
    )
    play_layout(driver.app, Layout("shisen", tuple((x, y, 0) for y in range(25) for x in range(40)), "Vast"), 1)
    while driver.screen != "puzzle":
        driver.tick()
    driver.key(pygame.K_s)
    while "No best time" not in driver.text:
        driver.tick()
    assert threads == {"solver"}


def test_laying_the_deal_shows_no_face_that_will_be_buried(table):
    driver = table("shell", 1)
    motion = driver.scene.motion
    motion.lay_deal()
    laid = [piece for step in range(20) for piece in motion.pieces(driver.app.time + step / 40)]
    assert {piece.tile for piece in laid if piece.ink} == driver.tiles() < {piece.tile for piece in laid}
