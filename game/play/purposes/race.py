"""A game against someone's run: one's own best, another player's, or a friend's."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import date
from functools import cached_property, lru_cache
from typing import ClassVar, Self

from game.common.clock import whole_tenths
from game.common.phrases import Phrase, Words
from game.dealing import LAST_NUMBER
from game.dealing.problems import problem_goal
from game.layouts.codes import Code, Run, read_code
from game.layouts.envelope import CodeError, CorruptCodeError, NewerCodeError
from game.layouts.layout import Layout
from game.play.achievements import note_cleared
from game.play.games.table import row_named
from game.play.goals.table import GOALS
from game.play.journey.words import stop_words
from game.play.purpose import GameRequest, NextAction, NextActions, Purpose
from game.play.purposes.daily import Daily, Special, as_daily
from game.play.purposes.problem import AtProblem, problem_words
from game.play.purposes.stop import AtStop, Relaxed
from game.play.result import GameResult
from game.rules.falls import Fall
from game.storage.ladder import LEVEL_COUNT
from game.storage.records import Records
from game.storage.slot import RACE, STOP_COUNT, Slot, Terms
from game.storage.standing import Standing, tenths_in

RACES_KEY = "races"  # at stops and problems, which are no board's own


@dataclass(frozen=True)
class Racing(Purpose):
    code: str
    day: int = 0  # as an ordinal, where the deal is a day's
    is_by_link: int = 0
    is_special: int = 0
    against: str = ""  # the id of a rival who plays in this household
    their_name: str = ""

    @classmethod
    def read(cls, slot: Slot, terms: Mapping[str, int | str]) -> Self | None:
        if slot.purpose != RACE:
            return None
        found = cls.from_terms(terms or {"code": ""})
        return found if found and found._is_its_kind else None

    @cached_property
    def raced(self) -> Code:
        """Returns the code that is raced. It has no runs if only the slot is known."""
        try:
            return _read(self.code)
        except CodeError:
            return Code("")

    @property
    def _is_its_kind(self) -> bool:
        is_a_deal = not (self.raced.stop or self.raced.level) and 0 <= self.day <= date.max.toordinal()
        return is_a_deal and bool(self.is_special) != self.sets_bests

    @property
    def _daily(self) -> Daily | None:
        return (Special if self.is_special else Daily)(date.fromordinal(self.day)) if self.day else None

    def slot(self, game: str) -> Slot:
        return Slot(game, purpose=RACE)

    def terms(self) -> Terms:
        return asdict(self)

    def carries_on(self, saved: GameResult) -> bool:
        return isinstance(saved.purpose, Racing) and saved.purpose.code == self.code

    def day_slot(self, game: str) -> Slot | None:
        return self._daily.slot(game) if self._daily else None

    def name(self, game_name: str) -> tuple[Words, ...]:
        return game_name, Phrase("Race")

    def title(self, result: GameResult) -> tuple[Words, ...]:
        first, *rest = self._daily.title(result) if self._daily else super().title(result)
        return first, Phrase("Race"), *rest

    def rival(self) -> Run | None:
        return next((run._replace(name=self.their_name or run.name) for run in self.raced.runs), None)

    def aim(self) -> Phrase | None:
        if not (rival := self.rival()):
            return None
        return Phrase(
            "To beat: {result}", result=row_named(self.raced.game).run_words(self.raced.goal, rival.tenths / 10)
        )

    def coded(self, code: Code) -> Code | None:
        """An answer holds both runs, but only the sender's moves."""
        if not code.runs:
            return None if self.raced.stop or self.raced.level else replace(self.raced, runs=())
        answered = [run._replace(times=()) for run in self.raced.runs[:1] if self.is_by_link]
        return replace(self.raced, runs=(*code.runs, *answered))

    def has_been_played(self, game: str, records: Records) -> bool:
        return bool(self._daily and self._daily.has_been_played(game, records))

    def standing_key(self, result: GameResult) -> str:
        return self._daily.standing_key(result) if self._daily else result.key

    def count(self, result: GameResult, records: Records) -> None:
        if self._daily:
            self._daily.count(result, records)

    def remark(self, result: GameResult, records: Records) -> Phrase | None:
        if not (rival := self.rival()) or not result.is_a_run:
            return None
        runs = [Run("", round(10 * result.measure)), rival]
        match leaders(result.name, result.goal, runs):
            case [True, True]:
                return Phrase("A dead heat!")
            case [True, False]:
                return Phrase("You win the race!")
        return Phrase("Your rival wins the race.")

    def onward(self, result: GameResult, records: Records, actions: NextActions) -> list[NextAction]:
        is_a_friends_board = self.raced.places and not self.is_special  # which New game offers to keep
        return [actions.another, *filter(None, [actions.choose if is_a_friends_board else None]), actions.again]


@dataclass(frozen=True)
class RacingASpecial(Racing):
    """The specials are all different boards, so they have no best."""

    sets_bests: ClassVar = False


@dataclass(frozen=True)
class RacingAPosition(Racing):
    """This is a race at a stop or a problem. It earns no star, and moves no level."""

    sets_bests: ClassVar = False
    is_rated: ClassVar = False
    remembers_help: ClassVar = False

    @property
    def _is_its_kind(self) -> bool:
        return 0 < self.raced.stop <= STOP_COUNT or bool(self.raced.level)

    def title(self, result: GameResult) -> tuple[Words, ...]:
        return position_words(self.raced), Phrase("Race"), result.goal_name

    def has_been_played(self, game: str, records: Records) -> bool:
        return self.raced.stop in records.stars

    def standing_key(self, result: GameResult) -> str:
        return RACES_KEY

    @classmethod
    def records_title(cls, key: str) -> tuple[Words, Words] | None:
        return (Phrase("Races at stops and brain teasers"), "") if key == RACES_KEY else None

    def count(self, result: GameResult, records: Records) -> None:
        note_cleared(result, records)

    def elsewhere(self, actions: NextActions) -> None:
        return None

    def another(self, actions: NextActions) -> None:
        return None

    def onward(self, result: GameResult, records: Records, actions: NextActions) -> list[NextAction]:
        return [actions.again]


_read = lru_cache(maxsize=4)(read_code)


def leaders(game: str, goal: str, runs: Sequence[Run]) -> list[bool]:
    """Returns, for each run of a race, whether no other run beats it."""
    is_ahead = row_named(game).is_ahead
    return [not any(is_ahead(goal, other.tenths / 10, run.tenths / 10) for other in runs) for run in runs]


def request_for(code: Code, today: date, is_by_link: bool = True) -> GameRequest:
    """Returns the request that a code stands for, which is a race if it holds a run. Raises CodeError."""
    if code.no_guess and (code.level or code.stop or code.opponent):
        raise CorruptCodeError()
    if code.level:
        if code.level > LEVEL_COUNT or not 0 < code.number <= LAST_NUMBER or code.goal != problem_goal(code.number):
            raise CorruptCodeError()
        return AtProblem(code.level, code.number).request(RacingAPosition(code.text, 0, int(is_by_link)))
    if code.stop:
        return replace(_request_at_stop(code), purpose=RacingAPosition(code.text, 0, int(is_by_link)))
    request = as_daily(row_named(code.game).request_in(code), today, code.day)
    if not (code.runs and code.number):
        return request
    day = request.purpose.day.toordinal() if isinstance(request.purpose, Daily) else 0
    is_special = isinstance(request.purpose, Special)
    kind = RacingASpecial if is_special else Racing
    return replace(request, purpose=kind(code.text, day, int(is_by_link), int(is_special)))


def request_against(code: Code, today: date, player: str) -> GameRequest:
    """Returns a race against a run that was made on this device. With no `player` it is one's own run."""
    request = request_for(code, today, is_by_link=False)
    purpose = request.purpose
    return replace(request, purpose=replace(purpose, against=player)) if isinstance(purpose, Racing) else request


def position_words(code: Code) -> Phrase:
    return problem_words(code.level, code.number) if code.level else stop_words(code.stop)


def _request_at_stop(code: Code) -> GameRequest:
    if code.stop > STOP_COUNT:
        raise NewerCodeError()
    stop = AtStop(code.stop)
    request = (Relaxed(code.stop) if stop.is_timed and code.goal == "clear" else stop).request()
    assert request.dealt
    if (request.game, getattr(request.dealt.game, "goal", "clear")) != (code.game, code.goal):
        raise CorruptCodeError()
    return request


def best_run_code(layout: Layout, fall: Fall | None, goal: str, standing: Standing, name: str) -> Code | None:
    """Returns a code that holds the best run on a board, or None for a best from before deals were noted."""
    if not standing.top or not GOALS[goal].is_offered(layout.game):
        return None
    best = standing.top[0]
    times = tuple(tenths_in(standing.best_moves)) if best.value == standing.best else ()
    run = Run(name, whole_tenths(best.value), times)
    return replace(Code.of_board(layout), number=best.number, fall=fall, goal=goal, runs=(run,), no_guess=best.no_guess)
