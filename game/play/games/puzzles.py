"""The row that every puzzle shares."""

from dataclasses import replace
from datetime import date
from functools import partial
from random import SystemRandom

from game.common.phrases import N_, Phrase, Plural, Words
from game.dealing import LAST_NUMBER
from game.dealing.deals import daily_number, deal
from game.layouts.codes import Code
from game.layouts.envelope import CorruptCodeError, NewerCodeError
from game.layouts.finding import built_in, layout_in
from game.layouts.layout import Layout
from game.layouts.shipped import shipped
from game.play.dealing import is_slow_to_deal, is_without_guessing
from game.play.games.row import Dealing
from game.play.goals.goal import Goal, Verdict
from game.play.goals.table import GOALS, goal_named
from game.play.names import BAND_NAMES, board_id_of, board_name, with_fall
from game.play.purpose import Dealt, GameRequest, NextAction
from game.play.result import GameResult
from game.puzzles.dealer import NoSuchDealError
from game.puzzles.table import PUZZLES, puzzle_of
from game.rules.session import Session
from game.solver.rating import Band, pick_number
from game.solver.search import never_stop
from game.storage.puzzle_save import PuzzleGame
from game.storage.records import Records
from game.storage.settings import Settings
from game.storage.standing import Result, tenths_text
from game.system.jobs import Checkpoint

OF_THE_BOARD = 3  # so many parts of a result's `about` come before those that tell one deal from another
NEEDS_A_GUESS = N_("This board has no deals without guessing, so this is an ordinary one. It can still be won.")
_FEW_SUCH_DEALS = N_("This board has few such deals. Here is the nearest that was found.")


def _deal(request: GameRequest, number: int, band: Band | None, checkpoint: Checkpoint) -> Dealt:
    """Deals a game. With a band, `number` is only where the search for a deal of that band starts."""
    layout = request.layout
    assert layout
    board = layout.variant(request.fall)
    no_guess = bool(request.no_guess)
    try:
        chosen, is_in_band = pick_number(board, band, number, checkpoint, no_guess) if band else (number, True)
        dealt = deal(board, chosen, no_guess)
    except NoSuchDealError:
        if not no_guess:
            raise
        return _deal(replace(request, no_guess=False), number, band, checkpoint)._replace(shortfall=NEEDS_A_GUESS)
    game = PuzzleGame(
        Session([dealt.position]),
        title=layout.name,
        number=chosen,
        no_guess=no_guess,
        board_id=layout.id,
        goal=request.goal,
    )
    game.lesson = 0 if request.is_guided else None
    return Dealt(game, dealt.line, "" if is_in_band or request.suggested_band else _FEW_SUCH_DEALS)


def offers_no_guess(game: str, goal: str) -> bool:
    return PUZZLES[game].no_guess_dealer is not None and goal_named(goal).allows_no_guess


def any_number() -> int:
    return SystemRandom().randint(1, LAST_NUMBER)


class Puzzles:
    def dealing(self, request: GameRequest, settings: Settings) -> Dealing:
        assert request.layout
        wanted = settings.difficulty_of(request.game)
        band = None if request.number else request.suggested_band if wanted == "any" else wanted
        no_guess = settings.no_guess and not request.number if request.no_guess is None else request.no_guess
        settled = replace(
            request,
            no_guess=no_guess and offers_no_guess(request.game, request.goal),
            suggested_band=band if settings.chosen_difficulty(request.game) == "any" else None,
        )
        work = partial(_deal, settled, request.number or any_number(), band)
        return Dealing(work, band is not None or is_slow_to_deal(len(request.layout.slots)))

    def is_deal_of(self, request: GameRequest, saved: GameResult) -> bool:
        key = request.layout and request.layout.variant(request.fall).key
        return (key, request.goal, bool(request.no_guess)) == (saved.key, saved.goal, saved.no_guess)

    def afresh(self, game: PuzzleGame) -> PuzzleGame:
        session = Session(game.session.positions[:1])
        ledger = goal_named(game.goal).terms_in(game.ledger)
        deal_notes = {name: getattr(game, name) for name in ("title", "number", "no_guess", "board_id", "goal")}
        return PuzzleGame(session, ledger=ledger, **deal_notes)

    def first_request(self, name: str, is_guided: bool) -> GameRequest:
        puzzle = PUZZLES[name]
        number = puzzle.guided_deal if is_guided else None
        layout = shipped(puzzle.first_board).played_as(name)
        return GameRequest(name, number=number, layout=layout, suggested_band="gentle", is_guided=is_guided)

    def daily_request(self, name: str, day: date) -> GameRequest | None:
        board = PUZZLES[name].daily_board
        return GameRequest(name, number=daily_number(day), layout=shipped(board)) if board else None

    def played_by_dealer(self, request: GameRequest) -> PuzzleGame:
        assert request.number
        game, line, _shortfall = _deal(request, request.number, None, never_stop)
        assert isinstance(game, PuzzleGame)
        for move in line:
            game.session.play(move)
        return game

    def actions_after(self, game: PuzzleGame) -> tuple[NextAction, NextAction]:
        board = game.session.position.board
        ours = built_in(game.board_id or board_id_of(board.key, game.title))
        is_ours = ours and ours.slots == board.places
        layout = ours.played_as(board.game) if ours and is_ours else Layout(board.game, board.places, game.title)
        request = GameRequest(board.game, layout=layout, fall=board.fall, goal=game.goal)
        return NextAction("next", N_("Same board"), "forward", request), NextAction(
            "new", N_("New game"), "plus", request, True
        )

    def recall_help(self, game: PuzzleGame) -> None:
        game.spoiler = (game.spoiler if game.assisted else None) or "earlier"
        game.assisted = True

    def code(self, game: PuzzleGame) -> Code:
        request = self.actions_after(game)[0].request
        assert request and request.layout
        return replace(
            Code.of_board(request.layout), number=game.number, fall=request.fall, goal=game.goal, no_guess=game.no_guess
        )

    def request_in(self, code: Code) -> GameRequest:
        layout = layout_in(code)
        if code.goal not in GOALS:
            raise NewerCodeError()
        if code.no_guess and not offers_no_guess(code.game, code.goal):
            raise CorruptCodeError()
        if code.number > LAST_NUMBER or not GOALS[code.goal].is_offered(code.game):
            raise CorruptCodeError()
        no_guess = code.no_guess or None
        return GameRequest(
            code.game, number=code.number or None, layout=layout, fall=code.fall, goal=code.goal, no_guess=no_guess
        )

    def run_words(self, goal: str, measure: float) -> Words:
        return goal_named(goal).measure_words(measure, is_compared=True)

    def is_ahead(self, goal: str, measure: float, other: float) -> bool:
        return goal_named(goal).is_better(measure, other)

    def result(self, game: PuzzleGame, day: date) -> GameResult:
        position = game.session.position
        seconds = game.session.clock.banked
        board = position.board
        goal = goal_named(game.goal)(game.ledger)
        verdict = goal.verdict(position, seconds)
        won = verdict is Verdict.WON
        measure = goal.measure(position, seconds)
        board_id = game.board_id or board_id_of(board.key, game.title)
        left = Plural("{count} tile left", "{count} tiles left", position.count)
        return GameResult(
            id=game.id,
            name=game.name,
            purpose=game.purpose,
            day=day,
            won=won,
            is_over=verdict is not Verdict.GO_ON,
            goal=game.goal,
            measure=measure,
            helps=tuple(dict.fromkeys(filter(None, (game.spoiler, *game.helps)))),
            was_played_before=game.was_played_before,
            move_times=tuple(game.times[: game.session.index]),
            key=board.key,
            number=game.number,
            no_guess=game.no_guess,
            title=game.title,
            facts={
                **game.ledger,
                "seconds": seconds,
                "pairs": position.moves_made,
                "cleared": len(position.faces) if won and position.is_won and goal.clears_the_board else 0,
                "undone": game.has_undone,
                "stuck": position.is_stuck,
                "guided": game.lesson is not None,
            },
            band=game.band,
            board_id=board_id,
            about=(
                with_fall(board_name(game.title, board_id), board),
                Phrase(PUZZLES[board.game].label if type(goal) is Goal else goal.name),
                Phrase("No guessing") if is_without_guessing(game) else "",
                Phrase("Deal {number}", number=game.number),
                Phrase(BAND_NAMES[game.band]) if game.band else "",
            ),
            goal_name=Phrase(goal.name),
            verdict=Phrase(goal.won_words if won else goal.lost_words),
            measure_words=goal.measure_words(measure),
            summary=(goal.summary(measure),) if won else (left, goal.standing_words(measure)),
            progress=1 - position.count / len(position.faces),
        )

    def details(self, game: PuzzleGame) -> tuple[Words, ...]:
        session = game.session
        puzzle = puzzle_of(session.position.board)
        taken = [(position, move) for position, move in zip(session.past[:-1], session.moves, strict=False) if move]
        if not (taken and puzzle.no_guess_dealer):
            return ()
        sure = sum(puzzle.explainer.sure_reason(position, move) is not None for position, move in taken)
        return (Phrase("Pairs that were sure when taken: {count} of {total}", count=sure, total=len(taken)),)

    def best(self, result: GameResult, key: str, records: Records) -> tuple[float | None, int]:
        standing = records.standings(result.goal).get(key)
        return (standing.best, standing.won) if standing else (None, 0)

    def count_start(self, result: GameResult, key: str, records: Records) -> None:
        records.start_puzzle(result.id, key, result.title, result.goal)

    def count_end(self, result: GameResult, key: str, is_ranked: bool, records: Records) -> None:
        if not result.won:
            return
        standing = records.standing(key, result.title, result.goal)
        standing.is_scored = goal_named(result.goal).is_scored
        is_best = is_ranked and standing.beats(result.measure)
        records.win_puzzle(result.id, key, result.title, result.measure if is_ranked else None, result.goal)
        if is_best:
            standing.best_moves = tenths_text(result.move_times)
        if is_ranked:
            records.rank(
                result.id, standing, Result(result.measure, result.day, result.number, result.band, result.no_guess)
            )
