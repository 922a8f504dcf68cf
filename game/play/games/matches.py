"""World Mahjong's row."""

from datetime import date
from functools import partial
from random import SystemRandom

from game.common.phrases import N_, Amount, Phrase, Words
from game.dealing.deals import daily_number
from game.layouts.codes import Code
from game.layouts.envelope import CorruptCodeError
from game.play.games.day_words import day_words
from game.play.games.row import Dealing
from game.play.names import LEVEL_NAMES, OPPONENT_NAMES, SCORE
from game.play.purpose import Dealt, GameRequest, Lesson, NextAction
from game.play.result import GameResult, Help
from game.play.world.seats import CPU, PLAYER
from game.rules.world.match import EXTRA_ROUND, START_SCORE, Match
from game.solver.world.cpu import LEVELS
from game.storage.match_records import end_match, start_match, win_match
from game.storage.records import Records
from game.storage.settings import CpuLevel, Settings
from game.storage.slot import WORLD_GAME
from game.storage.world_save import WorldGame
from game.system.jobs import Checkpoint

GUIDED_SEED = 1283  # a short hand with a call, Riichi and a win, when played as the guide says
SHORT_TRIP = "short-trip"
_ROUNDS = (N_("East 1"), N_("East 2"), N_("South 1"), N_("South 2"))


def short_standing(level: str) -> str:
    """Returns the Short trip's name for a level, in the records."""
    return f"short-{level}"


def round_words(match: Match) -> Phrase:
    return Phrase("Extra hand") if match.round == EXTRA_ROUND else Phrase(_ROUNDS[match.round - match.first_round])


def _deal(seed: int, renchan_once: bool, is_short: bool, level: CpuLevel, _checkpoint: Checkpoint) -> Dealt:
    return Dealt(WorldGame(Match.begin(seed, renchan_once, is_short=is_short), level=level))


class Matches:
    def dealing(self, request: GameRequest, settings: Settings) -> Dealing:
        seed = request.number or SystemRandom().getrandbits(52)
        renchan_once = settings.renchan_once if request.renchan_once is None else request.renchan_once
        # Walls that are asked for by number are the full game's, as they always were.
        is_short = not request.number and settings.short_trip if request.is_short is None else request.is_short
        return Dealing(partial(_deal, seed, renchan_once, is_short, request.level or settings.cpu_level))

    def is_deal_of(self, request: GameRequest, saved: GameResult) -> bool:
        is_same_length = bool(request.is_short) == (saved.key == SHORT_TRIP)
        is_same_level = request.level is None or saved.title in (request.level, short_standing(request.level))
        return is_same_length and is_same_level and request.renchan_once in (None, saved.facts["renchan_once"])

    def afresh(self, game: WorldGame) -> WorldGame:
        return WorldGame(game.opening, level=game.level)

    def first_request(self, name: str, is_guided: bool) -> GameRequest:
        return (
            GameRequest(name, Lesson(), GUIDED_SEED, level="easy", renchan_once=False)
            if is_guided
            else GameRequest(name)
        )

    def daily_request(self, name: str, day: date) -> GameRequest:
        return GameRequest(name, number=daily_number(day), level="normal", renchan_once=True)

    def played_by_dealer(self, request: GameRequest) -> WorldGame:
        """Returns the match with nothing played, since no dealer knows how one goes."""
        assert request.number and request.level
        return WorldGame(Match.begin(request.number, bool(request.renchan_once)), level=request.level)

    def actions_after(self, game: WorldGame) -> tuple[NextAction, None]:
        request = GameRequest(
            WORLD_GAME, level=game.level, renchan_once=game.match.renchan_once, is_short=game.match.is_short
        )
        return NextAction("new", N_("Rematch"), "plus", request), None

    def recall_help(self, game: WorldGame) -> None:
        game.assisted = True

    def code(self, game: WorldGame) -> Code:
        match = game.match
        return Code(
            WORLD_GAME, number=match.seed, opponent=game.level, renchan_once=match.renchan_once, is_short=match.is_short
        )

    def request_in(self, code: Code) -> GameRequest:
        level = next((level for level in LEVELS if level == code.opponent), None)
        if not (level and code.number):
            raise CorruptCodeError()
        return GameRequest(
            WORLD_GAME, number=code.number, level=level, renchan_once=code.renchan_once, is_short=code.is_short
        )

    def run_words(self, goal: str, measure: float) -> Words:
        """A margin is told as the score that it means."""
        return Amount(START_SCORE + measure / 2)

    def is_ahead(self, goal: str, measure: float, other: float) -> bool:
        return measure > other

    def result(self, game: WorldGame, day: date) -> GameResult:
        match = game.match
        won = match.is_over and match.leader == PLAYER
        margin = match.scores[PLAYER] - match.scores[CPU]
        opponent = Phrase(OPPONENT_NAMES[game.level])
        verdicts = {
            PLAYER: Phrase("You win the match!"),
            CPU: Phrase("{name} wins the match.", name=opponent),
            None: Phrase("The match is a tie."),
        }
        scores = [
            Phrase(SCORE, name=name, count=Amount(score))
            for name, score in zip((Phrase("You"), opponent), match.scores, strict=True)
        ]
        margin_words, won_by = day_words(WORLD_GAME, margin)
        standing = tuple(scores) if match.is_over else (round_words(match), *scores)
        helps: dict[Help, bool] = {"coach": game.was_coached, "earlier": game.assisted}
        deficits = (state.scores[CPU] - state.scores[PLAYER] for state in game.states()) if won else ()
        return GameResult(
            id=game.id,
            name=game.name,
            purpose=game.purpose,
            day=day,
            won=won,
            is_over=match.is_over,
            goal="match",
            measure=margin,
            helps=tuple(name for name, was_had in helps.items() if was_had),
            was_played_before=game.was_played_before,
            move_times=tuple(game.times),
            key=SHORT_TRIP if match.is_short else WORLD_GAME,
            number=match.seed,
            title=short_standing(game.level) if match.is_short else game.level,
            facts={"trailed": max(deficits, default=0), "renchan_once": match.renchan_once},
            about=(
                Phrase("World Mahjong"),
                opponent,
                Phrase(LEVEL_NAMES[game.level]),
                Phrase("Short trip") if match.is_short else "",
            ),
            goal_name=Phrase("Match"),
            verdict=verdicts[match.leader],
            measure_words=margin_words,
            summary=(won_by,) if won else standing,
            progress=match.round / EXTRA_ROUND,
        )

    def details(self, game: WorldGame) -> tuple[Words, ...]:
        return ()

    def best(self, result: GameResult, key: str, records: Records) -> tuple[None, int]:
        return None, records.world[result.title].won if result.title in records.world else 0

    def count_start(self, result: GameResult, key: str, records: Records) -> None:
        start_match(records, result.id, result.title)

    def count_end(self, result: GameResult, key: str, is_ranked: bool, records: Records) -> None:
        end_match(records, result.id, result.won)
        if result.won:
            win_match(records, result.id, result.title)
