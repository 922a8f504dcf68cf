"""The ways from one part of the game to another.

Screens lead to one another in circles, and the start screen should not wait for the rest to load. So each route
imports its screen when it is first taken.
"""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from game.scenes.frames import Question
from game.scenes.names import GAME_NAMES
from game.scenes.scene import Host
from game.ui.language import _

if TYPE_CHECKING:
    from game.layouts.layout import Layout
    from game.rules.puzzle import Game


def open_game(host: Host, name: str) -> None:
    """The first time, this offers the guided game; either answer leads straight to a board."""
    offered = host.profile.settings.guides_offered
    if name in offered or host.profile.has_save(name):
        choose_game(host, name)
        return
    host.change_settings(guides_offered=(*offered, name))
    answers = (
        (_("Just play"), "play", lambda: first_game(host, name, guided=False)),
        (_("Show me how"), "coach", lambda: first_game(host, name, guided=True)),
    )
    host.push(
        Question(host, _(GAME_NAMES[name]), _("New to this game? Learn it on the board, in about a minute."), *answers)
    )


def choose_game(host: Host, name: str) -> None:
    from game.scenes.puzzle.picker import PickerScene
    from game.scenes.world.setup import SetupScene

    host.return_to(None)
    host.push(SetupScene(host) if name == "world" else PickerScene(host, _puzzle(name)))


def first_game(host: Host, name: str, guided: bool) -> None:
    from game.scenes.puzzle.starting import start_first_game
    from game.scenes.world.starting import start_guided_hand, start_match

    if name != "world":
        start_first_game(host, _puzzle(name), guided)
    elif guided:
        start_guided_hand(host)
    else:
        start_match(host, None)


def play_layout(host: Host, layout: "Layout", gravity: bool, number: int | None) -> None:
    from game.scenes.puzzle.starting import start_deal

    start_deal(host, layout, gravity, number)


def new_game(host: Host, layout: "Layout", gravity: bool) -> None:
    from game.scenes.puzzle.new_game import NewGameDialog

    host.push(NewGameDialog(host, layout, gravity))


def play_daily(host: Host, game: str, day: date) -> None:
    from game.scenes.puzzle.starting import start_daily

    start_daily(host, _puzzle(game), day)


def play_world(host: Host, seed: int | None) -> None:
    from game.scenes.world.starting import start_match

    start_match(host, seed)


def resume(host: Host, slot: str) -> bool:
    from game.scenes.puzzle.starting import resume_puzzle
    from game.scenes.world.starting import resume_match

    return resume_match(host) if slot == "world" else resume_puzzle(host, slot)


def resume_latest(host: Host) -> None:
    if not any(resume(host, slot) for slot in host.profile.saved_slots()):
        host.notify(_("There is no saved game."), "warning")


def open_settings(host: Host) -> None:
    from game.scenes.settings import SettingsScene

    host.push(SettingsScene(host))


def open_records(host: Host) -> None:
    from game.scenes.records import RecordsScene

    host.push(RecordsScene(host))


def open_calendar(host: Host) -> None:
    from game.scenes.calendar import CalendarScene

    host.push(CalendarScene(host))


def open_help(host: Host, game: str | None = None) -> None:
    from game.scenes.help.pages import HelpScene

    host.push(HelpScene(host, game))


def open_rules(host: Host, game: str) -> None:
    from game.scenes.help.pages import TopicScene

    host.push(TopicScene(host, game, game))


def import_layouts(host: Host, paths: list[Path]) -> None:
    from game.scenes.puzzle.picker import show_imported

    host.shelf.add(paths, lambda entries: show_imported(host, entries))


def report_error(host: Host, log: Path | None) -> None:
    text = _("Your games are saved. The details are in {log}").format(log=log) if log else _("No log could be written.")
    host.push(Question(host, _("Something went wrong"), text, (_("OK"), "check", None)))


def _puzzle(name: str) -> "Game":
    return "shisen" if name == "shisen" else "solitaire"
