"""What is said beside a day's result, wherever that is shown."""

from game.storage.standing import DailyResult
from game.ui.language import _


def result_marks(result: DailyResult) -> list[str]:
    return [_("With help")] * result.helped + [_("Played before")] * result.was_played_before
