from itertools import pairwise
from random import Random

import pygame
import pytest

from game.dealing.deals import daily_number, deal
from game.layouts.layout import Layout
from game.layouts.shipped import shipped
from game.rules.bits import members
from game.scenes import routes
from game.scenes.puzzle.dialogs import PauseDialog
from game.solver.search import solve
from game.ui.tile_art import Tone
from tests.positions import careless_game
from tools.tour import careless_line

HILL = deal(shipped("hill").board(), 2)


def tones(driver):
    return {piece.tile: piece.tone for piece in driver.scene.display.pieces}


def blocked_in_view(position):
    return next(
        t
        for t in range(36)
        if position.board.obstacle(position.left, t) and not position.board.covers(position.left, t)
    )


def win(driver):
    play = driver.scene.play
    driver.take(*solve(play.position))
    return play.victory


@pytest.mark.parametrize("key", [pygame.K_z, pygame.K_s])
def test_no_selection_survives_undo_or_shuffle(table, key):
    driver = table()
    play = driver.scene.play
    move = next(
        move
        for move in play.position.legal_moves
        if set(play.position.without(move).free_tiles()) - set(play.position.free_tiles())
    )
    driver.take(move)
    freed = next(tile for tile in play.position.free_tiles() if tile not in HILL.position.free_tiles())
    driver.pick(freed)
    assert play.selected == freed
    driver.key(key)
    assert play.selected is None
    assert Tone.SELECTED not in tones(driver).values()


@pytest.mark.parametrize(("button", "index"), [("prompt-undo", -1), ("prompt-shuffle", 1), ("restart", None)])
def test_there_is_a_way_on_when_stuck(table, button, index):
    driver, line = table(), careless_line("hill", 2)
    driver.take(*line)
    assert {"prompt-undo", "prompt-shuffle", "restart", "new"} <= set(driver.buttons)
    driver.press(button)
    assert driver.scene.play.session.index == (0 if index is None else len(line) + index)
    assert driver.scene.play.position.legal_moves


def test_a_shuffle_can_be_undone_and_redone_and_restart_deals_the_same(table):
    driver = table()
    play = driver.scene.play
    driver.take(HILL.line[0])
    before = play.position
    driver.press("shuffle")
    shuffled = play.position
    assert shuffled != before
    driver.key(pygame.K_z, mod=pygame.KMOD_CTRL)
    assert play.position == before
    driver.key(pygame.K_y)
    assert play.position == shuffled
    driver.press("menu", "restart", "answer-1")
    assert (play.position, int(play.seconds)) == (HILL.position, 0)


def test_an_impossible_shuffle_says_so_and_changes_nothing(drive):
    driver = drive()
    routes.play_layout(driver.app, Layout("solitaire", ((0, 0, 0), (4, 0, 0), (8, 0, 0), (0, 0, 1)), "Tower"), False, 1)
    driver.wait(0.5)
    driver.take((1, 2))
    driver.press("prompt-shuffle")
    play = driver.scene.play
    assert driver.scene.hints.shuffle_refused
    assert (play.session.moves, play.game.assisted) == ([(1, 2)], False)
    driver.key(pygame.K_RETURN)
    assert play.position.count == 4


def test_moves_history_and_clock_survive_reopening(table):
    driver = table()
    driver.take(*HILL.line[:3])
    driver.press("shuffle", "undo")
    driver.tick(75)
    before = driver.scene.play
    seconds = before.seconds
    driver.reopen()
    driver.clock += 1000
    driver.press("continue-solitaire")
    after = driver.scene.play
    assert (after.session.positions, after.session.index) == (before.session.positions, 3)
    assert after.seconds == pytest.approx(seconds, abs=0.1)


def test_only_a_free_tile_lights_up_under_the_pointer(table):
    driver, blocked, free = table(), blocked_in_view(HILL.position), HILL.line[0][0]
    driver.hover(driver.scene.display.rect_of(free).center)
    assert tones(driver)[free] is Tone.HOVER
    driver.hover(driver.scene.display.rect_of(blocked).center)
    assert tones(driver)[blocked] is Tone.DIM
    assert Tone.HOVER not in tones(driver).values()


def test_a_tap_on_a_tiles_edge_picks_that_tile(table):
    driver = table("shell")
    top, depth = driver.scene.display.rect_of(143), driver.scene.display.view.art.depth
    for edge in ((top.right + depth - 2, top.centery), (top.centerx, top.bottom + depth - 2)):
        driver.scene.play.selected = None
        driver.tick(1)
        driver.tap(edge)
        assert driver.scene.play.selected == 143


def test_a_blocked_tile_says_why_and_flashes_the_tiles_at_fault(table):
    driver, blocked = table(), blocked_in_view(HILL.position)
    driver.pick(blocked)
    assert "Both sides" in driver.scene.toast.text
    assert {t for t, tone in tones(driver).items() if tone is Tone.FAULT} == {blocked - 1, blocked + 1}


def test_refused_twins_flash_and_the_first_stays_selected(table):
    driver = table("small")
    position = driver.scene.play.position
    a, b = next((a, b) for a, b, *_ in position.kinds() if not position.is_legal((a, b)))
    driver.pick(a)
    driver.pick(b)
    assert (driver.scene.play.selected, tones(driver)[a], tones(driver)[b]) == (a, Tone.FAULT, Tone.FAULT)


def test_partners_glow_and_a_later_tap_or_the_table_deselects(table):
    driver, tile = table(), HILL.line[0][0]
    for second_tap in (driver.scene.display.rect_of(tile).center, (200, 60)):
        driver.tick(1)
        driver.pick(tile)
        assert {t for t, tone in tones(driver).items() if tone is Tone.PARTNER} == set(HILL.position.partners(tile))
        driver.tick(0.4)
        driver.tap(second_tap)
        assert driver.scene.play.selected is None


def test_a_double_tap_takes_the_only_pair_and_a_third_tap_nothing(table):
    driver = table("shell")
    play = driver.scene.play
    tile = next(t for t in reversed(play.position.free_tiles()) if len(play.position.partners(t)) == 1)
    spot = driver.scene.display.rect_of(tile).center
    for _ in range(3):
        driver.tap(spot)
    assert (play.position.count, play.selected, driver.scene.toast) == (142, None, None)


def test_a_double_tap_with_two_partners_only_selects(table):
    driver = table()
    tile = next(t for t in range(36) if len(HILL.position.partners(t)) > 1)
    driver.pick(tile)
    driver.pick(tile)
    assert (driver.scene.play.position.count, driver.scene.play.selected) == (36, tile)


def test_a_fast_player_loses_no_tap(table):
    driver = table("small", 1)
    for a, b in deal(shipped("small").board(), 1).line[:10]:
        driver.pick(a)
        driver.pick(b)
    assert driver.scene.play.position.count == 16


def test_a_hint_on_a_lost_board_offers_the_fewest_undos(table):
    driver = table()
    driver.take(*careless_line("hill", 2))
    driver.press("hint")
    driver.settle()
    driver.press("prompt-undo")
    session = driver.scene.play.session
    assert solve(session.position) is not None
    assert solve(session.positions[session.index + 1]) is None


def test_an_arrow_or_a_tap_dismisses_a_hint(table):
    driver = table()
    for dismiss in (lambda: driver.key(pygame.K_LEFT), lambda: driver.tap((200, 60))):
        driver.press("hint")
        driver.settle()
        assert driver.scene.hints.shown.move
        dismiss()
        assert driver.scene.hints.shown is None


def test_a_long_gravity_proof_is_admitted_after_two_seconds(table, monkeypatch):
    def think_for_ever(position, checkpoint, *_):
        while True:
            checkpoint()

    monkeypatch.setattr("game.solver.advice.solve", think_for_ever)
    monkeypatch.setattr("game.solver.advice._still_clears", lambda *_: False)
    driver = table("small", 1, gravity=True)
    driver.take(*deal(shipped("small").board(True), 1).line[:2])
    driver.press("hint")
    driver.wait(1)
    assert "Thinking" in driver.scene.toast.text
    driver.wait(1.2)
    advice = driver.scene.hints.shown
    assert (advice.move, advice.lost, advice.undo) == (None, False, 2)
    driver.press("prompt-undo")
    assert driver.scene.play.position.count == 36


def test_the_safety_net_points_out_a_losing_move_and_counts_as_a_hint(table):
    driver = table(safety_net=True)
    for move in careless_line("hill", 2):
        driver.take(move)
        driver.settle()
        assert ("prompt-undo" in driver.buttons) == (solve(driver.scene.play.position) is None)
        if "prompt-undo" in driver.buttons:
            break
    assert driver.scene.hints.shown.undo == 1
    assert driver.scene.play.game.assisted


def test_review_opens_at_the_losing_move_and_play_goes_on_from_there(table):
    driver = table()
    driver.take(*careless_line("hill", 2))
    driver.press("review")
    driver.settle()
    review = driver.scene
    assert review.index == review.review.mistakes[0].index
    driver.tap((review.timeline.x_of(2), review.timeline.rect.centery))
    driver.key(pygame.K_RIGHT)
    driver.press("play-on")
    assert driver.scene.play.session.index == 3
    assert not win(driver).counts


@pytest.mark.parametrize("help_", ["hint", "shuffle"])
def test_help_spoils_the_time_even_after_undo_restart_or_the_same_number(table, help_):
    driver = table()
    driver.press(help_)
    driver.settle()
    driver.press("undo", "menu", "restart", *["answer-1"] * (help_ == "shuffle"))
    driver.reopen()
    routes.play_layout(driver.app, shipped("hill"), False, 2)
    driver.wait(0.5)
    assert not win(driver).counts
    assert driver.app.profile.records.boards[HILL.position.board.key].best is None


def test_undo_alone_does_no_harm(table):
    driver = table()
    driver.take(HILL.line[0])
    driver.press("undo")
    assert win(driver).is_record


def test_the_clock_stops_on_pause_and_without_focus_and_pause_hides_the_tiles(table):
    driver = table()
    scene, start = driver.scene, driver.scene.play.seconds
    driver.key(pygame.K_p)
    assert isinstance(driver.scene, PauseDialog)
    assert {piece.tone for piece in scene.display.pieces} == {Tone.FACE_DOWN}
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
    play = driver.scene.play
    while "finish" not in driver.buttons:
        assert len(play.position.free_tiles()) < play.position.count
        driver.take(line.pop(0))
    driver.press("finish")
    assert play.victory.counts


def test_a_new_game_over_an_unfinished_one_asks_first(table):
    driver = table()
    driver.take(HILL.line[0])
    driver.press("menu", "new", "play", "answer-0")
    assert driver.app.profile.load_puzzle("solitaire").number == 2
    driver.press("play", "answer-1")
    assert driver.scene.play.position.count == 36


def test_the_board_turns_with_the_window_in_mid_game(table):
    driver, line = table("large", 1), deal(shipped("large").board(), 1).line
    driver.take(line[0])
    driver.pick(line[1][0])
    driver.resize((600, 960))
    assert driver.scene.display.turned
    driver.pick(line[1][1])
    assert driver.scene.play.position.count == 132


def test_an_earlier_daily_has_its_own_save_and_builds_the_streak(table):
    driver = table()
    driver.take(HILL.line[0])
    driver.press("menu", "home", "calendar", "game-shisen", "2027-01-16", "2027-01-14")
    driver.wait(0.5)
    game = driver.scene.play.game
    assert (game.title, game.number) == ("Medium", daily_number(game.daily))
    win(driver)
    driver.wait(1)
    driver.press("copy")
    assert str(game.number) in pygame.scrap.get_text()
    assert driver.app.profile.records.streak(driver.date) == 1
    assert driver.app.profile.saved_slots() == ["solitaire"]


def test_a_still_board_draws_once_a_second(table, monkeypatch):
    driver, frames = table("shell"), []
    driver.settle()
    monkeypatch.setattr(driver.scene, "draw", lambda *_, draw=driver.scene.draw: frames.append(draw(*_)))
    driver.wait(3)
    assert len(frames) == 3


@pytest.mark.parametrize(("name", "gravity"), [("hill", False), ("shell", False), ("small", False), ("small", True)])
def test_a_frame_drawn_only_where_pairs_leave_equals_a_whole_one(table, name, gravity):
    driver, partial_frames = table(name, gravity=gravity, hide_clock=True), 0
    for index, move in enumerate(solve(driver.scene.play.position)[:6]):
        driver.take(move)
        driver.settle()
        for _ in range(30 if index % 2 else 4):
            partial_frames += driver.scene.changing_area is not None
            driver.tick()
            patched = pygame.image.tobytes(driver.window.surface, "RGB")
            driver.post(pygame.WINDOWEXPOSED)
            driver.tick(0)
            assert pygame.image.tobytes(driver.window.surface, "RGB") == patched
    assert partial_frames or gravity


def test_repainting_only_what_changed_gives_the_same_picture_as_painting_it_all(table):
    driver = table("shell", hide_clock=True)
    driver.take(*solve(driver.scene.play.position)[:12])
    driver.wait(0.5)
    driver.settle()
    patched = pygame.image.tobytes(driver.window.surface, "RGB")
    driver.resize((900, 700))
    driver.resize((1024, 768))
    assert pygame.image.tobytes(driver.window.surface, "RGB") == patched


@pytest.mark.parametrize("size", [(480, 360), (600, 960), (1920, 1080)])
@pytest.mark.parametrize("name", ["small", "large", "step-pyramid"])
def test_the_lane_is_always_on_screen(table, name, size):
    display = table(name, 1, size).scene.display
    board, view = display.board, display.view
    for corner in ((-1, -1), (board.cols, board.rows)):
        for level in (0, board.places[-1][2]):
            assert view.camera.viewport.collidepoint(view.rect_at(*display._line_cell(*corner), level).center)


def test_a_prompt_keeps_off_the_tiles_that_are_left(table):
    driver = table("small", 1, (600, 960), gravity=True)
    start = driver.scene.play.position
    games = (careless_game(start, Random(seed)) for seed in range(500))
    for before, after in pairwise(next(game for game in games if 0 < game[-1].count < 16)):
        driver.take(members(before.left ^ after.left))
    assert "prompt-undo" in driver.buttons
    assert all(
        button.rect.collidelist(driver.scene.display.rects()) < 0 for button in driver.scene.form.buttons.values()
    )


def test_a_hint_says_why_two_unlike_faces_are_a_pair(table):
    driver, explained = table("shell"), []
    while not (position := driver.scene.play.position).is_won:
        driver.settle()
        driver.key(pygame.K_h)
        a, b = driver.scene.hints.shown.move
        assert bool(driver.scene.toast) == (position.faces[a] != position.faces[b])
        explained += [driver.scene.toast.text.split()[1]] if driver.scene.toast else []
        driver.key(pygame.K_RETURN)
    assert sorted(explained) == ["Flower", "Flower", "Season", "Season"]


def test_only_a_stacked_board_opens_with_its_rule(table):
    driver = table("step-pyramid")
    assert "level" in driver.scene.toast.text
    routes.play_layout(driver.app, shipped("small"), False, 1)
    assert driver.scene.toast is None
