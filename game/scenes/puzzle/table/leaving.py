"""The ways out of a game in progress. Each that would drop moves asks first."""

from game.play import commands, life
from game.play.puzzle import PuzzlePlay
from game.scenes import places
from game.scenes.ending.next_actions import action_button, take
from game.scenes.parts.frames import confirm
from game.scenes.scene import Scene
from game.ui.language import _, say
from game.ui.widgets.buttons import Button


class Leaving:
    def __init__(self, table: Scene, play: PuzzlePlay) -> None:
        self._table = table
        self._host = table.host
        self._play = play

    def restart(self) -> None:
        def restart() -> None:
            self._host.return_to(self._table)
            self._play.apply(commands.Restart())

        if self._play.game.has_moves:
            warning = self._play.purpose.warning_before_help(self._play.game)
            text = _("Your moves are dropped, and the same deal starts again.")
            confirm(
                self._host,
                _("Restart"),
                f"{text} {say(warning)}" if warning else text,
                (_("Restart"), "restart", restart),
            )
        else:
            restart()

    def next_deal(self) -> None:
        if action := self._play.purpose.another(life.next_actions(self._play.game)):
            take(self._host, action)

    def elsewhere(self) -> Button | None:
        action = self._play.purpose.elsewhere(life.next_actions(self._play.game))
        return action and action_button(self._host, action)

    def review(self) -> None:
        def play_on(index: int) -> None:
            self._play.apply(commands.PlayOnFrom(index))
            self._host.return_to(self._table)

        self._play.apply(commands.OpenReview())
        self._host.go(
            places.Review(self._play, None if self._play.goal.is_timed or self._play.goal.is_one_try else play_on)
        )
