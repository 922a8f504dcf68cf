"""How a stop and its stars are written."""

from game.play.goals.table import goal_named
from game.play.journey.countries import country_name
from game.play.journey.progress import country_of_stop, place_in_country
from game.play.journey.stops import MatchStop, Stop
from game.scenes.names import game_name, with_fall
from game.scenes.parts.sparrows import OPPONENTS
from game.ui.language import _, clock_text, number_text


def stop_name(number: int) -> str:
    name = country_name(country_of_stop(number))
    return _("{country}, stop {number}").format(country=name, number=place_in_country(number))


def goal_name(stop: Stop) -> str:
    return _("Match") if isinstance(stop, MatchStop) else _(goal_named(stop.goal).name)


def goal_icon(stop: Stop) -> str:
    return "coach" if isinstance(stop, MatchStop) else goal_named(stop.goal).icon


def stop_kind(stop: Stop) -> str:
    if isinstance(stop, MatchStop):
        return f"{game_name('world')} · {_(OPPONENTS[stop.level].name)}"
    return with_fall(game_name(stop.game), stop.fall)


def goal_text(stop: Stop) -> str:
    if isinstance(stop, MatchStop):
        return _("Win a short match against {name}.").format(name=_(OPPONENTS[stop.level].name))
    return _(goal_named(stop.goal).about)


def mark_text(stop: Stop) -> str:
    return {
        "par": _("Make par: {count}").format(count=stop.target),
        "no-undo": _("No Undo"),
        "time": _("Within {time}").format(time=clock_text(stop.target)),
        "score": _("Score {count} or more").format(count=number_text(stop.target)),
        "margin": _("Win by {count} or more").format(count=number_text(stop.target)),
    }[stop.mark]


def star_texts(stop: Stop) -> tuple[str, str, str]:
    unaided = _("Without the coach") if isinstance(stop, MatchStop) else _("No hint or shuffle")
    return _("Reach the goal"), unaided, mark_text(stop)
