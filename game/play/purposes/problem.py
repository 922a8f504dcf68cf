"""One of the Problems, which moves the player's level."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from datetime import date
from functools import partial
from typing import Annotated, ClassVar, Self

import msgspec

from game.common.phrases import N_, Phrase, Words
from game.dealing import LAST_NUMBER
from game.layouts.codes import Code
from game.play.achievements import note_cleared
from game.play.purpose import Dealt, GameRequest, NextAction, NextActions, Purpose
from game.play.result import GameResult
from game.rules.session import Session
from game.solver import tasks
from game.storage.history import AnyGame
from game.storage.ladder import LEVEL_COUNT, Ladder
from game.storage.puzzle_save import PuzzleGame
from game.storage.records import Records
from game.storage.slot import Slot, Terms
from game.system.jobs import Checkpoint

_RULES = {"solitaire": Phrase("Mahjong Solitaire"), "shisen": Phrase("Shisen-Sho")}


@dataclass(frozen=True)
class AtProblem(Purpose):
    level: Annotated[int, msgspec.Meta(ge=1, le=LEVEL_COUNT)] = 1
    number: Annotated[int, msgspec.Meta(ge=1, le=LAST_NUMBER)] = 1

    sets_bests: ClassVar = False
    is_rated: ClassVar = False
    remembers_help: ClassVar = False
    shows_clock: ClassVar = False

    @classmethod
    def read(cls, slot: Slot, terms: Mapping[str, int | str]) -> Self | None:
        return cls.from_terms(terms) if slot.purpose == "problem" else None

    def request(self, purpose: Purpose | None = None) -> GameRequest:
        return GameRequest(
            "", purpose or self, preparation=partial(_prepared, self.level, self.number, purpose or self)
        )

    def slot(self, game: str) -> Slot:
        return Slot(game, purpose="problem")

    def terms(self) -> Terms:
        return asdict(self)

    def carries_on(self, saved: GameResult) -> bool:
        return saved.purpose == self

    def name(self, game_name: str) -> tuple[Words, ...]:
        return (Phrase("Brain teasers"),)

    def title(self, result: GameResult) -> tuple[Words, ...]:
        """Names the puzzle too, since both look alike when they are flat."""
        return problem_words(self.level, self.number), _RULES[result.name], result.goal_name

    def aim(self) -> Phrase:
        return Phrase("No Undo")

    def with_own_wording(self, result: GameResult) -> GameResult:
        """Tells the result in moves, since a problem has no clock."""
        moves = Phrase("Moves: {count}", count=int(result.facts["pairs"]))
        if not result.won:
            return replace(
                result, verdict=Phrase("Not this time"), summary=(result.verdict,) if result.is_over else (moves,)
            )
        verdict = Phrase("Solved this time!") if result.was_played_before else Phrase("Solved!")
        verdict = verdict if result.is_unaided else Phrase("Solved, with help")
        return replace(result, verdict=verdict, measure_words=moves, summary=(moves,))

    def coded(self, code: Code) -> Code | None:
        return (
            Code(code.game, number=self.number, goal=code.goal, level=self.level, runs=code.runs) if code.runs else None
        )

    def standing_key(self, result: GameResult) -> str:
        return f"problems {self.level}"

    @classmethod
    def records_title(cls, key: str) -> tuple[Words, Words] | None:
        kind, _space, level = key.partition(" ")
        return (Phrase("Brain teasers"), Phrase("Level {level}", level=level)) if kind == "problems" else None

    def warning_before_help(self, game: AnyGame) -> Phrase | None:
        if game.was_played_before or game.assisted:
            return None
        return Phrase("Only a first try with no hint counts as solved. Your level would go down a little.")

    def has_been_played(self, game: str, records: Records) -> bool:
        return records.ladder.has_tried(self.level, self.number)

    def count(self, result: GameResult, records: Records) -> None:
        """Notes the try. A problem that needed a hint or a restart does not count as solved."""
        was_restarted = result.was_played_before and not self.has_been_played("", records)
        is_solved = result.won and result.is_unaided and not was_restarted
        if records.count(result.id, "problem", *["problems solved"] * (is_solved and not result.was_played_before)):
            records.ladder.note(result.day, self.level, self.number, is_solved)
        note_cleared(result, records)

    def remark(self, result: GameResult, records: Records) -> Phrase | None:
        tries = records.ladder.tries
        level = records.ladder.level
        if level > self.level and len(tries) > 1 and tries[-1].height > tries[-2].height:
            return Phrase("Up to level {level}!", level=level)
        if any((it.level, it.number, it.is_solved) == (self.level, self.number, True) for it in tries):
            return None
        before = tries[-2].height if len(tries) > 1 else Ladder().height
        if not (
            tries and (tries[-1].level, tries[-1].number) == (self.level, self.number) and tries[-1].height < before
        ):
            return Phrase("It will come back in a few days.")
        if level < self.level:
            return Phrase("Down to level {level}. This teaser will come back in a few days.", level=level)
        return Phrase("Your level goes down a little. This teaser will come back in a few days.")

    def likely_next(self, records: Records, today: date) -> list[GameRequest]:
        ladders = [Ladder(list(records.ladder.tries), dict(records.ladder.reached)) for _outcome in range(2)]
        for is_solved, ladder in zip((True, False), ladders, strict=True):
            ladder.note(today, self.level, self.number, is_solved)
        return [AtProblem(*ladder.next_problem(today)).request() for ladder in ladders]

    def elsewhere(self, actions: NextActions) -> NextAction:
        return NextAction("level", N_("Level"), "problem")

    def another(self, actions: NextActions) -> None:
        return None

    def onward(self, result: GameResult, records: Records, actions: NextActions) -> list[NextAction]:
        following = NextAction("next", N_("Next teaser"), "forward", next_problem(records, result.day))
        return [*([] if result.won else [actions.again]), self.elsewhere(actions), following]


def problem_words(level: int, number: int) -> Phrase:
    return Phrase("Level {level}, teaser {number}", level=level, number=number)


def next_problem(records: Records, today: date) -> GameRequest:
    return AtProblem(*records.ladder.next_problem(today)).request()


def _prepared(level: int, number: int, purpose: Purpose, checkpoint: Checkpoint) -> GameRequest:
    problem = tasks.problem_numbered(level, number, checkpoint)
    ledger = {"one_try": 1.0} | ({} if problem.gold is None else {"gold": problem.gold, "par": len(problem.line)})
    game = PuzzleGame(Session([problem.position]), title="", number=number, goal=problem.goal, ledger=ledger)
    return GameRequest(problem.position.board.game, purpose, dealt=Dealt(game, problem.line))
