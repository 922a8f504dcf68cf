"""The ways onto a puzzle's table."""

from datetime import date
from functools import partial
from random import SystemRandom

from game.dealing import LAST_NUMBER
from game.dealing.deals import DAILY_BOARDS, daily_number, deal
from game.layouts.layout import Layout
from game.layouts.shipped import shipped
from game.rules.puzzle import Game
from game.rules.session import Session
from game.scenes.frames import confirm_replacing
from game.scenes.puzzle.guide import Guide
from game.scenes.puzzle.scene import PuzzleScene
from game.scenes.scene import Host
from game.storage.puzzle_save import PuzzleGame, slot_for

FIRST_BOARDS = {"solitaire": "hill", "shisen": "small"}
GUIDED_DEALS = {"solitaire": 331, "shisen": 303}  # gentle ones


def any_number() -> int:
    return SystemRandom().randint(1, LAST_NUMBER)


def start_deal(
    host: Host, layout: Layout, gravity: bool, number: int | None, daily: date | None = None, guide: Guide | None = None
) -> None:
    """Replaces the game's save without asking."""
    number = number or any_number()
    dealt = deal(layout.board(gravity), number)
    game = PuzzleGame(Session([dealt.position]), layout.name, number, daily)
    host.show_game(PuzzleScene(host, game, dealt.line, guide))


def start_first_game(host: Host, game: Game, guided: bool) -> None:
    number, guide = (GUIDED_DEALS[game], Guide(game)) if guided else (None, None)
    confirm_replacing(host, game, partial(start_deal, host, shipped(FIRST_BOARDS[game]), False, number, guide=guide))


def start_daily(host: Host, game: Game, day: date) -> None:
    if not resume_puzzle(host, slot_for(game, day)):
        start_deal(host, shipped(DAILY_BOARDS[game]), False, daily_number(day), day)


def resume_puzzle(host: Host, slot: str) -> bool:
    game = host.profile.load_puzzle(slot)
    if game:
        host.show_game(PuzzleScene(host, game))
    return game is not None
