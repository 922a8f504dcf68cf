"""What a row of the table of games does."""

from collections.abc import Callable
from datetime import date
from typing import Generic, NamedTuple, Protocol, TypeVar

from game.common.phrases import Words
from game.layouts.codes import Code
from game.play.purpose import Dealt, Order, Way
from game.play.result import GameResult
from game.storage.records import Records
from game.storage.settings import Settings
from game.system.jobs import Checkpoint

G = TypeVar("G")


class Dealing(NamedTuple):
    work: Callable[[Checkpoint], Dealt]  # a job's
    is_slow: bool = False  # it would hold up a frame


class GameRow(Protocol, Generic[G]):
    def dealing(self, order: Order, settings: Settings) -> Dealing: ...

    def is_deal_of(self, order: Order, saved: GameResult) -> bool:
        """Returns whether a saved game with the order's number is also like it in every other way."""

    def afresh(self, game: G) -> G:
        """The same deal, with nothing played."""

    def first_order(self, name: str, is_guided: bool) -> Order: ...

    def daily_order(self, name: str, day: date) -> Order | None:
        """Frozen."""

    def way_through(self, order: Order) -> G:
        """A fixed deal, played as far as the dealer knows how."""

    def ways_on(self, game: G) -> tuple[Way, Way | None]:
        """To another like it, and to the choice of one."""

    def recall_help(self, game: G) -> None:
        """The player has had help on its deal before."""

    def code(self, game: G) -> Code:
        """Of its deal."""

    def order_in(self, code: Code) -> Order:
        """Raises CodeError."""

    def run_words(self, goal: str, measure: float) -> Words:
        """Where two runs are compared."""

    def is_ahead(self, goal: str, measure: float, other: float) -> bool: ...

    def result(self, game: G, day: date) -> GameResult: ...

    def best(self, result: GameResult, key: str, records: Records) -> tuple[float | None, int]:
        """The best so far, where such games are ranked, and how many have been won."""

    def count_start(self, result: GameResult, key: str, records: Records) -> None: ...

    def count_end(self, result: GameResult, key: str, is_ranked: bool, records: Records) -> None: ...
