"""Share: a line of text with a code, through the system's share sheet or else the clipboard."""

from collections.abc import Iterable
from functools import partial

from game.layouts.codes import Code
from game.layouts.layout import plain_text
from game.play import life
from game.play.result import GameResult
from game.scenes.names import game_name
from game.scenes.parts.frames import Question, tell
from game.scenes.parts.typing_pad import NamePad
from game.scenes.scene import Stage
from game.storage.history import AnyGame
from game.storage.settings import LONGEST_NAME
from game.system.devices import devices
from game.system.handover import HandoverResult
from game.ui.language import _, say

_OWN_NAME = "own name"  # among the advice that is given once


def share_result(host: Stage, result: GameResult, game: AnyGame) -> None:
    """Shares a result. A player with no name is offered one the first time that they share a run."""
    words, code = life.share(result, game, host.settings.name)
    send = partial(share, host, (game_name(result.name), *map(say, words)), code)
    if host.settings.name or not (code and code.runs) or _OWN_NAME in host.settings.advice_given:
        send()
        return

    def send_with_name(typed: str) -> None:
        host.change_settings(name=plain_text(typed, LONGEST_NAME))
        share_result(host, result, game)

    host.change_settings(advice_given=(*host.settings.advice_given, _OWN_NAME))
    ask = partial(host.push, NamePad(host, _("Your name"), send_with_name, "", LONGEST_NAME))
    text = _("Add your name, so that friends see whom they are racing? You can change it in Settings.")
    host.push(Question(host, _("Share"), text, (_("Your name"), "pencil", ask), (_("Not now"), "share", send)))


def share(host: Stage, words: Iterable[str], code: Code | None) -> None:
    address = devices().page_address or host.settings.page_address
    link = "#".join(filter(None, (address, code.text))) if code else ""
    text = " · ".join(filter(None, dict.fromkeys(("Three Sparrows", *words, link))))

    def told(outcome: HandoverResult) -> None:
        title = _("The clipboard refused it. Here is the text:")
        if outcome is HandoverResult.COPIED:
            host.notify(_("It is on the clipboard. Paste it into a message."), "copy")
        elif outcome is HandoverResult.REFUSED and not devices().show_text(title, text, _("Close")):
            tell(host, title, text)

    send = partial(devices().share_text, text, told)
    if devices().offers_copy_too:
        answers = (_("Copy"), "copy", partial(send, only_copy=True)), (_("Share"), "share", send)
        host.push(Question(host, _("Share"), _("Copy it, to paste into a message; or choose a program."), *answers))
    else:
        send()
