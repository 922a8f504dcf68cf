"""Each achievement and each star: a case that earns it, and one that just does not."""

from datetime import date, timedelta

import pytest

from game.layouts.catalogue import catalogue
from game.layouts.finding import built_in
from game.play import life
from game.play.achievements import ACHIEVEMENTS, earned
from game.play.commands import Hint, OpenReview, Pick, Redo, Shuffle, Undo
from game.play.journey.stops import MatchStop, PuzzleStop, stop_numbered, stops
from game.play.match_keeper import MatchKeeper
from game.play.purpose import GameRequest
from game.play.purposes.stop import AtStop, Relaxed
from game.play.puzzle_keeper import PuzzleKeeper
from game.play.world.match import MatchPlay
from game.rules.falls import FALLS
from game.rules.world.match import Match
from game.rules.world.scoring import POINTS
from game.rules.world.tiles import COUNTRIES
from game.rules.world.view import View
from game.solver.world.cpu import decide
from game.storage.match_records import end_match, win_hand, win_match
from game.storage.profile import Profile
from game.storage.world_save import WorldGame, action_named
from game.system.jobs import Jobs, Runner

DAY = date(2027, 2, 1)
HINT, REVIEW, SHUFFLE, UNDO = [Hint()], [OpenReview()], [Shuffle(), Undo()], "undo"


class Idle(Runner):
    def enqueue(self, job): ...

    def deliver_answers(self): ...

    def close(self): ...


class Career:
    def __init__(self, profile):
        self.profile = profile
        self.records = profile.records
        self.now = 0.0

    def play(self, order, first=(), pace=1.0, band="", net=False, pairs=None):
        game, line, _ = life.dealing(order, self.profile.settings).work(None)
        life.start(self.profile, order, game, DAY)
        game.band = band
        keeper = PuzzleKeeper(game, self.profile, Jobs(Idle()), lambda: self.now, line, lambda: DAY)
        play = keeper.play
        play.safety_net = net
        play.set_watched(True)
        if not play.goal.clears_the_board:
            play.hints._offer(play.hints.advisor.best_known(play.session.past))  # its search never runs here
        for command in () if first == UNDO else first:
            play.apply(command)
        for at, move in enumerate(line[:pairs]):
            self.now += pace
            for tile in move:
                play.apply(Pick(tile))
            if first == UNDO and at == 0:
                play.apply(Undo())
                play.apply(Redo())
        return keeper.ending.rewards.stars if keeper.ending else 0

    def board(self, name="hill", fall=None, goal="clear", is_own=False, **how):
        layout = built_in(name)
        layout = type(layout)(layout.game, layout.slots, "Mine") if is_own else layout
        self.play(GameRequest(layout.game, number=2, layout=layout, fall=fall, goal=goal), **how)

    def stop(self, is_it, purpose=AtStop, **how):
        stop = next(stop for stop in stops() if isinstance(stop, PuzzleStop) and is_it(stop))
        return self.play(purpose(stop.number).request(), **how)

    def match(self, game, choose):
        keeper = MatchKeeper(MatchPlay(game, Jobs(Idle())), self.profile)
        while actions := game.match.legal_actions:
            view = View.of(game.match, game.match.hand.turn)
            is_choice = len(actions) > 1
            keeper.play.act(
                (decide(game.level, view) if game.match.hand.turn else choose(view)) if is_choice else actions[0]
            )
        return keeper.ending

    def matches(self, *results, level="easy"):
        for number, won in enumerate(results):
            end_match(self.records, f"{level}{number}", won)
            if won:
                win_match(self.records, f"{level}{number}", level)

    def comeback(self, is_enough):
        for seed in range(1, 300):
            game = WorldGame(Match.begin(seed, True), level="normal")
            while actions := game.match.legal_actions:
                game.act(decide("normal", View.of(game.match, game.match.hand.turn)) if actions[1:] else actions[0])
            trailed = max(state.scores[1] - state.scores[0] for state in game.states())
            if game.match.leader == 0 and trailed in (range(2000, 2201) if is_enough else range(1600, 2000)):
                return life.finish(self.profile, game, DAY)
        raise LookupError

    def days(self, count, *games):
        for game in games:
            for day in range(count):
                self.records.days.clear(game, DAY + timedelta(day))


def of_goal(goal):
    return lambda stop: stop.goal == goal


def boards(count):
    return [it.id for it in sorted(catalogue().values(), key=lambda it: it.tiles)][:count]


def largest_under(tiles):
    return max((it for it in catalogue().values() if it.tiles < tiles), key=lambda it: it.tiles).id


# Each is played twice: `ok` is True to earn it, and False to fall just short.
CASES = {
    "On your own": lambda me, ok: me.stop(of_goal("clear"), net=not ok),
    "Three sparrows": lambda me, ok: (me.board(), me.board("small", goal="combo"), me.matches(ok)),
    "Sightseer": lambda me, ok: [me.board(name) for name in (*boards(9 + ok), *boards(1))],
    "Windfall": lambda me, ok: me.stop(lambda stop: stop.goal == "clear" and bool(stop.fall) == ok),
    "Every which way": lambda me, ok: [me.board("small", fall) for fall in FALLS[not ok :]],
    "Sure-footed": lambda me, ok: me.board("large", first=() if ok else UNDO),
    "Swift": lambda me, ok: me.board("large", pace=(299.9 if ok else 300.01) / 68),
    "Far-sighted": lambda me, ok: me.board(band="fiendish", first=() if ok else HINT),
    "Giant's work": lambda me, ok: me.board("giant" if ok else largest_under(200)),
    "Second thoughts": lambda me, ok: me.board(first=HINT + REVIEW if ok else HINT),
    "Architect": lambda me, ok: (me.board(is_own=ok), me.stop(of_goal("fork"))),
    "Pattern seeker": lambda me, ok: me.board("pattern-wide-small-7", pairs=None if ok else -1),
    "Grain by grain": lambda me, ok: me.stop(of_goal("hourglass"), AtStop if ok else Relaxed),
    "In full flight": lambda me, ok: me.board(goal="combo", pairs=7 + ok),
    "Unveiled": lambda me, ok: me.board(goal="veil", pairs=None if ok else -1),
    "Prospector": lambda me, ok: me.stop(of_goal("gold"), first=UNDO if ok else HINT),
    "Clear thinker": lambda me, ok: me.stop(of_goal("fork"), first=() if ok else UNDO),
    "Wish you were here": lambda me, ok: [me.records.win_stop(stop, 1) for stop in (*range(1, 8), 8 if ok else 9)],
    "Connoisseur": lambda me, ok: [me.records.win_stop(stop, 7 if ok or stop > 1 else 3) for stop in range(1, 9)],
    "Home again": lambda me, ok: [me.records.win_stop(stop, 1) for stop in range(1, 144 + ok)],
    "Both at once": lambda me, ok: me.days(1, "solitaire", "shisen" if ok else "world"),
    "Sealed": lambda me, ok: me.days(27 + ok, "world"),
    "A match for Hazel": lambda me, ok: me.matches(True, level="normal" if ok else "hard"),
    "A match for Sage": lambda me, ok: me.matches(ok, level="hard"),
    "Hat trick": lambda me, ok: me.matches(True, True, ok, True),
    "Comeback": Career.comeback,
    "A fine hand": lambda me, ok: win_hand(me.records, "m 1", ("riichi",), 14 + ok),
    "Once in a blue moon": lambda me, ok: win_hand(me.records, "m 1", ("homeland" if ok else "all_triplets",), 30),
    "Collector": lambda me, ok: win_hand(me.records, "m 1", tuple(POINTS)[: 11 + ok], 9),
    "Full passport": lambda me, ok: win_hand(me.records, "m 1", (), 9, "", COUNTRIES[not ok :]),
}


@pytest.fixture
def me(tmp_path):
    profile = Profile(tmp_path)
    yield Career(profile)
    profile.close()


@pytest.mark.parametrize("ok", [True, False], ids=["earned", "just not"])
@pytest.mark.parametrize("achievement", ACHIEVEMENTS, ids=lambda it: it.name)
def test_an_achievement_is_earned_exactly_as_it_is_worded(me, achievement, ok):
    CASES[achievement.name](me, ok)
    assert (achievement in earned(me.records)) == ok


def test_taking_the_gold_clears_no_board(me):
    me.stop(lambda stop: stop.goal == "gold" and stop.board)
    assert [achievement.name for achievement in earned(me.records)] == ["Prospector"]


@pytest.mark.parametrize(
    ("how", "stars"),
    [
        ({}, 7),
        ({"net": True}, 7),
        ({"first": REVIEW}, 7),
        ({"first": HINT}, 5),
        ({"first": REVIEW + HINT}, 5),
        ({"first": SHUFFLE}, 1),
        ({"first": UNDO}, 3),
        ({"pairs": -1}, 0),
    ],
    ids=str,
)
def test_the_first_two_stars_and_no_undo(me, how, stars):
    assert me.stop(lambda stop: (stop.goal, stop.mark) == ("clear", "no-undo"), **how) == stars


@pytest.mark.parametrize("is_enough", [True, False])
@pytest.mark.parametrize("mark", ["time", "score", "par", "margin"])
def test_a_mark_is_met_exactly_at_its_target(me, mark, is_enough, monkeypatch):
    stop = next(stop for stop in stops() if stop.mark == mark)

    def play():
        if isinstance(stop, PuzzleStop):
            return me.play(AtStop(stop.number).request(), pace=0.5)
        game, choices = AtStop(stop.number).request().dealt.game, map(action_named, stop.line.split())
        game.purpose = AtStop(stop.number)
        return me.match(game, lambda _view: next(choices)).rewards.stars

    play()
    measure = life.ending_of(me.records, me.records.history[-1]).result.measure
    target = int(measure) + (0 if is_enough else 1 if mark in ("score", "margin") else -1)
    moved = type(stop)(**{name: getattr(stop, name) for name in stop.__struct_fields__} | {"target": target})
    monkeypatch.setattr("game.play.journey.stars.stop_numbered", lambda _number: moved)
    assert play() == (7 if is_enough else 3)


def test_the_coach_costs_a_matchs_second_star_and_relaxed_earns_only_the_first(me):
    stop = stop_numbered(24)
    assert isinstance(stop, MatchStop)
    game, choices = AtStop(24).request().dealt.game, map(action_named, stop.line.split())
    game.purpose, game.was_coached = AtStop(24), True
    assert me.match(game, lambda _view: next(choices)).rewards.stars == 5
    assert [me.stop(of_goal(goal), Relaxed, pace=60) for goal in ("hourglass", "combo")] == [1, 1]
