"""The ways out of a game in progress. Each that would drop moves asks first."""

from functools import partial

from game.layouts.finding import built_in
from game.layouts.layout import Layout
from game.play import commands
from game.play.puzzle import PuzzlePlay
from game.scenes import places
from game.scenes.parts.frames import confirm
from game.scenes.scene import Scene
from game.ui.language import _
from game.ui.widgets.buttons import Button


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
        self._host.go(places.Board(self._layout(), self._play.board.variant, True, self._play.game.goal))

    def next_deal(self) -> None:
        if not self._play.game.stop:
            self._host.go(places.Deal(self._layout(), self._play.board.variant, goal=self._play.game.goal))

    def same_deal(self) -> None:
        self._host.go(places.Again(self._play.game))

    def elsewhere(self) -> Button:
        """To another game: the map from a stop, and New game from any other."""
        if self._play.game.stop:
            return Button("map", _("Map"), "map", partial(self._host.go, places.Menu.JOURNEY))
        return Button("new", _("New game"), "plus", self.new_game)

    def review(self) -> None:
        def play_on(index: int) -> None:
            self._play.apply(commands.PlayOnFrom(index))
            self._host.return_to(self._table)

        self._play.apply(commands.OpenReview())
        self._host.go(places.Review(self._play, None if self._play.goal.is_timed else play_on))

    def _layout(self) -> Layout:
        game, board = self._play.game, self._play.board
        ours = built_in(game.board_id)
        return ours if ours and ours.slots == board.places else Layout(board.game, board.places, game.title)
