"""A stop of the Journey."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from game.common.phrases import N_, Phrase, Words
from game.layouts.codes import Code
from game.play.goals.table import goal_named
from game.play.journey.progress import stop_after
from game.play.journey.stars import GOAL_STAR, stars_of
from game.play.journey.stops import MatchStop, PuzzleStop, stop_numbered
from game.play.journey.words import mark_words, stop_words
from game.play.purpose import TO_THE_MAP, Dealt, GameRequest, NextAction, NextActions, Purpose
from game.play.result import GameResult
from game.rules.session import Session
from game.rules.world.match import SHORT_START, Match
from game.storage.puzzle_save import PuzzleGame
from game.storage.records import Records
from game.storage.slot import WORLD_GAME, Slot, Terms
from game.storage.world_save import WorldGame

JOURNEY_KEY = "journey"  # the stops' games are counted together, apart from any board's


@dataclass(frozen=True)
class AtStop(Purpose):
    """Its stars are for one attempt, so that no hint puts one out of reach for good."""

    number: int
    sets_bests: ClassVar = False
    is_rated: ClassVar = False
    remembers_help: ClassVar = False

    @classmethod
    def read(cls, slot: Slot, terms: Mapping[str, int | str]) -> Self | None:
        return cls(slot.stop) if slot.stop and dict(terms) == cls(slot.stop).terms() else None

    @property
    def is_timed(self) -> bool:
        stop = stop_numbered(self.number)
        return isinstance(stop, PuzzleStop) and goal_named(stop.goal).is_timed

    def request(self) -> GameRequest:
        stop = stop_numbered(self.number)
        if isinstance(stop, MatchStop):
            return GameRequest(
                WORLD_GAME, self, dealt=Dealt(WorldGame(Match.begin(stop.seed, True, SHORT_START), level=stop.level))
            )
        game = PuzzleGame(
            Session([stop.position]), title="", number=stop.number, goal=stop.goal, ledger=dict(stop.terms)
        )
        return GameRequest(stop.game, self, dealt=Dealt(game, stop.line))

    def slot(self, game: str) -> Slot:
        return Slot(game, stop=self.number)

    def carries_on(self, saved: GameResult) -> bool:
        return saved.purpose == self and not saved.facts.get("stuck")

    def name(self, game_name: str) -> tuple[Words, ...]:
        return (Phrase("The Journey"),)

    def title(self, result: GameResult) -> tuple[Words, ...]:
        return stop_words(self.number), result.goal_name

    def aim(self) -> Phrase | None:
        stop = stop_numbered(self.number)
        is_among_the_counts = stop.mark == "par"
        return None if is_among_the_counts else Phrase("Third star: {mark}", mark=mark_words(stop))

    def coded(self, code: Code) -> Code | None:
        return Code(code.game, goal=code.goal, stop=self.number, runs=code.runs) if code.runs else None

    def standing_key(self, result: GameResult) -> str:
        return JOURNEY_KEY

    @classmethod
    def records_title(cls, key: str) -> tuple[Words, Words] | None:
        return (Phrase("The Journey"), "") if key == JOURNEY_KEY else None

    def has_been_played(self, game: str, records: Records) -> bool:
        return self.number in records.stars

    def stars(self, result: GameResult) -> int:
        return stars_of(result) if result.won else 0

    def elsewhere(self, actions: NextActions) -> NextAction:
        return TO_THE_MAP

    def another(self, actions: NextActions) -> None:
        return None

    def onward(self, result: GameResult, records: Records, actions: NextActions) -> list[NextAction]:
        again = replace(AtStop(self.number).request(), is_again=True)
        if not result.won:
            relaxed = [Relaxed(self.number).action()] if self.is_timed else []
            return [TO_THE_MAP, *relaxed, actions.again._replace(request=again)]
        following = stop_after(records, self.number)
        onward = [NextAction("next", N_("Next stop"), "forward", AtStop(following).request())] if following else []
        return [actions.again._replace(request=again), TO_THE_MAP, *onward]


@dataclass(frozen=True)
class Relaxed(AtStop):
    """This is a timed stop without its clock, played for the first star."""

    shows_clock: ClassVar = False

    def terms(self) -> Terms:
        return {"relaxed": 1}

    def request(self) -> GameRequest:
        request = super().request()
        assert request.dealt and isinstance(request.dealt.game, PuzzleGame)
        return replace(request, dealt=request.dealt._replace(game=replace(request.dealt.game, goal="clear", ledger={})))

    def action(self) -> NextAction:
        return NextAction("relaxed", N_("Relaxed"), "infinity", self.request())

    def title(self, result: GameResult) -> tuple[Words, ...]:
        return stop_words(self.number), Phrase("Relaxed")

    def aim(self) -> None:
        return None

    def stars(self, result: GameResult) -> int:
        return super().stars(result) & GOAL_STAR
