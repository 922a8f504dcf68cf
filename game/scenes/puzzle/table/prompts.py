"""What a puzzle's table offers when play cannot simply go on."""

from functools import partial

from game.play import commands
from game.play.puzzle import PuzzlePlay
from game.scenes.parts.surround import prompt_panel
from game.scenes.puzzle.table.leaving import Leaving
from game.scenes.puzzle.words import blame_text, move_words, retreat_text
from game.scenes.scene import Stage
from game.ui.language import _, ngettext
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Button


def stuck_prompt(host: Stage, play: PuzzlePlay, leaving: Leaving) -> Widget | None:
    """Returns the prompt for a game that cannot simply go on. It offers only what the goal allows."""
    advice = play.hints.shown
    goal = play.goal
    is_retreating = advice is not None and not advice.move
    if play.is_over or not (is_retreating or play.shuffle_refused or play.position.is_stuck):
        return None
    undo = _back_button(play) if goal.allows_undo else None
    mix = partial(play.apply, commands.Shuffle())
    shuffle = Button("prompt-shuffle", _("Shuffle"), "shuffle", mix, primary=not undo) if play.can_shuffle else None
    review = Button("review", _("Review"), "review", leaving.review) if play.can_review else None
    close = Button("dismiss", _("Close"), "close", partial(play.apply, commands.Dismiss()))
    if advice and is_retreating:
        text = _(goal.dead_end_words) or retreat_text(advice, goal.allows_undo)
        if goal.is_one_try:
            text = _("This teaser can no longer be solved. Play on to see its answer.")
        text = f"{text} {blame_text(play.blame)}" if play.blame else text
        return prompt_panel(host, text, [None if undo else shuffle, review if advice.lost else None, close], undo)
    if play.shuffle_refused:
        return prompt_panel(host, _("No order of these tiles can be cleared, so nothing was shuffled."), [close], undo)
    restart = Button("restart", _("Restart"), "restart", leaving.restart)
    return prompt_panel(host, _(move_words(play.position).stuck), [shuffle, restart, leaving.elsewhere(), review], undo)


def _back_button(play: PuzzlePlay) -> Button:
    count = play.way_back
    if count is None and not play.position.is_stuck:
        return Button("prompt-undo", _("Undo"), "undo", partial(play.apply, commands.Undo()), primary=True)
    if count is None:
        text = _("Back to where it could be won")
    elif count:
        text = ngettext(
            "Back to where it could be won ({count} move)", "Back to where it could be won ({count} moves)", count
        )
    else:
        text = _("Undo")
    go_back = partial(play.apply, commands.GoBack())
    return Button("prompt-undo", text, "undo", go_back, primary=True, enabled=play.can_undo and count != 0)
