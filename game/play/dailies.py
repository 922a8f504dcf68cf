"""The games of a day, the same for everyone."""

from datetime import date

from game.dealing.deals import daily_number
from game.layouts.shipped import shipped
from game.puzzles.table import PUZZLES
from game.rules.session import Session
from game.rules.world.match import Match
from game.storage.history import game_of
from game.storage.puzzle_save import PuzzleGame
from game.storage.records import Records
from game.storage.slot import WORLD_GAME, Slot
from game.storage.world_save import WorldGame


def daily_match(day: date) -> WorldGame:
    """Frozen."""
    return WorldGame(Match.begin(daily_number(day), renchan_once=True), "normal", daily=day)


def cleared_daily(records: Records, game: str, day: date) -> PuzzleGame | WorldGame:
    """The player's own game, while it is among the last ones; after that, the dealer's way through the same deal."""
    wins = (game_of(past) for past in records.history if past.won and past.slot == Slot(game, day).name)
    if played := next(filter(None, wins), None):
        return played
    if game == WORLD_GAME:
        return daily_match(day)
    layout, number = shipped(PUZZLES[game].daily_board or PUZZLES[game].first_board), daily_number(day)
    dealt = PUZZLES[game].dealer.deal(layout.board(), number)
    session = Session([dealt.position])
    for move in dealt.line:
        session.play(move)
    return PuzzleGame(session, layout.name, number, day, board_id=layout.id)
