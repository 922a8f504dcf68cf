"""A deal of a board that is being drawn. It counts for nothing, and leads back to the editor."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Self

from game.common.phrases import N_
from game.play.purpose import NextAction, NextActions, Purpose
from game.play.result import GameResult
from game.storage.records import Records
from game.storage.slot import Slot

_BACK = NextAction("editor", N_("Back to the editor"), "pencil")


@dataclass(frozen=True)
class Trial(Purpose):
    is_counted: ClassVar = False
    sets_bests: ClassVar = False
    remembers_help: ClassVar = False

    @classmethod
    def read(cls, slot: Slot, terms: Mapping[str, int | str]) -> Self | None:
        return cls() if slot.purpose == "trial" else None

    def slot(self, game: str) -> Slot:
        return Slot(game, purpose="trial")

    def elsewhere(self, actions: NextActions) -> NextAction:
        return _BACK

    def another(self, actions: NextActions) -> None:
        return None

    def onward(self, result: GameResult, records: Records, actions: NextActions) -> list[NextAction]:
        return [actions.again, _BACK]
