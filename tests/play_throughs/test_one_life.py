"""Every game, for every reason to play it, lives by the same rules."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cache

import pytest

from game.common.phrases import Phrase
from game.dealing.deals import deal
from game.layouts.codes import Code, Run
from game.layouts.shipped import shipped
from game.play import life
from game.play.commands import Pick
from game.play.journey.stops import stop_numbered
from game.play.purpose import GameRequest, NextAction, Purpose
from game.play.purposes.daily import Daily, Special
from game.play.purposes.problem import AtProblem
from game.play.purposes.race import request_for
from game.play.purposes.stop import AtStop, Relaxed
from game.play.purposes.table import PURPOSES
from game.rules.world.view import View
from game.scenes import places
from game.solver.search import never_stop
from game.solver.world.cpu import decide
from game.storage.slot import Slot
from game.storage.world_save import WorldGame
from game.system.desktop import clipboard
from game.ui.language import say

GOALS_MET = ("goal-hourglass", "goal-combo", "goal-veil", "goal-gold", "goal-fork")


@dataclass(frozen=True)
class BestOfThree(Purpose):
    """A reason to play that the game has never heard of."""

    round: int = 1
    wins: int = 0

    @classmethod
    def read(cls, slot, terms):
        return cls(**terms) if slot.purpose == "bestofthree" else None

    def slot(self, game):
        return Slot(game, purpose="bestofthree")

    def terms(self):
        return {"round": self.round, "wins": self.wins}

    def title(self, result):
        return f"Game {self.round} of 3", *super().title(result)

    def count(self, result, records):
        if self.wins + result.won == 2:
            records.count(result.id, "series", "series won")

    def remark(self, result, records):
        return Phrase("Series won: {count}", count=records.counts.get("series won", 0))

    def onward(self, result, records, actions):
        following = replace(actions.another.request, purpose=BestOfThree(self.round + 1, self.wins + result.won))
        return [actions.again, NextAction("next", "Next game", "forward", following)]


def match_line(game, wins):
    """The rest of a match: as Hard plays it, or throwing every chance away."""
    match, line = game.match, []
    while actions := match.legal_actions:
        seat = match.hand.turn
        if actions[1:] and (seat or wins):
            actions = (decide(game.level if seat else "hard", View.of(match, seat)),)
        elif actions[1:]:
            actions = [action for action in actions if getattr(action, "value", "") not in ("tsumo", "ron")][-1:]
        line.append(actions[0])
        match = match.after(actions[0])
    return line, match.leader == 0


def can_go_both_ways(order):
    game = life.dealing(order, None).work(None).game
    return match_line(game, True)[1] and not match_line(game, False)[1]


@cache
def orders():
    days = (date(2027, 1, 15) + timedelta(days) for days in range(99))
    day = next(day for day in days if can_go_both_ways(Daily(day).request("world")))
    match = next(
        filter(
            can_go_both_ways, (GameRequest("world", number=n, level="easy", renchan_once=True) for n in range(1, 99))
        )
    )
    stop = next(filter(can_go_both_ways, (AtStop(number).request() for number in range(24, 145, 24))))
    hill, small = (GameRequest(layout.game, number=2, layout=layout) for layout in map(shipped, ("hill", "small")))
    found = {
        **{f"{it.game}, freely": it for it in (hill, small, match)},
        **{f"{it.game}, best of three": replace(it, purpose=BestOfThree()) for it in (hill, small, match)},
        **{f"{game}, daily": Daily(day).request(game) for game in ("solitaire", "shisen", "world")},
        **{f"solitaire, {goal}": replace(hill, goal=goal) for goal in ("hourglass", "combo", "veil")},
        "shisen, hourglass": replace(small, goal="hourglass", fall="left"),
        "world, at a stop": stop,
        "world, a short trip": next(
            filter(can_go_both_ways, (replace(match, number=n, is_short=True) for n in range(1, 99)))
        ),
        "solitaire, a race": request_for(Code("solitaire", "hill", number=2, runs=(Run("Ann", 300),)), day),
        "the special": Special(day).request(),
        "a problem": AtProblem(3, 1).request().preparation(never_stop),
    }
    for number in range(144, 0, -1):
        if goal := getattr(stop := stop_numbered(number), "goal", None):
            found[f"{stop.game}, at a stop, {goal}"] = AtStop(number).request()
            if AtStop(number).is_timed:
                found[f"{stop.game}, relaxed"] = Relaxed(number).request()
    return day, found


class Player:
    def __init__(self, driver, order):
        self.driver = driver
        self.request = order

    @property
    def game(self):
        return self.driver.scene.play.game

    @property
    def figures(self):
        """Played, won, and how the last games ended."""
        records = self.driver.app.profile.records
        tables = (records.boards, records.world, *records.goals.values())
        standings = [standing for table in tables for standing in table.values()]
        return sum(it.played for it in standings), sum(it.won for it in standings), [it.won for it in records.history]

    def start(self):
        """Whether it was asked first."""
        self.driver.app.go(
            places.Play(replace(self.request, is_again=self.driver.app.profile.has_save(self.request.slot)))
        )
        if was_asked := self.driver.screen == "question":
            self.driver.press("answer-1")
        return was_asked

    def move(self, wins=True, to_the_end=False):
        game, play = self.game, self.driver.scene.play
        if isinstance(game, WorldGame):
            for action in match_line(game, wins)[0]:
                if to_the_end or not game.has_moves:
                    play.act(action)
            return
        line = self.request.dealt.line if self.request.dealt else deal(play.board, game.number, game.no_guess).line
        for move in line[game.session.index :][: None if to_the_end else 1]:
            self.driver.clock += 0.5
            for tile in move:
                play.apply(Pick(tile))

    def see_the_verdict(self):
        driver = self.driver
        driver.wait(0.6)
        if driver.screen == "world":
            driver.await_choice()
        if driver.screen == "hand-result":
            driver.tap((1, 1))
            driver.wait(0.3)
            driver.press("next")
        return driver.screen

    def reload(self):
        self.driver.reopen()
        self.driver.press(f"continue-{self.request.slot}")
        if self.driver.screen == "pause":
            self.driver.press("resume")

    def open_last_game(self):
        self.driver.app.return_to(None)
        self.driver.press("records", "tab-games", "past-0")


@pytest.fixture
def player(drive, monkeypatch):
    monkeypatch.setattr("game.play.purposes.table.PURPOSES", [*PURPOSES, BestOfThree])

    def start(name):
        day, found = orders()
        driver = drive((640, 480), guides_offered=GOALS_MET, less_motion=True, pace="fast")
        driver.date = day
        return Player(driver, found[name])

    return start


@pytest.mark.parametrize("name", orders()[1])
@pytest.mark.usefixtures("undrawn")
def test_the_same_rules_hold_from_start_to_sharing(player, name, monkeypatch):
    copied, me = [], player(name)
    monkeypatch.setattr(clipboard, "copy_text", lambda text: copied.append(text) or True)
    driver = me.driver

    me.start()
    driver.settle()
    driver.wait(2)  # the CPU may deal and discard
    assert (me.start(), me.figures) == (False, (0, 0, [])), "a game begins with the player's first move"

    me.move()
    first = me.game.id
    me.reload()
    assert (me.game.id, me.game.has_moves, me.figures) == (first, True, (1, 0, []))
    assert len(me.game.times) >= 1

    assert (me.start(), me.figures) == (True, (1, 0, [False])), "giving up asks, and lists a loss"
    assert me.game.was_played_before

    me.move(to_the_end=True)
    won = me.game.id
    driver.reopen()
    assert driver.screen in ("win", "match-result"), "the verdict is not lost with a reload"
    driver.reopen()
    assert (driver.screen, driver.app.profile.saved_slots(), me.figures) == ("home", [], (2, 1, [False, True]))

    past = driver.app.profile.records.history[-1]
    result = life.ending_of(driver.app.profile.records, past).result
    assert (past.id, result.won, result.is_unaided, result.was_played_before) == (won, True, True, True)
    assert list(result.move_times) == sorted(result.move_times) and len(result.move_times) > 2
    me.open_last_game()
    assert say(result.summary[0]) in driver.text
    driver.press("copy")
    assert say(result.summary[0]) in copied[0] and say(life.title_of(result)[0]) in copied[0]

    if "disabled" not in driver.items["review"].state:
        driver.press("review")
        assert driver.screen in ("review", "replay")
        driver.press("back")
    driver.press("again")
    assert (me.game.id != won, me.game.slot, me.game.assisted) == (True, me.request.slot, False)

    if isinstance(me.game, WorldGame) or me.game.goal == "hourglass":
        me.move(wins=False, to_the_end=isinstance(me.game, WorldGame))
        driver.clock += 1000
        assert me.see_the_verdict() in ("loss", "match-result")
    else:
        me.move()
        me.start()
    assert me.figures == (3, 1, [False, True, False])
    assert driver.app.profile.records.history[1] == past, "a finished game never changes"

    me.open_last_game()
    if "disabled" not in driver.items["review"].state:
        driver.press("review", "back")
    driver.press("again")
    assert me.game.assisted == (not isinstance(me.game.purpose, AtStop | AtProblem)), (
        "to review a lost game is help with its deal"
    )


def test_a_new_reason_to_play_owns_its_title_its_count_and_what_comes_next(player):
    me = player("solitaire, best of three")
    me.start()
    for number, series in ((1, 0), (2, 1)):
        me.move()
        me.reload()
        assert f"Game {number} of 3 · Hill" in me.driver.text
        me.move(to_the_end=True)
        me.see_the_verdict()
        assert f"Series won: {series}" in me.driver.text
        me.driver.press("next")
    assert me.driver.app.profile.saved_slots() == ["bestofthree-solitaire"]
