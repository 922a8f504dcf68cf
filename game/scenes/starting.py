"""The one way onto a table, and from a finished game to its review."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from game.play import life
from game.play.purpose import Dealt, GameRequest
from game.play.purposes.daily import as_daily
from game.scenes.games import screens_of
from game.scenes.parts.frames import confirm_replacing, heading
from game.scenes.parts.waiting import WaitingDialog
from game.scenes.scene import Host
from game.solver.search import never_stop
from game.storage.history import AnyGame
from game.system.jobs import Checkpoint, Jobs, Urgency
from game.ui.language import _
from game.ui.widgets.basic import Widget

T = TypeVar("T")


class _DealingDialog(WaitingDialog):
    name = "dealing"

    def content(self) -> Widget:
        return heading(_("Dealing…"))


def play(host: Host, request: GameRequest) -> None:
    """Resumes a saved game if the request's purpose does, and otherwise starts one. It asks before it ends a game."""
    if request.preparation:
        _when_dealt(host, request.preparation, partial(play, host))
        return
    request = as_daily(request, host.today())
    if game := life.carried_on(host.profile, request):
        _show(host, Dealt(game), is_resumed=True)
    else:
        confirm_replacing(host, life.would_end_a_game(host.profile, request), partial(start, host, request))


def start(host: Host, request: GameRequest) -> None:
    def begin(dealt: Dealt) -> None:
        host.close_games()  # so that one on the table is saved as it stands before it is given up
        life.start(host.profile, request, dealt.game, host.today())
        _show(host, dealt, is_resumed=False)
        if dealt.shortfall:
            host.notify(_(dealt.shortfall), "dice")

    work, is_slow = life.dealing(request, host.settings)
    if is_slow:
        _when_dealt(host, work, begin)
    else:
        begin(work(never_stop))


def _when_dealt(host: Host, work: Callable[[Checkpoint], T], go_on: Callable[[T], None]) -> None:
    def arrived(answer: T) -> None:
        if dialog.active:
            host.pop()
            go_on(answer)

    jobs = Jobs(host.worker)
    jobs.submit(work, arrived, Urgency.AWAITED)
    host.push(dialog := _DealingDialog(host, jobs))


def resume(host: Host, slot: str) -> bool:
    if game := life.resume(host.profile, slot):
        _show(host, Dealt(game), is_resumed=True)
    return game is not None


def review(host: Host, game: AnyGame) -> None:
    life.review(host.profile, game)
    host.push(screens_of(game.name).review(host, game))


def show_unseen_ending(host: Host) -> None:
    if ending := life.unseen_ending(host.profile):
        host.push(screens_of(ending.result.name).ending(host, ending))


def _show(host: Host, dealt: Dealt, is_resumed: bool) -> None:
    screens_of(dealt.game.name).show_table(host, dealt.game, dealt.line, is_resumed)
