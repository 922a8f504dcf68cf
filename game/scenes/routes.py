"""The way to each place: the only file that knows every screen, and hands each the services that it uses.

Home should not wait for the rest to load, so each route imports its screen when it is first taken.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, assert_never

from game.scenes import places
from game.scenes.games import screens_of
from game.scenes.home.first_visit import open_game
from game.scenes.home.home_scene import HomeScene
from game.scenes.parts.frames import tell
from game.scenes.scene import Host, Scene
from game.system.jobs import Jobs
from game.ui.language import _

if TYPE_CHECKING:
    from game.layouts.library import Entry
    from game.play.purpose import GameRequest
    from game.storage.puzzle_save import PuzzleGame


def follow(host: Host, place: places.Destination) -> None:
    match place:
        case places.Menu():
            _MENUS[place](host)
        case places.Game(game):
            open_game(host, game)
        case places.NextBoard(game):
            _open_next_board(host, game)
        case places.Choices(game):
            choose_game(host, game)
        case places.Board():
            _open_board(host, place)
        case (
            places.FirstGame()
            | places.SurePairLesson()
            | places.Saved()
            | places.Daily()
            | places.Past()
            | places.Race()
        ):
            _open_table(host, place)
        case places.Stop() | places.Again() | places.Deal() | places.Match() | places.Play():
            _open_table(host, place)
        case places.Arrival(country):
            _arrive(host, country)
        case places.TakingTurns(request):
            _choose_opponent(host, request)
        case places.Answer(game):
            _show_answer(host, game)
        case places.Editor():
            _open_editor(host, place)
        case places.Pictures():
            _take_pictures(host, place)
        case places.Arrived():
            _follow_arrivals(host, place)
        case places.PhotoSet(name):
            _edit_photos(host, name)
        case places.Message(text):
            _open_message(host, text)
        case places.AsPlayer(player):
            host.switch_player(player)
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
    return HomeScene(host, host.household)


def elsewhere(host: Host, taken_over: Callable[[], None]) -> Scene:
    from game.scenes.elsewhere import ElsewhereScene

    return ElsewhereScene(host, host.household, taken_over)


def choose_game(host: Host, name: str) -> None:
    host.return_to(None)
    host.push(screens_of(name).choices(host))


def _open_table(host: Host, place: places.Destination) -> None:
    from game.scenes.choosing_a_game import open_table

    open_table(host, place)


def _open_editor(host: Host, place: places.Editor) -> None:
    from game.scenes.editor.opening import open_editor

    open_editor(host, place)


def _open_message(host: Host, text: str) -> None:
    from game.scenes.together.invitation import open_message

    open_message(host, text)


def _open_board(host: Host, place: places.Board) -> None:
    from game.scenes.puzzle.picker.new_game import NewGameDialog

    host.push(NewGameDialog(host, host.household, host.shelf, place))


def _open_next_board(host: Host, game: str) -> None:
    from game.layouts.shipped import listings_of
    from game.play.next_board import next_layout
    from game.scenes.presentations.tile_sizes import is_comfortable

    if listings_of(game):
        layout = next_layout(game, host.profile.records, partial(is_comfortable, host, game))
        _open_board(host, places.Board(layout, is_next=True))
    else:
        choose_game(host, game)


def _take_pictures(host: Host, place: places.Pictures) -> None:
    from game.scenes.pictures.intake import IntakeDialog

    host.push(IntakeDialog(host, Jobs(host.chores), host.household, place, host.work_in_hand))


def _edit_photos(host: Host, name: str) -> None:
    from game.scenes.pictures.framing import edit_photos

    edit_photos(host, host.household, name)


def _follow_arrivals(host: Host, place: places.Arrived) -> None:
    from game.scenes.arriving import follow_arrivals

    follow_arrivals(host, place.arrivals, place.added)


def _choose_pictures(host: Host) -> None:
    from game.scenes.pictures.choosing import choose_pictures

    choose_pictures(host, Jobs(host.chores))


def _open_journey(host: Host) -> None:
    from game.scenes.journey.journey_scene import JourneyScene

    host.return_to(None)
    host.push(JourneyScene(host, host.profile.records))


def _arrive(host: Host, country: str) -> None:
    from game.play.journey.progress import postcards
    from game.scenes.journey.arrival import ArrivalScene

    host.push(ArrivalScene(host, country, postcards(host.profile.records)))


def _review(host: Host, place: places.Review) -> None:
    from game.play import life
    from game.scenes.puzzle.review.review_scene import ReviewScene

    case = place.play.hints.case()
    if place.supposed:
        case = case._replace(past=(*case.past, case.past[-1].after(place.supposed)))
    else:
        life.review(host.profile, place.play.game)
    host.push(ReviewScene(host, Jobs(host.worker), case, place.play_on, bool(place.supposed)))


def _show_answer(host: Host, game: "PuzzleGame") -> None:
    from game.scenes.problems.answer import AnswerScene

    host.push(AnswerScene(host, Jobs(host.worker), game))


def _open_level(host: Host) -> None:
    from game.scenes.problems.level import LevelDialog

    host.push(LevelDialog(host, host.profile))


def open_settings(host: Host) -> None:
    from game.scenes.settings.settings_scene import SettingsScene

    host.push(SettingsScene(host, host.household))


def open_records(host: Host) -> None:
    from game.scenes.records.records_scene import RecordsScene

    host.push(RecordsScene(host, host.household, host.shelf))


def open_calendar(host: Host) -> None:
    from game.scenes.home.today import TodayScene

    host.return_to(None)
    host.push(TodayScene(host, host.household))


def open_help(host: Host, game: str | None = None) -> None:
    from game.scenes.help.pages import HelpScene

    host.push(HelpScene(host, game))


def open_rules(host: Host, game: str, topic: str | None = None) -> None:
    from game.scenes.help.pages import TopicScene

    host.push(TopicScene(host, game, topic or game))


def take_files(host: Host, paths: list[Path]) -> None:
    from game.scenes.settings.importing import ImportDialog

    if isinstance(host.scene, ImportDialog):
        host.scene.add(paths)
    else:
        host.push(ImportDialog(host, Jobs(host.chores), host.shelf, paths, host.scene.expects_backup))


def _show_imported(host: Host, entries: "list[Entry]") -> None:
    from game.scenes.puzzle.picker.picker_scene import PickerScene, game_of, import_summary

    host.return_to(None)
    host.push(PickerScene(host, host.profile, host.shelf, game_of(entries), "own"))
    if len(entries) == 1:
        _open_board(host, places.Board(entries[0]))
    else:
        host.notify(import_summary(entries), "folder")


def _back_up(host: Host) -> None:
    from game.scenes.settings.backups import BackUpDialog

    host.push(BackUpDialog(host, Jobs(host.chores), host.household))


def _list_backups(host: Host) -> None:
    from game.scenes.settings.backups import BackupsDialog

    host.push(BackupsDialog(host, Jobs(host.chores), partial(take_files, host)))


def _restore(host: Host, place: places.Restoring) -> None:
    from game.scenes.settings.restoring import PlanningDialog

    host.return_to(None)  # a game on the table would save itself over the restored one
    host.push(PlanningDialog(host, host.chores, host.household, place.backup, place.restored))


def _undo_restore(host: Host) -> None:
    from game.backups.undoing import undoing
    from game.scenes.settings.changing import ChangingDialog

    host.return_to(None)
    done = partial(host.notify, _("The Restore is undone."))
    host.push(
        ChangingDialog(host, Jobs(host.chores), _("Undo the last Restore"), partial(undoing, host.household), done)
    )


def _open_fresh_home(host: Host) -> None:
    host.shelf.changed()
    host.start_afresh()


def _choose_player(host: Host) -> None:
    from game.scenes.players.choosing import ChoosePlayerDialog

    host.push(ChoosePlayerDialog(host, host.household))


def _choose_opponent(host: Host, request: "GameRequest") -> None:
    from game.scenes.together.opponents import OpponentDialog

    host.push(OpponentDialog(host, host.household, request))


def report_error(host: Host, log: Path | None) -> None:
    text = _("Your games are saved. The details are in {log}").format(log=log) if log else _("No log could be written.")
    tell(host, _("Something went wrong"), text)


_MENUS: dict[places.Menu, Callable[[Host], None]] = {
    places.Menu.SETTINGS: open_settings,
    places.Menu.RECORDS: open_records,
    places.Menu.CALENDAR: open_calendar,
    places.Menu.JOURNEY: _open_journey,
    places.Menu.BACKING_UP: _back_up,
    places.Menu.BACKUPS: _list_backups,
    places.Menu.PROBLEMS: partial(_open_table, place=places.Menu.PROBLEMS),
    places.Menu.LATEST_GAME: partial(_open_table, place=places.Menu.LATEST_GAME),
    places.Menu.PICTURES: _choose_pictures,
    places.Menu.LEVEL: _open_level,
    places.Menu.PLAYERS: _choose_player,
    places.Menu.UNDOING_RESTORE: _undo_restore,
    places.Menu.FRESH_HOME: _open_fresh_home,
}
