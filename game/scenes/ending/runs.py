"""Runs side by side, with who had help or had played the deal before."""

from collections.abc import Sequence

from game.layouts.codes import Run
from game.play import life
from game.play.games.table import row_named
from game.play.purposes.race import leaders
from game.play.purposes.table import purpose_of
from game.ui.language import _, say, say_all
from game.ui.style import GOLD, Type
from game.ui.widgets.basic import Label, Widget, note
from game.ui.widgets.boxes import Column, Grid


def rival_name(run: Run) -> str:
    return run.name or _("A friend")


def runs_side_by_side(game: str, goal: str, runs: Sequence[Run]) -> Widget:
    """Returns a panel for each run, with the better one in gold. Each run must have a name."""
    row = row_named(game)
    is_leading = leaders(game, goal, runs)

    def panel(at: int, run: Run) -> Widget:
        notes = say_all(
            (_("With help") if run.had_help else None, _("Played before") if run.had_played_before else None)
        )
        measure = say(row.run_words(goal, run.tenths / 10))
        return Column(
            Label(run.name, Type.STRONG, align=0.5, key=f"runner-{at}"),
            Label(measure, Type.TITLE, GOLD if is_leading[at] else None, 0.5, key=f"run-{at}"),
            note(notes, 0.5) if notes else None,
            gap=0,
        )

    return Grid([panel(at, run) for at, run in enumerate(runs)], columns=len(runs))


def race_runs(ending: life.Ending) -> Widget | None:
    """Returns the player's run beside the rival's, or None if the game was no race."""
    result = ending.result
    if not (rival := purpose_of(ending.game).rival()):
        return None
    own = [life.run_of(result, _("You"))] if result.is_a_run else []
    return runs_side_by_side(result.name, result.goal, [*own, rival._replace(name=rival_name(rival))])
