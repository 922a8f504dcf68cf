import pygame
import pytest

from game.rules.world.hand import Call
from game.rules.world.match import Match
from game.rules.world.view import View
from game.rules.world.waits import waits_of
from game.solver.world.cpu import decide
from game.ui.language import number_text
from tools.driver import play_world
from tools.tour import finish_match

BUTTONS = {Call.TSUMO, Call.RON, Call.PON, Call.CHI, Call.PASS}


def leave_result(driver):
    assert driver.screen == "hand-result"
    result = driver.scene
    driver.clock += 1
    driver.key(pygame.K_RETURN) if driver.device == "keys" else driver.press("next")
    assert driver.scene is result  # that only skipped the counting
    assert result.counted == len(result.yaku)
    driver.wait(0.3)
    driver.press("next")


@pytest.mark.sampled(2)
@pytest.mark.parametrize("device", ["finger", "keys"])
def test_a_match_using_each_of_the_five_buttons(drive, device):
    driver, used = drive((640, 480), device, cpu_level="easy", renchan_once=False), set()
    play_world(driver.app, 7)
    play = driver.scene.play
    while driver.screen != "match-result":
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
    play_world(driver.app, 5)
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
    play_world(driver.app, 5)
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
    play_world(driver.app, 5)
    driver.press("gear", "languages", "language-fr", "cancel")
    assert driver.app.look.language == "en"
    driver.press("gear", "languages", "language-fr", "level-hard", "voice")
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
    play_world(driver.app, 4)
    table = driver.scene
    driver.press("rules", "topic-yaku", "topic-countries")
    assert "Mount Fuji" in " ".join(getattr(widget, "text", "") for widget in driver.scene.form.root.walk())
    driver.press("back")
    assert driver.scene is table


def test_esc_on_the_last_hands_result_gives_the_verdict(drive):
    driver = drive()
    play_world(driver.app, 5)
    play = driver.scene.play
    while not play.match.is_over:
        play.act(play.match.legal_actions[0])
    assert not driver.await_choice()
    driver.key(pygame.K_ESCAPE)
    assert driver.screen == "match-result"
    assert driver.items["scores"].label.count(number_text(play.match.scores[0]))
    table = driver.app.beneath(driver.scene)
    table.prepare()
    plates = {item.id: item.label for item in table.describe()}
    assert [plates["score-0"], plates["score-1"]] == list(map(number_text, play.match.scores))


def test_with_one_renchan_a_dealer_stays_at_most_once():
    longest = {}
    for once in (True, False):
        for seed in range(8):
            match = Match.begin(seed, renchan_once=once)
            while actions := match.legal_actions:
                match = match.after(decide("normal", View.of(match, match.hand.turn)) if actions[1:] else actions[0])
                longest[once] = max(longest.get(once, 0), match.renchan)
    assert longest[True] == 1 < longest[False]


def test_on_a_phone_a_tap_lifts_a_tile_and_shows_its_waits_and_riichi_lies_sideways(drive):
    driver = drive((412, 915))
    play_world(driver.app, 4)
    play = driver.scene.play
    while driver.await_choice() and not play.declares_riichi(action := decide("normal", play.view)):
        driver.choose(action)
    key, before = f"hand-{driver.scene.pointing.hand.index(action)}", len(play.game.actions)
    driver.press(key)
    assert (len(play.game.actions), "selected" in driver.items[key].state) == (before, True)
    assert all(
        f"{wait.unseen} unseen, scores {100 * wait.points:,}" in driver.text for wait in waits_of(play.view, action)
    )
    driver.press(key)
    river = [item.rect for key, item in driver.items.items() if key.startswith("river-0-")]
    assert [rect.width > rect.height for rect in river] == [False] * (len(river) - 1) + [True]


def test_holding_a_tile_lights_its_copies_and_discards_nothing(drive):
    driver = drive()
    play_world(driver.app, 4)
    play = driver.scene.play
    while driver.await_choice() and not (twins := set(play.view.held) & set(play.view.mine.river)):
        driver.choose(play.choices[-1])
    tile, before = min(twins), len(play.game.actions)
    at = driver.centre_of(f"hand-{driver.scene.pointing.hand.index(tile)}")
    driver.finger(pygame.FINGERDOWN, at)
    driver.wait(0.8)
    assert "partner" in driver.items[f"river-0-{play.view.mine.river.index(tile)}"].state
    driver.finger(pygame.FINGERUP, at)
    driver.wait(0.2)
    assert len(play.game.actions) == before


def test_end_match_is_in_sight_on_a_phone_held_sideways(drive):
    driver = drive((915, 412))
    play_world(driver.app, 4)
    driver.press("gear")
    assert driver.items["end"].rect.height >= 44


def test_a_lifted_tile_says_how_to_discard_it(drive):
    driver = drive((412, 915))
    driver.press("world", "answer-1")
    driver.await_choice()
    driver.press("hand-0")
    assert driver.items["prompt"].label == "Tap India 3 again to discard it."


@pytest.mark.parametrize(("language", "full_stop"), [("en", ". Coach: "), ("ja", "。")])
def test_the_replay_adds_the_coachs_advice_with_the_languages_own_full_stop(drive, language, full_stop):
    driver = drive((640, 480), language=language)
    play_world(driver.app, 7)
    finish_match(driver)
    driver.press("replay")
    driver.settle()
    driver.press("mark")
    caption = driver.items["prompt"].label
    assert full_stop in caption
    assert (". " in caption) == (language == "en")
