"""Two on one board: with another player, a guest or a sparrow."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import ClassVar, Literal, Self

from game.common.phrases import N_, Phrase, Words
from game.layouts.codes import Code
from game.play.names import OPPONENT_NAMES, SCORE
from game.play.purpose import NextAction, NextActions, Purpose
from game.play.result import GameResult
from game.storage.history import AnyGame
from game.storage.household import Household
from game.storage.puzzle_save import PuzzleGame
from game.storage.records import Records
from game.storage.slot import TURNS, Slot, Terms
from game.storage.standing import TurnsTally

GUEST = "guest"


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
        return cls.from_terms(terms) if slot.purpose == TURNS else None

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
        return Slot(game, purpose=TURNS)

    def terms(self) -> Terms:
        return asdict(self)

    def name(self, game_name: str) -> tuple[Words, ...]:
        return game_name, Phrase("Take turns")

    def with_own_wording(self, result: GameResult) -> GameResult:
        pairs = [int(result.facts.get(side, 0)) for side in ("mine", "theirs")]
        scores = tuple(Phrase(SCORE, name=name, count=count) for name, count in zip(self.names, pairs, strict=True))
        verdict = Phrase("{name} wins!", name=self.names[pairs[1] > pairs[0]])
        if pairs[0] == pairs[1] or (result.won and not self.my_name):
            verdict = Phrase("You win!") if result.won else Phrase("It is a tie.")
        return replace(result, verdict=verdict, summary=scores, measure_words=scores[0])

    def coded(self, code: Code) -> Code:
        return replace(code, goal="clear", runs=())

    def standing_key(self, result: GameResult) -> str:
        return TURNS

    @classmethod
    def records_title(cls, key: str) -> tuple[Words, Words] | None:
        return (Phrase("Take turns"), "") if key == TURNS else None

    def opponents_copy(self, game: AnyGame, player: str) -> tuple[str, AnyGame]:
        assert isinstance(game, PuzzleGame)
        sides = InTurns(player, self.my_name, self.their_name, 0 if self.starter else 1)
        ledger = game.ledger
        swapped = {
            "mine": ledger.get("theirs", 0),
            "theirs": ledger.get("mine", 0),
            "mover": 1 - ledger.get("mover", 0),
        }
        return self.against, replace(game, purpose=sides, ledger=ledger | swapped)

    def count(self, result: GameResult, records: Records) -> None:
        if result.is_over:
            is_tied = result.facts["mine"] == result.facts["theirs"]
            outcome = TurnsTally(self.against, int(result.won), int(not (result.won or is_tied)), int(is_tied))
            records.turns.setdefault(result.id, outcome)

    def elsewhere(self, actions: NextActions) -> NextAction | None:
        return actions.choose and _plain(actions.choose)

    def another(self, actions: NextActions) -> NextAction:
        assert actions.another.request
        rematch = replace(actions.another.request, purpose=replace(self, starter=0 if self.starter else 1))
        return NextAction("next", N_("Rematch"), "turns", rematch)

    def onward(self, result: GameResult, records: Records, actions: NextActions) -> list[NextAction]:
        return [*filter(None, [self.elsewhere(actions)]), self.another(actions)]


def _plain(action: NextAction) -> NextAction:
    assert action.request
    return action._replace(request=replace(action.request, goal="clear"))


def tally(household: Household, against: str) -> tuple[int, int]:
    """Returns the wins of whoever is playing, and of their opponent.

    Both players keep each game, but either may lack some. Where they differ, both go by the one with the lower id.
    """
    me = household.playing
    own_id = household.roster.own_id
    games = household.profile.records.turns.items()
    wins = {key: (it.won, it.lost) for key, it in games if own_id(it.against) == own_id(against)}
    if other := household.find(against):
        theirs = {key: (it.lost, it.won) for key, it in other.records.turns.items() if own_id(it.against) == me}
        wins = wins | theirs if other.id < me else theirs | wins
    return sum(mine for mine, _theirs in wins.values()), sum(theirs for _mine, theirs in wins.values())
