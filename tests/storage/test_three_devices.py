"""Three devices, played on through their screens, against a plain model of who did what."""

import errno
import re
import shutil
import tempfile
from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache
from itertools import count
from math import inf
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule, run_state_machine_as_test

from game.layouts.codes import Code, Run
from game.layouts.shipped import shipped
from game.play.commands import Pick
from game.play.purpose import GameRequest
from game.play.purposes.daily import Daily, Special
from game.play.purposes.problem import AtProblem
from game.play.purposes.race import request_for
from game.play.purposes.stop import AtStop
from game.play.purposes.turns import InTurns, tally
from game.scenes import places, starting
from game.solver.search import never_stop, solve
from game.system.desktop.devices import DesktopDevices
from tests.households import QUIET, add_player, back_up, become, remove, rename
from tools.driver import Driver

DAY = date(2027, 1, 19)  # whose special is a small board with no clock to beat
DEVICES = st.integers(0, 2)
CHOICE = st.integers(0, 7)


@cache
def orders():
    hill, small = (GameRequest(layout.game, number=2, layout=layout) for layout in map(shipped, ("hill", "small")))
    return {
        "solitaire": hill,
        "turns": replace(hill, goal="turns", purpose=InTurns()),
        "shisen": small,
        "tray": GameRequest("triples", number=2, layout=shipped("hill").played_as("triples")),
        "match": GameRequest("world", number=3, level="easy", renchan_once=True, is_short=True),
        "daily": Daily(DAY).request("shisen"),
        "special": Special(DAY).request(),
        "stop": AtStop(1).request(),
        "problem": AtProblem(1, 1).request().preparation(never_stop),
        "race": request_for(Code("solitaire", "hill", number=3, runs=(Run("Eve", 300),)), DAY),
    }


KINDS = st.sampled_from(["solitaire", "turns", "turns", *orders()])
line_of = cache(solve)


@dataclass
class Saved:
    game: str
    moves: int
    against: object = None


@dataclass
class Known:
    """What one device knows of one person. Games are sets of ids."""

    name: str = ""
    renamings: int = 0
    played: set = field(default_factory=set)
    won: set = field(default_factory=set)
    finished: set = field(default_factory=set)
    given_up: set = field(default_factory=set)
    beat: set = field(default_factory=set)  # of (game, opponent), in Take turns
    lost_to: set = field(default_factory=set)
    saves: dict = field(default_factory=dict)


class Device:
    def __init__(self, folder):
        self.driver = open_game(folder)
        self.people = {}  # by person
        self.on_disk = None  # while the disk is full

    @property
    def household(self):
        return self.driver.app.household


def open_game(folder):
    driver = Driver(folder, (640, 480), pace="fast", **QUIET)
    driver.date = DAY
    return driver


class ThreeDevices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.root = Path(tempfile.mkdtemp())
        (self.root / "downloads").mkdir()
        self.full = set()
        self.patch = pytest.MonkeyPatch()
        self.patch.setattr(DesktopDevices, "download_folders", lambda _: [self.root / "downloads"])
        self.patch.setattr(Path, "open", self.opening(Path.open))
        self.devices = [Device(self.root / name) for name in "abc"]
        self.person_of = {}  # by player id
        self.numbers = count(3)
        self.backups = []

    def opening(self, opened):
        def open_(path, mode="r", *arguments, **options):
            if "w" in mode and any(map(path.is_relative_to, self.full)):
                raise OSError(errno.ENOSPC, "No space left on device")
            return opened(path, mode, *arguments, **options)

        return open_

    def teardown(self):
        for device in self.devices:
            device.driver.close()
        self.patch.undo()
        shutil.rmtree(self.root)

    @initialize(is_a_second_phone=st.booleans(), namesakes=st.booleans())
    def begin(self, is_a_second_phone, namesakes):
        """The third device may be the first person's too. Two strangers may have one name."""
        for at, person in enumerate((0, 1, 0 if is_a_second_phone else 2)):
            device = self.devices[at]
            self.person_of[device.household.playing] = person
            device.people[person] = Known()
            self.play(at, "solitaire", 0, True, 0)
        self.add(0, "Sam")
        self.add(1, "Sam" if namesakes else "")

    def player(self, device, choice):
        players = [player.id for player in device.household.players()]
        return players[choice % len(players)]

    def me(self, device):
        return self.person_of[device.household.playing]

    # Playing

    @rule(at=DEVICES, kind=KINDS, moves=st.integers(1, 5), to_the_end=st.booleans(), opponent=CHOICE)
    def play(self, at, kind, moves, to_the_end, opponent):
        device = self.devices[at]
        app, me, order = device.driver.app, self.me(device), orders()[kind]
        known = device.people[me]
        app.change_settings(**QUIET)
        if saved := known.saves.get(order.slot):
            app.go(places.Saved(order.slot))
        else:
            against = self.player(device, opponent)
            is_a_player = kind == "turns" and against != device.household.playing
            starting.start(app, replace(order, purpose=self.sides(device, against)) if is_a_player else order)
            saved = Saved(app.scene.play.game.id, 0, self.person_of[against] if is_a_player else None)
        table = app.scene.play
        saved.moves, is_over, won, lost = (self.act if kind == "match" else self.take)(table, moves, to_the_end)
        known.played.add(saved.game)
        known.saves[order.slot] = saved
        if is_over:
            del known.saves[order.slot]
            self.note_the_end(known, saved.game, saved.against, won, lost)
            if saved.against in device.people:
                self.note_the_end(device.people[saved.against], saved.game, me, lost, won)
        app.change_settings(unseen_result="")
        self.check(device)

    def sides(self, device, against):
        names = (device.household.player(player).name for player in (against, device.household.playing))
        return InTurns(against, *(name or "A player" for name in names))

    def take(self, table, moves, to_the_end):
        line = line_of(table.session.positions[0])
        for pair in line[table.session.index :][: None if to_the_end else moves]:
            for tile in pair:
                table.apply(Pick(tile))
        mine, theirs = (table.game.ledger.get(side, default) for side, default in (("mine", 1), ("theirs", 0)))
        return table.session.index, table.session.index == len(line), mine > theirs, mine < theirs

    def act(self, table, moves, to_the_end):
        until = inf if to_the_end else len(table.game.actions) + moves
        while table.match.legal_actions and (len(table.game.actions) < until or not table.game.has_moves):
            table.act(table.match.legal_actions[0])
        return len(table.game.actions), table.match.is_over, table.match.leader == 0, False

    def note_the_end(self, known, game, opponent, won, lost):
        known.played.add(game)
        known.finished.add(game)
        known.won |= {game} if won else set()
        known.beat |= {(game, opponent)} if won else set()
        known.lost_to |= {(game, opponent)} if lost else set()

    def give_up(self, device, person, slot):
        saved = device.people[person].saves.pop(slot)
        device.people[person].given_up.add(saved.game)
        if saved.against in device.people:
            device.people[saved.against].played.add(saved.game)

    @rule(at=DEVICES, kind=KINDS, opponent=CHOICE)
    def start_again(self, at, kind, opponent):
        device = self.devices[at]
        if (slot := orders()[kind].slot) in device.people[self.me(device)].saves:
            self.give_up(device, self.me(device), slot)
        self.play(at, kind, 1, False, opponent)

    # Players

    @rule(at=DEVICES, name=st.just(""))
    def add(self, at, name):
        device = self.devices[at]
        if len(self.person_of) >= 7:
            return
        known, person = device.people[self.me(device)], next(self.numbers)
        known.name = known.name or f"Own{person}x"
        device.people[person] = Known(name or f"New{person}x")
        self.person_of[add_player(device.driver, device.people[person].name, known.name)] = person
        self.check(device)

    @rule(at=DEVICES, who=CHOICE)
    def rename(self, at, who):
        device = self.devices[at]
        if device.household.is_shared:
            known = device.people[self.person_of[player := self.player(device, who)]]
            known.renamings += bool(known.name)
            known.name = f"Now{next(self.numbers)}x"
            rename(device.driver, player, known.name)
            self.check(device)

    @rule(at=DEVICES, who=CHOICE)
    def switch(self, at, who):
        device = self.devices[at]
        if device.household.is_shared:
            become(device.driver, self.player(device, who))
            self.check(device)

    @rule(at=DEVICES, who=CHOICE)
    def remove(self, at, who):
        """Not someone with two ids: nothing could tell a device that has never met both that they are one person."""
        device = self.devices[at]
        person = self.person_of[player := self.player(device, who)]
        if device.household.is_shared and not device.on_disk and list(self.person_of.values()).count(person) == 1:
            remove(device.driver, player)
            del device.people[person]
            self.check(device)

    # Backups

    @rule(at=DEVICES)
    def back_up(self, at):
        """The downloads folder is on the device's own disk."""
        device = self.devices[at]
        downloads = self.root / "downloads"
        self.full |= {downloads} if device.on_disk else set()
        path = back_up(device.driver, downloads)
        self.full.discard(downloads)
        assert (path is None) == bool(device.on_disk) == ("cannot be written" in device.driver.text)
        if path:
            names = {player.id: player.name for player in device.household.players()}
            self.backups.append((path, deepcopy(device.people), names))
        self.check(device)

    @precondition(lambda self: self.backups)
    @rule(at=DEVICES, which=CHOICE, prefers_theirs=st.booleans())
    def restore(self, at, which, prefers_theirs):
        device = self.devices[at]
        driver = device.driver
        path, people, names = self.backups[which % len(self.backups)]
        driver.drop(path)
        while driver.screen == "restore-who":
            driver.press(self.true_answer(device, names))
        choices = [key for key in driver.buttons if key.startswith("take-") and not key.endswith("-settings")]
        driver.press(*(choices if prefers_theirs else ()), "restore")
        driver.settle()
        assert ("Nothing was changed" in driver.text) == bool(device.on_disk)
        if not device.on_disk:
            for person in people:
                device.people.setdefault(person, Known())
            for person, theirs in people.items():
                self.merge(device, person, deepcopy(theirs), prefers_theirs)
        self.check(device)

    @rule(source=DEVICES, at=DEVICES, prefers_theirs=st.booleans())
    def carry_over(self, source, at, prefers_theirs):
        self.back_up(source)
        if self.backups:
            self.restore(at, len(self.backups) - 1, prefers_theirs)

    def true_answer(self, device, names):
        offered = [key for key in device.driver.buttons if key.removeprefix("who-") in self.person_of]
        person = self.me(device)
        if device.household.is_shared:
            asked = re.search("Who is (.*) on this device", device.driver.text)[1]
            person = next(self.person_of[it] for n, it in enumerate(names, 1) if (names[it] or f"Player {n}") == asked)
        return next((key for key in offered if self.person_of[key.removeprefix("who-")] == person), "who-new")

    def merge(self, device, person, theirs, prefers_theirs):
        mine = device.people[person]
        if theirs.name and (not mine.name or theirs.renamings > mine.renamings):
            mine.name, mine.renamings = theirs.name, theirs.renamings
        given_up_here = set(mine.given_up)
        for games in ("played", "won", "finished", "given_up", "beat", "lost_to"):
            getattr(mine, games).update(getattr(theirs, games))
        mine.saves = {slot: saved for slot, saved in mine.saves.items() if saved.game not in mine.finished}
        for slot, saved in theirs.saves.items():
            here = mine.saves.get(slot)
            if saved.game in mine.finished | given_up_here:
                continue
            if here and here.game != saved.game and prefers_theirs:
                self.give_up(device, person, slot)
            if slot not in mine.saves or (here.game == saved.game and saved.moves > here.moves):
                mine.saves[slot] = saved

    # Mishaps

    @rule(at=DEVICES)
    def fill_or_free_the_disk(self, at):
        device = self.devices[at]
        if device.on_disk:
            self.full.discard(device.driver.folder)
        self.catch_up(device)
        device.on_disk = None if device.on_disk else deepcopy(device.people)
        self.full |= {device.driver.folder} if device.on_disk else set()

    def catch_up(self, device):
        device.household.store.flush()

    @rule(at=DEVICES)
    def kill(self, at):
        device = self.devices[at]
        folder = device.driver.folder
        self.catch_up(device)
        shutil.copytree(folder, self.root / "as-it-was")
        device.driver.close()
        shutil.rmtree(folder)
        (self.root / "as-it-was").rename(folder)
        self.full.discard(folder)
        device.people, device.on_disk = device.on_disk or device.people, None
        device.driver = open_game(folder)
        self.check(device)

    @rule(at=DEVICES)
    def start_a_second_copy(self, at):
        """It takes over, unless the first cannot save what it holds."""
        device = self.devices[at]
        first, second = device.driver, open_game(device.driver.folder)
        assert second.screen == "elsewhere"
        second.press("play-here")
        for driver in (second, first, second):
            driver.tick(0.3)
        assert [first.screen, second.screen].count("elsewhere") == 1
        assert first.screen == "elsewhere" or device.on_disk
        device.driver, idle = (second, first) if first.screen == "elsewhere" else (first, second)
        idle.close()
        self.check(device)

    # What must hold after each step

    def check(self, device):
        app = device.driver.app
        app.return_to(None)
        players = {self.person_of[player.id]: player for player in device.household.players()}
        assert len(players) == len(device.household.players()) and players.keys() == device.people.keys()
        playing = device.household.playing
        for person, player in players.items():
            known = device.people[person]
            app.switch_player(player.id)
            assert re.fullmatch(rf"{known.name}( \d)*", player.name)
            assert self.records_screen(device.driver) == (len(known.played), len(known.won))
            saves = {slot: app.profile.load(slot) for slot in app.profile.saved_slots()}
            assert {slot: self.as_saved(game, players) for slot, game in saves.items()} == known.saves
            for opponent, other in players.items():
                if opponent != person:
                    mine = self.games_won(known, device.people[opponent], person, opponent)
                    theirs = self.games_won(device.people[opponent], known, opponent, person)
                    assert tally(device.household, other.id) == (mine, theirs)
        app.switch_player(playing)

    def games_won(self, winner, loser, person, opponent):
        known_to_the_winner = {game for game, against in winner.beat if against == opponent}
        return len(known_to_the_winner | {game for game, against in loser.lost_to if against == person})

    def as_saved(self, game, players):
        against = self.person_of.get(game.purpose.terms().get("against"))
        if against in players and players[against].name:
            assert (game.purpose.terms()["against"], game.purpose.terms()["their_name"]) == (
                players[against].id,
                players[against].name,
            )
        return Saved(game.id, len(game.actions) if game.slot == "world" else game.session.index, against)

    def records_screen(self, driver):
        """Returns the games played and won, as both tabs show them."""
        driver.app.go(places.Menu.RECORDS)
        figures = []
        for tab, pattern in (("puzzles", r"Played (\d+), won (\d+)"), ("world", r"· \w+\n(\d+)\n(\d+)\n")):
            driver.app.scene.prepare()
            driver.app.scene.form.press(f"tab-{tab}")
            figures += re.findall(pattern, "\n".join(item.label for item in driver.app.describe_beyond(inf).items))
        return sum(int(played) for played, _won in figures), sum(int(won) for _played, won in figures)


@pytest.mark.usefixtures("undrawn")
def test_every_persons_games_agree_with_the_model(thorough):
    examples, steps = (150, 60) if thorough else (12, 40)
    phases = [Phase.generate]  # ids are random, so shrinking a failure takes many minutes and gains little
    run_state_machine_as_test(
        ThreeDevices,
        settings=settings(
            max_examples=examples, stateful_step_count=steps, phases=phases, suppress_health_check=list(HealthCheck)
        ),
    )
