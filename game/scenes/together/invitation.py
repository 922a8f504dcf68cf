"""What a code holds, before it is played."""

from functools import partial

from game.common.phrases import Words
from game.layouts.codes import Code, read_code
from game.layouts.envelope import CodeError
from game.play.goals.table import goal_named
from game.play.names import LEVEL_NAMES, OPPONENT_NAMES, board_name, with_fall
from game.play.purpose import GameRequest
from game.play.purposes.race import position_words, request_for
from game.scenes import places
from game.scenes.arriving import tell_to_finish_first
from game.scenes.ending.runs import rival_name, runs_side_by_side
from game.scenes.names import game_name
from game.scenes.parts.frames import Dialog, is_short, tell
from game.scenes.parts.thumbnails import thumbnail
from game.scenes.scene import Host, Stage
from game.ui.language import _, say, say_all
from game.ui.style import Type
from game.ui.widgets.basic import Label, Widget, note
from game.ui.widgets.boxes import Column, Grid
from game.ui.widgets.buttons import Button


class InvitationDialog(Dialog):
    name = "invitation"

    def __init__(self, host: Stage, code: Code, request: GameRequest) -> None:
        super().__init__(host)
        self._code = code
        self._request = request

    def content(self) -> Widget:
        code = self._code
        layout = self._request.layout
        if layout:
            goal = None if code.goal == "clear" else _(goal_named(code.goal).name)
            board = with_fall(board_name(layout.name, layout.id) or _("Special"), layout.variant(code.fall))
            about: list[Words | None] = [board, goal, code.day, _("Deal {number}").format(number=code.number)]
        elif level := self._request.level:
            length = _("Short trip") if code.is_short else _("Full match")
            about = [game_name(code.game), _(OPPONENT_NAMES[level]), _(LEVEL_NAMES[level]), length, code.day]
        else:
            about = [position_words(code) if code.stop or code.level else game_name(code.game), code.day]
        runs = [run._replace(name=rival_name(run)) for run in code.runs[:1]]
        runs += [run._replace(name=run.name or _("You")) for run in code.runs[1:]]
        title = (_("A game from a friend"), _("Can you beat this?"), _("An answer to your race"))[len(runs)]
        return Column(
            Label(title, Type.HEADING, align=0.5, key="title"),
            thumbnail(layout.board(), 170) if layout and not is_short(self.host) else None,
            note(say_all(about), 0.5),
            runs_side_by_side(code.game, code.goal, runs) if runs else None,
        )

    def footer(self) -> Widget:
        text, icon_name = (_("Race"), "flag") if self._code.runs else (_("Play"), "play")
        play = Button("play", text, icon_name, partial(self.host.go, places.Play(self._request)), primary=True)
        return Grid([Button("cancel", _("Close"), "close", self.back), play], columns=2)


def open_message(host: Host, text: str) -> None:

    if host.work_in_hand:
        tell_to_finish_first(host)
        return
    try:
        code = read_code(text)
        request = request_for(code, host.today())
    except CodeError as error:
        tell(host, _("This cannot be opened"), say(error.phrase))
        return
    if request.layout and not code.number:
        host.go(places.Board(request.layout, code.fall, goal=code.goal, is_sent=True))
    else:
        host.push(InvitationDialog(host, code, request))
