"""The ways onto a puzzle's table."""

from collections.abc import Callable
from datetime import date
from functools import partial
from random import SystemRandom
from typing import NamedTuple, TypeVar

from game.dealing import LAST_NUMBER
from game.dealing.deals import Deal, daily_number
from game.layouts.layout import Layout
from game.layouts.shipped import shipped
from game.play.dealing import deal_number, is_slow_to_deal
from game.play.goals.goal import Goal
from game.play.journey.stops import PuzzleStop
from game.play.keeping import PuzzleKeeper, remember_abandoned
from game.puzzles.table import PUZZLES
from game.rules.falls import Fall
from game.rules.puzzle import Game, Move
from game.rules.session import Session
from game.scenes.parts.frames import Question, confirm_replacing, heading
from game.scenes.names import board_id_of
from game.scenes.parts.waiting import WaitingDialog
from game.scenes.puzzle.review.scene import ReviewScene
from game.scenes.puzzle.table.scene import PuzzleScene
from game.scenes.scene import Host
from game.solver.errands import Case
from game.solver.rating import pick_number
from game.solver.search import never_stop
from game.storage.puzzle_save import PuzzleGame
from game.system.jobs import Checkpoint, Jobs, Urgency
from game.ui.language import _
from game.ui.widgets.basic import Widget

T = TypeVar("T")


class Order(NamedTuple):
    """All that is wanted of a game but its deal's number."""

    layout: Layout
    fall: Fall | None = None
    daily: date | None = None
    guided: bool = False
    goal: str = "clear"


class _DealingDialog(WaitingDialog):
    name = "dealing"

    def content(self) -> Widget:
        return heading(_("Dealing…"))


def any_number() -> int:
    return SystemRandom().randint(1, LAST_NUMBER)


def start_deal(host: Host, order: Order, number: int) -> None:
    """Replaces the game's save without asking."""
    layout = order.layout

    def begin(dealt: Deal) -> None:
        game = PuzzleGame(
            Session([dealt.position]), layout.name, number, order.daily, board_id=layout.id, goal=order.goal
        )
        remember_abandoned(host.profile, game.slot, host.today())
        _show(host, game, dealt.line, order.guided)

    work = partial(deal_number, layout.variant(order.fall), number)
    if is_slow_to_deal(len(layout.slots)):
        _wait_for(host, work, begin)
    else:
        begin(work(never_stop))


def start_chosen_deal(host: Host, order: Order, number: int | None) -> None:
    """With no number, one of the difficulty that the player chose for this puzzle."""
    band = host.settings.difficulty_of(order.layout.game)
    if number or band == "any":
        start_deal(host, order, number or any_number())
        return

    def picked(found: tuple[int, bool]) -> None:
        start_deal(host, order, found[0])
        if not found[1]:
            host.notify(_("This board has few such deals. Here is the nearest that was found."), "dice")

    _wait_for(host, partial(pick_number, order.layout.variant(order.fall), band, any_number()), picked)


def start_first_game(host: Host, game: Game, guided: bool) -> None:
    puzzle = PUZZLES[game]
    order, number = Order(shipped(puzzle.first_board), guided=guided), puzzle.guided_deal if guided else any_number()
    confirm_replacing(host, host.profile.is_unfinished(game), partial(start_deal, host, order, number))


def start_daily(host: Host, game: Game, day: date) -> None:
    if board := PUZZLES[game].daily_board:
        start_deal(host, Order(shipped(board), daily=day), daily_number(day))


def start_puzzle_stop(host: Host, stop: PuzzleStop) -> None:
    session = Session([stop.position])
    _show(
        host, PuzzleGame(session, "", stop.number, goal=stop.goal, ledger=dict(stop.terms), stop=stop.number), stop.line
    )


def start_again(host: Host, past: PuzzleGame) -> None:
    """Replaces the game's save without asking."""
    session = Session([past.session.positions[0]])
    remember_abandoned(host.profile, past.slot, host.today())
    _show(host, PuzzleGame(session, past.title, past.number, past.daily, board_id=past.board_id, goal=past.goal))


def review_past(host: Host, game: PuzzleGame) -> None:
    """Reviewing a game that was not won tells as much about its deal as a hint does."""
    position = game.session.position
    if not position.is_won and not game.stop:
        host.profile.record(lambda records: records.mark_assisted(position.board.key, game.number))
    host.push(ReviewScene(host, Jobs(host.worker), Case(game.id, game.session.past, {}), None))


def resume_puzzle(host: Host, slot: str) -> bool:
    game = host.profile.load_puzzle(slot)
    if game:
        game.board_id = game.board_id or board_id_of(game.session.position.board.key, game.title)
        _show(host, game)
    return game is not None


def _show(host: Host, game: PuzzleGame, line: tuple[Move, ...] = (), guided: bool = False) -> None:
    jobs = Jobs(host.worker)
    keeper = PuzzleKeeper(game, host.profile, jobs, host.now, line, host.today)
    host.show_game(PuzzleScene(host, jobs, keeper, guided))
    _explain_once(host, keeper.play.goal)


def _explain_once(host: Host, goal: Goal) -> None:
    topic, offered = f"goal-{goal.id}", host.settings.guides_offered
    if type(goal) is not Goal and topic not in offered:
        host.change_settings(guides_offered=(*offered, topic))
        host.push(Question(host, _(goal.name), _(goal.about), (_("Play"), "play", None)))


def _wait_for(host: Host, work: Callable[[Checkpoint], T], then: Callable[[T], None]) -> None:
    def done(answer: T) -> None:
        if dialog.active:
            host.pop()
            then(answer)

    jobs = Jobs(host.worker)
    jobs.submit(work, done, Urgency.AWAITED)
    host.push(dialog := _DealingDialog(host, jobs))
