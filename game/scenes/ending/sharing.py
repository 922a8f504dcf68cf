"""Copy result."""

from game.scenes.parts.frames import tell
from game.scenes.names import game_name
from game.scenes.puzzle.words import deal_text
from game.scenes.scene import Stage
from game.solver.rating import Band
from game.storage.puzzle_save import PuzzleGame
from game.system.devices import devices
from game.ui.language import _, clock_text


def copy_result(host: Stage, game: PuzzleGame, band: Band | None, seconds: float, unaided: bool) -> None:
    board = game.session.position.board
    result = _("Cleared in {time}") if unaided else _("Cleared in {time}, with help")
    query = f"play={game.board_id}&number={game.number}" + (f"&fall={board.fall}" if board.gravity else "")
    link = devices().link(query) if game.board_id else None
    copy_line(host, game_name(board.game), deal_text(game, band), result.format(time=clock_text(seconds)), link)


def copy_line(host: Stage, *parts: str | None) -> None:
    text = " · ".join(filter(None, ("Three Sparrows", *parts)))

    def known(is_copied: bool) -> None:
        title = _("The clipboard refused it. Here is the text:")
        if is_copied:
            host.notify(_("The result is on the clipboard."), "copy")
        elif not devices().show_text(title, text, _("Close")):
            tell(host, title, text)

    devices().copy_text(text, known)
