"""The way to each place: the only file that knows every screen, and hands each the services that it uses.

Home should not wait for the rest to load, so each route imports its screen when it is first taken.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, assert_never

from game.rules.falls import Fall
from game.scenes import places
from game.scenes.games import screens_of
from game.scenes.home.scene import HomeScene
from game.scenes.names import game_name
from game.scenes.parts.frames import Question, tell
from game.scenes.scene import Host, Scene
from game.storage.slot import WORLD_GAME
from game.system.jobs import Jobs
from game.ui.language import _, say

if TYPE_CHECKING:
    from game.layouts.codes import Code
    from game.layouts.layout import Layout
    from game.layouts.library import Entry
    from game.play.purpose import Order
    from game.storage.history import AnyGame
    from game.storage.puzzle_save import PuzzleGame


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
        case places.Board():
            _open_board(host, place)
        case places.Past(game):
            _review_past(host, game)
        case places.Stop() | places.Again() | places.Deal() | places.Match() | places.Play():
            _play(host, _order_for(place))
        case places.Arrival(country):
            _arrive(host, country)
        case places.TakingTurns(order):
            _choose_opponent(host, order)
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
        case places.Race(code, player):
            _race(host, code, player)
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
    host.return_to(None)
    host.push(screens_of(name).choices(host))


def _order_for(place: places.Stop | places.Again | places.Deal | places.Match | places.Play) -> "Order":
    from game.play import life
    from game.play.purpose import Order
    from game.play.purposes.stop import AtStop

    match place:
        case places.Stop(number):
            return AtStop(number).order()
        case places.Again(game):
            return life.again(game)
        case places.Deal(layout, fall, number, goal):
            return Order(layout.game, number=number, layout=layout, fall=fall, goal=goal)
        case places.Match(seed):
            return Order(WORLD_GAME, number=seed)
    return place.order


def first_game(host: Host, name: str, guided: bool) -> None:
    from game.play.games.every import row_named

    follow(host, places.Play(row_named(name).first_order(name, guided)))


def play_layout(host: Host, layout: "Layout", number: int | None, fall: Fall | None) -> None:
    from game.play.games.puzzles import any_number

    follow(host, places.Deal(layout, fall, number or any_number()))


def play_world(host: Host, seed: int | None) -> None:
    follow(host, places.Match(seed))


def _open_board(host: Host, place: places.Board) -> None:
    from game.scenes.puzzle.picker.new_game import NewGameDialog

    host.push(NewGameDialog(host, host.household, host.shelf, place))


def _open_editor(host: Host, place: places.Editor) -> None:
    from game.layouts.drawing import Drawing
    from game.layouts.drawn import drawing_in, new_path
    from game.play.names import board_name
    from game.scenes.editor.scene import EditorScene
    from game.ui.language import say

    folder = host.shelf.folder
    drawing = drawing_in(place.path, folder) if place.path else None
    path = place.path if place.path and drawing else new_path(folder)
    if original := place.copy_of:
        drawing = Drawing.of(original, _("Copy of {name}").format(name=say(board_name(original.name, original.id))))
    drawing = drawing or Drawing.blank(place.game, _("My board"), host.area.height > host.area.width)
    host.show_game(EditorScene(host, Jobs(host.worker), host.household.store, host.shelf, drawing, path))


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


def play_daily(host: Host, game: str, day: date) -> None:
    """A cleared day opens on its result."""
    from game.play import life
    from game.play.purposes.daily import daily_order
    from game.scenes.records.past_games import DailyDialog

    if not (order := daily_order(game, day)):
        return
    if day in host.profile.records.dailies.get(game, ()):
        host.push(DailyDialog(host, host.profile.records, order, life.carried_on(host.profile, order)))
    else:
        follow(host, places.Play(order))


def _open_journey(host: Host) -> None:
    from game.scenes.journey.scene import JourneyScene

    host.return_to(None)
    host.push(JourneyScene(host, host.profile.records))


def _arrive(host: Host, country: str) -> None:
    from game.play.journey.progress import postcards
    from game.scenes.journey.arrival import ArrivalScene

    host.push(ArrivalScene(host, country, postcards(host.profile.records)))


def resume(host: Host, slot: str) -> bool:
    from game.scenes import starting

    return starting.resume(host, slot)


def resume_latest(host: Host) -> None:
    """Where the last game has only just ended, its verdict is showing instead."""
    is_verdict = host.scene.name in ("win", "loss", "match-result")
    if not (is_verdict or any(resume(host, slot) for slot in host.profile.saved_slots())):
        host.notify(_("There is no saved game."), "warning")


def show_unseen_ending(host: Host) -> None:
    from game.scenes import starting

    starting.show_unseen_ending(host)


def _play(host: Host, order: "Order") -> None:
    from game.scenes import starting

    starting.play(host, order)


def _review_past(host: Host, game: "AnyGame") -> None:
    from game.scenes import starting

    starting.review(host, game)


def _review(host: Host, place: places.Review) -> None:
    from game.play import life
    from game.scenes.puzzle.review.scene import ReviewScene

    case = place.play.hints.case()
    if place.supposed:
        case = case._replace(past=(*case.past, case.past[-1].after(place.supposed)))
    else:
        life.review(host.profile, place.play.game)
    host.push(ReviewScene(host, Jobs(host.worker), case, place.play_on, bool(place.supposed)))


def _show_answer(host: Host, game: "PuzzleGame") -> None:
    from game.scenes.problems.answer import AnswerScene

    host.push(AnswerScene(host, Jobs(host.worker), game))


def _play_problems(host: Host) -> None:
    from game.play.purposes.problem import next_problem

    if not any(resume(host, slot.name) for slot in host.profile.slots() if slot.purpose == "problem"):
        _play(host, next_problem(host.profile.records, host.today()))


def _open_level(host: Host) -> None:
    from game.scenes.problems.level import LevelDialog

    host.push(LevelDialog(host, host.profile))


def open_settings(host: Host) -> None:
    from game.scenes.settings.scene import SettingsScene

    host.push(SettingsScene(host, host.household))


def open_records(host: Host) -> None:
    from game.scenes.records.scene import RecordsScene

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
    from game.scenes.puzzle.picker.scene import PickerScene, game_of, import_summary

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


def _choose_opponent(host: Host, order: "Order") -> None:
    from game.scenes.together.opponents import OpponentDialog

    host.push(OpponentDialog(host, host.household, order))


def _race(host: Host, code: "Code", player: str) -> None:
    from game.play.purposes.race import order_against

    _play(host, order_against(code, host.today(), player))


def _open_message(host: Host, text: str) -> None:
    from game.layouts.codes import read_code
    from game.layouts.envelope import CodeError
    from game.play.purposes.race import order_for
    from game.scenes.arriving import tell_to_finish_first
    from game.scenes.together.invitation import InvitationDialog

    if host.work_in_hand:
        tell_to_finish_first(host)
        return
    try:
        code = read_code(text)
        order = order_for(code, host.today())
    except CodeError as error:
        tell(host, _("This cannot be opened"), say(error.phrase))
        return
    if order.layout and not code.number:
        _open_board(host, places.Board(order.layout, code.fall, goal=code.goal, is_sent=True))
    else:
        host.push(InvitationDialog(host, code, order))


def play_code(host: Host, text: str, number: int | None, fall: Fall | None) -> None:
    """For a code that has been checked. It may come from anyone, so it asks before it replaces a game."""
    from game.layouts.codes import read_code
    from game.play.purposes.race import order_for

    code = read_code(text)
    if not code.number and not code.stop:
        code = replace(code, number=number or 0, fall=fall or code.fall)
    _play(host, order_for(code, host.today()))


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
    places.Menu.PROBLEMS: _play_problems,
    places.Menu.PICTURES: _choose_pictures,
    places.Menu.LEVEL: _open_level,
    places.Menu.PLAYERS: _choose_player,
    places.Menu.UNDOING_RESTORE: _undo_restore,
    places.Menu.FRESH_HOME: _open_fresh_home,
}
