"""Share: a line of text with a code, through the system's share sheet or else the clipboard."""

from collections.abc import Iterable

from game.layouts.codes import Code
from game.play import life
from game.play.result import GameResult
from game.scenes.names import game_name
from game.scenes.parts.frames import tell
from game.scenes.scene import Stage
from game.storage.history import AnyGame
from game.system.devices import devices
from game.system.handing import Handed
from game.ui.language import _, say


def share_result(host: Stage, result: GameResult, game: AnyGame) -> None:
    words, code = life.share(result, game, host.settings.name)
    share(host, (game_name(result.slot.game), *map(say, words)), code)


def share(host: Stage, words: Iterable[str], code: Code | None) -> None:
    address = devices().page_address or host.settings.page_address
    link = "#".join(filter(None, (address, code.text))) if code else ""
    text = " · ".join(filter(None, dict.fromkeys(("Three Sparrows", *words, link))))

    def told(outcome: Handed) -> None:
        title = _("The clipboard refused it. Here is the text:")
        if outcome is Handed.COPIED:
            host.notify(_("It is on the clipboard. Paste it into a message."), "copy")
        elif outcome is Handed.REFUSED and not devices().show_text(title, text, _("Close")):
            tell(host, title, text)

    devices().share_text(text, told)
