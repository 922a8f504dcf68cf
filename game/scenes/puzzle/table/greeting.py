"""What a table says as it opens."""

from game.play.goals.goal import Goal
from game.scenes.parts.frames import Question
from game.scenes.puzzle.table.puzzle_scene import PuzzleScene
from game.ui.input.bindings import Intent
from game.ui.language import _

_TURNING = "turning"


def greet(table: PuzzleScene, is_resumed: bool) -> None:
    """Explains a goal when it is first met, pauses a resumed game whose clock counts, or gives a tip."""
    host = table.host
    goal = table.play.goal
    topic = f"goal-{goal.id}"
    if type(goal) is not Goal and topic not in host.settings.guides_offered:
        host.change_settings(guides_offered=(*host.settings.guides_offered, topic))
        host.push(Question(host, _(goal.name), _(goal.about), (_("Play"), "play", None)))
    elif is_resumed and goal.is_timed:
        table.perform(Intent.PAUSE)
    else:
        _advise_turning(table)


def _advise_turning(table: PuzzleScene) -> None:
    host = table.host
    if _TURNING not in host.settings.advice_given and (host.is_by_touch or host.area.height > host.area.width):
        table.prepare()
        if table.display.gain_by_turning(table.around.room) >= 4 / 3:
            host.change_settings(advice_given=(*host.settings.advice_given, _TURNING))
            table.messages.tell(_("Turn the device for larger tiles."), "rotate")
