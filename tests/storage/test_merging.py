"""Three devices that play, and restore one another's backups in any order."""

from collections import Counter
from copy import deepcopy
from datetime import date, timedelta
from itertools import count, permutations
from random import Random

import msgspec
import pytest

from game.storage.match_records import end_hand, end_match, end_short_hand, start_match, win_hand, win_match
from game.storage.records import RECORDS, Records
from game.storage.standing import DailyResult, PastGame, Result, TurnsTally

DAY = date(2027, 1, 1)


class Household:
    """It keeps the true counts, by game, beside what each device knows."""

    def __init__(self, seed):
        self.random = Random(seed)
        self.devices = [Records() for _ in range(3)]
        self.unfinished = [{} for _ in self.devices]
        self.truth = {name: set() for name in ("played", "won", "hands", "series")}
        self.ids = count()
        self.day = DAY

    def step(self):
        random = self.random
        at = random.randrange(3)
        self.day += timedelta(random.random() < 0.2)
        random.choice([self.begin, self.begin, self.finish, self.finish, self.dabble, self.restore])(at)

    def begin(self, at):
        game, kind = f"g{next(self.ids)}", self.random.choice(["clear", "combo", "match"])
        self.unfinished[at][game] = kind
        if kind == "match":
            start_match(self.devices[at], game, "easy")
        else:
            self.devices[at].start_puzzle(game, "board", "Hill", kind)
        self.truth["played"].add(game)

    def finish(self, at):
        if not self.unfinished[at]:
            return
        random, records = self.random, self.devices[at]
        game = random.choice(sorted(self.unfinished[at]))
        kind, won, value = self.unfinished[at].pop(game), random.random() < 0.7, random.randrange(10, 30)
        if kind == "match":
            end_hand(records, f"{game} 1", True, True)
            win_hand(records, f"{game} 1", ("riichi",), value, str(value), [random.choice(["jp", "fr", "pe"])])
            end_match(records, game, won)
            self.truth["hands"].add(game)
            if won:
                win_match(records, game, "easy")
        elif won:
            standing = records.standing("board", "Hill", kind)
            standing.is_scored = kind == "combo"
            is_best = standing.beats(value)
            records.win_puzzle(game, "board", "Hill", value, kind)
            standing.best_moves = game if is_best else standing.best_moves
            records.rank(game, standing, Result(value, self.day, value % 3, "gentle"))
            records.count(game, "series", "series won")
            self.truth["series"].add(game)
        self.truth["won"] |= {game} if won else set()
        records.remember(PastGame(game, "solitaire", self.day, won, f"{at}"))

    def dabble(self, at):
        random, records = self.random, self.devices[at]
        records.set_favourite(random.choice("abc"), random.random() < 0.6)
        records.mark_assisted("board", random.randrange(99))
        records.win_stop(random.randint(1, 40), random.choice([1, 3, 5]))
        records.cleared.add(f"solitaire-{random.randrange(40)}")
        records.turns[f"turns{next(self.ids)}"] = TurnsTally("guest", 1)
        records.feats.add(f"feat {random.randrange(40)}")
        records.reviewed.add(f"deal {random.randrange(40)}")
        records.ladder.note(self.day, random.randint(1, 3), random.randint(1, 30), random.random() < 0.7)
        end_short_hand(records, f"short{next(self.ids)} 1", ("riichi",), random.randint(1, 30), False)
        late = random.randrange(9)
        result = DailyResult(random.random() < 0.5, random.randrange(99), self.day)
        records.days.clear(random.choice(["shisen", "world"]), self.day - timedelta(late), result, late < 2)

    def restore(self, at, source=None):
        source = self.random.randrange(3) if source is None else source
        for game in self.unfinished[source]:
            self.devices[source].mark_travelling(game)
        self.devices[at].merge(RECORDS.decode(RECORDS.encode(self.devices[source])))
        self.unfinished[at] |= self.unfinished[source]

    def meet(self):
        for at, source in ((0, 1), (0, 2), (1, 0), (2, 0)):
            self.restore(at, source)


def played(seed, steps=150):
    household = Household(seed)
    for _ in range(steps):
        household.step()
    return household


@pytest.mark.sampled(3)
@pytest.mark.parametrize("seed", range(40))
def test_all_end_alike_and_each_game_is_counted_once(seed):
    household = played(seed, Random(seed).choice([30, 150, 600]))
    household.meet()
    first, *others = household.devices
    assert all(other == first for other in others)
    standings = [*first.boards.values(), *first.world.values(), *first.standings("combo").values()]
    counted = {
        "played": sum(standing.played for standing in standings),
        "won": sum(standing.won for standing in standings),
        "hands": first.hands.played,
        "series": first.counts.get("series won", 0),
    }
    assert counted == {name: len(household.truth[name]) for name in counted}
    assert first.hands.won == first.hands.dealt_in == first.yaku.get("riichi", 0) == counted["hands"]
    assert max(Counter(past.id for past in first.history).values()) == 1
    again = deepcopy(first)
    again.merge(first)
    assert again == first


@pytest.mark.parametrize("seed", range(10))
def test_the_order_of_restoring_does_not_matter(seed):
    ends = []
    for order in permutations(played(seed).devices):
        ends.append(records := Records())
        for other in order:
            records.merge(other)
    assert all(end == ends[0] for end in ends)


def fields_in(value, path=""):
    """Every field of every struct within, with whether it holds anything."""
    if isinstance(value, msgspec.Struct):
        for name in value.__struct_fields__:
            yield f"{path}.{name}", bool(getattr(value, name))
            yield from fields_in(getattr(value, name), f"{path}.{name}")
    elif isinstance(value, dict) and path.endswith((".goals", ".goals[]")):
        for part in value.values():
            yield from fields_in(part, f"{path}[]")


def test_every_field_is_played_in_here_and_survives_a_merge_into_nothing():
    household = played(1, 600)
    household.meet()
    full, empty = household.devices[0], Records()
    assert [name for name, is_filled in fields_in(full) if not is_filled and name != ".hands.streak"] == []
    empty.merge(full)
    for name in Records.__struct_fields__:
        assert getattr(empty, name) == getattr(full, name), name


def test_a_merge_drops_nothing_that_either_side_had():
    mine, theirs, _ = played(2, 40).devices
    merged = deepcopy(mine)
    merged.merge(theirs)
    for side in (mine, theirs):
        assert all(merged.stars[stop] & stars == stars for stop, stars in side.stars.items())
        assert side.feats <= merged.feats and side.passport <= merged.passport and side.reviewed <= merged.reviewed
        assert all(days <= merged.dailies[game] for game, days in side.dailies.items())


def test_counts_from_format_2_merge_as_the_larger_and_later_ones_add():
    def device(old_wins, new_wins):
        records = RECORDS.decode(b'{"version": 2, "boards": {"b": {"played": %d, "won": %d}}}' % (old_wins, old_wins))
        for game in range(new_wins):
            records.win_puzzle(f"{old_wins}-{game}", "b", "", None)
        return records

    mine = device(10, 5)
    mine.merge(device(7, 3))
    assert (mine.boards["b"].played, mine.boards["b"].won) == (18, 18)
