"""The ways onto the World Mahjong table."""

from datetime import date
from random import SystemRandom

from game.play.dailies import daily_match
from game.play.journey.stops import MatchStop
from game.play.keeping import remember_abandoned
from game.play.world.match import MatchPlay
from game.play.world.match_keeping import MatchKeeper
from game.rules.world.match import SHORT_START, Match
from game.scenes.journey.stop_text import goal_text, mark_text
from game.scenes.scene import Host
from game.scenes.world.table.scene import TableScene
from game.storage.world_save import WorldGame
from game.system.jobs import Jobs
from game.ui.language import _

GUIDED_SEED = 1283  # a short hand with a call, Riichi and a win, when played as the guide says


def start_match(host: Host, seed: int | None) -> None:
    """Replaces the saved match without asking."""
    match = Match.begin(seed or SystemRandom().getrandbits(52), host.settings.renchan_once)
    _start(host, WorldGame(match, host.settings.cpu_level))


def start_daily_match(host: Host, day: date) -> None:
    _show(host, daily_match(day))


def start_match_stop(host: Host, stop: MatchStop) -> None:
    _show(host, WorldGame(Match.begin(stop.seed, True, SHORT_START), stop.level, stop=stop.number))
    host.notify(f"{goal_text(stop)} {_('Third star: {mark}').format(mark=mark_text(stop))}", "star")


def start_match_again(host: Host, past: WorldGame) -> None:
    """On the same walls. Replaces the saved match without asking."""
    _start(host, WorldGame(past.opening, past.level, daily=past.daily))


def _start(host: Host, game: WorldGame) -> None:
    remember_abandoned(host.profile, game.slot, host.today())
    _show(host, game)


def start_guided_hand(host: Host) -> None:
    _show(host, WorldGame(Match.begin(GUIDED_SEED), "easy"), guided=True)


def resume_match(host: Host, slot: str) -> bool:
    game = host.profile.load_world(slot)
    if game:
        _show(host, game)
    return game is not None


def _show(host: Host, game: WorldGame, guided: bool = False) -> None:
    jobs = Jobs(host.worker)
    keeper = MatchKeeper(MatchPlay(game, jobs, guided, host.settings.pace), host.profile, host.today)
    host.show_game(TableScene(host, jobs, host.speaker, keeper))
