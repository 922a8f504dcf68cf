"""What a row of the table of games does."""

from collections.abc import Callable
from datetime import date
from typing import Generic, NamedTuple, Protocol, TypeVar

from game.common.phrases import Words
from game.layouts.codes import Code
from game.play.purpose import Dealt, GameRequest, NextAction
from game.play.result import GameResult
from game.storage.records import Records
from game.storage.settings import Settings
from game.system.jobs import Checkpoint

G = TypeVar("G")


class Dealing(NamedTuple):
    work: Callable[[Checkpoint], Dealt]  # a job's
    is_slow: bool = False  # it would hold up a frame


class GameRow(Protocol, Generic[G]):
    def dealing(self, request: GameRequest, settings: Settings) -> Dealing: ...

    def is_deal_of(self, request: GameRequest, saved: GameResult) -> bool:
        """Returns whether a saved game with the request's number is also like it in every other way."""

    def afresh(self, game: G) -> G:
        """Returns the same deal, with nothing played."""

    def first_request(self, name: str, is_guided: bool) -> GameRequest: ...

    def daily_request(self, name: str, day: date) -> GameRequest | None:
        """Returns the request for a day's deal, if the game has one. It is frozen."""

    def played_by_dealer(self, request: GameRequest) -> G:
        """Returns a fixed deal, played as far as the dealer knows how."""

    def actions_after(self, game: G) -> tuple[NextAction, NextAction | None]:
        """Returns the action that starts another game like this one, and the action that chooses a new one."""

    def recall_help(self, game: G) -> None:
        """Marks a game whose deal the player has had help on before."""

    def code(self, game: G) -> Code:
        """Returns the code of the game's deal."""

    def request_in(self, code: Code) -> GameRequest:
        """Raises CodeError."""

    def run_words(self, goal: str, measure: float) -> Words:
        """Returns a measure in words, exactly enough for two runs to be compared."""

    def is_ahead(self, goal: str, measure: float, other: float) -> bool: ...

    def result(self, game: G, day: date) -> GameResult: ...

    def details(self, game: G) -> tuple[Words, ...]:
        """Returns what Records adds about one game. It may take too long to work out for every result."""

    def best(self, result: GameResult, key: str, records: Records) -> tuple[float | None, int]:
        """Returns the best so far, where such games are ranked, and how many have been won."""

    def count_start(self, result: GameResult, key: str, records: Records) -> None: ...

    def count_end(self, result: GameResult, key: str, is_ranked: bool, records: Records) -> None: ...
