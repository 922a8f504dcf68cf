"""How a stop and its stars are written."""

from game.play.goals.table import goal_named
from game.play.journey.stops import MatchStop, Stop
from game.play.journey.words import mark_words
from game.play.names import with_fall
from game.scenes.names import game_name
from game.scenes.parts.sparrows import OPPONENTS
from game.ui.language import _, say


def goal_name(stop: Stop) -> str:
    return _("Match") if isinstance(stop, MatchStop) else _(goal_named(stop.goal).name)


def goal_icon(stop: Stop) -> str:
    return "coach" if isinstance(stop, MatchStop) else goal_named(stop.goal).icon


def stop_kind(stop: Stop) -> str:
    if isinstance(stop, MatchStop):
        return f"{game_name('world')} · {_(OPPONENTS[stop.level].name)}"
    return say(with_fall(game_name(stop.game), stop.position.board))


def goal_text(stop: Stop) -> str:
    if isinstance(stop, MatchStop):
        return _("Win a short match against {name}.").format(name=_(OPPONENTS[stop.level].name))
    return _(goal_named(stop.goal).about)


def star_texts(stop: Stop) -> tuple[str, str, str]:
    unaided = _("Without the coach") if isinstance(stop, MatchStop) else _("No hint or shuffle")
    return _("Reach the goal"), unaided, say(mark_words(stop))
