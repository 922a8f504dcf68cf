"""The ways out of a game in progress. Each that would drop moves asks first."""

from game.layouts.finding import built_in
from game.layouts.layout import Layout
from game.play import commands
from game.play.puzzle import PuzzlePlay
from game.scenes import places
from game.scenes.frames import confirm
from game.scenes.scene import Scene
from game.ui.language import _


class Leaving:
    def __init__(self, table: Scene, play: PuzzlePlay) -> None:
        self._table, self._host, self._play = table, table.host, play

    def restart(self) -> None:
        def restart() -> None:
            self._host.return_to(self._table)
            self._play.apply(commands.Restart())

        if self._play.game.has_moves:
            text = _("Your moves are dropped, and the same deal starts again.")
            confirm(self._host, _("Restart"), text, (_("Restart"), "restart", restart))
        else:
            restart()

    def new_game(self) -> None:
        self._host.go(places.Board(self._layout(), self._play.board.variant, after_a_game=True))

    def next_deal(self) -> None:
        self._host.go(places.Deal(self._layout(), self._play.board.variant))

    def review(self) -> None:
        def play_on(index: int) -> None:
            self._play.apply(commands.PlayOnFrom(index))
            self._host.return_to(self._table)

        self._play.apply(commands.OpenReview())
        self._host.go(places.Review(self._play, play_on))

    def _layout(self) -> Layout:
        game, board = self._play.game, self._play.board
        ours = built_in(game.board_id)
        return ours if ours and ours.slots == board.places else Layout(board.game, board.places, game.title)
