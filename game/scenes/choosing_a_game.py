"""Decides which game a button, a link or a flag leads to. `starting.py` then puts it on the table."""

from dataclasses import replace
from datetime import date

from game.layouts.codes import read_code
from game.layouts.layout import Layout
from game.layouts.shipped import shipped
from game.play import life
from game.play.games.puzzles import any_number
from game.play.games.table import row_named
from game.play.purpose import GameRequest, Purpose
from game.play.purposes.daily import daily_request
from game.play.purposes.problem import next_problem
from game.play.purposes.race import request_against, request_for
from game.play.purposes.stop import AtStop
from game.puzzles.table import PUZZLES
from game.rules.falls import Fall
from game.scenes import places
from game.scenes.scene import Host
from game.scenes.starting import play, resume, review
from game.storage.slot import WORLD_GAME
from game.ui.language import _


def open_table(host: Host, place: places.Destination) -> None:
    match place:
        case places.Menu.PROBLEMS:
            _play_problems(host)
        case places.Menu.LATEST_GAME:
            _resume_latest(host)
        case places.Saved(slot):
            resume(host, slot)
            host.scene.refresh()
        case places.Daily(game, day):
            _play_daily(host, game, day or host.today())
        case places.Past(finished):
            review(host, finished)
        case _:
            play(host, _request_at(place, host.today()))


def _request_at(place: places.Destination, today: date) -> GameRequest:
    match place:
        case places.FirstGame(name, guided):
            return row_named(name).first_request(name, guided)
        case places.SurePairLesson(name):
            board, number = PUZZLES[name].no_guess_lesson
            return GameRequest(name, number=number, layout=shipped(board), no_guess=True, is_guided=True)
        case places.Stop(number):
            return AtStop(number).request()
        case places.Again(game):
            return life.again(game)
        case places.Deal(layout, fall, number, goal, no_guess, band):
            return GameRequest(layout.game, Purpose(), number, layout, fall, goal, no_guess, band)
        case places.Match(seed):
            return GameRequest(WORLD_GAME, number=seed)
        case places.Race(code, player):
            return request_against(code, today, player)
    assert isinstance(place, places.Play)
    return place.request


def play_layout(host: Host, layout: Layout, number: int | None, fall: Fall | None, no_guess: bool = False) -> None:
    play(host, GameRequest(layout.game, number=number or any_number(), layout=layout, fall=fall, no_guess=no_guess))


def _play_daily(host: Host, game: str, day: date) -> None:
    """Starts or resumes a day's deal. A day that is already cleared opens on its result."""
    if not (request := daily_request(game, day)):
        return
    if day in host.profile.records.dailies.get(game, ()):
        from game.scenes.records.past_games import DailyDialog

        host.push(DailyDialog(host, host.profile.records, request, life.carried_on(host.profile, request)))
    else:
        play(host, request)


def _resume_latest(host: Host) -> None:
    """Resumes the game saved last, unless the result of a game that has only just ended is showing."""
    is_verdict = host.scene.name in ("win", "loss", "match-result")
    if not (is_verdict or any(resume(host, slot) for slot in host.profile.saved_slots())):
        host.notify(_("There is no saved game."), "warning")


def _play_problems(host: Host) -> None:
    if not any(resume(host, slot.name) for slot in host.profile.slots() if slot.purpose == "problem"):
        play(host, next_problem(host.profile.records, host.today()))


def play_code(host: Host, text: str, number: int | None, fall: Fall | None, no_guess: bool) -> None:
    """Plays a code that has been checked. It may come from anyone, so this asks before it replaces a game."""
    code = read_code(text)
    if not code.number and not code.stop:
        code = replace(code, number=number or 0, fall=fall or code.fall, no_guess=no_guess)
    play(host, request_for(code, host.today()))
