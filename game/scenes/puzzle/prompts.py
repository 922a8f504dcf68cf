"""What a puzzle's table offers when play cannot simply go on."""

from functools import partial

from game.play import commands
from game.play.puzzle import PuzzlePlay
from game.scenes.puzzle.chrome import prompt_panel
from game.scenes.puzzle.leaving import Leaving
from game.scenes.puzzle.puzzle_text import retreat_text
from game.scenes.scene import Stage
from game.ui.buttons import Button
from game.ui.language import _
from game.ui.widgets import Widget


def stuck_prompt(host: Stage, play: PuzzlePlay, leaving: Leaving) -> Widget | None:
    advice = play.hints.shown
    count = advice.undo if advice else 1
    text = _("Undo") if count <= 1 else _("Undo {count}").format(count=count)
    possible = play.session.can_undo and count > 0
    undo = Button(
        "prompt-undo", text, "undo", partial(play.apply, commands.Undo(count)), primary=True, enabled=possible
    )
    review = Button("review", _("Review"), "review", leaving.review)
    close = Button("dismiss", _("Close"), "close", partial(play.apply, commands.Dismiss()))
    if advice and not advice.move:
        return prompt_panel(host, retreat_text(advice), [undo, review, close] if advice.lost else [undo, close])
    if play.shuffle_refused:
        return prompt_panel(host, _("No order of these tiles can be cleared, so nothing was shuffled."), [undo, close])
    if not play.position.is_stuck:
        return None
    others = [
        Button("prompt-shuffle", _("Shuffle"), "shuffle", partial(play.apply, commands.Shuffle())),
        Button("restart", _("Restart"), "restart", leaving.restart),
        Button("new", _("New game"), "plus", leaving.new_game),
    ]
    return prompt_panel(host, _("No moves left."), [undo, *others, review])
