"""Two on one board: with another player, a guest or a sparrow."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import ClassVar, Literal, Self

from game.layouts.codes import Code
from game.phrases import N_, Phrase, Words
from game.play.names import OPPONENT_NAMES, SCORE
from game.play.purpose import Purpose, Way, Ways
from game.play.result import GameResult
from game.storage.household import Household
from game.storage.records import Records
from game.storage.slot import Slot, Terms

GUEST = "guest"
TURNS_KEY = "turns"


@dataclass(frozen=True)
class InTurns(Purpose):
    """Side 0 is the player whose profile holds the game."""

    against: str = GUEST  # or a sparrow's level, or a player's id
    their_name: str = ""
    my_name: str = ""
    starter: Literal[0, 1] = 0

    sets_bests: ClassVar = False
    is_rated: ClassVar = False
    remembers_help: ClassVar = False
    shows_clock: ClassVar = False

    @classmethod
    def read(cls, slot: Slot, terms: Mapping[str, int | str]) -> Self | None:
        return cls.from_terms(terms) if slot.purpose == "turns" else None

    @property
    def is_against_a_sparrow(self) -> bool:
        return self.against in OPPONENT_NAMES

    @property
    def names(self) -> tuple[Words, Words]:
        theirs = (
            Phrase(OPPONENT_NAMES[self.against]) if self.is_against_a_sparrow else self.their_name or Phrase("Guest")
        )
        return self.my_name or Phrase("You"), theirs

    def slot(self, game: str) -> Slot:
        return Slot(game, purpose="turns")

    def terms(self) -> Terms:
        return asdict(self)

    def name(self, game_name: str) -> tuple[Words, ...]:
        return game_name, Phrase("Take turns")

    def retold(self, result: GameResult) -> GameResult:
        pairs = [int(result.facts.get(side, 0)) for side in ("mine", "theirs")]
        scores = tuple(Phrase(SCORE, name=name, count=count) for name, count in zip(self.names, pairs, strict=True))
        verdict = Phrase("{name} wins!", name=self.names[pairs[1] > pairs[0]])
        if pairs[0] == pairs[1] or (result.won and not self.my_name):
            verdict = Phrase("You win!") if result.won else Phrase("It is a tie.")
        return replace(result, verdict=verdict, summary=scores, measure_words=scores[0])

    def coded(self, code: Code) -> Code:
        return replace(code, goal="clear", runs=())

    def standing_key(self, result: GameResult) -> str:
        return TURNS_KEY

    def count(self, result: GameResult, records: Records) -> None:
        if result.is_over:
            outcome = "won" if result.won else "tied" if result.facts["mine"] == result.facts["theirs"] else "lost"
            records.count(result.id, "turns", f"turns {self.against} {outcome}")

    def elsewhere(self, ways: Ways) -> Way | None:
        return ways.choose and _plain(ways.choose)

    def another(self, ways: Ways) -> Way:
        assert ways.another.order
        rematch = replace(ways.another.order, purpose=replace(self, starter=0 if self.starter else 1))
        return Way("next", N_("Rematch"), "turns", rematch)

    def onward(self, result: GameResult, records: Records, ways: Ways) -> list[Way]:
        return [*filter(None, [self.elsewhere(ways)]), self.another(ways)]


def _plain(way: Way) -> Way:
    assert way.order
    return way._replace(order=replace(way.order, goal="clear"))


def tally(household: Household, against: str) -> tuple[int, int]:
    """The wins of whoever is playing, and of the other. Of two players, each keeps the games that they began."""
    mine = household.profile.records.counts
    is_a_player = any(player.id == against for player in household.others())
    theirs = household.records_of(against).counts if is_a_player else {}
    me = household.playing
    return (
        mine.get(f"turns {against} won", 0) + theirs.get(f"turns {me} lost", 0),
        mine.get(f"turns {against} lost", 0) + theirs.get(f"turns {me} won", 0),
    )
