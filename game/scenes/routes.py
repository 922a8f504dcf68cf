"""The way to each place: the only file that knows every screen, and hands each the services that it uses.

Home should not wait for the rest to load, so each route imports its screen when it is first taken.
"""

from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, assert_never

from game.rules.falls import Fall
from game.scenes import places
from game.scenes.home.scene import HomeScene
from game.scenes.parts.frames import Question, confirm_replacing, tell
from game.scenes.names import game_name
from game.scenes.scene import Host, Scene
from game.storage.slot import WORLD_GAME, Slot
from game.system.jobs import Jobs
from game.ui.language import _

if TYPE_CHECKING:
    from game.layouts.layout import Layout
    from game.layouts.library import Entry
    from game.storage.puzzle_save import PuzzleGame
    from game.storage.world_save import WorldGame


def follow(host: Host, place: places.Destination) -> None:
    match place:
        case places.Menu():
            _MENUS[place](host)
        case places.Game(game):
            open_game(host, game)
        case places.Choices(game):
            choose_game(host, game)
        case places.FirstGame(game, guided):
            first_game(host, game, guided)
        case places.Saved(slot):
            resume(host, slot)
            host.scene.refresh()
        case places.Daily(game, day):
            play_daily(host, game, day or host.today())
        case places.Board(board, fall, after_a_game, goal):
            _open_board(host, board, fall, after_a_game, goal)
        case places.Stop(number):
            _play_stop(host, number)
        case places.Past(game):
            _review_past(host, game)
        case places.Again(game):
            _play_again(host, game)
        case places.Deal():
            _deal(host, place)
        case places.Match(seed):
            confirm_replacing(host, host.profile.is_unfinished(WORLD_GAME), partial(play_world, host, seed))
        case places.Review():
            _review(host, place)
        case places.Help(game):
            open_help(host, game)
        case places.Rules(game, topic):
            open_rules(host, game, topic)
        case places.Imported(entries):
            _show_imported(host, entries)
        case places.Restoring():
            _restore(host, place)
        case _:
            assert_never(place)


def home(host: Host) -> Scene:
    return HomeScene(host, host.profile)


def open_game(host: Host, name: str) -> None:
    """The first time, this offers the guided game; either answer leads straight to a board."""
    offered = host.settings.guides_offered
    if name in offered or host.profile.has_save(name):
        choose_game(host, name)
        return
    host.change_settings(guides_offered=(*offered, name))
    answers = (
        (_("Just play"), "play", lambda: first_game(host, name, guided=False)),
        (_("Show me how"), "coach", lambda: first_game(host, name, guided=True)),
    )
    host.push(
        Question(host, game_name(name), _("New to this game? Learn it on the board, in about a minute."), *answers)
    )


def choose_game(host: Host, name: str) -> None:
    from game.scenes.puzzle.picker.scene import PickerScene
    from game.scenes.world.setup import SetupScene

    host.return_to(None)
    if name == WORLD_GAME:
        host.push(SetupScene(host, host.profile.has_save(WORLD_GAME)))
    else:
        host.push(PickerScene(host, host.profile, host.shelf, name))


def first_game(host: Host, name: str, guided: bool) -> None:
    from game.scenes.puzzle.start_puzzle import start_first_game
    from game.scenes.world.start_match import start_guided_hand

    if name != WORLD_GAME:
        start_first_game(host, name, guided)
    elif guided:
        start_guided_hand(host)
    else:
        follow(host, places.Match())


def play_layout(host: Host, layout: "Layout", gravity: bool, number: int | None, fall: Fall = "down") -> None:
    """Replaces the game's save without asking."""
    from game.scenes.puzzle.start_puzzle import Order, any_number, start_deal

    start_deal(host, Order(layout, fall if gravity else None), number or any_number())


def _deal(host: Host, place: places.Deal) -> None:
    from game.scenes.puzzle.start_puzzle import Order, start_chosen_deal

    start = partial(start_chosen_deal, host, Order(place.layout, place.fall, goal=place.goal), place.number)
    confirm_replacing(host, host.profile.is_unfinished(place.layout.game), start)


def new_game(host: Host, layout: "Layout", gravity: bool, fall: Fall = "down") -> None:
    _open_board(host, layout, fall if gravity else None, after_a_game=True)


def _open_board(
    host: Host, board: "Layout | Entry", fall: Fall | None, after_a_game: bool, goal: str = "clear"
) -> None:
    from game.scenes.puzzle.picker.new_game import NewGameDialog

    host.push(NewGameDialog(host, host.profile, host.shelf, board, fall, after_a_game, goal))


def play_daily(host: Host, game: str, day: date) -> None:
    """A cleared day opens on its result."""
    slot, records = Slot(game, day), host.profile.records
    if resume(host, slot.name):
        return
    if day not in records.dailies.get(game, ()):
        _start_daily(host, game, day)
        return
    from game.play.dailies import cleared_daily
    from game.scenes.records.past_games import DailyDialog

    result = records.daily_results.get(game, {}).get(day)
    host.push(DailyDialog(host, slot, result, cleared_daily(records, game, day)))


def _start_daily(host: Host, game: str, day: date) -> None:
    from game.scenes.puzzle.start_puzzle import start_daily
    from game.scenes.world.start_match import start_daily_match

    if game == WORLD_GAME:
        start_daily_match(host, day)
    else:
        start_daily(host, game, day)


def _open_journey(host: Host) -> None:
    from game.scenes.journey.scene import JourneyScene

    host.return_to(None)
    host.push(JourneyScene(host, host.profile.records))


def _play_stop(host: Host, number: int) -> None:
    from game.play.journey.stops import MatchStop, stop_numbered
    from game.scenes.puzzle.start_puzzle import start_puzzle_stop
    from game.scenes.world.start_match import start_match_stop

    if isinstance(stop := stop_numbered(number), MatchStop):
        if not resume(host, Slot(WORLD_GAME, stop=number).name):
            start_match_stop(host, stop)
    elif not resume(host, Slot(stop.game, stop=number).name):
        start_puzzle_stop(host, stop)


def _review_past(host: Host, game: "PuzzleGame | WorldGame") -> None:
    from game.scenes.puzzle.start_puzzle import review_past
    from game.scenes.world.replay import ReplayScene
    from game.storage.world_save import WorldGame

    if isinstance(game, WorldGame):
        host.push(ReplayScene(host, Jobs(host.worker), game))
    else:
        review_past(host, game)


def _play_again(host: Host, game: "PuzzleGame | WorldGame") -> None:
    from game.scenes.puzzle.start_puzzle import start_again
    from game.scenes.world.start_match import start_match_again
    from game.storage.world_save import WorldGame

    if game.stop:
        _play_stop(host, game.stop)
        return
    start = partial(start_match_again, host, game) if isinstance(game, WorldGame) else partial(start_again, host, game)
    confirm_replacing(host, host.profile.is_unfinished(game.slot), start)


def play_world(host: Host, seed: int | None) -> None:
    """Replaces the saved match without asking."""
    from game.scenes.world.start_match import start_match

    start_match(host, seed)


def resume(host: Host, slot: str) -> bool:
    if (named := Slot.named(slot)) and named.is_match:
        from game.scenes.world.start_match import resume_match

        return resume_match(host, slot)
    from game.scenes.puzzle.start_puzzle import resume_puzzle

    return resume_puzzle(host, slot)


def resume_latest(host: Host) -> None:
    if not any(resume(host, slot) for slot in host.profile.saved_slots()):
        host.notify(_("There is no saved game."), "warning")


def _review(host: Host, place: places.Review) -> None:
    from game.scenes.puzzle.review.scene import ReviewScene

    host.push(ReviewScene(host, Jobs(host.worker), place.play.hints.case(), place.play_on))


def open_settings(host: Host) -> None:
    from game.scenes.settings.scene import SettingsScene

    host.push(SettingsScene(host))


def open_records(host: Host) -> None:
    from game.scenes.records.scene import RecordsScene

    host.push(RecordsScene(host, host.profile.records))


def open_calendar(host: Host) -> None:
    from game.scenes.home.calendar import CalendarScene

    host.push(CalendarScene(host, host.profile))


def open_help(host: Host, game: str | None = None) -> None:
    from game.scenes.help.pages import HelpScene

    host.push(HelpScene(host, game))


def open_rules(host: Host, game: str, topic: str | None = None) -> None:
    from game.scenes.help.pages import TopicScene

    host.push(TopicScene(host, game, topic or game))


def import_layouts(host: Host, paths: list[Path]) -> None:
    """A backup among them is restored."""
    from game.scenes.settings.importing import ImportDialog

    if isinstance(host.scene, ImportDialog):
        host.scene.add(paths)
    else:
        host.push(ImportDialog(host, Jobs(host.chores), host.shelf, paths))


def _show_imported(host: Host, entries: "list[Entry]") -> None:
    from game.scenes.puzzle.picker.scene import PickerScene, game_of, import_summary

    host.return_to(None)
    host.push(PickerScene(host, host.profile, host.shelf, game_of(entries), "own"))
    if len(entries) == 1:
        _open_board(host, entries[0], None, after_a_game=False)
    else:
        host.notify(import_summary(entries), "folder")


def _back_up(host: Host) -> None:
    from game.scenes.settings.backups import BackUpDialog

    host.push(BackUpDialog(host, Jobs(host.chores), host.profile, host.shelf.folder))


def _list_backups(host: Host) -> None:
    from game.scenes.settings.backups import BackupsDialog

    host.push(BackupsDialog(host, Jobs(host.chores), partial(import_layouts, host)))


def _restore(host: Host, place: places.Restoring) -> None:
    from game.scenes.settings.backups import RestoreDialog

    host.return_to(None)  # a game on the table would save itself over the restored one
    host.push(RestoreDialog(host, Jobs(host.chores), host.profile, host.shelf, place.backup))


def report_error(host: Host, log: Path | None) -> None:
    text = _("Your games are saved. The details are in {log}").format(log=log) if log else _("No log could be written.")
    tell(host, _("Something went wrong"), text)


_MENUS = {
    places.Menu.SETTINGS: open_settings,
    places.Menu.RECORDS: open_records,
    places.Menu.CALENDAR: open_calendar,
    places.Menu.JOURNEY: _open_journey,
    places.Menu.BACKING_UP: _back_up,
    places.Menu.BACKUPS: _list_backups,
}
