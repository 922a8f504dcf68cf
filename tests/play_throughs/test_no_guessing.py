import json
from dataclasses import replace
from random import Random

import pytest

from game.cli import main
from game.dealing.deals import daily_number, deal
from game.layouts.codes import Code, read_code
from game.layouts.layout import Layout
from game.layouts.shipped import shipped
from game.page.links import follow_link
from game.play.purposes.race import best_run_code
from game.puzzles.solitaire.row import SOLITAIRE
from game.scenes import places
from game.solver.search import solve
from game.ui.board.tile_art import Tone
from tools.tour import play_at_once

HILL = shipped("hill")
QUIET = {"guides_offered": ("solitaire", "goal-veil")}


def start(driver, number, no_guess=True, layout=HILL):
    driver.app.go(places.Deal(layout, number=number, no_guess=no_guess))
    driver.wait(0.5)
    driver.settle()
    return driver.scene.play


def lost_game(no_guess=True):
    """Returns a deal's number, moves that get it stuck, and how many of them kept it winnable."""
    for number in range(3, 300, 3):
        position, random, line, safe = deal(HILL.board(), number, no_guess).position, Random(number), [], 0
        while position.legal_moves:
            line.append(random.choice(position.legal_moves))
            position = position.after(line[-1])
            safe += solve(position) is not None
        if position.is_stuck and len(line) - safe > 2:
            return number, line, safe
    raise AssertionError


def tones(driver, tone):
    return {piece.tile for piece in driver.scene.display.view.pieces if piece.tone is tone}


def test_it_is_the_default_for_free_play_and_one_switch_ends_it(drive):
    driver = drive(**QUIET)
    play = start(driver, None, None)
    assert "No guessing" in driver.text and SOLITAIRE.explainer.needs_no_guess(play.position)
    driver.app.go(places.Board(HILL))
    driver.press("options", "no-guess", "play")
    driver.settle()
    assert "No guessing" not in driver.text
    assert driver.scene.play.position == deal(HILL.board(), driver.scene.play.game.number).position


@pytest.mark.parametrize("no_guess", [False, True])
def test_a_typed_number_deals_what_it_always_did_unless_the_pad_says_otherwise(drive, no_guess):
    driver = drive(**QUIET)
    driver.app.go(places.Board(HILL))
    driver.press("more", "number", "key-7", *["no-guess"] * no_guess, "ok")
    assert driver.scene.play.position == deal(HILL.board(), 7, no_guess).position


def test_face_down_tiles_and_the_dailies_are_dealt_as_before(drive):
    driver = drive(**QUIET)
    driver.app.go(places.Deal(HILL, goal="veil"))
    driver.settle()
    assert not driver.scene.play.game.no_guess
    assert start(driver, daily_number(driver.date), True, shipped("shell")).game.slot == "solitaire"


def test_a_shape_with_no_such_deal_says_so_and_is_dealt_as_before(drive):
    driver = drive(**QUIET)
    towers = Layout("solitaire", tuple((4 * x, 0, z) for z in range(4) for x in range(2)), "Towers")
    assert not start(driver, 5, True, towers).game.no_guess
    assert "no deals without guessing" in driver.text and "No guessing" not in driver.text


def test_hints_alone_win_with_the_three_reasons_through_a_restart(drive):
    driver = drive(**QUIET)
    play, reasons = start(driver, 3), set()
    while not play.is_won:
        if play.position.count == 20:
            driver.reopen()
            driver.press("continue-solitaire")
            play = driver.scene.play
            assert play.game.no_guess
        for _press in range(1 + play.position.count % 3):
            driver.press("hint")
            driver.settle()
        reasons.add(play.why.reason)
        assert tones(driver, Tone.KIN) == set(play.why.lit)
        play_at_once(driver, [play.hinted])
    assert reasons == {"last-pair", "all-copies", "spare-copy"}
    driver.app.return_to(None)
    driver.press("records", "tab-games", "past-0")
    assert "sure when taken: 18 of 18" in driver.text


def test_help_on_one_dealers_deal_leaves_the_others_alone_and_they_share_the_records(drive):
    driver = drive(**QUIET)
    start(driver, 4, no_guess=False)
    driver.press("hint")
    driver.settle()
    play = start(driver, 4)
    assert play.game.no_guess and not play.spoiler
    play_at_once(driver, solve(play.position))
    standing = driver.app.profile.records.boards[HILL.key]
    assert standing.best is not None and best_run_code(HILL, None, "clear", standing, "").no_guess


def test_a_hint_in_steps_names_the_kind_first_and_that_counts_as_help(drive):
    driver = drive(hint_in_steps=True, **QUIET)
    play = start(driver, 1)
    driver.press("hint")
    driver.settle()
    name = driver.scene.display.name_of(play.hints.shown.move[0])
    assert f"Look at this kind: {name}" in driver.text and play.spoiler == "hint"
    assert not driver.tiles("hinted") and not tones(driver, Tone.KIN)
    driver.press("hint")
    assert len(driver.tiles("hinted")) == 2


def test_where_nothing_is_sure_hint_is_frank_and_danger_is_not_green(drive):
    driver, warned = drive(**QUIET), False
    for number in range(1, 40):
        position, line = deal(HILL.board(), number).position, []
        while sure := SOLITAIRE.explainer.sure_moves(position):
            line.append(next(iter(sure)))
            position = position.after(line[-1])
        if len(position.legal_moves) > 1 and position.covered:
            driver.app.return_to(None)
            driver.app.profile.delete_save("solitaire")
            play = start(driver, number, no_guess=False)
            play_at_once(driver, line)
            driver.settle()
            driver.press("hint")
            assert "Nothing in sight decides this" in driver.text and not tones(driver, Tone.KIN)
            if warned := bool(play.why.loser):
                assert tones(driver, Tone.FAULT) == set(play.why.loser) - set(play.hinted)
                break
    assert warned


def test_when_stuck_the_main_button_goes_back_to_where_it_could_be_won(drive):
    number, line, safe = lost_game()
    driver = drive(**QUIET)
    play = start(driver, number)
    play_at_once(driver, line)
    driver.settle()
    assert f"Back to where it could be won ({len(line) - safe} moves)" in driver.text and not play.spoiler
    driver.press("prompt-undo")
    assert play.session.index == safe and play.spoiler == "hint"


def test_review_says_whose_fault_it_was_shows_the_sure_pair_and_draws_the_trap(drive):
    number, line, safe = lost_game()
    driver = drive(**QUIET)
    play = start(driver, number)
    play_at_once(driver, line)
    driver.press("review")
    driver.settle()
    assert any(words in driver.text for words in ("could have seen it", "A gamble", "Bad luck"))
    driver.press("better")
    assert tuple(sorted(driver.tiles("hinted"))) in SOLITAIRE.explainer.sure_moves(play.session.positions[safe])
    driver.press("next")
    assert "Only the trap is shown" in driver.text and 2 <= len(driver.tiles()) < 10


def test_the_safety_net_uses_the_same_words(drive):
    number, line, safe = lost_game()
    driver = drive(safety_net=True, **QUIET)
    start(driver, number)
    play_at_once(driver, line[: safe + 1])
    driver.settle()
    assert any(words in driver.text for words in ("could have seen it", "A gamble", "Bad luck"))


def test_the_second_guided_game_marks_a_pair_for_each_reason(drive):
    driver = drive(**QUIET)
    driver.press("help", "sure-pairs", "guide-sure-pairs")
    for reason in ("all-copies", "last-pair", "spare-copy"):
        driver.wait(0.6)
        marked = tuple(sorted(driver.tiles("hinted")))
        assert SOLITAIRE.explainer.sure_reason(driver.scene.play.position, marked).reason == reason
        driver.take(marked)
    assert "Any other pair is a guess" in driver.text


def test_it_travels_in_codes_and_links(drive):
    plain = Code("solitaire", "hill", number=9)
    code = replace(plain, no_guess=True)
    assert (plain.text[:4], code.text[:4], read_code(code.text)) == ("3Sp1", "3Sp2", code)
    driver = drive(**QUIET)
    driver.app.go(places.Message(code.text))
    driver.press("play")
    assert driver.scene.play.position == deal(HILL.board(), 9, True).position
    for query, no_guess in (("?play=hill&number=8", False), ("?play=hill&number=8&no-guess", True)):
        follow_link(driver.app, query)
        assert driver.scene.play.position == deal(HILL.board(), 8, no_guess).position


def test_the_command_line(capsys, tmp_path):
    assert main(["deal", "hill", "--no-guess", "--number", "3"]) == 0
    line = json.loads(capsys.readouterr().out)
    assert line["no_guess"] and tuple(tile[3] for tile in line["tiles"]) == deal(HILL.board(), 3, True).position.faces
    assert main(["deal", "small", "--no-guess"]) == 2
    assert "needs a Solitaire board" in capsys.readouterr().err
    towers = Code("solitaire", places=tuple((4 * x, 0, z) for z in range(4) for x in range(2)), title="Towers")
    assert main(["deal", towers.text, "--no-guess"]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out)["no_guess"] is False and "no deals without guessing" in printed.err
