import pygame
import pytest
from game.scenes.world.results import HandResult, MatchResult

from game.rules.world.hand import Call
from game.scenes import routes
from game.solver.world.cpu import decide

BUTTONS = {Call.TSUMO, Call.RON, Call.PON, Call.CHI, Call.PASS}


def leave_result(driver):
    assert isinstance(driver.scene, HandResult)
    result = driver.scene
    driver.clock += 0.3
    driver.key(pygame.K_RETURN) if driver.device == "keys" else driver.press("next")
    assert driver.scene is result  # that only skipped the counting
    assert result.counted == len(result.yaku)
    driver.wait(0.3)
    driver.press("next")


@pytest.mark.parametrize("device", ["finger", "keys"])
def test_a_match_using_each_of_the_five_buttons(drive, device):
    driver, used = drive((640, 480), device, cpu_level="easy"), set()
    routes.play_world(driver.app, 7)
    play = driver.scene.play
    while not isinstance(driver.scene, MatchResult):
        if not driver.await_choice():
            leave_result(driver)
            continue
        unused = [action for action in play.choices if action in BUTTONS - used]
        action, before = unused[0] if unused else decide("normal", play.view), len(play.game.actions)
        driver.choose(action)
        assert play.game.actions[before] == action
        used.add(action)
    records = driver.app.profile.records
    assert used >= BUTTONS
    assert (records.world["easy"].played, records.world["easy"].won) == (1, play.match.leader == 0)
    assert records.yaku["riichi"] >= 2
    assert not driver.app.profile.has_save("world")


def test_the_guided_hand_is_short_and_shows_a_call_riichi_and_a_win(drive):
    driver, chosen = drive((600, 960)), []
    driver.press("world", "answer-1")
    play = driver.scene.play
    while driver.await_choice():
        driver.settle()
        chosen.append(play.advised)
        driver.choose(chosen[-1])
    assert play.match.hand.ending.winner == 0
    assert Call.CHI in chosen
    assert len(chosen) <= 8
    leave_result(driver)
    assert "start" in driver.buttons
    assert not driver.app.profile.saved_slots()


def test_a_tap_that_skips_a_pause_does_nothing_else_and_a_new_choice_waits(drive):
    driver = drive()
    routes.play_world(driver.app, 5)
    driver.await_choice()
    table, actions = driver.scene, driver.scene.play.game.actions
    spot = table.held[2][1].center
    driver.tap(spot)
    driver.settle()
    driver.tap(spot)
    assert len(actions) == 2  # ours, and the CPU's, whose pause was skipped
    driver.tap(spot)
    assert len(actions) == 2
    driver.wait(0.3)
    driver.tap(spot)
    assert len(actions) == 3


def test_a_match_carries_on_from_the_same_decision(drive):
    driver = drive()
    routes.play_world(driver.app, 5)
    for _ in range(4):
        driver.await_choice()
        driver.choose(driver.scene.play.choices[0])
    driver.await_choice()
    match = driver.scene.play.match
    driver.reopen()
    driver.press("continue-world")
    assert driver.scene.play.match == match


def test_the_gear_changes_nothing_until_save_and_the_match_keeps_its_level(drive):
    driver = drive()
    routes.play_world(driver.app, 5)
    driver.press("gear", "language-fr", "cancel")
    assert driver.app.look.language == "en"
    driver.press("gear", "language-fr", "level-hard", "voice")
    assert driver.app.look.language == "en"
    driver.press("save")
    settings = driver.app.profile.settings
    assert (driver.app.look.language, settings.cpu_level, settings.voice) == ("fr", "hard", True)
    assert driver.scene.play.game.level == "normal"
    driver.press("gear", "end", "answer-0")
    assert driver.app.profile.has_save("world")
    driver.press("end", "answer-1")
    assert not driver.app.profile.has_save("world")


def test_the_reference_pages_open_from_the_table_and_lead_back(drive):
    driver = drive()
    routes.play_world(driver.app, 4)
    table = driver.scene
    driver.press("rules", "topic-yaku", "topic-countries")
    assert "Mount Fuji" in " ".join(getattr(widget, "text", "") for widget in driver.scene.form.root.walk())
    driver.press("back")
    assert driver.scene is table


def test_esc_on_the_last_hands_result_gives_the_verdict(drive):
    driver = drive()
    routes.play_world(driver.app, 5)
    play = driver.scene.play
    while not play.match.is_over:
        play.act(play.match.legal_actions[0])
    assert not driver.await_choice()
    driver.key(pygame.K_ESCAPE)
    assert driver.screen == "match-result"
