"""The buttons that lead on from a game."""

from collections.abc import Callable
from functools import partial

from game.play.life import Ending
from game.play.names import board_name
from game.play.purpose import GameRequest, NextAction
from game.play.purposes.problem import AtProblem
from game.play.purposes.race import Racing
from game.play.purposes.table import purpose_of
from game.scenes import places
from game.scenes.ending.sharing import share_result
from game.scenes.parts.frames import is_short, tools_above
from game.scenes.parts.thumbnails import thumbnail
from game.scenes.presentations.tile_sizes import is_comfortable
from game.scenes.scene import Stage
from game.storage.puzzle_save import PuzzleGame
from game.ui.language import _, say
from game.ui.style import GOLD, INK, Type
from game.ui.widgets.basic import Icon, Label, Widget
from game.ui.widgets.boxes import Column, Panel, Row
from game.ui.widgets.buttons import Button, Card

_SCREENS = {"map": places.Menu.JOURNEY, "level": places.Menu.LEVEL, "calendar": places.Menu.CALENDAR}


def take(host: Stage, action: NextAction) -> None:
    request = _request_of(host, action)
    if action.key == "editor":
        host.show_game(None)
    elif request is None:
        host.go(_SCREENS[action.key])
    elif action.is_a_choice and request.layout:
        host.go(places.Board(request.layout, request.fall, True, request.goal))
    else:
        host.go(places.Play(request))


def _request_of(host: Stage, action: NextAction) -> GameRequest | None:
    if action.for_window and action.request:
        return action.for_window(partial(is_comfortable, host, action.request.game))
    return action.request


def _main_button(host: Stage, action: NextAction) -> Widget:
    """Returns the golden button. One that leads to another board has that board's picture."""
    request = _request_of(host, action) if action.for_window else None
    if not (request and (layout := request.layout)):
        return action_button(host, action, primary=True)
    height = 32 if is_short(host) else 64
    label = Label(_(action.label), Type.STRONG if is_short(host) else Type.HEADING, INK)
    name = Label(say(board_name(layout.name, layout.id)), colour=INK)
    words = Row(label, name, gap=14) if is_short(host) else Column(label, name, gap=0)
    face = Row(Panel(thumbnail(layout.board(), height, 1.35 * height), 3), words, Icon("play", 28, INK), grow=1, gap=14)
    return Card(action.key, face, partial(host.go, places.Play(request)), 6, GOLD, primary=True)


def action_button(host: Stage, action: NextAction, *, stacked: bool = False, primary: bool = False) -> Button:
    return Button(
        action.key, _(action.label), action.icon, partial(take, host, action), stacked=stacked, primary=primary
    )


def ending_footer(host: Stage, ending: Ending, review_key: str, review: Callable[[], None] | None) -> Widget:
    *lesser, onward = ending.actions
    tool = partial(Button, stacked=True)
    reviewing = [tool(review_key, _("Review"), "review", review)] if review else []
    others = [action_button(host, action, stacked=True) for action in lesser]
    others.append(tool("home", _("Home"), "home", partial(host.return_to, None)))
    purpose = purpose_of(ending.game)
    is_answer = isinstance(purpose, Racing) and bool(purpose.is_by_link) and ending.result.is_a_run
    send = partial(share_result, host, ending.result, ending.game)
    if is_answer:
        answer = Button("copy", _("Send your answer"), "share", send, primary=True)
        return tools_above([*reviewing, action_button(host, onward, stacked=True), *others], answer)
    if isinstance(purpose, AtProblem) and isinstance(ending.game, PuzzleGame):
        show = partial(host.go, places.Answer(ending.game))
        reviewing = [tool("answer", _("The answer"), "hint", show)]
        if not ending.result.won:
            others.insert(0, action_button(host, onward, stacked=True))
            return tools_above(others, Button("answer", _("The answer"), "hint", show, primary=True))
    sharing = tool("copy", _("Share"), "share", send)
    return tools_above([*reviewing, sharing, *others], _main_button(host, onward))
