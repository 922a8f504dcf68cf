"""Copy result."""

from game.play import life
from game.play.result import GameResult
from game.scenes.names import game_name
from game.scenes.parts.frames import tell
from game.scenes.scene import Stage
from game.system.devices import devices
from game.ui.language import _, say


def copy_result(host: Stage, result: GameResult) -> None:
    words, query = life.share(result)
    name = game_name(result.slot.game)
    parts = dict.fromkeys(("Three Sparrows", name, *map(say, words), devices().link(query) if query else None))
    text = " · ".join(filter(None, parts))

    def known(is_copied: bool) -> None:
        title = _("The clipboard refused it. Here is the text:")
        if is_copied:
            host.notify(_("The result is on the clipboard."), "copy")
        elif not devices().show_text(title, text, _("Close")):
            tell(host, title, text)

    devices().copy_text(text, known)
