"""Each game, won from the spoken text and keys alone; and each from a gamepad's events alone."""

import re
from collections import Counter
from queue import SimpleQueue

import pygame
import pytest

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.system.desktop import speech
from game.system.desktop.devices import DesktopDevices
from tools.driver import play_world
from tools.follower import SHORT_WIN

A, B, X, Y = (getattr(pygame, f"CONTROLLER_BUTTON_{name}") for name in "ABXY")
RIGHT, NEXT = pygame.CONTROLLER_BUTTON_DPAD_RIGHT, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER


class Listener:
    """Presses keys, and hears what is said in answer."""

    def __init__(self, driver, spoken):
        self._driver, self._spoken = driver, spoken

    def wait(self, seconds=0.4):
        self._driver.settle()
        self._driver.wait(seconds)
        said = " | ".join(self._spoken)
        self._spoken.clear()
        return said

    def key(self, code):
        self._driver.key(code)
        return self.wait()

    def find(self, code, words):
        assert any(words in self.key(code) for _ in range(60)), words


@pytest.fixture
def listen(drive, monkeypatch):
    spoken = []
    monkeypatch.setattr(DesktopDevices, "speak", lambda _self, text, *_: spoken.append(text))

    def start(**settings):
        driver = drive(less_motion=True, **settings)
        return driver, Listener(driver, spoken)

    return start


@pytest.mark.parametrize("name", ["Mahjong Solitaire", "Shisen-Sho"])
@pytest.mark.usefixtures("undrawn")
def test_a_puzzle_is_won_by_ear(listen, name):
    _driver, ear = listen()
    assert "Tab moves" in ear.key(pygame.K_F2)
    ear.find(pygame.K_TAB, name)
    assert "New to this game?" in ear.key(pygame.K_RETURN)
    ear.find(pygame.K_TAB, "Just play")
    said = ear.key(pygame.K_RETURN)
    assert "Tiles: 36" in said
    while "Cleared!" not in said:
        first, second = re.search(r"Hint: (.+); (.+)\. Enter", ear.key(pygame.K_h)).groups()
        assert first in ear.key(pygame.K_1)
        ear.find(pygame.K_RIGHT, first)
        assert second in ear.key(pygame.K_3)
        assert "Left: " in ear.key(pygame.K_2)
        assert second in ear.key(pygame.K_4)
        assert second in ear.key(pygame.K_RETURN)
        ear.find(pygame.K_RIGHT, second)
        said = ear.key(pygame.K_RETURN) + ear.wait(1)
        assert "Taken: " in said


@pytest.mark.usefixtures("undrawn")
def test_a_match_is_won_by_ear(listen):
    driver, ear = listen(speech=True, coach=True, cpu_level="easy", pace="fast")
    play_world(driver.app, SHORT_WIN)
    said, heard = ear.wait(), Counter()
    assert "Your hand: " in said
    for _step in range(1500):
        if "the match" in said:
            break
        heard.update(re.findall("Pip discards|You draw|wins by|win by", said))
        advice = re.findall(r"Coach: (?:discard )?([^.]+)\.", said)
        if "Next hand" in said or "Continue" in said:
            said = ear.key(pygame.K_RETURN)
        elif advice and (call := re.search(r"\((Tsumo|Ron|Pon|Chi|Pass)\)", advice[-1])):
            said = ear.key(ord("s" if call[1] == "Pass" else call[1][0].lower()))
        elif advice:
            assert advice[-1] in ear.key(pygame.K_1)
            assert "Discards" in ear.key(pygame.K_2)
            assert "Left to draw: " in ear.key(pygame.K_5)
            ear.find(pygame.K_RIGHT, f"{advice[-1]}, ")
            assert "unseen" in ear.key(pygame.K_4)
            said = ear.key(pygame.K_RETURN)
        else:
            said = ear.wait() or ear.key(pygame.K_F4)
    assert "You win the match!" in said
    assert min(heard["Pip discards"], heard["You draw"], heard["win by"]) > 0


def test_where_there_is_no_speech_the_game_says_so_and_plays_on(table, monkeypatch):
    monkeypatch.setattr(speech, "_Voice", lambda: 1 / 0)
    driver = table()
    driver.key(pygame.K_F2)
    for _ in range(5000):
        if "no speech" in driver.text:
            break
        driver.tick()
    assert "no speech" in driver.text
    driver.take(deal(shipped("hill").board(), 2).line[0])
    assert "Tiles: 34" in driver.text


def press(driver, *buttons):
    for button in buttons:
        driver.post(pygame.CONTROLLERBUTTONDOWN, instance_id=3, button=button)
        driver.post(pygame.CONTROLLERBUTTONUP, instance_id=3, button=button)
        driver.settle()
        driver.wait(0.3)


def choose(driver, key):
    for _button in range(100):
        if "focused" in getattr(driver.items.get(key), "state", ()):
            return press(driver, A)
        press(driver, NEXT)
    raise LookupError(key)


@pytest.mark.parametrize("game", ["solitaire", "shisen"])
def test_a_puzzle_is_won_from_a_gamepad(drive, game):
    driver = drive(less_motion=True)
    choose(driver, game)
    choose(driver, "answer-0")
    press(driver, Y, A, X)
    assert "Tiles: 36" in driver.text
    press(driver, pygame.CONTROLLER_BUTTON_START)
    assert driver.screen == "pause"
    press(driver, B)
    for _pair in range(18):
        press(driver, Y, A)
    driver.wait(1)
    assert driver.screen == "win"


@pytest.mark.usefixtures("undrawn")
def test_a_match_is_won_from_a_gamepad(drive):
    driver = drive(less_motion=True, coach=True, cpu_level="easy", pace="fast")
    play_world(driver.app, SHORT_WIN)
    while driver.screen != "match-result":
        press(driver, Y)
        items = driver.items
        advice = re.match(r"Coach: (\w+)", getattr(items.get("prompt"), "label", ""))
        if driver.screen == "hand-result":
            press(driver, A)
        elif advice and advice[1] == "discard":
            while not any({"focused", "hinted"} <= set(item.state) for item in driver.items.values()):
                press(driver, RIGHT)
            press(driver, A)
        elif advice:
            driver.wait(0.3)
            choose(driver, re.search(r"\((\w+)\)", items["prompt"].label)[1].lower())
    assert "You win the match!" in driver.text


def test_a_held_stick_repeats_until_its_pad_is_unplugged(table):
    driver, visited = table("shell"), set()
    for value in (25_000, 17_000, 26_000):
        driver.post(pygame.CONTROLLERAXISMOTION, instance_id=3, axis=pygame.CONTROLLER_AXIS_LEFTY, value=value)
        driver.tick()
        visited |= driver.tiles("focused")
    assert len(visited) == 1
    driver.wait(0.5)
    assert (cursor := driver.tiles("focused")) != visited
    driver.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=3)
    driver.wait(1)
    assert driver.tiles("focused") == cursor


def test_one_gamepad_that_is_listed_twice_acts_once(table):
    driver = table()
    driver.take(*deal(shipped("hill").board(), 2).line[:3])
    for left in (32, 34):
        for pad in (3, 4):
            driver.post(pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=X)
            driver.post(pygame.CONTROLLERBUTTONUP, instance_id=pad, button=X)
            driver.tick()
        driver.wait(0.3)
        assert f"Tiles: {left}" in driver.text


def test_a_screen_reader_that_restarts_gets_its_lines_back_from_the_systems_voice(monkeypatch):
    readers, heard = ["first run"], SimpleQueue()

    class Voice:
        def __init__(self):
            self.run = readers[-1]
            self.name = "reader" if self.run else "system"

        def say(self, text, *_):
            if self.run and self.run != readers[-1]:
                raise OSError
            heard.put((self.name, text))

    monkeypatch.setattr(speech, "_Voice", Voice)
    speaker = speech.SystemSpeech()
    for text, name, next_run in (
        ("before", "reader", None),
        ("during", "system", "second run"),
        ("after", "reader", 0),
    ):
        speaker.say(text, False, "en")
        assert heard.get(timeout=30) == (name, text)
        readers.append(next_run)
    assert not speaker.is_missing


def test_what_a_picture_tells_is_told_in_words_too_and_f4_reads_below_the_fold(listen):
    driver, ear = listen()
    driver.app.profile.record(lambda records: records.passport.add("jp"))
    driver.press("records", "tab-world")
    said = ear.key(pygame.K_F4)
    assert "Earned: Japan" in said and "Not yet earned: China" in said and "Three Summits" in said
    assert "Chile" in said and "Chile" not in driver.text


def test_the_screen_stays_awake_for_ten_minutes_of_a_game(table, monkeypatch):
    wishes = []
    monkeypatch.setattr(DesktopDevices, "keep_awake", lambda _self, wanted: wishes.append(wanted))
    driver = table()
    driver.tick(590)
    assert wishes == [True]
    driver.tick(20)
    driver.press("zoom", "menu")
    assert wishes == [True, False, True, False]


@pytest.mark.usefixtures("undrawn")
def test_the_tray_is_won_by_ear(listen):
    _driver, ear = listen()
    ear.key(pygame.K_F2)
    ear.find(pygame.K_TAB, "Tile Tray")
    ear.key(pygame.K_RETURN)
    ear.find(pygame.K_TAB, "Just play")
    said = ear.key(pygame.K_RETURN)
    assert "In the tray: None. 4 places left" in said
    while "Cleared!" not in said:
        ear.find(pygame.K_RIGHT, re.search(r"Hint: (.+)\. Enter", ear.key(pygame.K_h))[1])
        assert "In the tray: " in ear.key(pygame.K_5)
        said = ear.key(pygame.K_RETURN) + ear.wait(1)
        assert "Taken: " in said


@pytest.mark.usefixtures("undrawn")
def test_the_tray_is_won_from_a_gamepad(drive):
    driver = drive(less_motion=True)
    for key in ("tray", "answer-0"):
        choose(driver, key)
    for _tile in range(36):
        press(driver, Y, A)
    driver.wait(1)
    assert driver.screen == "win"
