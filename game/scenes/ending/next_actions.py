"""The buttons that lead on from a game."""

from collections.abc import Callable
from functools import partial

from game.play.life import Ending
from game.play.purpose import Way
from game.play.purposes.problem import AtProblem
from game.play.purposes.race import Racing
from game.play.purposes.table import purpose_of
from game.scenes import places
from game.scenes.ending.sharing import share_result
from game.scenes.parts.frames import tools_above
from game.scenes.scene import Stage
from game.storage.puzzle_save import PuzzleGame
from game.ui.language import _
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Button

_SCREENS = {"map": places.Menu.JOURNEY, "level": places.Menu.LEVEL, "calendar": places.Menu.CALENDAR}


def take(host: Stage, way: Way) -> None:
    order = way.order
    if way.key == "editor":
        host.show_game(None)
    elif order is None:
        host.go(_SCREENS[way.key])
    elif way.is_a_choice and order.layout:
        host.go(places.Board(order.layout, order.fall, True, order.goal))
    else:
        host.go(places.Play(order))


def way_button(host: Stage, way: Way, *, stacked: bool = False, primary: bool = False) -> Button:
    return Button(way.key, _(way.label), way.icon, partial(take, host, way), stacked=stacked, primary=primary)


def ending_footer(host: Stage, ending: Ending, review_key: str, review: Callable[[], None] | None) -> Widget:
    *lesser, onward = ending.ways
    tool = partial(Button, stacked=True)
    reviewing = [tool(review_key, _("Review"), "review", review)] if review else []
    others = [way_button(host, way, stacked=True) for way in lesser]
    others.append(tool("home", _("Home"), "home", partial(host.return_to, None)))
    purpose = purpose_of(ending.game)
    is_answer = isinstance(purpose, Racing) and bool(purpose.is_by_link) and ending.result.is_a_run
    send = partial(share_result, host, ending.result, ending.game)
    if is_answer:
        answer = Button("copy", _("Send your answer"), "share", send, primary=True)
        return tools_above([*reviewing, way_button(host, onward, stacked=True), *others], answer)
    if isinstance(purpose, AtProblem) and isinstance(ending.game, PuzzleGame):
        show = partial(host.go, places.Answer(ending.game))
        reviewing = [tool("answer", _("The answer"), "hint", show)]
        if not ending.result.won:
            others.insert(0, way_button(host, onward, stacked=True))
            return tools_above(others, Button("answer", _("The answer"), "hint", show, primary=True))
    sharing = tool("copy", _("Share"), "share", send)
    return tools_above([*reviewing, sharing, *others], way_button(host, onward, primary=True))
